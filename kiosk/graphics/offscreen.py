"""Preloading: draws frames that are never shown, so that their sprites are already cached."""

from collections.abc import Iterator

from kiosk.animator import Animator
from kiosk.graphics.colours import Colour
from kiosk.graphics.speech import Spoken
from kiosk.graphics.stage import Stage
from kiosk.graphics.text.renderer import Face

EVERY_POSE = 3.7, 0.125
"""The `seconds` and `every` for `frames` that cover all of a character's poses."""
_SPEAKING = 1.0


def frames(stage: Stage, start: float, seconds: float, every: float) -> Iterator[None]:
    """Yield once for each frame, `every` seconds apart, for `seconds` from the time `start`.

    Draw in the body of the loop. The host and the House speak for the first second.
    """
    speech = Spoken("…", "host", start, _SPEAKING), Spoken("…", "house", start, _SPEAKING)
    for frame in range(round(seconds / every) + 1):
        stage.begin(Animator(start + frame * every + 0.01), speech)
        yield


def prepare_text(stage: Stage, face: Face, size: int, text: str, colour: Colour) -> None:
    """Render a text's glyphs ahead of their first use, in the current group of sprites."""
    glyphs = stage.text_renderer.prepare(face, size, text, colour)
    stage.packer.note(glyph.texture for glyph in glyphs)
