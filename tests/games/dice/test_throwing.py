"""Roll: the shake, the throw and its result."""

import pytest

from kiosk.core.rng import Rng
from kiosk.stall.measures import endings

pytestmark = pytest.mark.parametrize("game", ["over-under", "craps"])


def test_roll_alone_plays_a_whole_game(build, game):
    booth = build(table={"starting_bank": 30}, booth={"games": [game]})
    screens = []
    while screens[-2:] != ["summary", "menu"]:
        booth.press("roll")
        screens.append(booth.screen)
        assert len(screens) < 2000
    assert screens[:3] == ["menu", "rules", "play"]
    assert booth.books.event[endings(game)] == {"broke": 1}


def test_the_dice_rattle_while_roll_is_held_and_are_decided_on_release(booth, game):
    booth.start(game)
    booth.rng.fix_next_dice((1, 1))
    booth.edge("roll", down=True)
    booth.wait(3)
    assert booth.dice is None
    assert booth.heard().count("dice-shake") > 5
    booth.rng.fix_next_dice((6, 5))
    booth.edge("roll", down=False)
    booth.settle()
    assert booth.dice == (6, 5)


def test_neither_the_hold_nor_the_bet_changes_the_dice(build, game):
    for seconds, taps in ((0.05, 0), (1.7, 2), (9, 5)):
        booth = build(seed=7)
        booth.start(game)
        booth.press(*["p1.red"] * taps)
        booth.hold("roll", seconds=seconds)
        booth.settle()
        assert booth.dice == Rng(7).roll_dice()


def test_bets_lock_when_roll_goes_down(booth, game):
    booth.start(game)
    seats = booth.seats
    booth.edge("roll", down=True)
    booth.heard()
    for button in ("p1.red", "p1.blue", "p2.red"):
        booth.tap(button)
    assert booth.seats == seats
    assert booth.heard().count("refuse") == 3


@pytest.mark.parametrize("amount", [10, 100])
def test_the_dice_are_down_within_two_and_a_half_seconds_of_the_press(booth, game, amount):
    booth.start(game)
    booth.bet(booth.seat()["cursor"], amount)
    pressed = booth.now
    booth.start_throw(3, 4)
    assert (booth.dice, booth.worth()) == (None, 100)
    booth.wait(pressed + 2.5 - booth.now)
    assert booth.dice == (3, 4)


def test_presses_during_a_throw_are_not_queued(booth, game):
    booth.start(game)
    booth.start_throw(3, 4)
    assert not booth.lit
    for button in ("roll", "p1.red", "p1.blue", "p2.red"):
        booth.tap(button)
    booth.settle()
    assert (booth.screen, booth.stations, booth.rounds) == ("again", [1], 1)


def test_presses_just_after_a_result_are_ignored(booth, game):
    booth.start(game)
    booth.start_throw(3, 4)
    while booth.dice is None:
        booth.wait(0.01)
    booth.wait(0.38)
    booth.hold("roll", seconds=0.03)
    assert booth.phase == "paying"
    booth.tap("roll")
    assert booth.screen == "again"


def test_a_release_counts_only_on_the_screen_that_took_its_press(booth, game):
    booth.start(game)
    booth.throw(3, 4)
    booth.hold("roll", seconds=3)
    booth.settle()
    assert (booth.phase, booth.rounds) == ("betting", 1)
