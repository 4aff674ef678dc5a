"""What the tests of Split or Steal share."""

from kiosk.core.state import replace

BOTH_SPLIT, BOTH_STEAL = ("split", "split"), ("steal", "steal")
FIRST_STEALS, SECOND_STEALS = ("steal", "split"), ("split", "steal")


def play_until(booth, picks, phase):
    """Make a pick at each station in order, and wait for a phase."""
    for station, pick in enumerate(picks, start=1):
        booth.tap(f"p{station}.{'red' if pick == 'steal' else 'blue'}")
    booth.wait_for(phase)


def arrange(booth, **fields):
    """Change fields of the game in play, such as the House's character or its pick."""
    manager = booth.app.manager
    manager.screen = replace(manager.screen, game=replace(manager.screen.game, **fields))
