"""Shortening a guest's name to fit the room that there is."""

from kiosk.graphics import Stage
from kiosk.graphics.text.renderer import SIGN, Face
from kiosk.screens.guests.words import shortened

_NARROWEST, _WIDEST = 176, 226
"""The room for a name on a seat, in units: with four seats on a narrow screen, and at most."""


def fitted(stage: Stage, name: str, width: float, face: Face = SIGN) -> str:
    """Return the longest form of a name that fits on one line of the smallest size of text."""
    forms = shortened(name)
    return next((it for it in forms if stage.text_width(it, 30, face) <= width), forms[-1])


def for_a_seat(stage: Stage, name: str, stations: int) -> str:
    """Return the longest form of a name whose capitals fit a seat's card and a podium's step."""
    crowded = stations > 2 or stage.portrait
    width = max(_NARROWEST, min(stage.area.w / 8 - 10, _WIDEST)) if crowded else _WIDEST
    forms = shortened(name)
    return next((it for it in forms if stage.text_width(it.upper(), 30) <= width), forms[-1])
