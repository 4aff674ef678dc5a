"""The drawing of chips: stacked on their spots, sliding between them, and collected or paid."""

from collections.abc import Callable
from typing import NamedTuple

from kiosk.core.money import short
from kiosk.games.dice.play import DiceGame
from kiosk.games.dice.rules import Decision, Spot
from kiosk.games.dice.seat import Seat
from kiosk.graphics import Box, Colour, Point, Stage, particles, shapes, theme
from kiosk.graphics.easing import arc, ease_in_out, ease_out, lerp_point
from kiosk.graphics.stage import cached_drawing

_SLIDE = 0.22
"""Seconds that a bet takes to slide to its spot."""
_HEIGHTS = (5, 10, 25, 50, 100)
"""The amounts at which a stack grows by a chip."""
_SMALLEST_LABELLED = 30
"""The smallest chip radius that has room for an amount."""


class Slot(NamedTuple):
    """The position and size of one seat's chips on one spot."""

    at: Point
    radius: int
    pale: bool = False
    """Whether its chips have a cream middle, to tell them from others on the same spot."""


class ChipLayout(NamedTuple):
    """The positions on a game's table that `draw_chips` moves chips between."""

    slot: Callable[[Spot, int], Slot]
    """Returns the slot for a spot and a station."""
    dealer: Callable[[Point], Point]
    """Returns where the dealer pays from and collects to, for a bet at this point."""
    cards: tuple[Box, ...]
    """Each station's card, where its bank is. See `Layout.cards`."""
    hand: Callable[[Stage, Point], None] | None = None
    """Draws the dealer's hand at a point, on the chips that it is moving."""


@cached_drawing
def stack(stage: Stage, amount: int, colour: Colour, slot: Slot, at: Point | None = None) -> None:
    """Draw a stack of chips with its amount, in its slot or, if given, at `at`."""
    x, y = at or slot.at
    radius = slot.radius
    height = min(sum(amount >= each for each in _HEIGHTS), radius // 10 - 1)
    rise = radius * shapes.CHIP_THICKNESS
    middle = colour if radius < _SMALLEST_LABELLED else theme.cream if slot.pale else theme.ink
    levels = [(x, y + rise * (height / 2 - level)) for level in range(height + 1)]
    stage.repeat(shapes.chip, colour, radius, middle, at=levels)
    _label(stage, amount, levels[-1], radius, middle, theme.ink if slot.pale else theme.cream)


def _label(stage: Stage, amount: int, at: Point, radius: int, on: Colour, ink: Colour) -> None:
    """Draw an amount on a chip, over a panel of colour `on` if it is wider than the chip."""
    if radius >= _SMALLEST_LABELLED:
        label = short(amount)
        room = max(radius * 1.4, stage.text_width(label, 30))
        if room > radius * 1.4:
            stage.panel(Box.around(at, room + 6, 32), on, radius=12)
        stage.text(label, Box.around(at, room, max(radius, 36)), 44 if radius > 40 else 30, ink)


def empty_slot(stage: Stage, station: int, slot: Slot) -> None:
    """Draw an empty slot under a cursor, showing the red button that bets on it."""
    stage.shape(shapes.disc, theme.ink, slot.radius, theme.seats[station], at=slot.at)
    stage.shape(shapes.button, "red", slot.radius // 2, at=slot.at)


def settled_bet(stage: Stage, stake: int, station: int, slot: Slot) -> None:
    """Draw a marker with the stake of a settled bet, in the slot where it stood."""
    stage.shape(shapes.disc, theme.ink, slot.radius - 4, theme.seats[station], at=slot.at)
    _label(stage, stake, slot.at, slot.radius, theme.ink, theme.seats[station])


def draw_chips(stage: Stage, game: DiceGame, dealing: ChipLayout) -> None:
    """Draw every seat's bets and, just after a throw, the chips being collected and paid."""
    moving = not (game.throwing or stage.anim.reduced_motion)
    paying = moving and stage.anim.within(game.landed, 2.0)
    for seat in game.seats:
        for spot, stake in seat.purse.bets.items():
            slot = dealing.slot(spot, seat.station)
            at = _chip_position(stage, game, seat, spot, slot.at, dealing)
            stack(stage, stake, theme.seats[seat.station], slot, at)
    for seat in game.seats if paying else ():
        for decision in seat.decisions:
            _draw_payout(stage, game, seat, decision, dealing)
        if seat.won > 0:
            best = max(seat.decisions, key=lambda decision: decision.won)
            at = dealing.slot(best.spot, seat.station).at
            particles.burst(stage, at, game.landed, theme.seats[seat.station], big=False)


def _chip_position(
    stage: Stage, game: DiceGame, seat: Seat, spot: Spot, home: Point, dealing: ChipLayout
) -> Point:
    """Return where to draw a bet's chips: at `home`, or still sliding there."""
    if seat.chip_move and seat.chip_move[1] == spot:
        source = seat.chip_move[0]
        bank = dealing.cards[seat.station - 1].at(0.5, 0)
        start = dealing.slot(source, seat.station).at if source else bank
        return lerp_point(start, home, ease_out(stage.anim.progress(seat.changed - 0.02, _SLIDE)))
    for decision in seat.decisions:
        if decision.then == spot != decision.spot:
            start = dealing.slot(decision.spot, seat.station).at
            return lerp_point(start, home, ease_in_out(stage.anim.progress(game.landed + 0.3, 0.5)))
    if spot != seat.cursor:
        return home
    return home[0], home[1] - 10 * arc(stage.anim.progress(seat.changed, 0.15))


def _draw_payout(
    stage: Stage, game: DiceGame, seat: Seat, decision: Decision, dealing: ChipLayout
) -> None:
    """Animate one settled bet.

    A lost stake slides to the dealer. Winnings slide out from the dealer, and then to the seat's
    card, along with the stake unless that stays on the table.
    """
    slot, colour = dealing.slot(decision.spot, seat.station), theme.seats[seat.station]
    dealer, card = dealing.dealer(slot.at), dealing.cards[seat.station - 1].at(0.75, 0.2)
    dealt = ease_in_out(stage.anim.progress(game.landed + 0.25, 0.55))
    banked = ease_in_out(stage.anim.progress(game.landed + 1.0, 0.5))
    if decision.won < 0:
        handled = lerp_point(slot.at, dealer, dealt)
        if dealt < 1:
            stack(stage, decision.stake, colour, slot, handled)
    else:
        beside = slot.at[0] + 1.5 * slot.radius, slot.at[1]
        handled = lerp_point(dealer, beside, dealt)
        if banked < 1 and not decision.then:
            stack(stage, decision.stake, colour, slot, lerp_point(slot.at, card, banked))
        if banked < 1 and dealt and decision.won:
            stack(stage, decision.won, colour, slot, lerp_point(handled, card, banked))
    if dealing.hand and decision.won and 0 < dealt < 1:
        dealing.hand(stage, (handled[0], handled[1] - slot.radius))
