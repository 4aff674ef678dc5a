"""The prizes that are left over go to the top of the board, after the winners are announced."""

from unittest.mock import patch

import pytest

from kiosk.stall import prizes
from kiosk.storage.changes import Score, put_score
from tests.booth import words

SCORES = [("ANN", "craps", 300), ("BOB", "craps", 200), ("CAT", "over-under", 120)]


@pytest.fixture
def booth(build, tmp_path):
    stock = {"name": ["Sweet", "Teddy"], "stock": [1, 1], "cash_out": [500, 900], "pulses": [1, 3]}
    booth = build(folder=tmp_path, prizes=stock)
    booth.store.record(*(put_score(Score(name, *score, name)) for name, *score in SCORES))
    return booth


def announce(booth):
    booth.press("service")
    booth.choose("winners")
    while booth.screen == "winners":
        booth.press("roll")


def offers(booth):
    return [(offer["initials"], offer["prize"]) for offer in booth.offers]


def test_the_largest_goes_to_a_first_place_and_finishing_gives_nothing(booth):
    announce(booth)
    assert offers(booth) == [("CAT", "Teddy"), ("ANN", "Sweet")]
    assert {"CAT", "TEDDY"} <= set(words(booth))
    booth.press("roll")
    assert (booth.screen, prizes.in_stock(booth.settings, booth.books)) == ("attract", 2)


def test_someone_who_is_not_there_passes_the_prizes_down(booth):
    announce(booth)
    booth.press("p2.red")
    assert offers(booth) == [("ANN", "Teddy"), ("BOB", "Sweet")]


def test_a_prize_that_is_handed_over_is_counted_and_dispensed_and_each_score_has_one(booth):
    announce(booth)
    with patch.object(booth.panel, "pulse") as pulse:
        booth.press("p1.blue")
    pulse.assert_called_once_with(0.5, 3)
    booth.restart()
    announce(booth)
    assert offers(booth) == [("ANN", "Sweet")]
    booth.press("p1.blue", "service")
    booth.choose("prizes")
    assert [booth.rows[row] for row in ("prize-1", "prize-2", "left")] == ["CAT", "ANN", "0"]
