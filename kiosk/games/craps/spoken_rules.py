"""What the host reads aloud about Craps. It is true at every table."""

from kiosk.games.api import N_, SpokenRules, cues
from kiosk.games.craps.calls import ASSETS

SPOKEN_RULES = SpokenRules(
    title=ASSETS.line("craps-title", N_("In craps, you must beat the seven!")),
    steps=(
        (
            cues.PRESS_FOR_MORE,
            ASSETS.line("craps-first-wins", N_("On the first throw, seven or eleven wins.")),
            ASSETS.line("craps-first-loses", N_("Two, three or twelve loses.")),
        ),
        (ASSETS.line("craps-point", N_("Any other number becomes your point.")),),
        (
            ASSETS.line("craps-make-it", N_("Throw it again before a seven, and you win!")),
            cues.PRESS_TO_MOVE,
        ),
    ),
)
