"""The screen for choosing a game."""

from kiosk.core import N_, ROLL, Button, Controls, Screen, ScreenContext, ScreenUpdate, cues
from kiosk.core.buttons import direction_of, labels, station_of
from kiosk.core.screen import LONG_AGO, Exit, StateFields
from kiosk.games.registry import on_menu, title_of
from kiosk.screens.prize.wording import sign


class GameChosen(Exit, frozen=True):
    """A game has been chosen, at this station or, if only Roll was pressed, at 0."""

    game: str
    station: int


class MenuScreen(Screen, frozen=True, kw_only=True):
    """The menu: red and blue move the highlight, and Roll chooses."""

    NAME = "menu"

    game: str
    """The highlighted game."""
    last: str = ""
    """The game that was highlighted before."""
    moved: float = LONG_AGO
    """When the highlight last moved, or the menu opened."""
    station: int = 0
    """The station that last moved the highlight, or 0."""

    @classmethod
    def open(cls, update: ScreenUpdate, game: str = "") -> "MenuScreen":
        """Return the menu with this game highlighted, or else the first, and speak its prompt."""
        games = on_menu(update.settings)
        update.say(cues.CHOOSE_GAME)
        return cls(game=game if game in games else games[0], moved=update.now)

    def headline(self, ctx: ScreenContext) -> str:
        return title_of(self.game)

    def state_fields(self, ctx: ScreenContext) -> StateFields:
        return {"item": self.game, "no_prize": sign([self.game], ctx).refusal}

    def controls(self, ctx: ScreenContext) -> Controls:
        choice = len(on_menu(ctx.settings)) > 1
        stations = ctx.stations if choice else ()
        return labels(stations, N_("Previous"), N_("Next")) | {ROLL: N_("Play")}

    def press(self, button: Button, update: ScreenUpdate) -> Screen:
        if button == ROLL:
            update.play(cues.CHOOSE)
            update.say()
            return GameChosen(self.game, self.station)
        update.play(cues.MOVE)
        games = on_menu(update.settings)
        game = games[(games.index(self.game) + direction_of(button)) % len(games)]
        return MenuScreen(game=game, last=self.game, moved=update.now, station=station_of(button))
