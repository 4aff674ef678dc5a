"""Renders a score through FluidSynth, one instrument at a time, and mixes them by loudness."""

import os
import random
import subprocess
from collections import defaultdict
from collections.abc import Iterator
from dataclasses import dataclass
from pathlib import Path
from tempfile import TemporaryDirectory

import mido
import numpy as np
import soundfile

from assets.audio import notation, studio
from assets.audio.spec import RATE

SOUNDFONT = Path(os.environ.get("SOUNDFONT", "/usr/share/sounds/sf2/FluidR3_GM.sf2"))
DRUM_CHANNEL = 9
RING = 3
"""Seconds left for the last notes to die away."""


@dataclass(frozen=True)
class Player:
    """An instrument, with its settings in the mix."""

    program: int
    """The General MIDI program, counted from 0."""
    level: float = 0
    """The loudness in LU, relative to the melody."""
    pan: float = 0
    """The stereo position, from -1 (left) to 1 (right)."""
    octave: int = 0
    legato: float = 0.9
    """The share of its written length that a note is held."""
    reverb: float = 0.25
    drums: bool = False


@dataclass(frozen=True)
class Section:
    """A passage of music: its chords, and each instrument's line. See `notation`."""

    chords: str
    lines: dict[Player, str]

    @property
    def bars(self) -> int:
        return self.chords.count("|") + 1


@dataclass(frozen=True)
class Score:
    """A piece of music. `tempo` is in beats a minute, and `beats` is the number in a bar."""

    tempo: float
    sections: tuple[Section, ...]
    beats: int = 4
    swing: float = 0.5
    """The fraction of a beat at which its second half starts. 0.5 is no swing."""

    @property
    def seconds(self) -> float:
        return self.time(sum(section.bars for section in self.sections))

    def time(self, bars: float) -> float:
        """Return the time in seconds of a position in bars, with swing applied."""
        beat, within = divmod(bars * self.beats, 1)
        return (beat + np.interp(within, (0, 0.5, 1), (0, self.swing, 1))) * 60 / self.tempo


def perform(score: Score, *, room: float) -> np.ndarray:
    """Render a score as stereo audio, with `room` seconds of reverberation."""
    stems = {player: _stem(player, notes, score) for player, notes in _parts(score).items()}
    dry = [(0, stem) for stem in stems.values()]
    send = studio.layered((0, stem * player.reverb) for player, stem in stems.items())
    mix = studio.layered([*dry, (0, studio.reverberation(send, room))])
    return studio.filtered(mix, "highpass", 45)


def _parts(score: Score) -> dict[Player, list[notation.Note]]:
    """Return each instrument's notes, timed from the start of the score."""
    parts = defaultdict(list)
    bar = 0
    for section in score.sections:
        for player, line in section.lines.items():
            for note in notation.read(line, section.chords):
                note.start += bar
                parts[player].append(note)
        bar += section.bars
    return parts


def _stem(player: Player, notes: list[notation.Note], score: Score) -> np.ndarray:
    """Render one instrument's notes at its loudness."""
    with TemporaryDirectory() as folder:
        midi, wave = Path(folder, "part.mid"), Path(folder, "part.wav")
        _midi(player, notes, score).save(midi)
        options = f"-niq -R0 -C0 -r{RATE} -Ofloat -o synth.dynamic-sample-loading=1".split()
        subprocess.run(["fluidsynth", *options, "-F", wave, SOUNDFONT, midi], check=True)
        stem, _ = soundfile.read(wave)
    return studio.at_loudness(stem, -24 + player.level)


def _midi(player: Player, notes: list[notation.Note], score: Score) -> mido.MidiFile:
    track = mido.MidiTrack()
    channel = DRUM_CHANNEL if player.drums else 0
    now = 0
    for seconds, message in sorted(_events(player, notes, score), key=lambda event: event[0]):
        millisecond = round(seconds * 1000)
        track.append(message.copy(channel=channel, time=millisecond - now))
        now = millisecond
    track.append(mido.MetaMessage("end_of_track", time=RING * 1000))
    return mido.MidiFile(ticks_per_beat=500, tracks=[track])  # MIDI's default beat is 500 ms.


def _events(
    player: Player, notes: list[notation.Note], score: Score
) -> Iterator[tuple[float, mido.Message]]:
    """Yield one instrument's MIDI messages with their times in seconds, varying the velocities."""
    yield 0, mido.Message("program_change", program=player.program)
    yield 0, mido.Message("control_change", control=10, value=round(64 + 63 * player.pan))
    rng = random.Random(player.program)
    for note in notes:
        start, end = score.time(note.start), score.time(note.start + note.length)
        for pitch in note.pitches:
            key = pitch + 12 * player.octave
            velocity = note.velocity + rng.randint(-5, 5)
            yield start, mido.Message("note_on", note=key, velocity=velocity)
            yield start + (end - start) * player.legato, mido.Message("note_off", note=key)
