"""The screen for choosing a game."""

from kiosk.core import N_, ROLL, Button, Controls, Screen, ScreenContext, ScreenUpdate, _, cues
from kiosk.core.button_labels import PLAY, PREVIOUS
from kiosk.core.buttons import direction_of, labels, station_of
from kiosk.core.screen import LONG_AGO, Exit, StateFields
from kiosk.games.registry import on_menu, title_of
from kiosk.screens.prize.wording import sign
from kiosk.settings.schema import Settings
from kiosk.stall.measures import GAMES

RESULTS = "class results"
"""The item that opens the class results. No game can have this name."""


def items(settings: Settings) -> tuple[str, ...]:
    """Return what the menu offers: the games, and then the class results if they are on."""
    return *on_menu(settings), *[RESULTS] * settings.booth.class_results


class GameChosen(Exit, frozen=True):
    """A game has been chosen, at this station or, if only Roll was pressed, at 0."""

    game: str
    station: int


class MenuScreen(Screen, frozen=True, kw_only=True):
    """The menu: red and blue move the highlight, and Roll chooses."""

    NAME = "menu"

    game: str
    """The highlighted game, or `RESULTS`."""
    last: str = ""
    """The game that was highlighted before."""
    moved: float = LONG_AGO
    """When the highlight last moved, or the menu opened."""
    station: int = 0
    """The station that last moved the highlight, or 0."""

    @classmethod
    def open(cls, update: ScreenUpdate, game: str = "") -> "MenuScreen":
        """Return the menu with this game highlighted, or else the first, and speak its prompt.

        After a game any class results are highlighted instead, so that one press shows them.
        """
        games = items(update.settings)
        if RESULTS in games and update.books.event[GAMES][game]:
            game = RESULTS
        update.say(cues.CHOOSE_GAME)
        return cls(game=game if game in games else games[0], moved=update.now)

    def headline(self, ctx: ScreenContext) -> str:
        return _("Class results") if self.game == RESULTS else title_of(self.game)

    def state_fields(self, ctx: ScreenContext) -> StateFields:
        if self.game == RESULTS:
            return {"item": "results", "no_prize": ""}
        return {"item": self.game, "no_prize": sign([self.game], ctx).refusal}

    def controls(self, ctx: ScreenContext) -> Controls:
        choice = len(items(ctx.settings)) > 1
        stations = ctx.stations if choice else ()
        on_roll = N_("Show") if self.game == RESULTS else PLAY
        return labels(stations, PREVIOUS, N_("Next")) | {ROLL: on_roll}

    def press(self, button: Button, update: ScreenUpdate) -> Screen:
        if button == ROLL:
            update.play(cues.CHOOSE)
            update.say()
            if self.game == RESULTS:
                return self._results(update)
            return GameChosen(self.game, self.station)
        update.play(cues.MOVE)
        games = items(update.settings)
        game = games[(games.index(self.game) + direction_of(button)) % len(games)]
        return MenuScreen(game=game, last=self.game, moved=update.now, station=station_of(button))

    def _results(self, update: ScreenUpdate) -> Screen:
        """Return the class results, which come back to this menu."""
        from kiosk.screens.service.results.screen import ResultsScreen  # Start-up need not wait.

        return ResultsScreen(menu=self).opened(update)
