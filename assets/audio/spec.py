"""The list of sound files, and the levels that they must meet."""

from collections.abc import Iterable
from dataclasses import dataclass
from pathlib import Path

from kiosk.games import registry
from kiosk.resources import assets
from kiosk.resources.assets import Effect, Line, Music
from kiosk.resources.language import as_spoken

RATE = 48_000
"""The sample rate, in Hz."""

AUDIBLE = 0.01
"""The fraction of its peak that a sample must reach for a sound to count as started."""


@dataclass(frozen=True)
class Family:
    """A group of sounds that are mastered to the same loudness."""

    title: str
    cues: tuple[Effect | Music | Line, ...]
    lufs: float
    ceiling: float
    """The highest true peak, in dBTP."""
    latest_start: float | None
    """The most seconds of leading silence, or None for a loop."""
    codec: str = "VORBIS"
    compression: float = 0.4
    """From 0 to 1, as libsndfile has it. The voice and the music are most of the assets' size."""


def path(cue: Effect | Music | Line) -> Path:
    """Return a cue's file. Only English is recorded."""
    return cue.file("en") if isinstance(cue, Line) else cue.file


def _ours(cues: Iterable[Effect | Music | Line]) -> tuple[Effect | Music | Line, ...]:
    """Return the cues of the kiosk and its built-in games, and not those of other packages."""
    registry.installed()
    folders = assets.SHARED.folder, Path(registry.__file__).parent
    return tuple(cue for cue in cues if any(map(cue.sounds.is_relative_to, folders)))


_TAPS = ("move", "choose", "refuse", "chip", "pick", "tick")
_TABLE = ("dice-shake", "dice-throw", "dice-land", "chips-pay", "chips-rake")
_CLICKS = tuple(cue for cue in _ours(assets.EFFECTS) if cue.name in _TAPS + _TABLE)
_JINGLES = tuple(cue for cue in _ours(assets.EFFECTS) if cue not in _CLICKS)
_IN_FAMILY_WORDING = (as_spoken(line, "en", "family") for line in assets.LINES)
_LINES = _ours(dict.fromkeys([*assets.LINES, *_IN_FAMILY_WORDING]))

# The ceilings of a voice, an effect and music at a quarter gain add up to just under full scale.
CLICKS = Family("Presses, dice and chips", _CLICKS, -26, -9, 0.002)
JINGLES = Family("Jingles", _JINGLES, -22, -9, 0.002)
VOICE = Family("Voice", _LINES, -17, -6, 0.03, "OPUS", 0.88)  # About 37 kbit/s.
MUSIC = Family("Music", _ours(assets.MUSIC), -20, -6, None, compression=0.7)

FAMILIES = (CLICKS, JINGLES, VOICE, MUSIC)
RECORDINGS = [(cue, family) for family in FAMILIES for cue in family.cues]
