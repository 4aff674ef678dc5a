"""Game-show tension in A minor: a ticking clock, a heartbeat, and a melody that never resolves."""

from assets.audio.band import Player, Score, Section

PIANO = Player(0, level=-1, reverb=0.45, legato=0.98)
CELESTA = Player(8, level=-7, pan=0.35, octave=1, reverb=0.5)
HORNS = Player(60, pan=-0.2, legato=0.98, reverb=0.4)
PIZZICATO = Player(45, level=-5, pan=0.35)
HARP = Player(46, level=-8, pan=0.4, octave=1)
STRINGS = Player(44, level=-8, pan=-0.35, legato=0.98, reverb=0.4)
PULSE = Player(38, level=-5, legato=0.55, reverb=0)
TIMPANI = Player(47, level=-6, octave=1)
HEARTBEAT = Player(0, level=-8, reverb=0.1, drums=True)
CLOCK = Player(0, level=-14, pan=-0.3, drums=True)

CHORDS = "Am | Am | F | E7 | Am | Am | Dm | E7"
QUESTION = """
    A4! - - E5 - - D#5 E5 | C5 - B4 A4 | A4! - - F5 - - E5 F5 | B4 - - . |
    A4! - - E5 - - D#5 E5 | A5! - G5 E5 | F5 - - E5 - - D5 A4 | B4 - G#4 -
"""
CLIMB_CHORDS = "Dm | Am | Bb | Am | F | Dm | Bdim | E7"
CLIMB = """
    D4 - - F4 | E4 - A3 - | D4 - - F4 | E4 - A4 - |
    A4! - G4 F4 | A4! - F4 D4 | F4 - B4 - | B4! - G#4 -
"""

WAITING = {
    PULSE: "1! 1? 1 1? 1! 1? 8 1?",
    HEARTBEAT: "kick! kick? . . kick! kick? . .",
    CLOCK: "tick tock tick tock",
    STRINGS: "X",
}

ASKING = Section(CHORDS, {**WAITING, PIANO: QUESTION, PIZZICATO: "a c b c a c b c"})
RISING = Section(
    CLIMB_CHORDS,
    {
        **WAITING,
        HORNS: CLIMB,
        HARP: "a b c d e d c b a b c d e d c b",
        TIMPANI: "1! . . . . . . 1? |" * 7 + "1? " * 8 + "1 " * 6 + "1! 1!",
    },
)
ASKING_AGAIN = Section(
    CHORDS,
    {
        **ASKING.lines,
        CELESTA: QUESTION,
        TIMPANI: "1! | . | 1 | 1 . . 1?",
        CLOCK: "tick hat? hat hat? tock hat? hat hat? tick hat? hat hat? tock hat? hat hat",
    },
)

SCORE = Score(tempo=108, sections=(ASKING, RISING, ASKING_AGAIN))
