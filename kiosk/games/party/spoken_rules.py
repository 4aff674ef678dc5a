"""What the host reads aloud about Party."""

from kiosk.games.api import N_, SpokenRules
from kiosk.games.party.sounds import ASSETS

SPOKEN_RULES = SpokenRules(
    title=ASSETS.line("party-title", N_("The party is three games in one.")),
    steps=(
        (ASSETS.line("party-in-secret", N_("Pick red or blue, in secret.")),),
        (ASSETS.line("party-dare", N_("Dare to pick what nobody else does!")),),
        (
            ASSETS.line("party-be-right", N_("Those who are right share the stars.")),
            ASSETS.line("party-most-stars", N_("Get the most stars to win the crown.")),
        ),
    ),
)
