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
        audio = perform(bar, room=0.7).mean(axis=1)
        start = np.argmax(np.abs(audio) > 2 * AUDIBLE * np.abs(audio).max())
        fade = 0.04 if self.crescendo else min(0.35, self.seconds / 3)
        audio = studio.cut(audio[start:], self.seconds, fade=fade)
        return audio * studio.gain(np.linspace(-self.crescendo, 0, len(audio)))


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
    "drum-roll": Jingle(
        2,
        2,
        {
            ORCHESTRA_DRUMS: "snare! " + "snare " * 47,
            TIMPANI: "G2! " + "G2 " * 27,
        },
        crescendo=12,
    ),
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
