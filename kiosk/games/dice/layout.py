"""Where everything goes on a dice game's screen.

The table and the cards are where the kit has them. The host makes way for the players' towers.
"""

from functools import lru_cache

from kiosk.games.kit import layout as kit
from kiosk.games.kit.layout import RAIL, Layout, ThrowAreas
from kiosk.graphics import Box, cast

__all__ = ["RAIL", "Layout", "ThrowAreas", "lay_out"]

_HOST = 196
"""The width that the host takes, at `cast.SMALL`."""
_BUBBLE, _LEAST_BANNER = 400, 720
_STATUS, _TITLE, _COLUMN = 136, 64, 306
_HOST_BELOW = 100
"""How far the host reaches below the top of an upright screen's table."""


@lru_cache(16)
def lay_out(body: Box, stations: int, *, narrow: bool = False) -> Layout:
    """Divide the screen's body to suit its orientation and the number of stations.

    An upright screen's table can be `narrow`, which leaves a tall space beside it for the towers.
    """
    plain = kit.lay_out(body, stations)
    if narrow and body.h > body.w:
        column, table = plain.table.split_x(_COLUMN, 10)
        return plain._replace(table=table, towers=column.split_y(_HOST_BELOW)[1].split_y(-20)[0])
    return (_portrait if body.h > body.w else _landscape)(plain, body.inset(16, 8))


def _landscape(plain: Layout, box: Box) -> Layout:
    """Put the host behind the status plate, and the towers under it, beside the table."""
    top, below = box.split_y(plain.crew.h)
    corner, rest = top.split_y(-8)[0].split_x(_HOST, 14)
    bubble, banner = rest.split_x(_BUBBLE, 12)
    with_crew = plain.banner.right - banner.x >= _LEAST_BANNER
    banner = banner.split_x(plain.banner.right - banner.x)[0] if with_crew else banner
    status, column = below.split_x(plain.status.w)[0].split_y(_STATUS, 8)
    if plain.cards[0].x < column.right:  # The cards run under the column, and leave no more room.
        towers, title = column.split_y(plain.table.bottom - 16 - column.y)[0], None
    else:
        towers, title = column.split_y(-_TITLE, 4)
    return plain._replace(
        title=title,
        status=status,
        bubble=bubble,
        host=(corner.centre[0], top.y + 96),
        host_size=cast.SMALL,
        banner=banner,
        with_crew=with_crew,
        towers=towers,
    )


def _portrait(plain: Layout, box: Box) -> Layout:
    """Put the towers behind the table, beside the host."""
    row = Box(box.x, plain.bubble.y, box.w, plain.table.y - 6 - plain.bubble.y)
    corner, rest = row.split_x(_HOST, 10)
    bubble, towers = rest.split_x(300, 10)
    host = corner.centre[0], plain.table.y - 104
    return plain._replace(
        title=None, bubble=bubble, host=host, host_size=cast.SMALL, with_crew=False, towers=towers
    )
