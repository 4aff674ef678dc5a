"""The layout of the craps felt: each spot's box, and where a seat's chips go on it."""

from dataclasses import dataclass
from functools import lru_cache

from kiosk.games.craps import spots
from kiosk.games.craps.spots import KINDS, PAGES, POINTS, Page, Table, page_of
from kiosk.games.dice.chips_view import Slot
from kiosk.games.dice.layout import ThrowAreas
from kiosk.games.dice.rules import Spot
from kiosk.graphics import Box

TABS: tuple[Page, ...] = ("place", "come", "dont-come", "hard", "one-roll", "buy", "lay")
"""The full table's pages from left to right, which is the order in which the cursor visits them."""
_ON_PAGE: dict[Page, tuple[Spot, ...]] = {
    "place": (*spots.PLACE.values(),),
    "come": (*spots.COME_ODDS.values(),),
    "dont-come": (*spots.DONT_COME_ODDS.values(),),
    "hard": (*spots.HARD.values(),),
    "one-roll": (*spots.ONE_ROLL,),
    "buy": (*spots.BUY.values(),),
    "lay": (*spots.LAY.values(),),
}
"""The spot that each box of a page is printed for."""
_PITCH = {1: 170, 2: 138, 3: 112, 4: 108}
"""The width of one seat's slot on a long spot, beside its name, by the number of stations."""
_NAME = 35
"""The least height of a long spot's name, if it is under the slots."""

Placed = tuple[tuple[Spot, Box], ...]


@dataclass(frozen=True, eq=False)
class Felt:
    """The areas of the felt. It is hashed by identity, which keeps it cheap as a cache's key."""

    table: Table
    stations: int
    throw: ThrowAreas
    simple_throw: ThrowAreas
    """The areas for the throw while only the line is on show."""
    line: Box
    """The area for the line, while it is all that is on show."""
    tabs: tuple[Box, ...]
    """The box of each of `TABS`. Only the full table has them."""
    row: Box
    """The area for the numbers or, on the full table, for the page that is forward."""
    long_spots: Placed

    @property
    def figure_height(self) -> int:
        """The height of the number at the top of a box in `row`."""
        return 54 if self.tabs else 72


@lru_cache(16)
def divide(felt: Box, stations: int, portrait: bool, table: Table) -> Felt:
    """Divide the felt. The dice are at the host's end: above the bets, or to their left."""
    inner, narrow, full = felt.inset(16, 14), not portrait and felt.w < 1300, table == "full"
    height = 282 if full else 260
    if portrait:
        throw, bets = inner.split_y(262 if stations > 2 else 330, 40)
        row, rest = bets.split_y(height, 8)
        dice, total = throw.columns(1.1, 1)
    elif narrow:
        row, below = inner.split_y(8)[1].split_y(height, 8)
        throw, rest = below.split_x(490 if felt.w > 1200 else 410, 8)
        dice, total, bets = throw, rest, row
    else:
        throw, bets = inner.split_x(490, 10)
        row, rest = bets.split_y(8)[1].split_y(height, 8)
        total, dice = throw.rows(1, 1.1)
    tabs: list[Box] = []
    if full:
        strip, row = row.split_y(50, 6)
        tabs = strip.columns(*[1] * len(PAGES), gap=5)
    x, y = dice.centre
    areas = ThrowAreas((x - 10, y + 8), (x - 8, y - 12), 40, total, throw.within(throw.w, 480))
    usual = areas._replace(total=None) if narrow else areas
    line = bets.inset(10, 0)
    return Felt(table, stations, usual, areas, line, (*tabs,), row, _long_spots(rest, full))


def _long_spots(box: Box, full: bool) -> Placed:
    rows = (
        ((spots.FIELD, spots.COME), (spots.DONT_PASS, spots.DONT_COME), (spots.PASS, spots.ODDS))
        if full
        else ((spots.FIELD,), (spots.DONT_PASS, spots.COME), (spots.PASS, spots.ODDS))
    )
    return tuple(
        pair
        for names, row in zip(rows, box.rows(1, 1, 1, gap=8), strict=True)
        for pair in zip(names, row.grid(len(names), 2, gap=8), strict=True)
    )


@lru_cache(64)
def placed(felt: Felt, page: Page | None) -> Placed:
    """Return each spot that is in view with its box. With no page, that is the Pass line alone."""
    if page is None:
        return ((spots.PASS, felt.line.within(felt.line.w, 340)),)
    if felt.table == "line":
        boxes = felt.line.grid(2, 1 if felt.line.h > 400 else 2, gap=14)
        return tuple(zip(spots.LINE, boxes, strict=True))
    on_page = _ON_PAGE[page if felt.tabs else "place"]
    row = zip(on_page, felt.row.grid(len(on_page), 6, gap=8), strict=True)
    return *row, *felt.long_spots


def is_large(felt: Felt, page: Page | None) -> bool:
    """Return whether the line is all that is in view, so that its spots are large."""
    return page is None or felt.table == "line"


def parts(box: Box, stations: int, large: bool) -> tuple[Box, Box]:
    """Return a long spot's area for its name, and its area for chips."""
    if large:
        inner = box.inset(20, 12)
        if inner.w < 900 or inner.h > 240:
            return inner.split_y(-min(190, inner.h - 64))
        return inner.split_x(inner.w * 0.46)
    inner, chips = box.inset(10, 3), _PITCH[stations] * stations
    if inner.w - chips >= (136 if inner.h >= 78 else 220):
        return inner.split_x(-chips)
    above, name = inner.split_y(-max(_NAME, inner.h - 48))
    return name, above.inset(-6, 0).moved(0, -3)  # This clears an accent in the name.


def printed_for(felt: Felt, spot: Spot) -> Spot:
    """Return the spot in whose box a bet lies, which is its own unless it has travelled.

    A Come or Don't Come bet on a number lies with the Place bet or, on the full table, its odds.
    """
    (kind, number), home = KINDS[spot], page_of(spot)
    if not home or kind not in ("come", "dont-come"):
        return spot
    return _ON_PAGE[home if felt.tabs else "place"][POINTS.index(number)]


@lru_cache(1024)
def slot(felt: Felt, page: Page | None, spot: Spot, station: int) -> Slot:
    """Return where a station's chips go on a spot, while this page is forward.

    A number's box has a row for each station, so that an amount has the box's whole width. Two bets
    that share a box have a row each or, with more than two stations, share that as well.
    """
    boxes, stations, home = dict(placed(felt, page)), felt.stations, page_of(spot)
    if home is None and spot in boxes:
        room = parts(boxes[spot], stations, is_large(felt, page))[1].within(190 * stations, 190)
        return Slot(room.grid(stations, 4)[station - 1])
    if home is None or is_large(felt, page) or (felt.tabs and home != page):
        return Slot(felt.tabs[TABS.index(home)] if felt.tabs and home else felt.line, shown=False)
    printed = printed_for(felt, spot)
    room = boxes[printed].inset(5, 0).split_y(felt.figure_height)[1].split_y(-5)[0]
    if felt.tabs and stations <= 2 and home not in ("come", "dont-come"):
        return Slot(room.grid(stations, 2 if room.w > 200 else 1)[station - 1])
    second = KINDS[spot][0].endswith("odds") if felt.tabs else printed != spot
    rows = room.grid(stations if stations > 2 else 2 * stations, 1, gap=1)
    row = station - 1 if stations > 2 else 2 * (station - 1) + second
    return Slot(rows[row], ("+" if felt.tabs else "C") * second)
