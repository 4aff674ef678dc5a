"""The game's own drawing, in parts for `Stage.part`. It is built from `assets/art/set.svg`."""

from kiosk.games.split_or_steal.sounds import ASSETS

SET = ASSETS.drawing("set")
