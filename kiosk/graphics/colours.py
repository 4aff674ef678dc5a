"""The colours from `assets/theme.toml`, as in `theme.gold`, and ways to mix them."""

import tomllib
from typing import Any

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
