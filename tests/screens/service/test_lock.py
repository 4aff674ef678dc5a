"""The code that locks the service menu."""

from pathlib import Path

import pytest

from kiosk.screens.service.lock import PENALTY
from kiosk.settings.errors import SettingsError
from kiosk.settings.load import parse

CODE = ["p1.red", "roll", "p2.blue", "p1.red"]
WRONG = ["p1.blue", *CODE[1:]]


@pytest.fixture
def booth(build):
    return build(cabinet={"service_lock": CODE, "service_code": ["p1.blue"] * 6})


def tap(booth, buttons):
    for button in buttons:
        booth.tap(button)


@pytest.mark.parametrize("way_in", [["service"], ["p1.blue"] * 6])
def test_every_way_in_asks_for_the_code_each_time(booth, way_in):
    for _ in range(2):
        tap(booth, way_in)
        assert booth.screen == "lock"
        tap(booth, CODE)
        assert booth.screen == "service"
        booth.tap("service")


def test_nothing_tells_a_wrong_press_from_a_right_one_before_the_last(build):
    seen = []
    for presses in (CODE, WRONG):
        booth = build(cabinet={"service_lock": CODE})
        tap(booth, ["service", *presses[:-1]])
        seen.append(booth.state())
    assert seen[0] == seen[1]


def test_after_a_wrong_code_even_reopening_the_page_must_wait(booth):
    tap(booth, ["service", *WRONG, "service", "service", *CODE])
    assert booth.screen == "lock"
    booth.wait(PENALTY)
    tap(booth, CODE)
    assert booth.screen == "service"


def test_a_game_comes_back_by_itself_when_nobody_knows_the_code(booth):
    booth.start("craps")
    booth.tap("service")
    booth.wait(21)
    assert (booth.screen, booth.game) == ("play", "craps")


def test_a_short_code_is_a_mistake():
    with pytest.raises(SettingsError, match="service_lock is too easy"):
        parse('cabinet.service_lock = ["roll", "roll"]', Path("kiosk.toml"))
