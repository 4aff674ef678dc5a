"""Shared fixtures, and the set-up that makes tests headless and repeatable."""

import gc
import logging
import os
import shutil
import subprocess
from unittest.mock import patch

import pytest
from hypothesis import settings

from kiosk.resources import language
from kiosk.storage import store as store_module
from kiosk.storage.store import Store
from tests.booth import Booth

os.environ["SDL_VIDEODRIVER"] = os.environ["SDL_AUDIODRIVER"] = "dummy"

settings.register_profile("seeded", derandomize=True, deadline=None, database=None)
settings.load_profile("seeded")


@pytest.hookimpl(tryfirst=True)
def pytest_collection_modifyitems(config, items):
    """Mark a sweep's later cases as slow, and leave slow tests out unless they were asked for."""
    swept = set()
    for item in items:
        if item.get_closest_marker("sweep"):
            if item.function in swept:
                item.add_marker("slow")
            swept.add(item.function)
    if config.args_source is config.ArgsSource.TESTPATHS and not config.option.markexpr:
        config.option.markexpr = "not slow"


def pytest_terminal_summary(terminalreporter, config):
    """Say which tests the quick suite has left out."""
    if config.args_source is config.ArgsSource.TESTPATHS and config.option.markexpr != "slow":
        terminalreporter.write_line(
            "The slow tests were skipped, with all that need Chromium or Mosquitto. "
            "`.ci/run` installs those, and runs everything."
        )


@pytest.fixture(scope="session", autouse=True)
def quick_collections():
    """Keep what is imported out of garbage collections, as each closing display makes one."""
    gc.freeze()
    with patch("gc.freeze"), patch("gc.unfreeze"):
        yield


class _Reraise(logging.Handler):
    """A log handler that raises any exception that is logged."""

    def emit(self, record):
        if record.exc_info:
            raise record.exc_info[1]


@pytest.fixture(autouse=True)
def strict_kiosk():
    """Fail the test on an exception that the kiosk would log and survive. Reset the language."""
    handler = _Reraise()
    logs = [
        logging.getLogger(f"kiosk.runtime.{name}")
        for name in ("app", "outputs", "drawing.presenter")
    ]
    for log in logs:
        log.addHandler(handler)
    yield handler
    for log in logs:
        log.removeHandler(handler)
    language.set_language("en")


@pytest.fixture
def forgiving_kiosk(strict_kiosk):
    """Let the kiosk log exceptions and carry on, as it does outside tests."""
    strict_kiosk.setLevel(logging.CRITICAL)


@pytest.fixture
def build():
    """Yield a factory of booths: `build(cabinet={"stations": 4}, folder=tmp_path)`."""
    booths = []

    def make(**options):
        booths.append(Booth(**options))
        return booths[-1]

    yield make
    for booth in reversed(booths):
        booth.close()


@pytest.fixture
def booth(build):
    """Return a booth with the default settings and no data folder."""
    return build()


@pytest.fixture
def x_display():
    """Start a private X server, and yield the name of its display."""
    if not (shutil.which("Xvfb") and shutil.which("xdotool")):
        pytest.skip("needs Xvfb and xdotool")
    server = [
        "Xvfb",
        "-noreset",
        "-displayfd",
        "1",
        "-screen",
        "0",
        "800x600x24",
        "-nolisten",
        "tcp",
    ]
    with subprocess.Popen(server, stdout=subprocess.PIPE, text=True) as process:
        yield f":{process.stdout.readline().strip()}"
        process.terminate()


@pytest.fixture(scope="module")
def chromium():
    """Start the machine's Chromium, and yield it as a Playwright browser."""
    playwright = pytest.importorskip("playwright.sync_api", reason="needs the browser extra")
    if not (program := shutil.which("chromium") or shutil.which("chromium-browser")):
        pytest.skip("needs Chromium")
    with playwright.sync_playwright() as driver:
        browser = driver.chromium.launch(executable_path=program, args=["--disable-quic"])
        yield browser
        browser.close()


@pytest.fixture
def open_store(tmp_path, monkeypatch):
    """Yield a function that opens a store in `tmp_path`.

    Closing a store waits for it to finish, however busy the machine is.
    """
    monkeypatch.setattr(store_module, "CLOSE_WITHIN", 30)
    stores = []

    def make(**options):
        stores.append(Store(tmp_path, **options))
        return stores[-1]

    yield make
    for store in stores:
        store.close()
