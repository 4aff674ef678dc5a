"""A circus galop in C: a trumpet tune over an oom-pah band, and a chorus for the xylophone."""

from assets.audio.band import Player, Score, Section

TRUMPET = Player(56, pan=-0.1, legato=0.8)
XYLOPHONE = Player(13, pan=0.2)
BELLS = Player(9, level=-7, pan=0.4, octave=1)
TROMBONE = Player(57, level=-6, pan=-0.35)
BRASS = Player(61, level=-7, pan=0.3, legato=0.5)
TUBA = Player(58, level=-4, legato=0.6, reverb=0.05)
DRUMS = Player(0, level=-5, reverb=0.1, drums=True)
TAMBOURINE = Player(0, level=-14, pan=-0.4, drums=True)

CHORDS = "C | C | F | C | C A7 | D7 | G7 | C"
TUNE = """
    C5! - G4 C5 E5! - C5 E5 | G5! - - E5 G5! - . . | A5! - F5 A5 C6! - A5 F5 |
    G5! - E5 C5 G5! - . . | E5! - G5 E5 C#5! - E5 G5 | F#5! - D5 F#5 A5! - F#5 D5 |
    G5! G5 F5 F5 D5 D5 B4 D5 | C5! . G5! . C6! - . .
"""
CHORUS_CHORDS = "F | F | C | C | D7 | D7 | G | G7"
CHORUS_TUNE = """
    A5! C6 A5 F5 A5! C6 F6! . | F6! E6 D6 C6 A5! . C6 . |
    G5! C6 G5 E5 G5! C6 E6! . | E6! D6 C6 G5 E5! . G5 . |
    F#5! A5 F#5 D5 F#5! A5 D6! . | D6! C6 A5 F#5 A5! . C6 . |
    B5! G5 B5 D6 G6! . D6 . | F6! D6 B5 G5 F5 G5 A5 B5
"""
COUNTER_TUNE = "F3 A3 | C4 A3 | G3 E3 | G3 C4 | A3 F#3 | A3 C4 | B3 D4 | B3 G3"

BEAT = "kick snare? kick snare kick snare? kick snare"
OPENING = "kick+crash! snare? kick snare kick snare? kick snare"
FILL = (
    "kick+snare! . snare? snare? kick+snare! . snare? snare? snare snare snare snare snare! . . ."
)
BAND = {
    TUBA: "1! 5 1 5",
    BRASS: ". X . X . X . X",
    DRUMS: f"{OPENING} |" + f"{BEAT} |" * 6 + FILL,
    TAMBOURINE: ". jingle . jingle!",
}

VERSE = Section(CHORDS, {**BAND, TRUMPET: TUNE, BELLS: TUNE})
CHORUS = Section(CHORUS_CHORDS, {**BAND, XYLOPHONE: CHORUS_TUNE, TROMBONE: COUNTER_TUNE})
LAST_VERSE = Section(CHORDS, {**VERSE.lines, XYLOPHONE: TUNE})

SCORE = Score(tempo=160, sections=(VERSE, CHORUS, LAST_VERSE))
