"""The spots of the craps table, and the order in which the cursor visits those that are open."""

from collections.abc import Collection
from functools import cache, lru_cache
from typing import Literal, get_args

from kiosk.games.dice.rules import Bets, Spot

Table = Literal["line", "standard", "full"]
"""Which spots there are: only the line, the usual ones, or all."""

Kind = Literal[
    "pass", "dont-pass", "odds", "come", "dont-come", "come-odds", "dont-come-odds", "field",
    "place", "buy", "lay", "hard", "one-roll",
]  # fmt: skip

POINTS = (4, 5, 6, 8, 9, 10)

PASS, DONT_PASS, ODDS = map(Spot, ("pass", "dont-pass", "odds"))
COME, DONT_COME, FIELD = map(Spot, ("come", "dont-come", "field"))
LINE = (PASS, DONT_PASS)

KINDS: dict[Spot, tuple[Kind, int]] = {
    PASS: ("pass", 0),
    DONT_PASS: ("dont-pass", 0),
    ODDS: ("odds", 0),
    COME: ("come", 0),
    DONT_COME: ("dont-come", 0),
    FIELD: ("field", 0),
}
"""Every spot's kind of bet, and the number that it is on, or 0."""


def _on_numbers(kind: Kind, numbers: tuple[int, ...] = POINTS) -> dict[int, Spot]:
    """Declare a spot of this kind on each number, and return them by number."""
    declared = {number: Spot(f"{kind}-{number}") for number in numbers}
    KINDS.update({spot: (kind, number) for number, spot in declared.items()})
    return declared


COME_ON, DONT_COME_ON = _on_numbers("come"), _on_numbers("dont-come")
"""The spots to which Come and Don't Come bets travel, by the number that becomes their point."""
COME_ODDS, DONT_COME_ODDS = _on_numbers("come-odds"), _on_numbers("dont-come-odds")
PLACE, BUY, LAY = _on_numbers("place"), _on_numbers("buy"), _on_numbers("lay")
HARD = _on_numbers("hard", (4, 6, 8, 10))

ONE_ROLL = {
    Spot("any-seven"): (7,),
    Spot("any-craps"): (2, 3, 12),
    Spot("two"): (2,),
    Spot("three"): (3,),
    Spot("yo"): (11,),
    Spot("twelve"): (12,),
}
"""The proposition bets, which last for one throw, each with the totals that win it."""
KINDS.update(dict.fromkeys(ONE_ROLL, ("one-roll", 0)))

Page = Literal["come", "dont-come", "place", "buy", "lay", "hard", "one-roll"]
"""A row of boxes that the full table brings forward, in the order in which the dealers pay them."""
PAGES: tuple[Page, ...] = get_args(Page)


@cache
def page_of(spot: Spot) -> Page | None:
    """Return the page of the full table that has this spot, or None if it is always in view."""
    kind, number = KINDS[spot]
    if not number and kind != "one-roll":
        return None
    return next(page for page in PAGES if page == kind.removesuffix("-odds"))


def areas(table: Table, bets: Collection[Spot], point: int | None) -> list[tuple[Spot, ...]]:
    """Return the spots that a seat may change, in the cursor's order, in groups of at most six.

    The order is that of a player's usual moves: odds behind the line, then the numbers.
    """
    if table == "line":
        return [] if point else [LINE]
    full = table == "full"
    found: list[tuple[Spot, ...]] = [LINE, (FIELD,)]
    if point:
        odds = (ODDS,) if any(spot in bets for spot in LINE) else ()
        found = [odds, (*PLACE.values(),), (COME, DONT_COME, FIELD) if full else (COME, FIELD)]
    if full:
        found += [
            tuple(COME_ODDS[number] for number in POINTS if COME_ON[number] in bets),
            tuple(DONT_COME_ODDS[number] for number in POINTS if DONT_COME_ON[number] in bets),
            (*HARD.values(),),
            (*ONE_ROLL,),
            (*BUY.values(),) if point else (),
            (*LAY.values(),),
        ]
    return [area for area in found if area]


def open_spots(table: Table, bets: Bets, point: int | None) -> tuple[Spot, ...]:
    """Return the spots of all the `areas`."""
    return _open_spots(table, frozenset(bets), point)


@lru_cache(64)
def _open_spots(table: Table, bets: frozenset[Spot], point: int | None) -> tuple[Spot, ...]:
    return tuple(spot for area in areas(table, bets, point) for spot in area)
