"""The order of a go: menu, rules, game, prizes, names, initials, and then the scores or a rematch.

A quick go is the open table, the game and any initials. Its podium gives the prizes.
"""

from kiosk.core import Screen, ScreenUpdate, cues, replace
from kiosk.core.screen import Exit, Vacated
from kiosk.core.state import State
from kiosk.flow import final
from kiosk.games.registry import game_named, on_menu
from kiosk.screens.attract.screen import AttractScreen
from kiosk.screens.final.call import FinalReady
from kiosk.screens.guests.initials import sign_for_guests
from kiosk.screens.guests.screen import CardNameScreen
from kiosk.screens.guests.seats import Guests
from kiosk.screens.menu.screen import GameChosen, MenuScreen
from kiosk.screens.prize.screen import PrizeScreen
from kiosk.screens.rematch.offer import Rematch
from kiosk.screens.rematch.screen import RematchReady, RematchScreen
from kiosk.screens.rules.open_table import OpenTable
from kiosk.screens.rules.screen import PartyReady, RulesScreen
from kiosk.screens.scores.screen import InitialsScreen, ScoresScreen, Signed
from kiosk.screens.session.results import Rewards
from kiosk.screens.session.screen import GameOver, LeaversWon, Session
from kiosk.stall import credits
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

    quick: bool = False
    """Whether a quick go has ended, so that the kiosk makes ready for the next player."""

    guests: Guests = {}  # noqa: RUF012 - msgspec copies an empty default
    """The guests who played the game that has ended."""

    gone: tuple[int, ...] = ()
    """The players who may have walked away. A rematch drops their names, so it uses up no go."""

    def after(self, ending: Exit, update: ScreenUpdate) -> tuple["Flow", Screen]:
        """Return the screen that follows one that has ended like this, and what is left to come."""
        match ending:
            case Vacated():
                return Flow(), final.call(update) or AttractScreen.open(update)
            case FinalReady():
                return Flow(), final.match(ending, update)
            case GameChosen(game, station):
                return Flow(game=game), _rules(game, station, update)
            case PartyReady(party, guests):
                return self, Session.start(self.game, party, update, guests=guests)
            case RematchReady(party, crowns):
                named = self.guests if update.settings.guests.enabled else {}
                again = Session.start(self.game, party, update, guests=named)
                return Flow(game=self.game), replace(again, crowns_before=crowns)
            case LeaversWon(session, wins):
                return Flow(game=session.game.NAME, wins=wins, session=session)._next(update)
            case GameOver(game, Rewards(wins, placings), rematch, quick, guests, gone):
                flow = Flow(game=game, wins=wins, placings=placings, rematch=rematch, quick=quick)
                return replace(flow, guests=guests, gone=gone)._next(update)
            case Signed(score):
                return replace(self, signed=(*self.signed, score))._next(update)
        return self._next(update)

    def _next(self, update: ScreenUpdate) -> tuple["Flow", Screen]:
        """Return the next screen, skipping any prize or score that the operator has dealt with."""
        if wins := [win for win in self.wins if is_unclaimed(win, update.books)]:
            return replace(self, wins=tuple(wins[1:])), PrizeScreen.open(wins[0], update)
        if self.session:
            return Flow(game=self.game), self.session
        if asking := CardNameScreen.open(self.guests, update):
            return self, asking
        placings = [each for each in self.placings if each.is_on_the_board(update.books)]
        if placings := sign_for_guests(placings, self.guests, update):
            if not self.signed:
                update.say(cues.HIGH_SCORE)
            return replace(self, placings=tuple(placings[1:])), InitialsScreen(placing=placings[0])
        if call := final.call(update):
            return Flow(), call
        if self.rematch and self.game in on_menu(update.settings):
            calling = RematchScreen.open(self.game, self.rematch, update)
            guests = {seat: guest for seat, guest in self.guests.items() if seat not in self.gone}
            return Flow(game=self.game, guests=guests), calling
        only = _only_game(update)
        to_results = update.settings.booth.class_results  # The menu has them one press away.
        if self.quick and not to_results and (not only or credits.lacking(1, update)):
            return Flow(), AttractScreen.open(update)
        if self.signed and not self.quick:
            table = ScoresScreen(game=self.game, since=update.now, fresh=self.signed)
            return Flow(game=self.game), table
        if only:
            return Flow(game=only), _rules(only, 0, update, after_a_go=self.quick)
        return Flow(), MenuScreen.open(update, self.game)


def _only_game(update: ScreenUpdate) -> str:
    """Return the game to open in place of the menu, or "" if guests have a choice to make."""
    booth, (first, *others) = update.settings.booth, on_menu(update.settings)
    return first if booth.quick and not (others or booth.class_results) else ""


def _rules(game: str, station: int, update: ScreenUpdate, *, after_a_go: bool = False) -> Screen:
    """Return the screen at which people join a game. `station` has chosen it, or is 0."""
    if update.settings.booth.quick and game_named(game).has_quick_table():
        table = OpenTable.open(game, (station,) if station else (), update)
        return replace(table, after_a_go=after_a_go)
    return RulesScreen(game=game, chooser=station, since=update.now)
