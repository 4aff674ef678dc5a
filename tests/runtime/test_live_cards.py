"""A card reader in the whole kiosk."""

import os
import shutil
import subprocess

import pytest

from kiosk.contest.ids import guest_id
from kiosk.reports.report import opened
from kiosk.stall.measures import PRESSES
from kiosk.storage import tables
from tests.booth import words
from tests.support.processes import live, needs_signals

SETTINGS = """
[guests]
enabled = true
[keys]
roll = "return"
p1.red = "1"
p1.blue = "2"
"""
FOB = "0012345621"
TOP_ROW = dict(zip("1234567890", map(str, range(10, 20)), strict=True)) | {"\n": "36"}
"""X's key codes, which are positions on the keyboard, as a reader's are."""
KEYPAD = dict(
    zip("1234567890\n", map(str, (87, 88, 89, 83, 84, 85, 79, 80, 81, 90, 104)), strict=True)
)


def test_the_wiring_test_says_that_a_card_was_read_but_not_which(booth):
    booth.card(FOB)
    booth.press("service")
    booth.choose("wiring")
    assert "Card reader" not in words(booth)
    booth.card(FOB)
    assert (booth.cards, "A card was read" in words(booth)) == (1, True)
    assert FOB[2:] not in repr(booth.state()) + "".join(words(booth))


@needs_signals
@pytest.mark.slow
@pytest.mark.parametrize(("layout", "keys"), [("us", TOP_ROW), ("fr", TOP_ROW), ("ru", KEYPAD)])
def test_a_card_in_a_real_window_names_a_seat_and_presses_nothing(
    x_display, tmp_path, layout, keys
):
    def run(*command):
        subprocess.run(command, env=os.environ | window, check=True)

    if not shutil.which("setxkbmap"):
        pytest.skip("needs setxkbmap")
    window = {"DISPLAY": x_display, "SDL_VIDEODRIVER": "x11", "SDL_RENDER_DRIVER": "software"}
    run("setxkbmap", layout)
    (config := tmp_path / "kiosk.toml").write_text(SETTINGS)
    (tmp_path / "guests.csv").write_text("name,card\nAce,77\nLucky Duck,12345621\n")
    with live("--input", "keyboard", "--config", config, "--data-dir", tmp_path, **window) as kiosk:
        for screen in ("menu", "rules", "play"):
            kiosk.until(lambda state: "roll" in state["controls"])
            run("xdotool", "key", "Return")
            before = kiosk.until_screen(screen)
        run("xdotool", "key", "--delay", "8", *(keys[each] for each in f"{FOB}\n\n"))
        after = kiosk.until(lambda state: state["seats"][0] != before["seats"][0])
        assert kiosk.stop() == 0
    assert (after["phase"], after["seats"][0]["bets"]) == (
        before["phase"],
        before["seats"][0]["bets"],
    )
    with opened(tmp_path) as db:
        books = tables.read_books(db)
    assert books.event[PRESSES] == {"roll": 3}
    assert guest_id("Lucky Duck").encode() in books.checkpoint
    assert FOB[2:] not in "".join(kiosk.log)
