"""The drawing of bets: each seat's chips on their spots, labelled with the stake or the result."""

from collections.abc import Callable, Iterable
from functools import lru_cache, partial
from itertools import product
from typing import NamedTuple

from kiosk.core import Context
from kiosk.core.money import money
from kiosk.games.dice import chip_labels, moods
from kiosk.games.dice.chip_labels import Label
from kiosk.games.dice.layout import Layout
from kiosk.games.dice.play import DiceGame
from kiosk.games.dice.rules import Decision, Spot
from kiosk.games.dice.seat import Seat
from kiosk.games.kit.characters import mood_of
from kiosk.graphics import Box, Point, Stage, cast, props, shapes, theme
from kiosk.graphics.colours import gain_colour
from kiosk.graphics.easing import arc, ease_in_out, ease_out, lerp_point
from kiosk.graphics.stage import cached_drawing

_SLIDE = 0.22
"""Seconds that a bet takes to slide to its spot."""
_HEIGHTS = (0, 5, 10, 25, 50, 100, 250)
"""The amounts at which a stack grows by a chip."""


class Slot(NamedTuple):
    """The place for one seat's chips on one spot. Bets that share a `box` are drawn as one."""

    box: Box
    mark: str = ""
    """A letter that tells this kind of bet from others on the same spot."""
    shown: bool = True
    """Whether it is in view. A bet that is not, such as one on another page, is not drawn."""


Slots = Callable[[Spot, int], Slot]
"""A function that returns the slot for a spot and a station."""


class _Sizes(NamedTuple):
    """The sizes of a bet's chips and token, and the most chips in its stack."""

    chip: float
    token: float
    most: int


