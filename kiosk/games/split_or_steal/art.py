"""The game's own drawings, and the colour and buttons that its views share."""

from kiosk.games.api import N_, ButtonKind
from kiosk.games.split_or_steal.rules import Pick
from kiosk.games.split_or_steal.sounds import ASSETS

BALL, SET = ASSETS.drawing("ball"), ASSETS.drawing("set")
"""Parts for `Stage.part`, from `assets/art/`."""
COLOUR = (104, 24, 92)
"""The colour of the game's card on the menu."""
BUTTONS: dict[Pick, ButtonKind] = {"steal": "red", "split": "blue"}
WORDS: dict[Pick, str] = {"steal": N_("Steal"), "split": N_("Split")}
