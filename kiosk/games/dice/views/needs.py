"""What each seat needs from the second die, drawn as the faces of a die."""

from typing import NamedTuple

from kiosk.core import Context, _
from kiosk.games.dice import suspense
from kiosk.games.dice.play import DiceGame
from kiosk.games.dice.seat import Seat
from kiosk.games.dice.views import ladder
from kiosk.games.game import player
from kiosk.games.kit import throw_view
from kiosk.graphics import LEFT, Box, Stage, cast, theme
from kiosk.graphics.stage import CENTRE, cached_drawing
from kiosk.stall.prizes import title

_NARROWEST, _WIDEST, _GAP = 320, 620, 10
"""The least and the greatest width of a seat's card, and the gap between two."""
_TALL, _LOW = 176, 104
"""The height of a card with its words above its faces, and of one with a single line."""


class _Cell(NamedTuple):
    station: int
    need: suspense.Need
    prize: str = ""
    """The prize that any winning face would keep."""


def _cells(game: DiceGame, ctx: Context) -> tuple[_Cell, ...]:
    seats = (seat for seat in game.seats if seat.active)
    return tuple(_cell(game, seat, ctx) for seat in seats)


def _cell(game: DiceGame, seat: Seat, ctx: Context) -> _Cell:
    prospects, (offers, reached) = game.prospects(seat, ctx), ladder.of_seat(game, seat, ctx)
    least = seat.purse.worth + min((won for won in prospects if won > 0), default=0)
    within = [it for it in offers[reached:] if game.quick_go and it.mark <= least]
    return _Cell(seat.station, suspense.need(prospects), title(within[-1].name) if within else "")


def divide(felt: Box, seats: int) -> tuple[Box, Box]:
    """Return the part of the felt for the dice in a close-up, and the part for the cards."""
    inner = felt.inset(14, 12)
    if inner.w >= seats * _NARROWEST:
        return inner.split_y(-_TALL)
    return inner.split_y(-2 * (_TALL if inner.h > 760 else _LOW) - _GAP)


def cards(stage: Stage, box: Box, game: DiceGame, ctx: Context) -> None:
    """Draw a card for each seat that is playing, in the box that `divide` gives."""
    count = len(game.seats)
    across = count if box.h < 2 * _LOW else 2
    grid = box.within(_WIDEST * across, box.h).grid(count, across, gap=_GAP)
    places = dict(zip(game.occupied, grid, strict=True))
    for cell in _cells(game, ctx):
        _card(stage, places[cell.station], cell)


def banner(stage: Stage, box: Box, game: DiceGame, ctx: Context) -> None:
    """Draw a line for each seat on the banner, for a throw that has no close-up."""
    stage.plate(box, theme.panel, theme.gold, radius=44)
    cells, room = _cells(game, ctx), box.inset(16, 10)
    places = room.grid(len(cells), 2 if len(cells) > 2 else 1)
    for cell, place in zip(cells, places, strict=True):
        _line(stage, place.within(_WIDEST, place.h - 2), cell)


def preload(stage: Stage, station: int) -> None:
    """Draw a seat's card in each of its shapes."""
    for size in ((_WIDEST, _TALL), (_NARROWEST, _TALL), (_WIDEST, _LOW)):
        _card(stage, Box(0, 0, *size), _Cell(station, suspense.Need("")))


@cached_drawing
def _card(stage: Stage, box: Box, cell: _Cell) -> None:
    station, need, prize = cell
    colour, inner = theme.seats[station], box.inset(16, 14)
    stage.plate(box, theme.panel, colour)
    if box.h < _TALL - 1:
        _line(stage, inner, cell)
        return
    wide = box.w > 560
    if wide:
        picture, inner = inner.split_x(130)
        heading, below = inner.split_y(56)
        cast.token(stage, station, picture.at(0.48, 0.58), cast.SMALL, "tense")
    else:
        top, below = inner.split_y(56)
        picture, heading = top.split_x(88)
        cast.token(stage, station, picture.at(0.45, 0.3), 0.24, "tense")
    if need.wins or need.losses:
        words = f"{player(station)} {need.words}"
        for_prize = _("For the {prize}, {player} needs").format(prize=prize, player=player(station))
        if prize and stage.text_width(for_prize, 30) <= heading.w:
            words = for_prize
        stage.text(words, heading, 44, colour, align=LEFT)
        throw_view.faces(stage, need.wins, below, LEFT if wide else CENTRE, avoid=need.losses)
    else:
        stage.text(player(station), heading, 44, colour, align=LEFT)
        stage.text(need.words, below, 44, align=LEFT if wide else CENTRE)


@cached_drawing
def _line(stage: Stage, box: Box, cell: _Cell) -> None:
    """Draw a seat's token and its faces, with the words between them if there is room."""
    station, need, _prize = cell
    token, size = (0.24, 54) if box.h > 100 else (cast.TOKEN, 36)
    picture, rest = box.split_x(340 * token)
    cast.token(stage, station, picture.at(0.45, 0.56), token, "tense")
    text, count = need.words.upper(), len(need.wins + need.losses)
    wide = stage.text_width(text, size) if count else rest.w
    if rest.w - wide >= 56 * count:
        words, rest = rest.split_x(wide, 10)
        stage.text(text, words, size, theme.seats[station], align=LEFT)
    throw_view.faces(stage, need.wins, rest, LEFT, avoid=need.losses)
