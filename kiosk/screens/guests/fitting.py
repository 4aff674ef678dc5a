"""Shortening a guest's name to fit the room that there is."""

from kiosk.graphics import Stage
from kiosk.graphics.text.renderer import SIGN, Face
from kiosk.screens.guests.words import shortened


def fitted(stage: Stage, name: str, width: float, face: Face = SIGN) -> str:
    """Return the longest form of a name that fits on one line of the smallest size of text."""
    forms = shortened(name)
    return next((it for it in forms if stage.text_width(it, 30, face) <= width), forms[-1])


def for_a_seat(stage: Stage, name: str, stations: int) -> str:
    """Return the longest form of a name whose capitals fit a seat's card and a podium's step."""
    width = 250 if stage.area.w >= 1800 else 226 if stations <= 2 else 176
    forms = shortened(name)
    return next((it for it in forms if stage.text_width(it.upper(), 30) <= width), forms[-1])
