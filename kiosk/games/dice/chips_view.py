"""The drawing of bets: each seat's chips on their spots, labelled with the stake or the result."""

from collections.abc import Callable, Iterable
from functools import lru_cache, partial
from typing import NamedTuple

from kiosk.core import Context
from kiosk.core.money import money, short
from kiosk.games.dice import moods
from kiosk.games.dice.layout import Layout
from kiosk.games.dice.play import DiceGame
from kiosk.games.dice.rules import Decision, Spot
from kiosk.games.dice.seat import Seat
from kiosk.games.kit.characters import mood_of
from kiosk.graphics import Box, Colour, Point, Stage, cast, props, shapes, theme
from kiosk.graphics.colours import gain_colour
from kiosk.graphics.easing import arc, ease_in_out, ease_out, lerp_point
from kiosk.graphics.stage import cached_drawing

_SLIDE = 0.22
"""Seconds that a bet takes to slide to its spot."""
_LOW = 70
"""The height under which a slot has only a token, beside its label."""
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
    """The sizes of a bet's parts, the most chips in its stack, and the height of its label."""

    chip: float
    token: float
    text: int
    most: int
    label: int


class _Amount(NamedTuple):
    """What a label shows: a stake, or a result with its sign."""

    value: int
    in_full: str
    sign: str = ""


@lru_cache(256)
def _sizes(box: Box) -> _Sizes:
    if box.h >= 150 and box.w >= 110:
        return _Sizes(0.9, 0.24, 44, min(7, int(box.h - 100) // 14), 52)
    if box.h >= 96 and box.w >= 100:
        return _Sizes(0.68, 0.17, 36, max(1, min(5, int(box.h - 84) // 10)), 40)
    return _Sizes(0.54, 0.13, 30, max(1, min(5, int(box.h - 70) // 8)), 34)


def _label_room(box: Box) -> Box:
    """Return the part of a slot for its label: under the chips or, if it is low, beside them."""
    height = _sizes(box).label
    return box.split_x(30)[1].within(box.w, height) if box.h < _LOW else box.split_y(-height)[1]


@lru_cache(256)
def base(box: Box) -> Point:
    """Return where a slot's stack stands."""
    if box.h < _LOW:
        return box.x + 20, box.centre[1] + 12
    return box.centre[0], box.bottom - _sizes(box).label * 1.3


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
    x, y = stack(stage, station, stake, box, at) if stake and box.h >= _LOW else at
    cast.token(stage, station, (x, y - 60 * _sizes(box).token), _sizes(box).token, mood)


@cached_drawing
def _label(
    stage: Stage, box: Box, amount: _Amount, colour: Colour, fill: Colour, mark: str
) -> None:
    size, room, text = _sizes(box).text, _label_room(box), _fitting(stage, box, amount)
    label = Box.around(room.centre, min(stage.text_width(text, size) + size / 3, box.w + 4), room.h)
    stage.panel(label, fill, theme.ink, radius=int(room.h) // 2 - 2, line=2)
    stage.text(text, label.inset(-8 if size == 30 else 4, 0), size, colour)
    if mark:
        at = box.centre[0] + 22, label.y - 17
        stage.shape(shapes.disc, theme.cream, 16, at=at)
        stage.text(mark, Box.around(at, 30, 30), 30, theme.ink)


def _fitting(stage: Stage, box: Box, amount: _Amount) -> str:
    """Return an amount in full if that fits a slot's label, or abbreviated, or only its sign."""
    sign = amount.sign
    full, brief = sign + amount.in_full, sign + short(amount.value)
    if stage.text_width(full, _sizes(box).text) <= _label_room(box).w - 4:
        return full
    return brief if not sign or stage.text_width(brief, 30) <= box.w else sign


def cursor(stage: Stage, game: DiceGame, seat: Seat, slots: Slots) -> None:
    """Draw a seat's token at its cursor, with the red button that bets there, if it is empty."""
    settled = seat.decisions if moods.shows_result(stage, game, seat) else ()
    box, _mark, shown = slots(seat.cursor, seat.station)
    taken = (*seat.purse.bets, *(bet.spot for bet in settled))
    if not shown or any(slots(spot, seat.station).box == box for spot in taken):
        return
    _marker(stage, seat.station, 0, box, base(box))
    room = _label_room(box)
    stage.shape(shapes.button, "red", int(room.h) // 2 - 2, at=room.centre)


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
        inputs = seat, settled, game.landed, layout, ctx.settings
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
    for box, (stake, spot, mark) in stakes.items():
        _marker(stage, seat.station, stake, box, _position(stage, layout, game, seat, spot, slots))
        if box not in results:
            amount = _Amount(stake, money(stake, ctx.settings))
            _label(stage, box, amount, theme.cream, theme.ink, mark)
    for box, (won, _spot, _mark) in results.items():
        if box not in stakes:
            _marker(stage, seat.station, 0, box, base(box), mood_of(won))
        sign = "+" if won > 0 else "−" if won else "±"
        amount = _Amount(abs(won), money(abs(won), ctx.settings), sign)
        _label(stage, box, amount, theme.ink, gain_colour(won), "")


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
