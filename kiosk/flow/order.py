"""The order of a go: menu, rules, game, prizes, initials, and then the scores or a rematch."""

from kiosk.core import Screen, ScreenUpdate, cues, replace
from kiosk.core.screen import Exit, Vacated
from kiosk.core.state import State
from kiosk.games.registry import on_menu
from kiosk.screens.attract.screen import AttractScreen
from kiosk.screens.menu.screen import GameChosen, MenuScreen
from kiosk.screens.prize.screen import PrizeScreen
from kiosk.screens.rematch.offer import Rematch
from kiosk.screens.rematch.screen import RematchReady, RematchScreen
from kiosk.screens.rules.screen import PartyReady, RulesScreen
from kiosk.screens.scores.screen import InitialsScreen, ScoresScreen, Signed
from kiosk.screens.session.results import Rewards
from kiosk.screens.session.screen import GameOver, LeaversWon, Session
from kiosk.stall.placings import Placing
from kiosk.stall.prizes import Win, is_unclaimed


class Flow(State, frozen=True, kw_only=True):
    """What is still to come after the current screen. It is saved with that screen."""

    game: str = ""
    """The game that was chosen."""

    wins: tuple[Win, ...] = ()
    """The prizes and consolations to claim."""

    session: Session | None = None
    """The game that goes on once its leavers have claimed theirs."""

    placings: tuple[Placing, ...] = ()
    """The high scores to sign."""

    signed: tuple[str, ...] = ()
    """The ids of those that have been signed, for the table to highlight."""

    rematch: Rematch | None = None
    """The rematch that has been asked for."""

    def after(self, ending: Exit, update: ScreenUpdate) -> tuple["Flow", Screen]:
        """Return the screen that follows one that has ended like this, and what is left to come."""
        match ending:
            case Vacated():
                return Flow(), AttractScreen.open(update)
            case GameChosen(game, station):
                return Flow(game=game), RulesScreen(game=game, chooser=station, since=update.now)
            case PartyReady(party):
                return self, Session.start(self.game, party, update)
            case RematchReady(party, crowns):
                return self, replace(Session.start(self.game, party, update), crowns_before=crowns)
            case LeaversWon(session, wins):
                return Flow(game=session.game.NAME, wins=wins, session=session)._next(update)
            case GameOver(game, Rewards(wins, placings), rematch):
                return Flow(game=game, wins=wins, placings=placings, rematch=rematch)._next(update)
            case Signed(score):
                return replace(self, signed=(*self.signed, score))._next(update)
        return self._next(update)

    def _next(self, update: ScreenUpdate) -> tuple["Flow", Screen]:
        """Return the next screen, skipping any prize or score that the operator has dealt with."""
        if wins := [win for win in self.wins if is_unclaimed(win, update.books)]:
            return replace(self, wins=tuple(wins[1:])), PrizeScreen.open(wins[0], update)
        if self.session:
            return Flow(game=self.game), self.session
        if placings := [each for each in self.placings if each.is_on_the_board(update.books)]:
            if not self.signed:
                update.say(cues.HIGH_SCORE)
            return replace(self, placings=tuple(placings[1:])), InitialsScreen(placing=placings[0])
        if self.rematch and self.game in on_menu(update.settings):
            return Flow(game=self.game), RematchScreen.open(self.game, self.rematch, update)
        if self.signed:
            table = ScoresScreen(game=self.game, since=update.now, fresh=self.signed)
            return Flow(game=self.game), table
        return Flow(), MenuScreen.open(update, self.game)
