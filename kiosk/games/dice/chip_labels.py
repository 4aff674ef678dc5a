"""The label of a bet, which gives its stake or its result in the largest figures that fit."""

from functools import lru_cache
from typing import NamedTuple

from kiosk.core.money import short
from kiosk.graphics import Box, Colour, Stage, shapes, theme
from kiosk.graphics.stage import cached_drawing

_LOW = 84
"""The height under which a slot is all label, with the seat's token at its left end."""
_SIZES = (54, 44, 36, 30)
_CORNER = 18
_MARGIN = 10
"""The room to spare that a label under chips needs, to keep its currency."""
_MARK = 28
"""The width of a mark, such as the C of a Come bet."""


class Label(NamedTuple):
    """A stake, or a result with its sign, and how it is shown."""

    value: int
    in_full: str
    fill: Colour
    edge: Colour = theme.ink
    sign: str = ""
    mark: str = ""


def is_low(slot: Box) -> bool:
    """Return whether a slot has no room for chips above its label."""
    return slot.h < _LOW


@lru_cache(256)
def room(slot: Box) -> Box:
    """Return the part of a slot that its label may fill."""
    if is_low(slot):
        return slot.inset(1, 0).within(170, 56)
    return slot.split_y(-56 if slot.h >= 150 else -44)[1].inset(-2, 0)


def token_width(slot: Box) -> float:
    """Return how much of a label's left end the seat's token covers."""
    return (34 if slot.w >= 100 else 26) * is_low(slot)


@cached_drawing
def draw(stage: Stage, slot: Box, label: Label) -> None:
    """Draw the label of a slot."""
    box, low = room(slot), is_low(slot)
    figures = box.split_x(token_width(slot))[1].inset(2, 0)
    mark_at = box.centre[0] + 26, box.y - 15
    if low and label.mark:
        start, figures = figures.split_x(_MARK)
        mark_at = start.centre
    text, size = _fitting(stage, figures, label, spare=12 * low, margin=0 if low else _MARGIN)
    if not low:
        box = box.within(stage.text_width(text, size) + size / 2, box.h)
    stage.panel(box, label.fill, label.edge, radius=_CORNER, line=3)
    ink = theme.cream if label.fill == theme.ink else theme.ink
    stage.text(text, figures.inset(-8 * (size == 30), -4), size, ink)
    if label.mark:
        stage.shape(shapes.disc, theme.gold, 16, at=mark_at)
        stage.text(label.mark, Box.around(mark_at, 30, 30), 30, theme.ink)


def _fitting(stage: Stage, box: Box, label: Label, spare: float, margin: float) -> tuple[str, int]:
    """Return a label's text and its size. It drops its currency before it goes under size 44.

    If no figures fit, even with `spare` more units, a result has only its sign.
    """
    full, brief = label.sign + label.in_full, label.sign + short(label.value)
    for size in (size for size in _SIZES if size <= box.h + 6):
        for text in (full,) if size > 44 else (full, brief):
            if stage.text_width(text, size) <= box.w - margin * (text != brief):
                return text, size
    squeezed = stage.text_width(brief, 30) <= box.w + spare
    return brief if squeezed else label.sign or brief, 30
