"""Over/Under, played with the buttons."""

import pytest

from kiosk.games.over_under.play import OverUnder
from kiosk.stall.measures import endings


def start_with_bet(booth, spot, amount):
    booth.start("over-under")
    booth.bet(spot, amount)


def test_the_first_bet_is_ten_on_under(booth):
    booth.start("over-under")
    assert (booth.seat()["bank"], booth.bets()) == (90, {"under": 10})


def test_blue_moves_the_bet_round_the_three_spots(booth):
    booth.start("over-under")
    for spot in ("seven", "over", "under"):
        booth.tap("p1.blue")
        assert (booth.seat()["cursor"], booth.bets()) == (spot, {spot: 10})


@pytest.mark.parametrize(
    ("spot", "dice", "bank"),
    [
        ("under", (1, 1), 125),
        ("under", (3, 3), 125),
        ("under", (3, 4), 75),
        ("under", (4, 4), 75),
        ("seven", (6, 1), 175),
        ("seven", (3, 3), 75),
        ("seven", (4, 4), 75),
        ("over", (4, 4), 125),
        ("over", (6, 6), 125),
        ("over", (5, 2), 75),
        ("over", (3, 3), 75),
    ],
)
def test_the_payout_of_a_bet_of_25(booth, spot, dice, bank):
    start_with_bet(booth, spot, 25)
    booth.throw(*dice)
    assert (booth.screen, booth.dice) == ("again", dice)
    assert (booth.seat()["bank"], booth.bets()) == (bank, {})


def test_seven_can_return_five_times_and_the_rules_say_so(build):
    booth = build(table={"seven_returns": 5})
    start_with_bet(booth, "seven", 25)
    booth.throw(3, 4)
    assert booth.worth() == 200
    assert "5×" in " ".join(OverUnder.rules(booth.settings))


@pytest.mark.parametrize(
    ("dice", "sounds"),
    [
        ((1, 2), {"under", "win"}),
        ((3, 4), {"plain-seven", "seven-loses"}),
        ((6, 5), {"over", "lose"}),
    ],
)
def test_the_result_is_called(booth, dice, sounds):
    booth.start("over-under")
    booth.throw(*dice)
    assert sounds | {"dice-shake", "dice-throw", "dice-land"} <= set(booth.heard())


def test_a_win_on_seven_is_lucky_and_is_sized_by_what_it_pays(booth):
    start_with_bet(booth, "seven", 25)
    booth.throw(3, 4)
    assert {"seven", "big-win"} <= set(booth.heard())


def test_each_seat_is_told_what_it_can_win_and_what_it_needs(booth):
    booth.start("over-under", players=2)
    booth.bet("seven", 25, station=2)
    assert booth.prompts == {
        1: ["Under: $10 becomes $20", "Needs 6 or less"],
        2: ["Seven: $25 becomes $100", "Needs exactly 7"],
    }
    booth.start_throw(4, 1)
    booth.wait_for("landing")
    assert booth.prompts == {1: ["needs 1 or 2"], 2: ["needs 3"]}
    booth.wait_for("paying")
    assert (booth.prompts, booth.headline) == ({}, "Bear: Won $10, Rabbit: Lost $25")


@pytest.mark.parametrize("seed", range(5))
def test_five_rounds_on_roll_alone_take_at_most_35_seconds(build, seed):
    booth = build(seed=seed, booth={"round_limit": 5})
    booth.start("over-under")
    while booth.screen != "summary":
        booth.press("roll")
    assert booth.rounds == 5
    assert booth.clock <= 35


def test_the_last_throw_is_announced(build):
    booth = build(booth={"round_limit": 2})
    booth.start("over-under")
    booth.throw(1, 2)
    assert not {"bell", "last-throw"} & set(booth.heard())
    booth.press("roll")
    assert (booth.caption, "bell" in booth.heard()) == (("last-throw",), True)


def test_the_summary_has_the_bank_the_winnings_and_the_bank_history(booth):
    start_with_bet(booth, "over", 25)
    for dice in ((6, 6), (1, 1), (5, 5)):
        booth.throw(*dice)
    booth.press("p1.red")
    assert (booth.screen, booth.headline) == ("summary", "Cashed out with $125")
    [seat] = booth.playing.final_seats
    assert (seat.net, seat.history, seat.best_win) == (25, (100, 125, 100, 125), (25, 12))


def test_the_game_ends_when_the_bank_is_empty(booth):
    start_with_bet(booth, "under", 100)
    booth.throw(6, 6)
    assert (booth.screen, booth.headline, booth.worth()) == ("summary", "Out of chips", 0)
    assert booth.controls == {"p1.red": "Rematch!", "roll": "Finish"}
    booth.press("roll")
    assert booth.screen == "menu"
    assert booth.books.event[endings("over-under")] == {"broke": 1}
