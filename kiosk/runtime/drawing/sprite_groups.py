"""Which group each screen's sprites are in, and which groups are kept ready to draw.

Each game is a group too, under its own name. `Packer` compresses the groups that are not ready.
"""

from kiosk.contest import final as finals
from kiosk.core import Screen, ScreenContext
from kiosk.flow.manager import ScreenManager
from kiosk.graphics.render.packing import ALWAYS
from kiosk.screens.attract.screen import AttractScreen
from kiosk.screens.final.call import CallScreen
from kiosk.screens.final.champion import ChampionScreen
from kiosk.screens.menu.screen import MenuScreen
from kiosk.screens.prize.screen import PrizeScreen
from kiosk.screens.rematch.screen import RematchScreen
from kiosk.screens.rules.open_table import OpenTable
from kiosk.screens.rules.screen import RulesScreen
from kiosk.screens.scores.screen import InitialsScreen, ScoresScreen
from kiosk.screens.service.page import ServicePage
from kiosk.screens.session.screen import Session

ATTRACT, BEFORE_A_GAME, AFTER_A_GAME = "in attract", "before a game", "after a game"
FINAL, RESULTS = "round the final", "the class results"
SELDOM = "seldom drawn"
"""The group that is never kept ready: the operator's pages, and poses and letters just in case."""


def group_of(screen: Screen) -> str:
    """Return the group of a screen's sprites."""
    match screen:
        case Session() | OpenTable():
            return screen.game.NAME
        case AttractScreen():
            return ATTRACT
        case RulesScreen():
            return BEFORE_A_GAME
        case CallScreen() | ChampionScreen():
            return FINAL
        case PrizeScreen() | InitialsScreen() | ScoresScreen() | RematchScreen():
            return AFTER_A_GAME
    return SELDOM if isinstance(screen, ServicePage) else ALWAYS


def at_hand(manager: ScreenManager, ctx: ScreenContext) -> tuple[str, ...]:
    """Return the groups that this screen or the next may need, the most urgent first."""
    game, quick = manager.flow.game, ctx.settings.booth.quick
    match screen := manager.screen:
        case AttractScreen():
            return ATTRACT, screen.game(ctx)
        case MenuScreen():  # In a quick go, no rules page comes before the game.
            return BEFORE_A_GAME, screen.game * quick
        case CallScreen() | Session(counted=False):
            return group_of(screen), FINAL, finals.GAME
        case Session(game=playing) if playing.outcome:
            return playing.NAME, AFTER_A_GAME, ATTRACT * quick
        case Session() | OpenTable():
            return (screen.game.NAME,)
        case ServicePage():
            return RESULTS * (screen.name == "results"), game or ATTRACT
    return group_of(screen), game
