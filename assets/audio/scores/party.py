"""One theme in C for Party's three acts: an easy stroll, a big band, and a chase in the minor."""

from dataclasses import replace

from assets.audio.band import Player, Score, Section

CHORDS = "C | Am | F | G | C | E7 | F G | C"
THEME = """
    G4 C5 . E5 G5! - E5 G5 | A5! - E5 C5 - - . . | A4 C5 . F5 A5! - F5 A5 | B5! - G5 D5 - - . . |
    G4 C5 . E5 G5! - E5 G5 | B5! - G#5 E5 - D5 E5 . | F5 A5 C6! A5 G5 B5 D6! B5 | C6! G5 C5! .
"""
ANSWER_CHORDS = "Am | Em | F | C | Dm | Am | D7 | G7"
ANSWER = """
    E5! - - C5 - - A4 C5 | B4 - - G4 - - . . | F5! - - C5 - - A4 C5 | E5 - - G5 - - . . |
    F5! - - D5 - - A4 D5 | E5 - - C5 - - . . | D5 . F#5 . A5! - F#5 D5 | G5! . F5 . D5 . B4 .
"""
FILL = "kick . snare . snare . snare? snare high high low low floor floor snare! ."

# Act 1: a xylophone and a whistled answer, over a tuba.

XYLOPHONE = Player(13, pan=-0.1)
WHISTLE = Player(78, level=-1, pan=0.2, legato=0.85)
BELLS = Player(9, level=-8, pan=0.35, octave=1)
UKULELE = Player(24, level=-7, pan=-0.4, legato=0.5)
PIZZICATO = Player(45, level=-9, pan=0.4)
TUBA = Player(58, level=-5, legato=0.6, reverb=0.05)
CLAPS = Player(0, level=-9, reverb=0.15, drums=True)

STROLL = {
    TUBA: "1! . 5 . | 1! . 5 >",
    UKULELE: ". . X X? . X? X .",
    CLAPS: "kick shaker? clap shaker? kick shaker? clap+jingle shaker?",
}
OPENING = Section(CHORDS, {**STROLL, XYLOPHONE: THEME})
WHISTLED = Section(ANSWER_CHORDS, {**STROLL, WHISTLE: ANSWER, PIZZICATO: "a b c b"})
TOGETHER = Section(CHORDS, {**OPENING.lines, BELLS: THEME, PIZZICATO: "a b c b"})

FIRST_ACT = Score(tempo=116, swing=0.58, sections=(OPENING, WHISTLED, TOGETHER))

# Act 2: brass takes the theme, over a running bass and a full kit.

TRUMPET = Player(56, pan=-0.15, legato=0.8)
SAXOPHONE = Player(65, pan=0.2, legato=0.9)
TROMBONE = Player(57, level=-5, pan=0.25, octave=-1, legato=0.8)
BRASS = Player(61, level=-6, pan=0.4, legato=0.6)
PIANO = Player(1, level=-7, pan=-0.4, legato=0.6)
ORGAN = Player(17, level=-11, pan=-0.3)
BASS = Player(33, level=-3, legato=0.75, reverb=0)
DRUMS = Player(0, level=-4, reverb=0.1, drums=True)

DANCE = "kick+hat open? kick+snare+clap open? kick+hat open? kick+snare+clap open?"
BAND = {
    BASS: "1! 8 1 8 5 8 3 5 | 1! 8 1 8 5 3 1 >",
    PIANO: "X! . . X . X X? .",
    DRUMS: "kick+crash kick+snare kick kick+snare |" + f"{DANCE} |" * 6 + FILL,
}
HEAD = Section(CHORDS, {**BAND, TRUMPET: THEME, BRASS: ". | . . . . . X! . X"})
BRIDGE = Section(ANSWER_CHORDS, {**BAND, SAXOPHONE: ANSWER, ORGAN: "X", BRASS: ". | . . . X!"})
SHOUT = Section(
    CHORDS, {**HEAD.lines, TROMBONE: THEME, replace(XYLOPHONE, level=-5): THEME, ORGAN: "X"}
)

SECOND_ACT = Score(tempo=148, swing=0.54, sections=(HEAD, BRIDGE, SHOUT))

# The finale: players talk over it, so the theme keeps below and above their voices.

MINOR_CHORDS = "Cm | Ab | Fm | G | Cm | Eb | Ab G | G7"
MINOR_THEME = """
    G4 C5 . Eb5 G5! - Eb5 G5 | Ab5! - Eb5 C5 - - . . | Ab4 C5 . F5 Ab5! - F5 Ab5 |
    B5! - G5 D5 - - . . | G4 C5 . Eb5 G5! - Eb5 G5 | Bb5! - G5 Eb5 - D5 Eb5 . |
    Eb5 Ab5 C6! Ab5 G5 B5 D6! B5 | G5! F5 D5 B4
"""
CLIMB_CHORDS = "Cm | Cm | Db | Db | Ddim | Eb | Fm | G"

LOW_STRINGS = Player(45, level=-2, pan=-0.2, octave=-2)
CELESTA = Player(8, level=-11, pan=0.35, octave=2, reverb=0.45)
TREMOLO = Player(44, level=-13, pan=-0.35, octave=-1, legato=0.98, reverb=0.4)
PULSE = Player(38, level=-2, legato=0.5, reverb=0)
TIMPANI = Player(47, level=-6, octave=1)
TOMS = Player(0, level=-3, reverb=0.1, drums=True)
HATS = Player(0, level=-10, pan=0.3, reverb=0.1, drums=True)

CHASE = {
    PULSE: "1! 1? 1 1! 1? 1 8! 1",
    TOMS: "kick! . kick floor? kick! . kick+floor floor?",
    HATS: "hat! hat? hat hat? " * 3 + "hat! hat? open hat?",
}
STALKING = Section(MINOR_CHORDS, {**CHASE, LOW_STRINGS: MINOR_THEME})
CLIMBING = Section(
    CLIMB_CHORDS,
    {
        **CHASE,
        TREMOLO: "X",
        CELESTA: "c? . . b? . . a? .",
        TIMPANI: "1! . . 1 . . 1 . |" * 7 + "1? " * 8 + "1 " * 6 + "1! 1!",
    },
)
CLOSING_IN = Section(
    MINOR_CHORDS, {**STALKING.lines, CELESTA: MINOR_THEME, TREMOLO: "X", TIMPANI: "1! | . . . 1?"}
)

FINALE = Score(tempo=156, sections=(STALKING, CLIMBING, CLOSING_IN))
