"""Frames that are drawn and never shown, so that their sprites are painted ahead of need."""

from collections.abc import Iterator

from kiosk.animator import Animator
from kiosk.graphics.speech import Spoken
from kiosk.graphics.stage import Stage

EVERY_POSE = 3.7, 0.125
"""The `seconds` and `every` that catch each pose of a character, with its blink and its mouths."""
_SPEAKING = 1.0


def frames(stage: Stage, start: float, seconds: float, every: float) -> Iterator[None]:
    """Begin a frame `every` so often, for `seconds` from `start`. At first everyone is speaking."""
    speech = Spoken("…", "host", start, _SPEAKING), Spoken("…", "house", start, _SPEAKING)
    for frame in range(round(seconds / every) + 1):
        stage.begin(Animator(start + frame * every + 0.01), speech)
        yield
