"""The rules of Craps: which bets may be made, and how each throw settles them."""

from typing import Literal, assert_never

from kiosk.games.dice.rules import Bets, Decision, Purse, Spot

Ratio = tuple[int, int]
"""A payout as (won, staked), such as (7, 6) for 7 to 6."""

POINTS = (4, 5, 6, 8, 9, 10)
NATURALS = (7, 11)
FIELD_PAYS = {2: 2, 3: 1, 4: 1, 9: 1, 10: 1, 11: 1, 12: 2}
"""The Field's profit for each unit staked, by total. Any other total loses."""

PASS, DONT_PASS, ODDS, COME, FIELD = map(Spot, ("pass", "dont-pass", "odds", "come", "field"))
LINE = (PASS, DONT_PASS)
PLACE = {number: Spot(f"place-{number}") for number in POINTS}
COME_ON = {number: Spot(f"come-{number}") for number in POINTS}
"""The spot to which a Come bet moves, by the number that becomes its point."""

Kind = Literal["pass", "dont-pass", "odds", "come", "field", "place"]

SPOTS: dict[Spot, tuple[Kind, int]] = {
    PASS: ("pass", 0),
    DONT_PASS: ("dont-pass", 0),
    ODDS: ("odds", 0),
    COME: ("come", 0),
    FIELD: ("field", 0),
    **{spot: ("place", number) for number, spot in PLACE.items()},
    **{spot: ("come", number) for number, spot in COME_ON.items()},
}
"""Every spot's kind of bet, and the number that it is on, or 0."""

# These are keyed by distance from seven, since 4 and 10, 5 and 9, and 6 and 8 are equally likely.
_TRUE_ODDS = {3: (2, 1), 2: (3, 2), 1: (6, 5)}
_PLACE_ODDS = {3: (9, 5), 2: (7, 5), 1: (7, 6)}
_TAKE_TIMES = {3: 3, 2: 4, 1: 5}
"""The largest Odds bet, as a multiple of the Pass bet."""
_LAY_TIMES = 6
"""The largest Odds bet, as a multiple of the Don't Pass bet."""


def spots(bets: Bets, point: int | None) -> tuple[Spot, ...]:
    """Return the spots that a seat may change, in the order in which the cursor visits them."""
    if point is None:
        return *LINE, FIELD
    odds = (ODDS,) if bets.keys() & LINE else ()
    return *odds, COME, FIELD, *PLACE.values()


def pays(spot: Spot, bets: Bets, point: int | None) -> Ratio:
    """Return a spot's payout. Stakes on it are multiples of the ratio's second number.

    The Field's double payouts are in `FIELD_PAYS`.
    """
    kind, number = SPOTS[spot]
    match kind:
        case "place":
            return _PLACE_ODDS[abs(number - 7)]
        case "odds" if point:
            won, staked = _TRUE_ODDS[abs(point - 7)]
            return (staked, won) if DONT_PASS in bets else (won, staked)
        case "pass" | "dont-pass" | "odds" | "come" | "field":
            return 1, 1
    assert_never(kind)


def winnings(spot: Spot, stake: int, bets: Bets, point: int | None) -> int:
    """Return the profit on a winning stake, rounded down."""
    won, staked = pays(spot, bets, point)
    return stake * won // staked


def most(spot: Spot, purse: Purse, point: int | None) -> int:
    """Return the largest stake on a spot: all that the purse can afford, up to the Odds limit."""
    affordable = purse.bank + purse.bets.get(spot, 0)
    if spot != ODDS or point is None:
        return affordable
    take = purse.bets.get(PASS, 0) * _TAKE_TIMES[abs(point - 7)]
    return min(affordable, take + purse.bets.get(DONT_PASS, 0) * _LAY_TIMES)


def committed(bets: Bets, point: int | None) -> Bets:
    """Return the contract bets: Pass and Come, once they have a point."""
    contracts = [*COME_ON.values(), PASS] if point else COME_ON.values()
    return {spot: stake for spot, stake in bets.items() if spot in contracts}


def pass_wins(total: int, point: int | None) -> bool | None:
    """Return whether the throw wins a Pass bet, or None if the round goes on."""
    if point is None:
        return None if total in POINTS else total in NATURALS
    return total == point if total in (point, 7) else None


def next_point(total: int, point: int | None) -> int | None:
    """Return the point after this throw, or None if the next throw is a come-out."""
    return (point or total) if pass_wins(total, point) is None else None


def decide(bets: Bets, total: int, point: int | None) -> tuple[Decision, ...]:
    """Return the result of each bet that this throw settles or moves."""
    decisions = (_decide(spot, bets, total, point) for spot in bets)
    return tuple(decision for decision in decisions if decision)


def _decide(spot: Spot, bets: Bets, total: int, point: int | None) -> Decision | None:
    stake = bets[spot]
    kind, number = SPOTS[spot]
    if kind == "field":
        return Decision(spot, stake, stake * FIELD_PAYS.get(total, -1))
    if kind == "place" and point is None:
        return None
    if kind == "dont-pass" and point is None and total == 12:
        return Decision(spot, stake, 0)

    # Come and Place bets are Pass bets with a point of their own.
    on_the_line = spot in (*LINE, ODDS)
    wins = pass_wins(total, point if on_the_line else number or None)
    if wins is None:
        return Decision(spot, stake, 0, then=COME_ON[total]) if spot == COME else None
    if wins == (on_the_line and DONT_PASS in bets):
        return Decision(spot, stake, -stake)
    won = winnings(spot, stake, bets, point)
    return Decision(spot, stake, won, then=spot if kind == "place" else None)
