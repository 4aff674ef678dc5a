"""The table before a quick go's first throw, which takes the place of the rules page."""

from collections.abc import Callable
from functools import partial

from kiosk.core import ROLL, Button, Controls, Screen, Update, cues, replace
from kiosk.core.buttons import station_of
from kiosk.core.screen import LONG_AGO, Done, StateFields, upcoming
from kiosk.core.screen_context import ScreenContext, ScreenUpdate
from kiosk.core.tapping import RED_QUIET
from kiosk.games.game import JOIN, Game, Party
from kiosk.games.registry import game_named, title_of
from kiosk.resources.assets import Music
from kiosk.screens.guests.seats import NamedSeats
from kiosk.screens.prize.wording import sign
from kiosk.screens.session.screen import Session
from kiosk.stall import credits, goes


class OpenTable(NamedSeats, frozen=True, kw_only=True):
    """A game at which people join and bet. Nothing is spent or stored until it becomes a `Session`.

    That happens at the first move that records anything, which is the first throw.
    """

    NAME = "rules"

    game: Game
    since: float
    seat_guessed: bool = False
    """Whether no station has been pressed, so that the only seat goes to the first that is."""
    after_a_go: bool = False
    """Whether it has opened by itself, while the last player may still be tapping Roll."""

    @classmethod
    def open(cls, name: str, stations: tuple[int, ...], update: ScreenUpdate) -> "OpenTable":
        """Return a new table with these stations seated or, if there are none, the first."""
        party = Party(stations or (1,), seat_guessed=not stations)
        game = update.run_game_move(partial(game_named(name).start, party))
        return cls(game=game, since=update.now, seat_guessed=party.seat_guessed)

    @property
    def scene(self) -> str:
        """The scene's id. It is that of the game in play, so no wipe hides the first throw."""
        return self.game.NAME

    @property
    def music(self) -> Music:
        return self.game.current_music

    @property
    def occupied(self) -> tuple[int, ...]:
        return self.game.occupied

    @property
    def players(self) -> tuple[int, ...]:
        return self.game.occupied

    @property
    def game_class(self) -> type[Game]:
        return type(self.game)

    def headline(self, ctx: ScreenContext) -> str:
        return title_of(self.game.NAME)

    def state_fields(self, ctx: ScreenContext) -> StateFields:
        name, prompts = self.game.NAME, self.game.prompts(ctx.for_game())
        return self.game.state_fields() | {
            "game": name,
            "prompts": {station: list(lines) for station, lines in prompts.items()},
            "no_prize": sign([name], ctx, len(self.game.occupied)).refusal,
        }

    def _roll_opens(self, ctx: ScreenContext) -> float:
        """Return when Roll works. After a go it must be left alone, or it would spend a credit."""
        if not self.after_a_go:
            return LONG_AGO
        return max(self.since, ctx.last_refused.get(ROLL, LONG_AGO)) + RED_QUIET

    def _is_free(self, button: Button) -> bool:
        return button != ROLL and station_of(button) not in self.game.occupied

    def controls(self, ctx: ScreenContext) -> Controls:
        return {
            button: JOIN if self._is_free(button) else label
            for button, label in self.game.controls(ctx.for_game()).items()
            if not self.credits_needed(button, ctx)
            and (button != ROLL or ctx.now >= self._roll_opens(ctx))
        }

    def credits_needed(self, button: Button, ctx: ScreenContext) -> int:
        people = len(self.game.occupied)
        if button == ROLL:
            return credits.lacking(people, ctx)
        joining = self._is_free(button) and not self.seat_guessed
        return credits.lacking(people + 1, ctx) if joining else 0

    def press(self, button: Button, update: ScreenUpdate) -> Screen:
        if self.seat_guessed and self._is_free(button):
            update.play(cues.JOIN)
            # A guest with one switch has no station to press, so their seat is kept for them.
            keeps_seat = update.settings.access.one_switch and not credits.lacking(2, update)
            staying = self.game.occupied if keeps_seat else ()
            return self._reseated((*staying, station_of(button)), update)
        table = replace(self, seat_guessed=self.seat_guessed and button == ROLL, after_a_go=False)
        return table._after(partial(self.game.press, button), update)

    def _reseated(self, stations: tuple[int, ...], update: ScreenUpdate) -> Screen:
        """Return the table with only these stations at it. Its opening line is not said again."""
        sounds, caption = update.sounds[:], update.caption
        table = self.open(self.game.NAME, stations, update)
        update.sounds, update.caption = sounds, caption
        return replace(table, since=self.since).keeping_names(self)

    def release(self, button: Button, update: ScreenUpdate) -> Screen:
        return self._after(partial(self.game.release, button), update)

    def drop(self, button: Button) -> Screen:
        return replace(self, game=self.game.drop(button))

    def due(self, ctx: ScreenContext) -> float:
        return min(self.game.due(ctx.for_game()), upcoming(ctx.now, self._roll_opens(ctx)))

    def tick(self, update: ScreenUpdate) -> Screen:
        if update.now < self.game.due(update.for_game()):
            return replace(self, after_a_go=update.now < self._roll_opens(update))
        return self._after(self.game.tick, update)

    def _after(self, move: Callable[[Update], Game], update: ScreenUpdate) -> Screen:
        """Run one of the game's methods. If it records anything, spend the credits and play on."""
        recorded = len(update.changes)
        game = update.run_game_move(move)
        table = replace(self, game=game).keeping_names(self)
        if len(update.changes) == recorded:
            return table
        session = Session.seat(game, Party(game.occupied), update, guests=table.guests)
        goes.begin(update)
        return session.with_goes_begun(update)

    def resumed(self, after: float, update: ScreenUpdate) -> Screen:
        return replace(self, game=self.game.delayed(after))

    def may_leave(self, station: int) -> bool:
        return self.game.may_leave(station)

    def undo(self, station: int, before: Screen) -> Screen:
        if not (isinstance(before, OpenTable) and before.may_leave(station)):
            return self
        game = self.game.undo(station, before.game)
        return self if len(game.occupied) < len(self.occupied) else replace(self, game=game)

    def tap_actions(self, station: int, ctx: ScreenContext) -> dict[str, str]:
        return self.game.tap_actions(station, ctx.for_game())

    def do_tap_action(self, station: int, action: str, update: ScreenUpdate) -> Screen:
        return self._after(partial(self.game.do_tap_action, station, action), update)

    def ask_to_leave(self, station: int, before: Screen, update: ScreenUpdate) -> Screen:
        """Leave without asking, as nothing is at stake yet."""
        others = tuple(each for each in self.game.occupied if each != station)
        return self._reseated(others, update) if others else Done()
