"""Where everything is during play, for one match or two, in landscape and in portrait."""

from typing import NamedTuple

from kiosk.games.split_or_steal.views import key
from kiosk.games.split_or_steal.views.cliff import TURF, Cliff
from kiosk.graphics import Box, Point, Stage, cast, scenery

CARD_HEIGHT = 322
"""The height of the card that holds a side's ball, name and score."""
_ROCK = TURF + CARD_HEIGHT + 6
"""The height of a cliff with room for the cards."""


class Places(NamedTuple):
    """The places of one match."""

    title: Box
    notices: Box
    cliff: Cliff
    rock: Box
    """The bare rock, which holds the cards and the key."""
    cards: list[Box]
    key: Box
    out: Point
    """The middle of the sign on the sea."""


class Layout(NamedTuple):
    """The places of one screen."""

    matches: list[Places]
    host: Point


def lay_out(stage: Stage, count: int, unit: int) -> Layout:
    """Divide up the screen for one match or two, whose steps are `unit` points apart."""
    matches, host = _divide(stage, count)
    return Layout([it._replace(cliff=it.cliff._replace(unit=unit)) for it in matches], host)


def _divide(stage: Stage, count: int) -> Layout:
    top, area = stage.area.y + scenery.AWNING + 4, stage.body
    whole = Box(0, top, stage.full.w, area.bottom - top)
    if stage.portrait:
        return _portrait(whole, area, count)
    if count == 1:
        drop = 0.2 * area.w
        cliff = Cliff(whole, area.bottom - _ROCK, area.x + drop, area.w - drop, 1, cast.MEDIUM)
        words = Box(area.x + 270, top, area.w - 270 - 0.08 * area.w, 132)
        return Layout([_places(cliff, words, drop / 2)], (area.x + 150, top + 140))
    # The cliffs face each other across one stretch of sea.
    drop, size = area.w / 16, cast.MEDIUM if area.w > 1700 else 0.44
    places = []
    for half, direction in zip(whole.columns(1, 1), (-1, 1), strict=True):
        cliff = Cliff(half, area.bottom - _ROCK, drop, area.w / 2 - drop, direction, size)
        places.append(
            _places(cliff, cliff.span(110 - drop, cliff.length - 30, top, top + 132), drop)
        )
    return Layout(places, (area.centre[0], top + 140))


def _portrait(whole: Box, area: Box, count: int) -> Layout:
    drop, top = 190, whole.y
    if count == 1:
        ground = area.bottom - _ROCK - 3 * key.HEIGHT - 60
        cliff = Cliff(whole, ground, area.x + drop, area.w - drop, 1, 0.66)
        words = Box(area.x + 240, top + 20, area.w - 270, 270)
        return Layout([_places(cliff, words, drop / 2)], (area.x + 130, top + 170))
    places = []
    for half in whole.rows(1, 1, gap=14):
        cliff = Cliff(half, half.bottom - _ROCK, area.x + drop, area.w - drop, 1, 0.44)
        places.append(_places(cliff, Box(area.x + 220, half.y, area.w - 240, 126), drop / 2))
    return Layout(places, (area.x + 110, top + 120))


def _places(cliff: Cliff, words: Box, out: float) -> Places:
    """Lay out a match. `words` is for its title and notices, and `out` a distance out to sea."""
    title, notices = words.split_y(-50)
    title = title.inset(0, -9).moved(0, -1)  # Most capitals leave this margin empty.
    bottom = cliff.box.bottom - 6
    rock = cliff.span(26, cliff.length - 6, cliff.ground + TURF, bottom).within(1440, cliff.box.h)
    row, below = rock.split_y(CARD_HEIGHT)
    wide = min(330 if row.w > 1000 else 256, (row.w - key.NARROW - 8) / 2)
    if below.h > key.HEIGHT:
        cards, between = [cell.within(wide, row.h) for cell in row.columns(1, 1)], below.inset(20)
    else:
        row = row if row.w > 1000 else row.within(2 * wide + key.NARROW + 28, row.h)
        left, between, right = row.columns(wide, row.w - 2 * wide, wide)
        cards, between = [left, right], between.inset(4, 0)
    return Places(title, notices, cliff, rock, cards, between, (cliff.x(-out), bottom - 28))
