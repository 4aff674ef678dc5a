"""What the host reads aloud about Split or Steal. It is true whatever the pay-offs."""

from kiosk.games.api import N_, SpokenRules
from kiosk.games.split_or_steal.sounds import ASSETS

SPOKEN_RULES = SpokenRules(
    title=ASSETS.line("split-title", N_("Split or Steal. Who can you trust?")),
    steps=(
        (ASSETS.line("split-blue", N_("The blue button splits the points.")),),
        (ASSETS.line("split-red", N_("Press red to steal it for yourself.")),),
        (
            ASSETS.line("split-both-red", N_("If you both steal, nobody gets ahead.")),
            ASSETS.line("split-race", N_("Pick in secret, and race to the finish!")),
        ),
    ),
)