@lru_cache(256)
def _sizes(box: Box) -> _Sizes:
    if box.h >= 150 and box.w >= 110:
        return _Sizes(0.9, 0.24, min(7, int(box.h - 100) // 14))
    if box.h >= 96 and box.w >= 100:
        return _Sizes(0.68, 0.17, max(1, min(5, int(box.h - 84) // 10)))
    token = 0.11 if chip_labels.is_low(box) else 0.13
    return _Sizes(0.54, token, max(1, min(5, int(box.h - 78) // 8)))


@lru_cache(256)
def base(box: Box) -> Point:
    """Return where a slot's stack stands."""
    label = chip_labels.room(box)
    if chip_labels.is_low(box):
        return label.x + chip_labels.token_width(box) - 15, label.centre[1] + 9
    return box.centre[0], label.y - label.h / 4


def bank(layout: Layout, station: int) -> Point:
    """Return where chips come from and go to, on a seat's card."""
    card = layout.cards[station - 1]
    return card.right - 90, card.y + 40


def stack(stage: Stage, station: int, amount: int, box: Box, at: Point) -> Point:
    """Draw a stack of chips at the size for a slot's box, and return the middle of its top."""
    sizes = _sizes(box)
    count = min(sum(amount >= each for each in _HEIGHTS), sizes.most)
    return props.chips(stage, station, count, at, sizes.chip)


@cached_drawing
def _marker(
    stage: Stage, station: int, stake: int, box: Box, at: Point, mood: cast.Mood = "idle"
) -> None:
    """Draw a seat's token on top of its stake, if it has one and the slot has room for chips."""
    x, y = stack(stage, station, stake, box, at) if stake and not chip_labels.is_low(box) else at
    cast.token(stage, station, (x, y - 60 * _sizes(box).token), _sizes(box).token, mood)


def preload(stage: Stage, station: int) -> None:
    """Draw a seat's chips, its token in each mood and its labels, in each size of slot."""
    slots = Box(0, 0, 140, 44), Box(0, 0, 90, 90), Box(0, 0, 100, 96), Box(0, 0, 150, 150)
    for box, won in product(slots, (-1, 0, 1)):
        stack(stage, station, 1, box, (0, 0))
        _marker(stage, station, 0, box, (0, 0), mood_of(won))
        chip_labels.draw(stage, box, Label(1, "1", gain_colour(won)))
        chip_labels.draw(stage, box, Label(1, "1", theme.cream, theme.seats[station], mark="+"))


def cursor(stage: Stage, game: DiceGame, seat: Seat, slots: Slots) -> None:
    """Draw a seat's token at its cursor, with the red button that bets there, if it is empty."""
    settled = seat.decisions if moods.shows_result(stage, game, seat) else ()
    box, _mark, shown = slots(seat.cursor, seat.station)
    taken = (*seat.purse.bets, *(bet.spot for bet in settled))
    if not shown or any(slots(spot, seat.station).box == box for spot in taken):
        return
    _marker(stage, seat.station, 0, box, base(box))
    room = chip_labels.room(box).split_x(chip_labels.token_width(box))[1]
    stage.shape(shapes.button, "red", 18, at=room.centre)


def _by_box(
    amounts: Iterable[tuple[Spot, int]], station: int, slots: Slots
) -> dict[Box, tuple[int, Spot, str]]:
    """Return, for each slot in view, the total of its amounts, its last spot and its marks.

    They are in order of position, so that those that stay keep their order when the page changes,
    and need no repainting.
    """
    grouped: dict[Box, tuple[int, Spot, str]] = {}
    for spot, amount in amounts:
        box, mark, shown = slots(spot, station)
        if shown:
            total, _spot, marks = grouped.get(box, (0, spot, ""))
            grouped[box] = total + amount, spot, marks + mark
    return dict(sorted(grouped.items()))


def bets(
    stage: Stage, layout: Layout, game: DiceGame, slots: Slots, page: str, ctx: Context
) -> None:
    """Draw every seat's bets and, after a throw, each one's result. `page` is `Look.page`."""
    for seat in game.seats:
        settled = seat.decisions if moods.shows_result(stage, game, seat) else ()
        inputs = seat, settled, game.landed, game.phase, layout, ctx.settings
        draw = partial(_seat_bets, stage, layout, game, seat, settled, slots, ctx)
        stage.keep((bets, game.NAME, seat.station, page), inputs, draw)


def _seat_bets(
    stage: Stage,
    layout: Layout,
    game: DiceGame,
    seat: Seat,
    settled: tuple[Decision, ...],
    slots: Slots,
    ctx: Context,
) -> None:
    outcomes = ((bet.spot, bet.won) for bet in settled if bet.won or not bet.then)
    results = _by_box(outcomes, seat.station, slots)
    stakes = _by_box(seat.purse.bets.items(), seat.station, slots)
    chosen = slots(seat.cursor, seat.station).box if game.phase == "betting" else None
    shown = {}
    for box, (stake, _spot, mark) in stakes.items():
        fill = theme.cream if box == chosen and chip_labels.is_low(box) else theme.ink
        written = money(stake, ctx.settings)
        shown[box] = Label(stake, written, fill, theme.seats[seat.station], mark=mark)
    for box, (won, _spot, _mark) in results.items():
        sign = "+" if won > 0 else "−" if won else "±"
        shown[box] = Label(abs(won), money(abs(won), ctx.settings), gain_colour(won), sign=sign)
    for box, label in shown.items():
        if chip_labels.is_low(box):
            chip_labels.draw(stage, box, label)
        if box in stakes:
            stake, spot, _mark = stakes[box]
            at = _position(stage, layout, game, seat, spot, slots)
            _marker(stage, seat.station, stake, box, at)
        else:
            _marker(stage, seat.station, 0, box, base(box), mood_of(results[box][0]))
        if not chip_labels.is_low(box):
            chip_labels.draw(stage, box, label)


def _position(
    stage: Stage, layout: Layout, game: DiceGame, seat: Seat, spot: Spot, slots: Slots
) -> Point:
    """Return where to draw a bet's chips: in their slot, or still sliding there."""
    home = base(slots(spot, seat.station).box)
    if seat.chip_move and seat.chip_move[1] == spot:
        source = seat.chip_move[0]
        start = base(slots(source, seat.station).box) if source else bank(layout, seat.station)
        return lerp_point(start, home, ease_out(stage.anim.progress(seat.changed - 0.02, _SLIDE)))
    for decision in seat.decisions:
        if decision.then == spot != decision.spot:
            start = base(slots(decision.spot, seat.station).box)
            return lerp_point(start, home, ease_in_out(stage.anim.progress(game.landed + 0.3, 0.5)))
    if spot != seat.cursor:
        return home
    return home[0], home[1] - 10 * arc(stage.anim.progress(seat.changed, 0.15))
