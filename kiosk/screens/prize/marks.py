"""The `marks` field of the `state` line of `kiosk replay`."""

from kiosk.core import Context, Screen
from kiosk.games import awards
from kiosk.games.registry import game_named, on_menu
from kiosk.screens.prize.screen import PrizeScreen
from kiosk.screens.rules.screen import RulesScreen
from kiosk.screens.session.screen import Session


def shown_marks(screen: Screen, ctx: Context) -> list[int | None]:
    """Return each size's mark, or None if it is not on offer.

    They are those of the go in progress, of the game on the rules page, or else of the whole menu.
    """
    behind = screen.behind if isinstance(screen, PrizeScreen) else screen
    if isinstance(behind, Session):
        ladders = {type(behind.game): awards.ladder(behind.game, ctx)}
    else:
        names = (screen.game,) if isinstance(screen, RulesScreen) else on_menu(ctx.settings)
        ladders = {game: awards.next_ladder(game, ctx) for game in map(game_named, names)}
    marks = {
        offer.size: offer.mark
        for game, ladder in ladders.items()
        for offer in awards.promised(game, ladder.offers, ctx)
    }
    return [marks.get(size) for size in range(max(ladder.sizes for ladder in ladders.values()))]
