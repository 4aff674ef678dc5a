"""The game's own drawings, and the colour that its views share."""

from kiosk.games.split_or_steal.sounds import ASSETS

SET = ASSETS.drawing("set")
"""Parts for `Stage.part`, from `assets/art/`."""
COLOUR = (104, 24, 92)
"""The colour of the game's card on the menu."""
