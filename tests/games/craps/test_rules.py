"""The payouts of craps, checked against exact probabilities and the crapssim library."""

from collections import Counter
from fractions import Fraction
from functools import cache
from itertools import product
from random import Random

import pytest

from kiosk.games.craps import rules, spots
from kiosk.games.craps.spots import KINDS, LINE, POINTS
from kiosk.games.dice.rules import Purse, profit
from tests.games.craps.oracle import Oracle

THROWS = list(product(range(1, 7), repeat=2))
STAKE = 120
"""A multiple of every spot's unit."""


def on(kind, *numbers):
    return tuple(f"{kind}-{number}" for number in numbers)


PUBLISHED = {
    ("pass", "come"): ("7/495", "1.41%"),
    ("dont-pass", "dont-come"): ("3/220", "1.36%"),
    on("come-odds", *POINTS) + on("dont-come-odds", *POINTS): ("0", "0.00%"),
    ("field",): ("1/18", "5.56%"),
    on("place", 4, 10): ("1/15", "6.67%"),
    on("place", 5, 9): ("1/25", "4.00%"),
    on("place", 6, 8): ("1/66", "1.52%"),
    on("buy", 4, 10) + on("lay", 4, 10): ("1/60", "1.67%"),
    on("buy", 5, 9) + on("lay", 5, 9): ("1/50", "2.00%"),
    on("buy", 6, 8) + on("lay", 6, 8): ("1/44", "2.27%"),
    on("hard", 4, 10): ("1/9", "11.11%"),
    on("hard", 6, 8): ("1/11", "9.09%"),
    ("any-seven",): ("1/6", "16.67%"),
    ("any-craps", "three", "yo"): ("1/9", "11.11%"),
    ("two", "twelve"): ("5/36", "13.89%"),
}
"""The standard house edges, for each bet that is settled. A push on 12 counts as settled."""
EDGES = {spot: edge for alike, edge in PUBLISHED.items() for spot in alike}


def decide(bets, dice, point):
    return rules.decide(bets, sum(dice), point) + rules.decide_hardways(bets, dice)


@cache
def profits(spot, point, line=None):
    """Return the exact chance of each profit on a bet, followed through `decide` until it ends.

    Throws that leave it as it was are left out, as it then faces the same 36 again.
    """
    bets = dict.fromkeys(filter(None, (spot, line)), STAKE)
    ends = []
    for dice in THROWS:
        bet = next((each for each in decide(bets, dice, point) if each.spot == spot), None)
        if bet and bet.then not in (None, spot):
            ends.append(profits(bet.then, point))
        elif bet:
            ends.append({bet.won: 1})
        elif spot in LINE and point is None:
            ends.append(profits(spot, rules.next_point(sum(dice), None)))
    chances = Counter()
    for end in ends:
        chances.update({won: Fraction(chance, len(ends)) for won, chance in end.items()})
    return chances


def house_edge(*bet):
    return -sum(won * chance for won, chance in profits(*bet).items()) / STAKE


def chance_of_winning(*bet):
    return sum(chance for won, chance in profits(*bet).items() if won > 0)


def every_bet():
    """Yield each spot with each point at which it works and, for `odds`, each line bet."""
    for spot, (kind, _) in KINDS.items():
        needs_a_point = kind in ("odds", "come-odds", "place", "buy")
        points = POINTS if needs_a_point else (None, *POINTS)
        yield from product([spot], points, LINE if spot == "odds" else [None])


def test_every_spot_that_takes_a_bet_has_a_published_edge():
    travelled = {*spots.COME_ON.values(), *spots.DONT_COME_ON.values()}
    assert {*EDGES, "odds"} == KINDS.keys() - travelled


@pytest.mark.parametrize("spot", EDGES)
def test_the_house_edge_is_the_published_one(spot):
    edge = house_edge(spot, None if spot in LINE else 6)
    assert (str(edge), f"{float(edge):.2%}") == EDGES[spot]


@pytest.mark.parametrize("line", LINE)
@pytest.mark.parametrize("point", POINTS)
def test_odds_are_fair(line, point):
    assert house_edge("odds", point, line) == 0 < chance_of_winning("odds", point, line)


def test_pass_wins_244_times_in_495():
    assert chance_of_winning("pass", None) == Fraction(244, 495)


def test_dont_pass_wins_949_times_in_1980():
    assert chance_of_winning("dont-pass", None) == Fraction(949, 1980)


def test_the_chance_that_is_shown_is_that_of_the_rules_without_pushes():
    for spot, point, line in every_bet():
        exact = chance_of_winning(spot, point, line) / (1 - profits(spot, point, line)[0])
        assert rules.chance(spot, {line or spot: STAKE}, point) == exact, (spot, point, line)


def test_every_win_is_a_whole_amount_with_nothing_rounded_away():
    for spot, point, line in every_bet():
        bets = {line: STAKE} if line else {}
        unit = rules.pays(spot, bets, point)[1]
        for dice, stake in product(THROWS, (unit, 7 * unit, 999_983 * unit)):
            large, actual = (decide(bets | {spot: each}, dice, point) for each in (STAKE, stake))
            for known, bet in zip(large, actual, strict=True):
                assert type(bet.won) is int
                assert Fraction(bet.won, bet.stake) == Fraction(known.won, known.stake)


def test_the_field():
    won = [profit(rules.decide({"field": 1}, total, None)) for total in range(2, 13)]
    assert won == [2, 1, 1, -1, -1, -1, -1, 1, 1, 1, 2]


@pytest.mark.slow
def test_payouts_match_crapssim_over_100_000_throws():
    random, purse, point = Random(0), Purse(10**7, {}), None
    oracle, results = Oracle(purse.bank), Counter()
    for _ in range(100_000):
        # An area is chosen first, and those for Come bets more often, so that all odds get used.
        areas = spots.areas("full", purse.bets, point)
        spot = random.choice(random.choice(areas + [each for each in areas if "come" in each[0]]))
        unit = rules.pays(spot, purse.bets, point)[1]
        amount = unit * random.randint(0, min(40, rules.most(spot, purse, point) // unit))
        for change in (dict.fromkeys(LINE if spot in LINE else (), 0) | {spot: amount}).items():
            purse = purse.bet(*change)
            oracle.bet(*change)

        dice = random.choice(THROWS)
        decisions = decide(purse.bets, dice, point)
        purse, point = purse.settle(decisions), rules.next_point(sum(dice), point)
        oracle.throw(dice)

        assert (purse.bets, point) == (oracle.bets, oracle.table.point.number)
        assert abs(purse.bank - oracle.player.bankroll) < 0.001  # crapssim counts in floats.
        results.update((bet.spot, (bet.won > 0) - (bet.won < 0)) for bet in decisions)
    assert min(results[spot, sign] for spot in KINDS for sign in (1, -1)) >= 30
    assert min(results[spot, 0] for spot in ("dont-pass", *spots.COME_ODDS.values())) >= 10
