"""The limit on a paid or quick Craps go's throws."""

import random

import pytest

from kiosk.games.craps import rules
from kiosk.games.craps.play import Craps
from tests.booth import settings_with, words

PAID, QUICK = {"credits": {"price": "50p"}}, {"booth": {"quick": True}}


def miss(booth, count):
    """Make the point 4, and then throw 5 until `count` throws have been made."""
    booth.throw(2, 2)
    for _throw in range(count - 1):
        booth.throw(2, 3)


@pytest.mark.parametrize("tables", [PAID, QUICK])
def test_the_go_ends_after_three_throws_for_each_round_and_a_pass_bet_goes_back(build, tables):
    booth = build(**tables)
    booth.start("craps")
    miss(booth, 14)
    assert "Throws left: 1" in words(booth)
    booth.start_throw(2, 3)
    booth.wait_for("last-look")
    assert booth.headline == "No throws left: bets go back"
    booth.settle()
    assert (booth.screen, booth.worth()) == ("summary", 100)


def test_a_bet_that_was_likely_to_win_is_paid_what_it_expected(build):
    booth = build(**PAID)
    booth.start("craps")
    booth.bet("dont-pass", 10)
    miss(booth, 15)
    assert (booth.screen, booth.worth()) == ("summary", 104)


def test_free_play_has_no_such_limit(build):
    booth = build(booth={"round_limit": 5})
    booth.start("craps")
    miss(booth, 16)
    assert booth.screen == "play"


def test_the_operators_chances_allow_for_it():
    assert sum(won for won, _lost in rules.pass_by_throw(200)) == pytest.approx(244 / 495)
    tables = {"booth": {"round_limit": 5}, "prizes": {"stock": 5, "cash_out": 130}}
    free, paid = (Craps.prize_chances(settings_with(**tables, **it)) for it in ({}, PAID))
    assert free != paid
    rng, reached = random.Random(1), 0
    for _go in range(10_000):
        bank, point, rounds = 100, None, 0
        for _throw in range(15):
            total = rng.randint(1, 6) + rng.randint(1, 6)
            won, point = rules.pass_wins(total, point), rules.next_point(total, point)
            if won is not None and rounds < 5 and bank < 130:
                bank, rounds = bank + (10 if won else -10), rounds + 1
        reached += bank >= 130
    assert int(paid.split()[1]) == pytest.approx(reached / 100, abs=1.2)
