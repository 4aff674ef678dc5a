"""Drawing a side: its colour, and its mascot or the House."""

from kiosk.games.kit import characters
from kiosk.games.split_or_steal.match import Match
from kiosk.games.split_or_steal.views.art import SET
from kiosk.graphics import Colour, Point, Stage, cast

AWAY = (-1, 1)
"""The direction from the middle of a match to each side."""

_FROG_EYES = 62
"""How much higher the frog's eyes are than the others', at size 1."""


def colour(match: Match, side: int) -> Colour:
    """Return a side's colour: its seat's, or pale lilac for the House."""
    return characters.colour(match.players[side])


def looks_away(match: Match, side: int) -> bool:
    """Return whether it is the other side's turn to pick at a shared station."""
    return match.sharing and match.phase in ("picking", "swapping") and side != match.side_at(1)


def face(feet: Point, size: float) -> Point:
    """Return where the face is of a figure that stands on `feet`."""
    return feet[0], feet[1] - cast.FEET * size


def cover_eyes(stage: Stage, seat: int, feet: Point, size: float, part: str) -> None:
    """Draw a "blindfold" or a "mask" on the figure that stands on `feet`."""
    x, y = face(feet, size)
    eyes = x, y - _FROG_EYES * size * (cast.MASCOTS.get(seat) == "frog")
    with stage.transformed(eyes, size / cast.MEDIUM):
        stage.part(SET, part, eyes, cast.MEDIUM)
