"""The musical sound effects. Those that can play together share the key of C."""

from dataclasses import dataclass, replace

import numpy as np

from assets.audio import studio
from assets.audio.band import Player, Score, Section, perform
from assets.audio.spec import AUDIBLE

MARIMBA = Player(12)
XYLOPHONE = Player(13)
VIBRAPHONE = Player(11)
BELLS = Player(9, level=-4)
HARP = Player(46, level=-3)
WOODBLOCK = Player(115, level=-4)
BUZZER = Player(80, legato=0.75, reverb=0)
TRUMPET = Player(56)
MUTED_TRUMPET = Player(59, legato=0.85)
CLARINET = Player(71)
TROMBONE = Player(57, level=-2, legato=0.85)
BRASS = Player(61, level=-1)
TUBA = Player(58, level=-6)
PIZZICATO = Player(45, level=-3)
STRINGS = Player(44, level=-4, legato=1)
TUBULAR_BELLS = Player(14, legato=1)
HIT = Player(55)
TIMPANI = Player(47, level=-5)
DRUMS = Player(0, level=-7, drums=True)
ORCHESTRA_DRUMS = Player(48, level=-3, drums=True)


@dataclass(frozen=True)
class Jingle:
    """A musical effect: one bar that lasts `playing` seconds, and rings on until `seconds`."""

    playing: float
    seconds: float
    lines: dict[Player, str]
    crescendo: float = 0
    """The rise in volume, in dB. A jingle that has one stops abruptly, where others fade."""

    def render(self) -> np.ndarray:
        """Return the jingle as mono audio, with no leading silence."""
        bar = Score(tempo=60 / self.playing, beats=1, sections=(Section("C", self.lines),))
        audio: np.ndarray = perform(bar, room=0.7).mean(axis=1)
        start = np.argmax(np.abs(audio) > 2 * AUDIBLE * np.abs(audio).max())
        fade = 0.04 if self.crescendo else min(0.35, self.seconds / 3)
        audio = studio.cut(audio[start:], self.seconds, fade=fade)
        audio *= np.geomspace(studio.gain(-self.crescendo), 1, len(audio))
        return audio


def _suspense(seconds: float, lines: dict[Player, str]) -> Jingle:
    """Return a swelling drum roll of this length, with any other lines over it."""
    roll = {
        ORCHESTRA_DRUMS: "snare! " + "snare " * round(24 * seconds - 1),
        TIMPANI: "G2! " + "G2 " * round(14 * seconds - 1),
    }
    return Jingle(seconds, seconds, roll | lines, crescendo=12)


SAD_TROMBONE = "G3 - - F#3 - - F3 - - E3! - - - - - - -"

