"""The payouts of craps, checked against exact probabilities and the crapssim library."""

from fractions import Fraction
from itertools import product
from random import Random

import crapssim
import pytest
from crapssim import bet
from crapssim.strategy.tools import NullStrategy

from kiosk.games.craps import rules
from kiosk.games.dice.rules import Purse, profit

TOTALS = [sum(dice) for dice in product(range(1, 7), repeat=2)]


def chance_of_winning(spot, point=None):
    """Return a bet's exact chance. With a point on, throws that decide nothing are left out."""
    chances = []
    for total in TOTALS:
        if decisions := rules.decide({spot: 1}, total, point):
            chances.append(profit(decisions) > 0)
        elif point is None:
            chances.append(chance_of_winning(spot, rules.next_point(total, None)))
    return Fraction(sum(chances), len(chances))


def test_pass_wins_244_times_in_495():
    assert chance_of_winning("pass") == Fraction(244, 495)


def test_dont_pass_wins_949_times_in_1980():
    assert chance_of_winning("dont-pass") == Fraction(949, 1980)


@pytest.mark.parametrize("line", ["pass", "dont-pass"])
@pytest.mark.parametrize("point", [4, 5, 6, 8, 9, 10])
def test_odds_are_fair(line, point):
    decided = [rules.decide({line: 10, "odds": 30}, total, point) for total in TOTALS]
    won = [each.won for decisions in decided for each in decisions if each.spot == "odds"]
    assert won
    assert sum(won) == 0


def test_the_field():
    won = [profit(rules.decide({"field": 1}, total, None)) for total in range(2, 13)]
    assert won == [2, 1, 1, -1, -1, -1, -1, 1, 1, 1, 2]


class Oracle:
    """A crapssim table, which keeps its own bets and point from throw to throw."""

    def __init__(self, bank):
        self.table = crapssim.Table()
        self.player = self.table.add_player(bank, NullStrategy())

    @property
    def bets(self):
        return {self._spot(each): each.amount for each in self.player.bets}

    def bet(self, spot, amount):
        for each in [each for each in self.player.bets if self._spot(each) == spot]:
            self.player.remove_bet(each)
        if amount:
            self.player.add_bet(self._make(spot, amount))

    def _make(self, spot, amount):
        kinds = {"pass": bet.PassLine, "dont-pass": bet.DontPass, "come": bet.Come}
        if spot == "odds":
            line = kinds["pass" if "pass" in self.bets else "dont-pass"]
            return bet.Odds(line, self.table.point.number, amount)
        if spot.startswith("place-"):
            return bet.Place(int(spot.removeprefix("place-")), amount)
        return kinds.get(spot, bet.Field)(amount)

    @staticmethod
    def _spot(each):
        kind = type(each).__name__.lower()
        if kind in ("come", "place") and each.number:
            return f"{kind}-{each.number}"
        return {"passline": "pass", "dontpass": "dont-pass"}.get(kind, kind)


def test_payouts_match_crapssim_over_100_000_throws():
    random, purse, point = Random(0), Purse(10**7, {}), None
    oracle, paid = Oracle(purse.bank), set()
    for _ in range(100_000):
        spot = random.choice(rules.spots(purse.bets, point))
        unit = rules.pays(spot, purse.bets, point)[1]
        amount = unit * random.randint(0, min(40, rules.most(spot, purse, point) // unit))
        changes = dict.fromkeys(rules.LINE if spot in rules.LINE else (), 0) | {spot: amount}
        for change in changes.items():
            purse = purse.bet(*change)
            oracle.bet(*change)

        dice = random.randint(1, 6), random.randint(1, 6)
        decisions = rules.decide(purse.bets, sum(dice), point)
        purse, point = purse.settle(decisions), rules.next_point(sum(dice), point)
        oracle.table.fixed_run([dice])

        assert (purse.bets, point) == (oracle.bets, oracle.table.point.number)
        assert abs(purse.bank - oracle.player.bankroll) < 0.001  # crapssim counts in floats.
        paid |= {decision.spot for decision in decisions if decision.won > 0}
    assert len(paid) == 17  # Five spots, six travelled Come bets and six Place bets.
