"""Helpers for a game's own tests, which play it through the real kiosk on virtual time.

`check_game(PLUGIN)` plays it at random, and a `GameTest` plays it from a script. They need no
display and no particular test runner, and the game need not be installed.
"""

from kiosk.testing.errors import GameError
from kiosk.testing.random_play import check_game
from kiosk.testing.scripted import GameTest

__all__ = ["GameError", "GameTest", "check_game"]
