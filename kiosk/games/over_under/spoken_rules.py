"""What the host reads aloud about Over/Under. It is true whatever the settings."""

from kiosk.games.api import N_, SpokenRules, cues
from kiosk.games.over_under.lines import ASSETS

SPOKEN_RULES = SpokenRules(
    title=ASSETS.line("over-under-title", N_("Will the dice be over seven, or under?")),
    steps=(
        (
            ASSETS.line("over-under-guess", N_("Guess what two dice will add up to.")),
            ASSETS.line("over-under-spots", N_("Blue picks under, over, or exactly seven.")),
        ),
        (cues.PRESS_FOR_MORE,),
        (ASSETS.line("over-under-throw", N_("Throw the dice. Guess right, and you win!")),),
    ),
)
