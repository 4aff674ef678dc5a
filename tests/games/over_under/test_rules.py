"""The exact odds of Over/Under."""

from fractions import Fraction
from itertools import product

import pytest

from kiosk.games.dice.rules import profit
from kiosk.games.over_under.rules import decide

TOTALS = [sum(dice) for dice in product(range(1, 7), repeat=2)]


@pytest.mark.parametrize(
    ("spot", "totals", "ways"),
    [("under", {2, 3, 4, 5, 6}, 15), ("seven", {7}, 6), ("over", {8, 9, 10, 11, 12}, 15)],
)
def test_the_ways_in_36_that_each_spot_wins(spot, totals, ways):
    wins = [total for total in TOTALS if profit(decide({spot: 1}, total, 4)) > 0]
    assert (set(wins), len(wins)) == (totals, ways)


@pytest.mark.parametrize(
    ("spot", "seven_returns", "edge"),
    [("under", 4, "1/6"), ("over", 4, "1/6"), ("seven", 4, "1/3"), ("seven", 6, "0")],
)
def test_the_house_edge(spot, seven_returns, edge):
    lost = -sum(profit(decide({spot: 1}, total, seven_returns)) for total in TOTALS)
    assert Fraction(lost, 36) == Fraction(edge)
