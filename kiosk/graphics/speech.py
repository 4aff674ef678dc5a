"""What the characters are saying, so that a view can caption it and move their mouths."""

from collections.abc import Sequence
from typing import NamedTuple

from kiosk.resources.assets import Line, Voice
from kiosk.resources.language import _


class Spoken(NamedTuple):
    """A translated line, its speaker, and when it is spoken."""

    text: str
    voice: Voice = "host"
    start: float = 0.0
    seconds: float = 0.0


def in_turn(lines: Sequence[Line], start: float) -> tuple[Spoken, ...]:
    """Translate these lines, and time them one after another from `start`."""
    spoken = []
    for line in lines:
        spoken.append(Spoken(line.words(_), line.voice, start, line.seconds))
        start += line.seconds
    return tuple(spoken)
