"""The screen for choosing a game."""

from kiosk.core import N_, ROLL, Button, Context, Controls, Screen, Update, cues
from kiosk.core.buttons import direction_of, labels, station_of
from kiosk.core.screen import LONG_AGO, StateFields
from kiosk.games.registry import on_menu, title_of
from kiosk.screens.prize.wording import sign
from kiosk.screens.rules.screen import RulesScreen


class MenuScreen(Screen, frozen=True, kw_only=True):
    """The menu: red and blue move the highlight, and Roll opens that game's rules page."""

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
    def open(cls, update: Update, game: str = "") -> "MenuScreen":
        """Return the menu with this game highlighted, or else the first, and speak its prompt."""
        games = on_menu(update.settings)
        update.say(cues.CHOOSE_GAME)
        return cls(game=game if game in games else games[0], moved=update.now)

    def headline(self, ctx: Context) -> str:
        return title_of(self.game)

    def state_fields(self, ctx: Context) -> StateFields:
        return {"item": self.game, "no_prize": sign([self.game], ctx).refusal}

    def controls(self, ctx: Context) -> Controls:
        choice = len(on_menu(ctx.settings)) > 1
        stations = ctx.stations if choice else ()
        return labels(stations, N_("Previous"), N_("Next")) | {ROLL: N_("Play")}

    def press(self, button: Button, update: Update) -> Screen:
        if button == ROLL:
            update.play(cues.CHOOSE)
            update.say()
            return RulesScreen(game=self.game, chooser=self.station, since=update.now)
        update.play(cues.MOVE)
        games = on_menu(update.settings)
        game = games[(games.index(self.game) + direction_of(button)) % len(games)]
        return MenuScreen(game=game, last=self.game, moved=update.now, station=station_of(button))
