"""The seats' cards, which show each player's mascot, bank, and own prompt or result."""

from functools import partial
from typing import NamedTuple

from kiosk.core import Context, _
from kiosk.core.money import money, won_or_lost
from kiosk.games.dice import ladder_view, moods, payoff
from kiosk.games.dice.dealing_view import BANKED
from kiosk.games.dice.layout import Layout
from kiosk.games.dice.play import DiceGame
from kiosk.games.dice.seat import Seat
from kiosk.games.game import short_name
from kiosk.graphics import LEFT, PLAIN, RIGHT, Box, Colour, Point, Stage, cast, props, theme
from kiosk.graphics.colours import gain_colour
from kiosk.graphics.easing import arc, ease_out
from kiosk.graphics.stage import cached_drawing
from kiosk.stall import goes
from kiosk.stall.marks import Offer

_MASCOT = 122
"""The width that a card keeps for its mascot."""
_NARROW, _WIDE = 480, 640
"""A narrow card's mascot is above its lines. A wide card's bank is beside them."""
_SHORTEST_LADDER = 136


class _Note(NamedTuple):
    """The two lines on a card, and the colour of the first."""

    first: str
    colour: Colour
    second: str = ""
    shorter: str = ""
    """The first line for a card that is too narrow for it."""


def cards(
    stage: Stage, layout: Layout, game: DiceGame, look_at: Point, ctx: Context, shooter: int = 0
) -> None:
    """Draw each station's card, or an invitation to join. Mark the `shooter` station, if any."""
    offers = ladder_view.offers(game, ctx)
    for station, box in enumerate(layout.cards, start=1):
        if seat := game.seat(station):
            card = partial(_card, stage, box, game, seat, offers, ctx, shooter=station == shooter)
            stage.keep((cards, station), (game, box, shooter, offers, ctx.settings), card)
            hop = round(12 * arc(stage.anim.progress(seat.changed, 0.15)))
            at = box.x + 70, (box.y + 22 if box.w < _NARROW else box.centre[1] + 4) - hop
            cast.mascot(stage, station, at, cast.SMALL, moods.of_seat(stage, game, seat), look_at)
        else:
            invitation = goes.invitation(1, ctx) if game.may_join(ctx) else ""
            _free_seat(stage, box, station, invitation)


@cached_drawing
def _free_seat(stage: Stage, box: Box, station: int, invitation: str) -> None:
    stage.plate(box, theme.ink, theme.rim, line=4)
    picture, words = box.inset(20, 14).split_x(84)
    cast.token(stage, station, picture.at(0.5, 0.55), 0.24)
    stage.text(invitation, words, 36, theme.mist, face=PLAIN)


def _card(
    stage: Stage,
    box: Box,
    game: DiceGame,
    seat: Seat,
    offers: tuple[Offer, ...],
    ctx: Context,
    shooter: bool,
) -> None:
    colour = theme.seats[seat.station] if seat.active else theme.rim
    bank = money(_shown_bank(stage, game, seat), ctx.settings)
    _face(stage, box, colour, bank, _note(stage, game, seat, ctx))
    name = short_name(seat.station) + (f" • {_('Shooter').upper()}" if shooter else "")
    _name_tag(stage, box, name, theme.gold if shooter else theme.seats[seat.station])
    if seat.streak and seat.present:
        stage.part(props.PROPS, "flame", (box.x + 16 if offers else box.right - 8, box.y), 0.6)
    if offers and seat.present:
        least = ladder_view.least_width(stage, offers, ctx.settings)
        room = _ladder_room(box, _tag_box(stage, box, name), least)
        ladder_view.ladder(stage, room, offers, seat.purse.worth, ctx.settings)


def _ladder_room(card: Box, tag: Box, least: float) -> Box:
    """Return the room on a card's top edge beside its name or, if that is too little, above it."""
    beside = Box(tag.right + 4, tag.y - 3, card.right - tag.right - 6, ladder_view.HEIGHT)
    if beside.w >= max(least, _SHORTEST_LADDER * (card.w < _NARROW)):
        return beside
    return Box(tag.x, tag.y - beside.h, beside.right - tag.x, beside.h)


def _tag_box(stage: Stage, card: Box, name: str) -> Box:
    return Box(card.x + _MASCOT + 6, card.y - 20, stage.text_width(name, 30) + 22, 38)


@cached_drawing
def _name_tag(stage: Stage, card: Box, name: str, colour: Colour) -> None:
    tag = _tag_box(stage, card, name)
    stage.panel(tag, colour, theme.ink, radius=17, line=3)
    stage.text(name, tag, 30, theme.ink)


@cached_drawing
def _face(stage: Stage, box: Box, colour: Colour, bank: str, note: _Note) -> None:
    stage.plate(box, theme.panel, colour)
    inner = box.inset(16, 12)
    beside = inner.split_x(_MASCOT - 6)[1].split_x(-8)[0]
    size = 36 if note.second or note.shorter else 44
    widest = max(stage.text_width(line, size, PLAIN) for line in (note.first, note.second))
    if box.w >= _WIDE and widest + stage.text_width(bank, 68) + 16 < beside.w:
        lines, amount = beside.inset(0, 14).split_x(widest, 16)
    else:
        amount, lines = beside.split_y(8)[1].split_y(50)
        lines = lines if box.w >= _NARROW else Box(inner.x, lines.y, inner.w, lines.h)
    stage.text(bank, amount, 88, align=RIGHT)
    first, second = lines.rows(1, 1) if size == 36 else (lines, lines)
    align = LEFT if box.w >= _NARROW else 0.5
    fits = stage.text_width(note.first, 30, PLAIN) <= first.w
    stage.text(
        note.first if fits else note.shorter or note.first,
        first,
        size,
        note.colour,
        face=PLAIN,
        align=align,
    )
    stage.text(note.second, second, 36, face=PLAIN, align=align)


def _shown_bank(stage: Stage, game: DiceGame, seat: Seat) -> int:
    """Return the bank to show, which counts up through the pay-off."""
    if game.phase != "paying":
        return seat.purse.bank
    returned = sum(bet.won + bet.stake * (not bet.then) for bet in seat.decisions)
    seconds = max(BANKED[1], 0.6 * (payoff.SECONDS[seat.payoff] - BANKED[0]))
    counted = ease_out(stage.anim.progress(game.landed + BANKED[0], seconds))
    return max(0, seat.purse.bank - round(returned * (1 - counted)))


def _note(stage: Stage, game: DiceGame, seat: Seat, ctx: Context) -> _Note:
    """Return a card's lines: the seat's result, its status, or its prompt."""
    status = {
        "gone": _("Cashed out") if seat.purse.bank else _("Out of chips"),
        "resting": _("Press to rejoin"),
        "cashing": _("Cashing out"),
        "ready": _("Ready"),
    }.get(seat.status, "")
    if game.showing_result and seat.decisions:
        return _Note(
            won_or_lost(seat.won, ctx.settings), gain_colour(seat.won), status or feat(seat)
        )
    if status or game.showing_result:
        return _Note(status, theme.mist)
    prompt = game.seat_prompt(seat, ctx)
    need = "" if game.phase == "landing" else prompt.need  # The banner says what is needed then.
    return _Note(prompt.lines[0], theme.seats[seat.station], need, prompt.offer)


def feat(seat: Seat) -> str:
    """Return the words for a comeback or a streak that the last throw has made, or ""."""
    if seat.came_back:
        return _("Comeback!")
    return _("{count} in a row!").format(count=seat.streak) if seat.won > 0 < seat.streak else ""
