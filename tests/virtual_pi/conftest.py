"""The card is made and booted once. Each file of checks then gets its own copy of that machine."""

import os
from pathlib import Path

import pytest

from tests.virtual_pi.booth import Booth
from tests.virtual_pi.card import CHECKPOINT, make_image


@pytest.fixture(scope="session")
def run_folder():
    """Return the folder that run.sh made for this run, inside the suite's folder."""
    return Path(os.environ["VIRTUAL_PI"])


@pytest.fixture(scope="session")
def stand_in(run_folder):
    return run_folder.parent / "stand-in.img"


@pytest.fixture(scope="session")
def image(stand_in, run_folder):
    """What make-image makes of the stand-in. It has never been booted."""
    yield make_image(stand_in, run_folder / "card.img")
    (run_folder / "card.img").unlink()


@pytest.fixture(scope="session")
def frozen(image, run_folder):
    """A booth that was stopped in attract after its first boot. That saves each file a boot."""
    with Booth(image, run_folder / "frozen") as booth:
        booth.first_boot()
        booth.run(CHECKPOINT)
        booth.freeze()
        yield booth


@pytest.fixture(scope="module")
def folder(run_folder, request):
    return run_folder / request.path.stem.removeprefix("check_")


@pytest.fixture(scope="module")
def powered(frozen, folder):
    with Booth(frozen.card.path, folder) as booth:
        booth.thaw(frozen)
        yield booth


@pytest.fixture
def booth(powered):
    """A booth in attract."""
    powered.back_to_attract()
    return powered


@pytest.fixture(autouse=True)
def save_the_journal(request):
    """Save the journal after each check that has a booth."""
    powered = request.getfixturevalue("powered") if "powered" in request.fixturenames else None
    yield
    if powered and not powered.is_off():
        (powered.folder / f"{request.node.name}.log").write_text(powered.journal())
