"""The rules of Craps: what each bet pays, how large it may be, and how a throw settles it."""

import math
from fractions import Fraction
from functools import lru_cache
from typing import assert_never

from kiosk.games.craps.spots import (
    COME_ON,
    DONT_COME_ON,
    DONT_PASS,
    HARD,
    KINDS,
    ONE_ROLL,
    PASS,
    POINTS,
)
from kiosk.games.dice.rules import Bets, Decision, Purse, Spot

Ratio = tuple[int, int]
"""A payout as (won, staked), such as (7, 6) for 7 to 6."""

NATURALS = (7, 11)
FIELD_PAYS = {2: 2, 3: 1, 4: 1, 9: 1, 10: 1, 11: 1, 12: 2}
"""The Field's profit for each unit staked, by total. Any other total loses."""

# These are keyed by distance from seven, since 4 and 10, 5 and 9, and 6 and 8 are equally likely.
_TRUE_ODDS = {3: Fraction(2, 1), 2: Fraction(3, 2), 1: Fraction(6, 5)}
_PLACE_ODDS = {3: (9, 5), 2: (7, 5), 1: (7, 6)}
_HARD_ODDS = {3: (7, 1), 1: (9, 1)}
_TAKE_TIMES = {3: 3, 2: 4, 1: 5}
"""The largest odds on a Pass or Come bet, as a multiple of that bet."""
_LAY_TIMES = 6
"""The largest odds on a Don't Pass or Don't Come bet, as a multiple of that bet."""
_ONE_ROLL_ODDS = {6: 4, 4: 7, 2: 15, 1: 30}
"""What a proposition pays to 1, by the number of ways in which the dice can win it."""
_COMMISSION = Fraction(5, 100)
"""The share of a Buy bet, or of a Lay bet's winnings, that is charged when it wins."""
_STAYS = ("place", "buy", "lay", "hard")
"""The kinds of bet that stay on the table when they win."""


def ways(*totals: int) -> int:
    """Return in how many of the 36 ways the dice make one of these totals."""
    return sum(6 - abs(total - 7) for total in totals)


def number_of(spot: Spot, point: int | None) -> int | None:
    """Return the number that a bet races against a 7, or None if it has none yet, or never does."""
    kind, number = KINDS[spot]
    return point if kind in ("pass", "dont-pass", "odds") else number or None


def is_against(spot: Spot, bets: Bets) -> bool:
    """Return whether a bet is against its number, so that it wins if a 7 comes first."""
    kind = KINDS[spot][0]
    return kind.startswith("dont") or kind == "lay" or (kind == "odds" and DONT_PASS in bets)


def flat_bet(spot: Spot, bets: Bets) -> int | None:
    """Return the stake that the odds on this spot are behind, or None if it is not for odds."""
    kind, number = KINDS[spot]
    if kind == "odds":
        return bets.get(PASS, 0) + bets.get(DONT_PASS, 0)
    if kind.endswith("odds"):
        return bets.get((COME_ON if kind == "come-odds" else DONT_COME_ON)[number], 0)
    return None


def pays(spot: Spot, bets: Bets, point: int | None) -> Ratio:
    """Return a spot's payout, after any commission. Stakes are multiples of its second number.

    The Field's double payouts are in `FIELD_PAYS`.
    """
    kind, number = KINDS[spot][0], number_of(spot, point)
    distance = abs((number or 4) - 7)
    fair = 1 / _TRUE_ODDS[distance] if is_against(spot, bets) else _TRUE_ODDS[distance]
    match kind:
        case "pass" | "dont-pass" | "come" | "dont-come" | "field":
            return 1, 1
        case "odds" | "come-odds" | "dont-come-odds":
            return fair.as_integer_ratio()
        case "place":
            return _PLACE_ODDS[distance]
        case "buy":
            return (fair - _COMMISSION).as_integer_ratio()
        case "lay":
            return (fair * (1 - _COMMISSION)).as_integer_ratio()
        case "hard":
            return _HARD_ODDS[distance]
        case "one-roll":
            return _ONE_ROLL_ODDS[ways(*ONE_ROLL[spot])], 1
    assert_never(kind)


def winnings(spot: Spot, stake: int, bets: Bets, point: int | None) -> int:
    """Return the profit on a winning stake, rounded down."""
    won, staked = pays(spot, bets, point)
    return stake * won // staked


def chance(spot: Spot, bets: Bets, point: int | None) -> Fraction:
    """Return the chance that a bet wins and does not lose, as things stand. Pushes are left out."""
    kind, number = KINDS[spot][0], number_of(spot, point)
    if kind in ("field", "one-roll"):
        return Fraction(ways(*ONE_ROLL.get(spot, FIELD_PAYS)), 36)
    if not number:
        made = sum(Fraction(ways(each) ** 2, ways(each, 7)) for each in POINTS)
        for_it = ways(*NATURALS) + made
        return (35 - for_it) / Fraction(35) if is_against(spot, bets) else for_it / Fraction(36)
    winning = 1 if kind == "hard" else ways(7 if is_against(spot, bets) else number)
    return Fraction(winning, ways(number, 7))


