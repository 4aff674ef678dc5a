"""The view of a Party in play."""

from kiosk.games.api import Context
from kiosk.games.party.rules import FINALE
from kiosk.games.party.state import Match
from kiosk.games.party.views import finale, lesson, pot_round, standings
from kiosk.graphics import Stage


def draw(stage: Stage, game: Match, ctx: Context) -> None:
    """Draw the scene for the game's phase and act."""
    if game.phase == "lesson":
        lesson.draw(stage, game)
    elif game.phase == "standings":
        standings.draw(stage, game)
    else:
        (finale if game.act == FINALE else pot_round).draw(stage, game, ctx)
