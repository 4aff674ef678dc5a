"""A game's rules page, where players take their seats."""

from kiosk.core import ROLL, Button, Controls, Screen, cues, replace
from kiosk.core.button_labels import START
from kiosk.core.buttons import is_red, labels, station_of
from kiosk.core.screen import LONG_AGO, Done, Exit, StateFields
from kiosk.core.screen_context import ScreenContext, ScreenUpdate
from kiosk.games.game import JOIN, Game, Party, WayToPlay
from kiosk.games.registry import game_named, title_of
from kiosk.resources.assets import Music
from kiosk.screens.guests.seats import Guests, NamedSeats
from kiosk.screens.prize.wording import sign
from kiosk.stall import credits


class PartyReady(Exit, frozen=True):
    """The players have joined, and have pressed Roll to start."""

    party: Party
    guests: Guests


class RulesScreen(NamedSeats, frozen=True, kw_only=True):
    """The page before a game: red or blue joins, and Roll starts."""

    NAME = "rules"

    game: str
    since: float
    chooser: int = 0
    """The station that chose the game on the menu, or 0. It plays without having to join."""
    joined: tuple[int, ...] = ()
    sharing: bool = False
    """Whether two people will take turns at one station."""
    changed: float = LONG_AGO
    """When someone last joined."""

    @property
    def music(self) -> Music:
        return game_named(self.game).MUSIC

    @property
    def party(self) -> Party:
        """Who would play if the game started."""
        return Party(self.seated or (1,), seat_guessed=not self.seated, sharing=self.sharing)

    @property
    def players(self) -> tuple[int, ...]:
        return tuple(player.seat for player in self.party.players)

    @property
    def game_class(self) -> type[Game]:
        return game_named(self.game)

    @property
    def seated(self) -> tuple[int, ...]:
        """The stations that have joined, after the one that chose the game if there is room."""
        stations = dict.fromkeys(filter(None, (self.chooser, *self.joined)))
        return tuple(stations)[-game_named(self.game).MOST_PLAYERS :]

    def _with(self, station: int) -> "RulesScreen":
        """Return the page after a press to join at this station."""
        return replace(self, joined=replace(self, joined=(*self.joined, station)).seated)

    def ways_to_play(self, ctx: ScreenContext) -> tuple[WayToPlay, WayToPlay] | None:
        """Return what red and blue choose between, if there is one station and it can be shared."""
        return game_named(self.game).ONE_STATION if len(ctx.stations) == 1 else None

    def free_stations(self, ctx: ScreenContext) -> list[int]:
        """Return the stations that can still join, which is none once the game is full."""
        full = len(self.joined) == game_named(self.game).MOST_PLAYERS
        return [] if full else [each for each in ctx.stations if each not in self.joined]

    def headline(self, ctx: ScreenContext) -> str:
        return title_of(self.game)

    def state_fields(self, ctx: ScreenContext) -> StateFields:
        return {
            "game": self.game,
            "seats": [{"seat": station} for station in sorted({*self.joined, *self.guests})],
            "no_prize": sign([self.game], ctx, self.party.people).refusal,
        }

    def controls(self, ctx: ScreenContext) -> Controls:
        offered = self._offered(ctx).items()
        return {each: label for each, label in offered if not self.credits_needed(each, ctx)}

    def _offered(self, ctx: ScreenContext) -> Controls:
        """Return the controls for someone who has enough credits."""
        if ways := self.ways_to_play(ctx):
            return labels([1], ways[0].name, ways[1].name) | {ROLL: START}
        start = game_named(self.game).start_label(len(self.joined))
        return labels(self.free_stations(ctx), JOIN, JOIN) | {ROLL: start}

    def credits_needed(self, button: Button, ctx: ScreenContext) -> int:
        if button == ROLL:
            return credits.lacking(self.party.people, ctx)
        if self.ways_to_play(ctx):
            return credits.lacking(1 if is_red(button) else 2, ctx)
        joining = station_of(button) in self.free_stations(ctx)
        return credits.lacking(len(self._with(station_of(button)).joined), ctx) if joining else 0

    def press(self, button: Button, update: ScreenUpdate) -> Screen:
        if button == ROLL:
            update.play(cues.CHOOSE)
            return PartyReady(self.party, self.guests)
        update.play(cues.JOIN)
        if self.ways_to_play(update):
            return replace(self, joined=(1,), sharing=not is_red(button)).keeping_names(self)
        return replace(self._with(station_of(button)), changed=update.now).keeping_names(self)

    def undo(self, station: int, before: Screen) -> Screen:
        """Take back a choice of how to play at one station. A press that joined stands."""
        if isinstance(before, RulesScreen) and (self.sharing or before.sharing):
            return replace(self, sharing=before.sharing, guests=before.guests)
        return self

    def may_leave(self, station: int) -> bool:
        return True

    def ask_to_leave(self, station: int, before: Screen, update: ScreenUpdate) -> Screen:
        """Leave without asking, as nothing is at stake yet."""
        return Done()
