"""The text notation for scores, and its parser.

A line of music is bars between `|`, and the steps of a bar share its time equally:

    C5 - E5+G5 . | A5! G5? - - - - . .

A step is a pitch (C4 is middle C), several joined by `+`, a hold `-` or a rest `.`. A closing `!`
is an accent, and `?` a soft note. Drums are named, as in `kick+hat`. An accompaniment names parts
of whichever chord is sounding: in the bass `1` `3` `5` `8` and `>` (a semitone under the next
root), and above it `X` (the whole chord) or `a` to `e` (its notes, upwards).
"""

import re
from collections.abc import Iterator
from dataclasses import dataclass
from itertools import cycle

DRUMS = {
    "kick": 36,
    "rim": 37,
    "snare": 38,
    "clap": 39,
    "swirl": 40,
    "floor": 41,
    "hat": 42,
    "pedal": 44,
    "low": 45,
    "open": 46,
    "high": 48,
    "crash": 49,
    "ride": 51,
    "jingle": 54,
    "splash": 55,
    "cymbal": 57,
    "bongo": 60,
    "conga": 63,
    "shaker": 70,
    "tick": 76,
    "tock": 77,
    "triangle": 81,
}
"""The General MIDI key of each drum."""
CHORDS = {
    "": (0, 4, 7),
    "m": (0, 3, 7),
    "dim": (0, 3, 6),
    "6": (0, 4, 7, 9),
    "7": (0, 4, 7, 10),
    "m7": (0, 3, 7, 10),
    "maj7": (0, 4, 7, 11),
}
"""The semitones above the root in each kind of chord, by its suffix."""
VELOCITIES = {"!": 116, "": 96, "?": 70}
LOWEST_ROOT = 33
"""The lowest MIDI key for a root in the bass."""
LOWEST_CHORD_NOTE = 55
"""The lowest MIDI key for a note of a chord."""


@dataclass
class Note:
    """A note or chord. Its start and length are in bars, and its pitches are MIDI keys."""

    start: float
    length: float
    pitches: list[int]
    velocity: int


def read(line: str, chords: str) -> list[Note]:
    """Return the notes of a line, repeated until the chords run out."""
    harmony = [bar.split() for bar in chords.split("|")]
    bars = [bar.split() for bar in line.split("|")]
    if len(harmony) % len(bars):
        raise ValueError(f"{len(bars)} bars do not fit into {len(harmony)}: {line}")
    notes: list[Note] = []
    for start, length, step, chord, following in _steps(bars, harmony):
        if step == "-":
            notes[-1].length += length
        elif step != ".":
            names = step.rstrip("!?")
            pitches = [key for name in names.split("+") for key in _keys(name, chord, following)]
            notes.append(Note(start, length, pitches, VELOCITIES[step.removeprefix(names)]))
    return notes


def _steps(
    bars: list[list[str]], harmony: list[list[str]]
) -> Iterator[tuple[float, float, str, str, str]]:
    """Yield each step's start, length and text, its chord, and the chord after that."""
    for bar, (chords, steps) in enumerate(zip(harmony, cycle(bars))):
        ahead = chords + harmony[(bar + 1) % len(harmony)]
        for index, step in enumerate(steps):
            now = index * len(chords) // len(steps)
            yield bar + index / len(steps), 1 / len(steps), step, ahead[now], ahead[now + 1]


def _keys(name: str, chord: str, following: str) -> list[int]:
    """Return the MIDI keys for the name of a drum, a pitch or a part of the chord."""
    if name in DRUMS:
        return [DRUMS[name]]
    if name[0] in "ABCDEFG":
        semitone, octave = _split(name)
        return [semitone + 12 * (int(octave) + 1)]
    root, quality = _split(chord)
    intervals = CHORDS[quality]
    voicing = sorted(_key_from(LOWEST_CHORD_NOTE, root + interval) for interval in intervals)
    if name == "X":
        return voicing
    bass = _key_from(LOWEST_ROOT, root)
    keys = dict(zip("abcde", voicing + [key + 12 for key in voicing], strict=False))
    keys |= {"1": bass, "3": bass + intervals[1], "5": bass + intervals[2], "8": bass + 12}
    keys[">"] = _key_from(LOWEST_ROOT, _split(following)[0]) - 1
    return [keys[name]]


def _split(name: str) -> tuple[int, str]:
    """Return the semitones above C of the note that starts a name, and the rest of the name."""
    letter, accidental, rest = re.split(r"(?<=^.)([#b]?)", name, maxsplit=1)
    return "C D EF G A B".index(letter) + {"#": 1, "": 0, "b": -1}[accidental], rest


def _key_from(lowest: int, semitone: int) -> int:
    """Return the first MIDI key from `lowest` upwards that has this semitone's pitch class."""
    return lowest + (semitone - lowest) % 12
