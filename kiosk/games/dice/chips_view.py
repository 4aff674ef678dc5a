"""Chips: stacked on their spots, sliding between them, and being taken or paid."""

from collections.abc import Callable
from typing import NamedTuple

from kiosk.core.money import short
from kiosk.games.dice.play import PAYING, DiceGame
from kiosk.games.dice.rules import Decision, Spot
from kiosk.games.dice.seat import Seat
from kiosk.graphics import Box, Colour, Point, Stage, particles, shapes, theme
from kiosk.graphics.easing import arc, between, ease_in_out, ease_out
from kiosk.graphics.stage import cached_drawing

_SLIDE = 0.22
_HEIGHTS = (5, 10, 25, 50, 100)
"""The amounts at which a stack grows by a chip."""
_SMALLEST_LABELLED = 30


class Slot(NamedTuple):
    """Where one seat's chips stand on one spot."""

    at: Point
    radius: int
    pale: bool = False
    """Its chips have a cream middle, to tell them from others on the same spot."""


class Dealing(NamedTuple):
    """How chips get about a table."""

    slot: Callable[[Spot, int], Slot]
    """By spot and station."""
    dealer: Callable[[Point], Point]
    """Where chips for this part of the table come from and go to."""
    cards: tuple[Box, ...]
    hand: Callable[[Stage, Point], None] | None = None


@cached_drawing
def stack(stage: Stage, amount: int, colour: Colour, slot: Slot, at: Point | None = None) -> None:
    x, y = at or slot.at
    radius = slot.radius
    height = min(sum(amount >= each for each in _HEIGHTS), radius // 10 - 1)
    rise = radius * shapes.CHIP_THICKNESS
    middle = colour if radius < _SMALLEST_LABELLED else theme.cream if slot.pale else theme.ink
    levels = [(x, y + rise * (height / 2 - level)) for level in range(height + 1)]
    stage.repeat(shapes.chip, colour, radius, middle, at=levels)
    _label(stage, amount, levels[-1], radius, middle, theme.ink if slot.pale else theme.cream)


def _label(stage: Stage, amount: int, at: Point, radius: int, on: Colour, ink: Colour) -> None:
    if radius >= _SMALLEST_LABELLED:
        label = short(amount)
        room = max(radius * 1.4, stage.width(label, 30))
        if room > radius * 1.4:
            stage.panel(Box.around(at, room + 6, 32), on, radius=12)
        stage.text(label, Box.around(at, room, max(radius, 36)), 44 if radius > 40 else 30, ink)


def invitation(stage: Stage, station: int, slot: Slot) -> None:
    """An empty place under a cursor, with the button that fills it."""
    stage.shape(shapes.disc, theme.ink, slot.radius, theme.seats[station], at=slot.at)
    stage.shape(shapes.button, "red", slot.radius // 2, at=slot.at)


def trace(stage: Stage, stake: int, station: int, slot: Slot) -> None:
    """Where a bet stood, and how much it was."""
    stage.shape(shapes.disc, theme.ink, slot.radius - 4, theme.seats[station], at=slot.at)
    _label(stage, stake, slot.at, slot.radius, theme.ink, theme.seats[station])


def draw_chips(stage: Stage, table: DiceGame, dealing: Dealing) -> None:
    moving = not (table.throwing or stage.anim.reduced_motion)
    paying = moving and stage.anim.within(table.landed, PAYING)
    for seat in table.seats:
        for spot, stake in seat.purse.bets.items():
            slot = dealing.slot(spot, seat.station)
            at = _on_its_way(stage, table, seat, spot, slot.at, dealing)
            stack(stage, stake, theme.seats[seat.station], slot, at)
    for seat in table.seats if paying else ():
        for decision in seat.decisions:
            _settle(stage, table, seat, decision, dealing)
        if seat.won > 0:
            best = max(seat.decisions, key=lambda decision: decision.won)
            at = dealing.slot(best.spot, seat.station).at
            particles.burst(stage, at, table.landed, theme.seats[seat.station], big=table.big_win)


def _on_its_way(
    stage: Stage, table: DiceGame, seat: Seat, spot: Spot, home: Point, dealing: Dealing
) -> Point:
    """Where a standing bet is: at home, or still sliding there."""
    if seat.chip_move and seat.chip_move[1] == spot:
        source = seat.chip_move[0]
        bank = dealing.cards[seat.station - 1].at(0.5, 0)
        start = dealing.slot(source, seat.station).at if source else bank
        return between(start, home, ease_out(stage.anim.progress(seat.changed - 0.02, _SLIDE)))
    for decision in seat.decisions:
        if decision.then == spot != decision.spot:
            start = dealing.slot(decision.spot, seat.station).at
            return between(start, home, ease_in_out(stage.anim.progress(table.landed + 0.3, 0.5)))
    if spot != seat.cursor:
        return home
    return home[0], home[1] - 10 * arc(stage.anim.progress(seat.changed, 0.15))


def _settle(
    stage: Stage, table: DiceGame, seat: Seat, decision: Decision, dealing: Dealing
) -> None:
    """Losers go to the dealer. Winnings come from there, and go home with the stake."""
    slot, colour = dealing.slot(decision.spot, seat.station), theme.seats[seat.station]
    dealer, card = dealing.dealer(slot.at), dealing.cards[seat.station - 1].at(0.75, 0.2)
    dealt = ease_in_out(stage.anim.progress(table.landed + 0.25, 0.55))
    home = ease_in_out(stage.anim.progress(table.landed + 1.0, 0.5))
    if decision.won < 0:
        handled = between(slot.at, dealer, dealt)
        if dealt < 1:
            stack(stage, decision.stake, colour, slot, handled)
    else:
        beside = slot.at[0] + 1.5 * slot.radius, slot.at[1]
        handled = between(dealer, beside, dealt)
        if home < 1 and not decision.then:
            stack(stage, decision.stake, colour, slot, between(slot.at, card, home))
        if home < 1 and dealt and decision.won:
            stack(stage, decision.won, colour, slot, between(handled, card, home))
    if dealing.hand and decision.won and 0 < dealt < 1:
        dealing.hand(stage, (handled[0], handled[1] - slot.radius))
