"""The kiosk is installed once. Each file of checks then boots its own copy of that disk."""

import os
from pathlib import Path

import pytest

from tests.virtual_pi.booth import PATIENT, SETTINGS, Booth
from tests.virtual_pi.machine import until


@pytest.fixture(scope="session")
def run_folder():
    """Return the folder that run.sh made for this run, inside the suite's folder."""
    return Path(os.environ["VIRTUAL_PI"])


@pytest.fixture(scope="session")
def kernel(run_folder):
    return run_folder.parents[1] / "kernel"


@pytest.fixture(scope="session")
def installed_disk(kernel, run_folder):
    booth = Booth(kernel, run_folder.parent / "root.raw", run_folder / "install")
    try:
        booth.plug_in()
        booth.copy_source()
        status, output = booth.install()
        (booth.folder / "install.log").write_text(output)
        assert status == 0, output
        booth.run(f"cp {SETTINGS} /root/as-installed.toml")
        booth.write_settings(PATIENT)
        booth.run("(sleep 1; systemctl poweroff) &>/dev/null &")
        until(booth.is_off, "the shut-down")
    finally:
        booth.pull_the_plug()
    return booth.disk


@pytest.fixture(scope="module")
def powered(kernel, installed_disk, run_folder, request):
    booth = Booth(kernel, installed_disk, run_folder / request.path.stem.removeprefix("check_"))
    try:
        booth.switch_on()
        yield booth
    finally:
        booth.pull_the_plug()


@pytest.fixture
def booth(powered, request):
    """A booth in attract. Its journal is saved after the check."""
    powered.back_to_attract()
    yield powered
    if not powered.is_off():
        (powered.folder / f"{request.node.name}.log").write_text(powered.journal())
