"""What the tests of Split or Steal share."""

from kiosk.core.state import replace

BOTH_SPLIT, BOTH_STEAL = ("split", "split"), ("steal", "steal")
FIRST_STEALS, SECOND_STEALS = ("steal", "split"), ("split", "steal")


def tap_picks(booth, picks, first=1):
    """Make a pick at each station in order, from the `first`."""
    for station, pick in enumerate(picks, start=first):
        booth.tap(f"p{station}.{'red' if pick == 'steal' else 'blue'}")


def play_until(booth, picks, phase):
    """Make a pick at each station in order, and wait for a phase."""
    tap_picks(booth, picks)
    booth.wait_for(phase)


def arrange(booth, index=0, **fields):
    """Change fields of a match in play, such as the House's character or its pick."""
    manager, game = booth.app.manager, booth.playing
    game = game.with_match(index, replace(game.matches[index], **fields))
    manager.screen = replace(manager.screen, game=game)


def phases(booth):
    """Return the phase of each match."""
    return [match["phase"] for match in booth.matches]
