"""The two signs over the craps table, which say what wins and what loses, or explain a spot."""

from typing import NamedTuple

from kiosk.games.api import _
from kiosk.games.craps import spots, words
from kiosk.games.craps.play import Craps
from kiosk.games.dice.seat import Seat
from kiosk.graphics import LEFT, PLAIN, Box, Colour, Stage, cast, theme
from kiosk.graphics.stage import cached_drawing

_EXPLAINED_FOR = 10.0
"""Seconds for which a spot is explained, before the signs come back."""


class _Sign(NamedTuple):
    totals: str
    meaning: str
    colour: Colour
    stations: tuple[int, ...] = ()
    """Whom it is for, if not everyone."""


def draw(stage: Stage, box: Box, game: Craps, chooser: Seat | None) -> None:
    """Draw the signs, or why the dice cannot be thrown as usual, or the `chooser`'s spot."""
    if game.closing or not game.may_throw():
        stage.plate(box, theme.panel, theme.gold, radius=44)
        stage.text(game.prompt(), box.inset(28, 14), 54, theme.gold)
        return
    if chooser and stage.anim.within(chooser.changed, _EXPLAINED_FOR):
        text = words.explanation(chooser.cursor, chooser.purse.bets, game.point)
        _explanation(stage, box, chooser.station, words.spot_name(chooser.cursor), text)
        return
    for sign, place in zip(_signs(game), box.columns(1, 1, gap=14), strict=True):
        _sign(stage, place, sign)


@cached_drawing
def _explanation(stage: Stage, box: Box, station: int, name: str, text: str) -> None:
    colour = theme.seats[station]
    stage.plate(box, theme.panel, colour, radius=44)
    if box.w < 850:
        stage.text(
            _("{spot}: {offer}").format(spot=name, offer=text), box.inset(24, 6), 36, face=PLAIN
        )
        return
    title, rest = box.inset(28, 12).split_x(230, 14)
    stage.text(name.upper(), title, 54, colour)
    stage.text(text, rest, 44, face=PLAIN, align=LEFT)


def _signs(game: Craps) -> tuple[_Sign, _Sign]:
    """Return the signs. With seats on opposite lines, each says for whom its totals win."""
    on_pass, against = (
        tuple(seat.station for seat in game.seats if game.line_of(seat) == line)
        for line in spots.LINE
    )
    for_pass, for_dont = (str(game.point), "7") if game.point else ("7, 11", "2, 3")
    wins, loses = _("Wins").upper(), _("Loses").upper()
    if on_pass and against:
        return _Sign(for_pass, wins, theme.mint, on_pass), _Sign(
            for_dont, wins, theme.mint, against
        )
    if against:
        return _Sign(for_dont, wins, theme.mint), _Sign(for_pass, loses, theme.rose)
    losing = "7" if game.point else "2, 3, 12"
    return _Sign(for_pass, wins, theme.mint), _Sign(losing, loses, theme.rose)


@cached_drawing
def _sign(stage: Stage, box: Box, sign: _Sign) -> None:
    stage.plate(box, theme.panel, sign.colour, radius=44)
    inner = box.inset(22, 12)
    size = 120 if len(sign.totals) < 3 else 68
    wide = min(stage.text_width(sign.totals, size), inner.w - 160)
    totals, rest = inner.within(wide + 240, inner.h).split_x(wide, 10)
    if size < 120 and inner.w < 400:
        totals, rest = inner.rows(1.4, 1)
    stage.text(sign.totals, totals, size, sign.colour)
    if sign.stations:
        if rest.h > 100:
            rest, row = rest.rows(1, 1.1)
        else:
            rest, row = rest.split_x(-min(46 * len(sign.stations), rest.w - 134))
        count = len(sign.stations)
        for station, cell in zip(
            sign.stations, row.within(60 * count, 60).grid(count, 4), strict=True
        ):
            cast.token(stage, station, cell.at(0.5, 0.6))
    stage.text(sign.meaning, rest, 68, sign.colour)
