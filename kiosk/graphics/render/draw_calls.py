"""A frame as plain data: layers of draw calls."""

from __future__ import annotations

from collections.abc import Sequence
from typing import Any, NamedTuple

from pygame import Rect

from kiosk.graphics.colours import Colour, theme

Piece = tuple[Rect, Rect]
"""A source rectangle in a texture and its destination in the picture, in pixels."""
Matrix = tuple[float, float, float, float, float, float]
"""An affine transform (a, b, c, d, e, f), which takes (x, y) to (ax + by + e, cx + dy + f)."""


class Texture:
    """A picture that has been uploaded. Draw calls can go on naming it while it is packed."""

    __slots__ = ("__weakref__", "packable", "packed", "pixels")

    def __init__(self, pixels: Any, *, packable: bool = False) -> None:
        self.pixels = pixels
        """SDL's texture, or None while it is packed. Only the canvas and its atlas call it."""
        self.packable = packable
        self.packed: tuple[tuple[int, int], int, bytes] | None = None
        """Its size, its flags as a surface and its compressed pixels, once it has been packed."""


class Region(NamedTuple):
    """A rectangle of a texture, such as the one that holds a sprite."""

    texture: Texture | None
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


class Transform(NamedTuple):
    """How a draw call was made from another, and what is left to do as its pieces are drawn."""

    source: DrawCall
    matrix: Matrix
    degrees: float
    """How far the pieces are turned clockwise, about the picture's top left corner."""
    mirrored: bool
    resampled: bool
    """Whether the pieces are scaled, turned or mirrored, and not only moved."""


class DrawCall:
    """An instruction to draw pieces of one texture in one tint or, with none, plain rectangles.

    The stage returns the same object for the same drawing, so draw calls compare by identity.
    """

    __slots__ = (
        "alpha",
        "bounds",
        "hole",
        "pieces",
        "solid",
        "texts",
        "texture",
        "tint",
        "transform",
    )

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
        self.solid: Rect | None = None
        """A fully opaque rectangle within its bounds, under which nothing need be drawn."""
        self.hole: Rect | None = None
        """A rectangle within its bounds that it does not draw on, as inside a border."""
        self.transform: Transform | None = None


class Layer(NamedTuple):
    """Draw calls in order from back to front, and the rectangle that clips them."""

    calls: list[DrawCall]
    window: Rect
    """Nothing outside it is drawn."""


Frame = list[Layer]
"""Layers in order from back to front."""
