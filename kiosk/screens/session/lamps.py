"""The lamps during a game, which flash for a win."""

from collections.abc import Collection

from kiosk.animator import Animator
from kiosk.core import ROLL, Button, Context
from kiosk.core.buttons import blue, pair, red
from kiosk.games.game import Game

CELEBRATION = 1.4
"""Seconds for which a winner's lamps flash."""
CHASE = 0.2
"""Seconds for which all the red lamps, and then all the blue, are lit for a top win."""


def lit(
    game: Game, ended: float, controls: Collection[Button], ctx: Context, anim: Animator
) -> set[Button]:
    """Return the lit buttons. A winner's red and blue flash in turn, or all for a top win."""
    since, winners = (ended, game.outcome.winners) if game.outcome else game.last_win
    lamps = set(controls)
    if game.celebrating:
        sides = [red, blue]
        if not anim.reduced_motion:
            sides = [sides[anim.count(CHASE, since) % 2]]
        return lamps & {ROLL} | {side(station) for station in ctx.stations for side in sides}
    if winners and not anim.reduced_motion and anim.within(since, CELEBRATION):
        side = (red, blue)[anim.count(CELEBRATION / 6, since) % 2]
        lamps -= {button for station in winners for button in pair(station)}
        lamps |= set(map(side, winners))
    return lamps
