"""The amount of a bet: tapping red, holding it, and repeating the last round's bet."""

from itertools import groupby

import pytest


def tap_red(booth, taps, spot="under"):
    """Tap red so many times, and return the bet after each tap."""
    amounts = []
    for _ in range(taps):
        booth.tap("p1.red")
        amounts.append(booth.bets().get(spot, 0))
    return amounts


def hold_red(booth, seconds, spot="under"):
    """Hold red, and return each amount that the bet shows with its time in 20 ms steps."""
    booth.edge("p1.red", down=True)
    amounts = []
    for _ in range(seconds * 50):
        booth.wait(0.02)
        amounts.append(booth.bets().get(spot, 0))
    return [(amount, len(list(run))) for amount, run in groupby(amounts)]


@pytest.mark.parametrize(
    ("bank", "amounts"),
    [
        (100, [25, 50, 100, 1, 5, 10]),
        (240, [25, 50, 100, 240, 1, 5]),
        (37, [25, 37, 1, 5, 10, 25]),
        (3, [1, 3, 1, 3, 1, 3]),
    ],
)
def test_red_steps_through_what_the_seat_can_afford(build, bank, amounts):
    booth = build(table={"starting_bank": bank})
    booth.start("over-under")
    assert tap_red(booth, 6) == amounts
    assert booth.worth() == bank


def test_the_steps_in_craps_include_zero(booth):
    booth.start("craps")
    assert tap_red(booth, 7, "pass") == [25, 50, 100, 0, 1, 5, 10]


def test_the_steps_are_a_setting(build):
    booth = build(table={"chips": [20, 2]})
    booth.start("over-under")
    assert tap_red(booth, 4) == [20, 100, 2, 20]


def test_holding_red_counts_through_every_amount_faster_and_faster(booth):
    booth.start("over-under")
    (tap, _), *count = hold_red(booth, 10)
    assert tap == 25
    assert [amount for amount, _ in count] == list(range(1, 101))
    assert count[0][1] > count[15][1] > count[60][1]


def test_holding_red_counts_in_the_spots_unit(booth):
    booth.start("craps")
    booth.throw(2, 2)
    booth.bet("place-6", 0)
    assert [amount for amount, _ in hold_red(booth, 5, "place-6")] == list(range(6, 91, 6))


def test_letting_go_stops_the_count(booth):
    booth.start("over-under")
    amount, _ = hold_red(booth, 2)[-1]
    booth.edge("p1.red", down=False)
    booth.wait(5)
    assert booth.bets() == {"under": amount}


def test_a_large_bank_is_counted_before_the_button_is_taken_for_stuck(build):
    booth = build(table={"starting_bank": 100_000})
    booth.start("over-under")
    booth.hold("p1.red", seconds=19.9)
    assert booth.bets() == {"under": 100_000}


def test_roll_stops_the_count(booth):
    booth.start("over-under")
    amount, _ = hold_red(booth, 2)[-1]
    booth.hold("roll", seconds=2)
    assert booth.bets() == {"under": amount}


def test_the_bet_is_repeated_in_the_next_round(booth):
    booth.start("over-under")
    booth.bet("over", 25)
    booth.throw(6, 6)
    booth.press("roll")
    assert booth.bets() == {"over": 25}


def test_a_repeated_bet_is_capped_at_the_bank(build):
    booth = build(table={"starting_bank": 80})
    booth.start("over-under")
    booth.bet("over", 50)
    booth.throw(1, 1)
    booth.press("roll")
    assert (booth.seat()["bank"], booth.bets()) == (0, {"over": 30})


def test_each_seat_has_its_own_bank_and_all_bet_at_once(build):
    booth = build(cabinet={"stations": 4})
    booth.start("over-under", players=4)
    for station, spot, amount in ((4, "seven", 5), (2, "over", 50), (3, "seven", 25)):
        booth.bet(spot, amount, station)
    booth.throw(3, 4)
    assert [seat["bank"] for seat in booth.seats] == [90, 50, 175, 115]


def test_a_red_button_that_jams_does_not_leave_its_seat_all_in(booth):
    booth.start("over-under")
    booth.edge("p1.red", down=True)
    booth.wait(21)
    assert (booth.bets(), booth.lamps["p1.red"]) == ({"under": 25}, False)