def pass_by_throw(throws: int) -> tuple[tuple[float, float], ...]:
    """Return the chances that a Pass bet wins and loses on each of a round's first throws."""
    chances = [(ways(*NATURALS) / 36, ways(2, 3, 12) / 36)]
    for misses in range(throws - 1):
        on = {it: ways(it) / 36 * (1 - ways(it, 7) / 36) ** misses for it in POINTS}
        won = sum(chance * ways(point) / 36 for point, chance in on.items())
        chances.append((won, sum(on.values()) * ways(7) / 36))
    return tuple(chances)


def edge(spot: Spot, bets: Bets, point: int | None) -> int:
    """Return a bet's expected profit as things stand, rounded up, or 0 if it expects none.

    Only a Don't Pass or Don't Come bet that has its number expects one.
    """
    if KINDS[spot][0] not in ("dont-pass", "dont-come") or not number_of(spot, point):
        return 0
    return math.ceil(bets[spot] * (2 * chance(spot, bets, point) - 1))


def most(spot: Spot, purse: Purse, point: int | None) -> int:
    """Return the largest stake on a spot: all that the purse can afford, up to any odds' limit."""
    affordable = purse.bank + purse.bets.get(spot, 0)
    flat, number = flat_bet(spot, purse.bets), number_of(spot, point)
    if flat is None or not number:
        return affordable
    times = _LAY_TIMES if is_against(spot, purse.bets) else _TAKE_TIMES[abs(number - 7)]
    return min(affordable, flat * times)


def committed(bets: Bets, point: int | None) -> Bets:
    """Return the contract bets: Pass and Come, once they have a point."""
    contracts = [*COME_ON.values(), PASS] if point else COME_ON.values()
    return {spot: stake for spot, stake in bets.items() if spot in contracts}


def is_working(spot: Spot, point: int | None) -> bool:
    """Return whether a bet can win or lose now. Place, Buy and Come odds are off on a come-out."""
    return point is not None or KINDS[spot][0] not in ("place", "buy", "come-odds")


def pass_wins(total: int, point: int | None) -> bool | None:
    """Return whether the throw wins a Pass bet, or None if the round goes on."""
    if point is None:
        return None if total in POINTS else total in NATURALS
    return total == point if total in (point, 7) else None


def next_point(total: int, point: int | None) -> int | None:
    """Return the point after this throw, or None if the next throw is a come-out."""
    return (point or total) if pass_wins(total, point) is None else None


def decide(bets: Bets, total: int, point: int | None) -> tuple[Decision, ...]:
    """Return the result of each bet that this total settles or moves, which no Hardway is."""
    return _decide_all(tuple(bets.items()), total, point)


@lru_cache(256)  # The last round's advice tries 36 throws, which make only 11 totals.
def _decide_all(
    stakes: tuple[tuple[Spot, int], ...], total: int, point: int | None
) -> tuple[Decision, ...]:
    bets = dict(stakes)
    decisions = (_decide(spot, bets, total, point) for spot in bets if KINDS[spot][0] != "hard")
    return tuple(decision for decision in decisions if decision)


def decide_hardways(bets: Bets, dice: tuple[int, int]) -> tuple[Decision, ...]:
    """Return the result of each Hardway that these dice settle. They work on every throw."""
    return tuple(
        _settled(spot, bets, None, wins=dice == (number // 2, number // 2))
        for number, spot in HARD.items()
        if spot in bets and sum(dice) in (number, 7)
    )


def _decide(spot: Spot, bets: Bets, total: int, point: int | None) -> Decision | None:
    stake, kind, number = bets[spot], KINDS[spot][0], number_of(spot, point)
    if kind == "field":
        return Decision(spot, stake, stake * FIELD_PAYS.get(total, -1))
    if kind == "one-roll":
        return _settled(spot, bets, point, wins=total in ONE_ROLL[spot])
    if kind in _STAYS and not is_working(spot, point):
        return None

    # Every other bet is a Pass bet with a point of its own, or is against one.
    made, against = pass_wins(total, number), is_against(spot, bets)
    if made is None:
        travelling = not number and kind in ("come", "dont-come")
        then = (DONT_COME_ON if against else COME_ON)[total] if travelling else None
        return Decision(spot, stake, 0, then) if then else None
    if (against and total == 12) or not is_working(spot, point):
        return Decision(spot, stake, 0)
    return _settled(spot, bets, point, wins=made != against)


def _settled(spot: Spot, bets: Bets, point: int | None, *, wins: bool) -> Decision:
    stake = bets[spot]
    if not wins:
        return Decision(spot, stake, -stake)
    then = spot if KINDS[spot][0] in _STAYS else None
    return Decision(spot, stake, winnings(spot, stake, bets, point), then)
