"""Makes `docs/gallery/board.jpg` in Chromium: `python -m tests.web.picture`."""

import shutil
from pathlib import Path
from tempfile import TemporaryDirectory

from playwright.sync_api import sync_playwright

from tests.support.board import casino_night, served
from tests.support.contest import go
from tests.support.processes import ROOT

if __name__ == "__main__":
    with (
        TemporaryDirectory() as folder,
        sync_playwright() as driver,
        served(casino_night(Path(folder))) as server,
    ):
        browser = driver.chromium.launch(executable_path=shutil.which("chromium"))
        page = browser.new_page(viewport={"width": 1280, "height": 720}, reduced_motion="reduce")
        page.goto(f"{server.url}/board")
        server.change(go("Boxcars", 880))
        page.wait_for_selector(".climb")
        page.wait_for_timeout(1000)  # For the pictures to load.
        page.screenshot(path=ROOT / "docs" / "gallery" / "board.jpg", quality=86)
