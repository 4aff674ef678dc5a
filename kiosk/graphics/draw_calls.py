"""A frame as plain data, and the parts of the picture in which two frames differ."""

from collections.abc import Iterator, Sequence
from itertools import zip_longest
from operator import attrgetter
from typing import Any, NamedTuple

from pygame import Rect

from kiosk.graphics.colours import Colour, theme

Texture = Any
"""A texture, which is opaque to everything but the canvas."""
Piece = tuple[Rect, Rect]
"""A source rectangle in a texture and its destination in the picture, in pixels."""

_MOST_PATCHES = 48
"""More changed rectangles than this are merged into one."""
_PATCH_COST = 30_000
"""How many pixels can be redrawn in about the time that it takes to set up one more rectangle."""
_LEAST_HOLE = 200_000
"""The fewest pixels in a ring's hole for which it pays to redraw the four sides apart."""
_BOUNDS, _IS_OPAQUE, _WIDTH = attrgetter("bounds"), attrgetter("opaque"), attrgetter("w")


class Region(NamedTuple):
    """A rectangle of a texture, such as the one that holds a sprite."""

    texture: Texture
    area: Rect


class TextRun(NamedTuple):
    """A record of drawn text, in pixels: the `box` it was given and the bounds of its `ink`.

    `size` is the font size that was used, in layout units.
    """

    text: str
    box: Rect
    ink: Rect
    size: int
    colour: Colour


class DrawCall:
    """Pieces of one texture in one tint or, with no texture, rectangles of plain colour.

    The stage returns the same object for the same drawing, so draw calls compare by identity.
    """

    __slots__ = ("alpha", "bounds", "hole", "opaque", "pieces", "texts", "texture", "tint")

    def __init__(
        self,
        texture: Texture | None,
        pieces: Sequence[Piece],
        tint: Colour = theme.white,
        alpha: int = 255,
    ) -> None:
        self.texture, self.pieces, self.tint, self.alpha = texture, pieces, tint, alpha
        self.bounds = pieces[0][1]
        if len(pieces) > 1:
            self.bounds = self.bounds.unionall([place for _area, place in pieces])
        self.texts: tuple[TextRun, ...] = ()
        self.opaque = False
        """Whether it hides everything within its bounds."""
        self.hole: Rect | None = None
        """A rectangle within its bounds that it leaves untouched, if it is a ring."""


class Layer(NamedTuple):
    """Draw calls in order from back to front, and the rectangle that clips them."""

    calls: list[DrawCall]
    window: Rect
    """Nothing outside it is drawn."""


Frame = list[Layer]
"""Layers in order from back to front."""


def visible(calls: list[DrawCall], views: list[Rect]) -> Iterator[tuple[Rect, list[DrawCall]]]:
    """Yield each view with the draw calls that touch it, from the last one that hides all of it."""
    bounds = list(map(_BOUNDS, calls))
    for view in views:
        touching = list(map(calls.__getitem__, view.collidelistall(bounds)))
        hiding = [call for call in filter(_IS_OPAQUE, touching) if call.bounds.contains(view)]
        yield view, touching[touching.index(hiding[-1]) :] if hiding else touching


def changes(old: Frame, new: Frame) -> list[Rect]:
    """Return rectangles outside which the two frames are the same."""
    changed: list[Rect] = []
    nothing = Layer([], Rect())
    for before, after in zip_longest(old, new, fillvalue=nothing):
        if before.window != after.window:
            changed += _between(before.window, after.window)
        if before.calls != after.calls:
            different = set(before.calls).symmetric_difference(after.calls)
            kept = _without(different, before), _without(different, after)
            if kept[0] != kept[1]:  # Some have changed places.
                moved = (pair for pair in zip_longest(*kept) if pair[0] is not pair[1])
                different.update(call for pair in moved for call in pair if call)
            shared = before.window.clip(after.window)
            changed += map(shared.clip, _touched(different))
    return _merged(changed)


def _touched(calls: set[DrawCall]) -> Iterator[Rect]:
    for call in calls:
        if call.hole and call.hole.w * call.hole.h > _LEAST_HOLE:
            yield from around(call.hole, call.bounds)
        else:
            yield call.bounds


def around(hole: Rect, whole: Rect) -> list[Rect]:
    """Return the parts of a rectangle that are above, below and beside a hole in it."""
    sides = [
        Rect(whole.x, whole.y, whole.w, hole.y - whole.y),
        Rect(whole.x, hole.bottom, whole.w, whole.bottom - hole.bottom),
        Rect(whole.x, hole.y, hole.x - whole.x, hole.h),
        Rect(hole.right, hole.y, whole.right - hole.right, hole.h),
    ]
    return [side for side in sides if side.w > 0 < side.h]


def _without(calls: set[DrawCall], layer: Layer) -> list[DrawCall]:
    return [call for call in layer.calls if call not in calls]


def _between(one: Rect, other: Rect) -> list[Rect]:
    """Return the areas that only one of two windows shows. Windows span the picture's width."""
    if not one.colliderect(other):
        return [one, other]
    edges = sorted((one.top, other.top)), sorted((one.bottom, other.bottom))
    return [Rect(one.x, top, one.w, bottom - top) for top, bottom in edges]


def _merged(rects: list[Rect]) -> list[Rect]:
    """Return fewer rectangles that cover these. Two are joined unless that adds many pixels."""
    patches: list[Rect] = []
    rects = sorted(filter(None, rects), key=_WIDTH, reverse=True)
    for rect in rects:
        for at in reversed(rect.collidelistall(patches)):
            other = patches[at]
            both = rect.union(other)
            if both == other:
                break
            if both.w * both.h < rect.w * rect.h + other.w * other.h + _PATCH_COST:
                rect = both
                del patches[at]
        else:
            patches.append(rect)
        if len(patches) > _MOST_PATCHES:
            return [rect.unionall(rects)]
    return patches
