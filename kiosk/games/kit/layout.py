"""Where everything goes on the screen of a game that is played at the table."""

from functools import lru_cache
from typing import NamedTuple

from kiosk.core import Context
from kiosk.games.game import Game
from kiosk.graphics import Box, Point, Stage, cast

RAIL = 30
"""The width of the table's wooden rail, in layout units."""
_CREW_WIDTH = 420
_CARD = 150
"""The height of a seat's card."""


class Layout(NamedTuple):
    """The areas of the screen: the host's corner, the banner, the table and the seats' cards."""

    title: Box | None
    """For the game's name, if there is room."""
    status: Box
    """For the round, the score to beat and the prize."""
    bubble: Box
    host: Point
    host_size: float
    banner: Box
    """For what matters most now: the goal, what each seat needs, or what each has won."""
    crew: Box
    """For the dealers and the boxman, who stand behind the table."""
    table: Box
    cards: tuple[Box, ...]
    """The area of each station's card, whether or not its seat is taken."""
    with_crew: bool = True
    """Whether the dealers are in view. If not, only their rakes reach in from `crew`."""
    towers: Box | None = None
    """For the players on their towers, in a dice game."""

    @property
    def felt(self) -> Box:
        """The table inside its rail."""
        return self.table.inset(RAIL)

    @property
    def host_behind_table(self) -> bool:
        """Whether the host stands behind the table, rather than beside it."""
        return self.host[1] < self.table.y


class ThrowAreas(NamedTuple):
    """The places on the felt that a game sets aside for the throw."""

    home: Point
    """Where the dice wait between throws."""
    landing: Point
    """Where they come to rest, before the stick pulls them home."""
    apart: float
    """How much further from the first die the second lands, than it waits at home."""
    total: Box | None
    """For the total and a few words on it, if there is room."""
    question: Box
    """For the "Play again?" card. If it covers `home`, the dice are put away."""


@lru_cache(16)
def lay_out(body: Box, stations: int) -> Layout:
    """Divide the screen's body to suit its orientation and the number of stations."""
    return (_portrait if body.h > body.w else _landscape)(body.inset(16, 8), stations)


def for_game(stage: Stage, game: Game, ctx: Context) -> Layout:
    """Return the layout with a card for every station, and for any computer seated beyond them."""
    return lay_out(stage.body, max(*ctx.stations, *(player.seat for player in game.roster)))


def _landscape(box: Box, stations: int) -> Layout:
    wide, crowded = box.w > 1700, stations > 2
    column, right = box.split_x(400 if wide else 300, 12)
    title, rest = column.split_y(78, 2)
    status, rest = rest.split_y(156, 10)
    top, rest_of_right = right.split_y(156)
    banner, crew = top.split_x(-_CREW_WIDTH - 50)
    table, row = rest_of_right.split_y(-_CARD, 14)
    if crowded:
        cards = Box(box.x, row.y, box.w, row.h).grid(stations, 4, gap=10)
    else:
        cards = row.within(720 * stations, row.h).grid(stations, 2, gap=20)
    size = cast.LARGE if wide and not crowded else cast.MEDIUM
    floor = row.y + 30 if crowded else box.bottom + 8
    host = column.centre[0] - 6, floor - size * (350 if size == cast.LARGE else 410)
    bubble_bottom = host[1] - 290 * size - 26
    height = min(bubble_bottom - rest.y, 230)
    bubble = Box(rest.x, bubble_bottom - height, rest.w, height)
    crew = crew.split_x(_CREW_WIDTH)[0]
    return Layout(title, status, bubble, host, size, banner.split_y(-8)[0], crew, table, (*cards,))


def _portrait(box: Box, stations: int) -> Layout:
    header, rest = box.split_y(156, 10)
    status, banner = header.split_x(320, 10)
    people, rest = rest.split_y(246)
    left, right = people.split_x(-_CREW_WIDTH - 20)
    title, crew = right.split_y(84)
    host = left.x + 136, left.y + 156
    bubble = left.split_x(268)[1].split_y(-10)[0]
    table, row = rest.split_y(-_CARD if stations < 3 else -2 * _CARD - 24, 20)
    cards = row.within(720 * stations, row.h).grid(stations, 2, gap=24)
    crew = crew.split_x(_CREW_WIDTH)[0]
    return Layout(title, status, bubble, host, cast.MEDIUM, banner, crew, table, (*cards,))