JINGLES = {
    "move": Jingle(0.08, 0.12, {MARIMBA: "G5!", WOODBLOCK: "G5?"}),
    "choose": Jingle(0.14, 0.3, {XYLOPHONE: "G5 C6!", MARIMBA: "G4 C5!"}),
    "refuse": Jingle(0.2, 0.24, {BUZZER: "D#4+A4 C4+F#4", MARIMBA: "A4 F#4"}),
    "pick": Jingle(0.1, 0.22, {MARIMBA: "A4+E5!", WOODBLOCK: "C4"}),
    "tick": Jingle(0.08, 0.12, {WOODBLOCK: "C5!"}),
    "join": Jingle(0.28, 0.5, {MARIMBA: "C5 E5 G5 C6!", BELLS: ". . G5? C6"}),
    "ready": Jingle(0.24, 0.4, {VIBRAPHONE: "E5+G5 G5+C6! -", XYLOPHONE: "G5? C6? -"}),
    "cash-out": Jingle(
        0.5,
        0.8,
        {DRUMS: "rim! hat rim jingle+triangle! - - - -", BELLS: ". . . E6+G6! C7! - - -"},
    ),
    "win": Jingle(
        0.6,
        0.85,
        {
            XYLOPHONE: "G5 C6 E6 G6! - - - -",
            BELLS: "G5 C6 E6 G6+C7! - - - -",
            BRASS: ". . . E4+G4+C5! - - - .",
        },
    ),
    "bigger-win": Jingle(
        1.15,
        1.5,
        {
            XYLOPHONE: "G5 C6 E6 G6! - E6 G6 C7! - - - -",
            BELLS: "G5 C6 E6 G6 - . . E6+C7! - G6? C7? -",
            BRASS: ". . . E4+G4 - . . E4+G4+C5! - - - -",
            PIZZICATO: "C3 . . G2 . . . C3! - - - -",
            DRUMS: "jingle . . jingle . . . kick+splash! - - - -",
        },
    ),
    "jackpot": Jingle(
        2.7,
        3.1,
        {
            HIT: "C4+C5! - . . . . . . . . . . . . . C4+C5! - - . . . . . .",
            TRUMPET: "C5! - G4 C5 E5 G5 Ab5! - Ab5 Bb5! - Bb5 Bb5 - Bb5 C6! - - - - - - - -",
            BRASS: "E4+G4+C5! - Eb4+Ab4+C5! F4+Bb4+D5! F4+Bb4+D5 G4+C5+E5! - -",
            BELLS: "C6 E6 G6 C7 " * 2
            + "C6 Eb6 Ab6 C7 "
            + "D6 F6 Bb6 D7 " * 2
            + "C7! G6 E6 G6 " * 2
            + "C7! - - -",
            TUBA: "C2! - Ab1 Bb1 Bb1 C2! - -",
            TIMPANI: "C3! - - G2 G2 G2 Ab2! - - Bb2! - - Bb2 Bb2 Bb2 C3! C3? C3? C3? C3 C3 C3! - -",
            DRUMS: "kick+crash! - - snare snare snare kick+splash - - kick+splash - - "
            "snare snare snare kick+crash+cymbal! - - - - - - - -",
        },
    ),
    "big-win": Jingle(
        1.3,
        1.6,
        {
            TRUMPET: "G4 C5 E5 G5! - E5 G5 - C6! - - - - - - -",
            BRASS: "C4+E4 - - E4+G4! - . F4+B4 - E4+G4+C5! - - - - - - -",
            BELLS: "G5 C6 E6 G6 . . . . C7 G6 E6 G6 C7 G6 C7 -",
            TUBA: "C2 - G2 - C2! - - -",
            DRUMS: "kick+snare snare snare kick+snare . snare snare . kick+crash! - - - - - - -",
        },
    ),
    "lose": Jingle(
        0.65,
        0.8,
        {CLARINET: "G4 F#4 Eb4 C4 - -", PIZZICATO: "G3! . . C3! - -"},
    ),
    "seven-loses": Jingle(
        1.1,
        1.35,
        {
            replace(MUTED_TRUMPET, level=-2): "Eb4+A4! - D4+Ab4 - C4+F#4! - - - - -",
            TROMBONE: "Eb3! - D3 - C3! - - - - -",
            TUBA: "A2! - Ab2 - F#2! - - - - -",
            TIMPANI: "A2! . . . F#2! - - - - -",
        },
    ),
    "seven-out": Jingle(  # It crashes as the die lands, and thuds 0.42 s later with the sign.
        1.68,
        2,
        {
            HIT: "C3+F#3! . . . . . . .",
            TIMPANI: "F#2+F#3! - C2+C3! - - - - -",
            TUBULAR_BELLS: ". . C4! - - - - -",
            ORCHESTRA_DRUMS: "kick+cymbal! - kick! - - - - -",
        },
    ),
    "streak": Jingle(
        0.7,
        1,
        {
            XYLOPHONE: "C6 E6 G6 E6 G6 C7 G6 C7 E7! - - -",
            DRUMS: "clap . . clap . . clap . clap+triangle! - - -",
        },
    ),
    "comeback": Jingle(
        0.95,
        1.25,
        {
            HARP: "C3! G3 C4 E4 G4 C5 E5 G5 C6 E6 G6! - - - - -",
            TRUMPET: ". . . G4 C5 G5! - -",
            BELLS: ". . . . . C7! - -",
        },
    ),
    "ask": Jingle(0.32, 0.5, {VIBRAPHONE: "G5 D6! -", MARIMBA: "G4 D5 -"}),
    "bell": Jingle(0.9, 1.3, {TUBULAR_BELLS: "C5! C5! C5! - -", BELLS: "C7! C7! C7! - -"}),
    "ball-opens": Jingle(
        0.24,
        0.4,
        {WOODBLOCK: "G4! . . D5! - -", MARIMBA: "D4 G4 A4 D5! - -", DRUMS: "rim! . . open? - -"},
    ),
    "drum-roll": _suspense(2, {}),
    "suspense": _suspense(1.2, {}),
    "long-suspense": _suspense(1.7, {STRINGS: "G3+D4 Ab3+Eb4 A3+E4 Bb3+F4 B3+F#4"}),
    "reveal": Jingle(0.7, 1, {HIT: "C4+C5!", TIMPANI: "C3!", DRUMS: "kick+crash+cymbal!"}),
    "fanfare": Jingle(
        1.6,
        1.9,
        {
            TRUMPET: "G4 G4 G4 C5! - G4 D5! - B4 E5+G5! - - - - - - - -",
            BRASS: ". E4+G4 F4+G4 E4+G4+C5! - -",
            TUBA: ". C2 G2 C2! - -",
            TIMPANI: "G2 G2 G2 C3 - - G2 - - C3! C3? C3? C3? C3? C3 C3! - -",
            DRUMS: "snare snare snare kick+snare . . kick+snare . snare crash! - - - - - - - -",
        },
    ),
    "record": Jingle(
        2.1,
        2.5,
        {
            TRUMPET: "C5 C5 E5! - D5 D5 F5! - E5 G5 B5 - C6! - - - - - - -",
            BRASS: "E4+G4 F4+A4 G4+B4 G4+C5+E5! -",
            TUBULAR_BELLS: ". . . . . . C5! G4 C5! -",
            BELLS: ". " * 12 + "C6 E6 G6 C7 E7 C7 E7! -",
            TUBA: "C2 F2 G2 C2! -",
            DRUMS: "snare snare kick+snare . " * 2 + "snare " * 4 + "kick+crash! - - - - - - -",
        },
    ),
    "big-winners": Jingle(
        1.9,
        2.2,
        {
            HARP: "C4 E4 G4 C5 E5 G5 C6 E6" + " ." * 16,
            TRUMPET: "E5 F5 G5 A5! - G5 B5 - C6! - - - - - - -",
            BRASS: "C4+G4 - - F4+A4+C5! - - G4+B4+D5 - G4+C5+E5! - - - - - - -",
            BELLS: ". . . . . . . . C6 E6 G6 C7 G6 C7 - -",
            TUBA: "C2 - - F2 - - G2 - C2! - - - - - - -",
            DRUMS: "kick . . kick+splash . snare snare snare kick+crash! - - - - - - -",
        },
    ),
    "scumbags": Jingle(
        1.9,
        2.1,
        {
            replace(MUTED_TRUMPET, octave=1): SAD_TROMBONE,
            TROMBONE: SAD_TROMBONE,
            TUBA: ". . . . . . . . . Bb1! - - - - - - -",
        },
    ),
    "game-over": Jingle(
        1.2,
        1.5,
        {
            VIBRAPHONE: "C6 G5 E5 F5 D5 - C5+E5 - - -",
            CLARINET: "E5 C5 G4 Ab4 F4 - E4 - - -",
            PIZZICATO: "C3 . . F3 G2 . C3! - - -",
        },
    ),
    "prize": Jingle(
        1.3,
        1.6,
        {
            BELLS: "C6 E6 G6 D6 F6 A6 E6 G6 C7! G6 C7 G6 C7! - - -",
            XYLOPHONE: "C5 E5 G5 D5 F5 A5 E5 G5 C6! - - - - - - -",
            BRASS: "E4+G4 - - F4+A4 - - G4+B4 - E4+G4+C5! - - - - - - -",
            DRUMS: "jingle jingle jingle jingle kick+splash+triangle! - - -",
        },
    ),
}
