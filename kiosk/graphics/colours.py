"""The colours from `assets/theme.toml`, as in `theme.gold`, and ways to mix them."""

import tomllib
from collections.abc import Sequence
from itertools import pairwise
from typing import Any

import pygame
from msgspec import Struct, convert

from hardware.edges import ButtonKind
from kiosk.resources.assets import SHARED

Colour = tuple[int, int, int]
"""Red, green and blue, each from 0 to 255."""


class Theme(Struct, frozen=True, forbid_unknown_fields=True):
    """The fields of the theme file, which says what each is for."""

    ink: Colour
    night: Colour
    panel: Colour
    rim: Colour
    glow: Colour
    wood: Colour
    white: Colour
    cream: Colour
    mist: Colour
    gold: Colour
    red: Colour
    blue: Colour
    mint: Colour
    rose: Colour
    seats: dict[int, Colour]
    """Each player's colour, by station number from 1."""

    @property
    def buttons(self) -> dict[ButtonKind, Colour]:
        """The colour of each kind of button."""
        return {"red": self.red, "blue": self.blue, "roll": self.gold, "service": self.mist}


def _from_hex(value: Any) -> Any:
    """Turn each `#RRGGBB` in a table into three numbers."""
    if isinstance(value, dict):
        return {name: _from_hex(inner) for name, inner in value.items()}
    return tuple(bytes.fromhex(value.removeprefix("#")))


_FILE = (SHARED.folder / "theme.toml").read_text(encoding="utf-8")
theme = convert(_from_hex(tomllib.loads(_FILE)), Theme, strict=False, str_keys=True)


def mix(start: Colour, end: Colour, share: float) -> Colour:
    """Return the colour that is `share` of the way from `start` (0) to `end` (1)."""
    red, green, blue = (round(a + (b - a) * share) for a, b in zip(start, end, strict=True))
    return red, green, blue


def darker(colour: Colour, share: float) -> Colour:
    """Return a colour mixed with near-black, by a `share` from 0 (unchanged) to 1."""
    return mix(colour, theme.night, share)


def lighter(colour: Colour, share: float) -> Colour:
    """Return a colour mixed with white, by a `share` from 0 (unchanged) to 1."""
    return mix(colour, theme.white, share)


def gain_colour(amount: int) -> Colour:
    """Return the colour for an amount won (green), lost (pink) or zero (grey)."""
    return theme.mint if amount > 0 else theme.rose if amount < 0 else theme.mist


POLISHED_GOLD = (
    (0.0, lighter(theme.gold, 0.7)),
    (0.45, mix(theme.gold, (255, 224, 64), 0.5)),
    (0.54, mix(theme.gold, (255, 166, 8), 0.5)),
    (1.0, mix(theme.gold, (244, 128, 0), 0.75)),
)
"""The stops of a `gradient` that makes the theme's gold look like metal."""


def gradient(size: tuple[int, int], stops: Sequence[tuple[float, Colour]]) -> pygame.Surface:
    """Paint a vertical gradient. Each stop is a share of the height, from the top, and a colour."""
    column = pygame.Surface((1, size[1]), pygame.SRCALPHA)
    column.fill(stops[0][1])
    rows = [(round(at * size[1]), colour) for at, colour in stops]
    for (top, start), (bottom, end) in pairwise([*rows, (size[1], stops[-1][1])]):
        if bottom > top:
            ends = pygame.image.frombytes(bytes((*start, 255, *end, 255)), (1, 2), "RGBA")
            column.blit(pygame.transform.smoothscale(ends, (1, bottom - top)), (0, top))
    return pygame.transform.scale(column, size)
