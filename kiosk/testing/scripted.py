"""`GameTest`, which plays a game step by step and checks it after each."""

import json
from collections.abc import Callable, Iterator, Mapping
from contextlib import ExitStack, closing, contextmanager
from os import PathLike
from typing import Any, Generic, Self, TypeVar, cast

import pygame

from kiosk.core import Button, Context
from kiosk.core.buttons import PAYMENTS, SERVICE, blue, red
from kiosk.core.screen import NEVER
from kiosk.games import faults
from kiosk.games.game import Game
from kiosk.games.plugin import Plugin
from kiosk.runtime.virtual import TAP, VirtualKiosk
from kiosk.testing.errors import GameError, without_recovery
from kiosk.testing.hooks import checked_hooks
from kiosk.testing.install import installed, settings_from

G = TypeVar("G", bound=Game)

_SHORTEST_GAP, _LONGEST_GAP = 0.25, 2.0
"""Seconds between the frames of one state. The gap grows for as long as that state lasts."""
_JUST_AFTER = 1e-6
_LEAVE_HOLD = 2.1
"""Seconds for which red and blue are held to ask to leave."""


class GameTest(Generic[G]):
    """A game in play on a virtual kiosk, for use in a `with` block.

        with GameTest(PLUGIN, players=2, settings={"my-game.lives": 1}) as test:
            test.fix_dice(6, 6)
            test.press("p1.red", "roll")
            assert test.game.points == 12

    Each state of the game is saved and restored, and drawn in landscape and in portrait. A broken
    rule of the API raises `GameError`, and an exception in the game is raised as it is.
    """

    def __init__(
        self,
        plugin: Plugin[G],
        players: int = 1,
        settings: Mapping[str, object] | None = None,
        *,
        seed: int = 0,
        size: tuple[int, int] = (1280, 720),
    ) -> None:
        """Start a game for the first `players` stations, on a screen of `size` pixels.

        `settings` has keys such as "booth.language". The same `seed` gives the same dice and picks.
        """
        self._class = plugin.game
        self._last_game: G | None = None
        self._changed = 0.0
        """When the screen or the game last changed."""
        self._drawn: object = None
        """What the last frame showed: the screen's name, with the game or else the screen."""
        self._drawn_at = 0.0
        name = plugin.game.NAME
        with ExitStack() as cleanup:
            cleanup.enter_context(installed(plugin))
            cleanup.enter_context(checked_hooks(plugin.game))
            cleanup.enter_context(without_recovery(name))
            defaults = {"booth.games": [name], "cabinet.stations": min(4, max(2, players))}
            chosen = settings_from({**defaults, **(settings or {})})
            self._kiosks = [
                cleanup.enter_context(closing(VirtualKiosk(chosen, size=each, seed=seed)))
                for each in ((max(size), min(size)), (min(size), max(size)))
            ]
            """A landscape and a portrait kiosk, which get the same presses."""
            self.start(players)
            self._cleanup = cleanup.pop_all()

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *_exception: object) -> None:
        self._cleanup.close()

    @property
    def game(self) -> G:
        """The game's current state or, once the kiosk has moved on, its last."""
        assert self._last_game is not None
        return self._last_game

    @property
    def ctx(self) -> Context:
        """The current `Context`, with the time, the settings and the books."""
        return self._kiosks[0].app.new_update().for_game()

    def state(self) -> dict[str, Any]:
        """Return the `state` line of `kiosk replay`, with the sounds played since the last call."""
        state: dict[str, Any] = json.loads(json.dumps(self._kiosks[0].state()))
        return state

    def start(self, players: int = 1) -> None:
        """Abandon whatever is on the screen, and start a new game."""
        game = self._class
        most = min(game.MOST_PLAYERS, max(len(self.ctx.stations), 2 if game.ONE_STATION else 1))
        if not 1 <= players <= most:
            raise ValueError(f"{game.NAME} takes from 1 to {most} players on this cabinet.")
        self._step(lambda kiosk: kiosk.start(game.NAME, players))

    def fix_dice(self, first: int, second: int) -> None:
        """Make the next `roll_dice` return these faces."""
        if not {first, second} <= {1, 2, 3, 4, 5, 6}:
            raise ValueError("A die's face is from 1 to 6.")
        for kiosk in self._kiosks:
            kiosk.rng.fix_next_dice((first, second))

    def press(self, *buttons: Button) -> None:
        """Tap each button in turn, and `settle` after each."""
        for button in buttons:
            self.tap(button)
            self.settle()

    def tap(self, button: Button) -> None:
        """Press and release a button, which takes 0.1 s."""
        self.hold(button, seconds=TAP)
        self._step(lambda kiosk: kiosk.wait(TAP))

    def hold(self, *buttons: Button, seconds: float) -> None:
        """Hold these buttons down together for so long, and release them."""
        known = (*self.ctx.settings.buttons, SERVICE, *PAYMENTS)
        if unknown := [button for button in buttons if button not in known]:
            raise ValueError(f"This cabinet has no {unknown[0]!r}. It has {', '.join(known)}.")
        for button in buttons:
            self._edge(button, down=True)
        self.wait(seconds)
        for button in buttons:
            self._edge(button, down=False)

    def leave(self, station: int = 1) -> None:
        """Hold a station's red and blue and, if the kiosk asks, confirm that the player leaves."""
        self.hold(red(station), blue(station), seconds=_LEAVE_HOLD)
        if self._kiosks[1].state()["screen"] == "leave":
            self.tap(red(station))

    def wait(self, seconds: float) -> None:
        """Let virtual time pass, with a frame after each tick and some in between."""
        clock = self._kiosks[0]
        until = clock.now + seconds
        while (left := until - clock.now) > _JUST_AFTER:
            next_frame = self._drawn_at + self._gap - clock.now
            self._pass(min(left, next_frame, self._until_tick() + _JUST_AFTER))

    def settle(self) -> None:
        """Wait until only a press or the time-out can change anything."""
        while (seconds := self._until_tick()) < NEVER:
            self.wait(seconds + 2 * _JUST_AFTER)
        self._step(VirtualKiosk.settle)

    def screenshot(self, file: str | PathLike[str], *, portrait: bool = False) -> None:
        """Save a picture of the screen, in a file such as `shot.png`."""
        pygame.image.save(self._kiosks[portrait].shot(), file)

    def _until_tick(self) -> float:
        """Return the seconds until the game's next tick, or `NEVER` if none is on its way."""
        manager, ctx = self._kiosks[0].app.manager, self.ctx
        if manager.screen is not manager.session or self.game.outcome:
            return NEVER
        due = self.game.due(ctx)
        return due - ctx.now if ctx.now < due < NEVER else NEVER

    def _edge(self, button: Button, *, down: bool) -> None:
        self._step(lambda kiosk: kiosk.edge(button, down=down))

    def _pass(self, seconds: float) -> None:
        self._step(lambda kiosk: kiosk.wait(seconds))

    @property
    def _gap(self) -> float:
        """The seconds from the last frame to the next, if nothing changes."""
        return min(max(self._drawn_at - self._changed, _SHORTEST_GAP), _LONGEST_GAP)

    def _step(self, action: Callable[[VirtualKiosk], None]) -> None:
        """Do the same on both kiosks, check that they still agree, and draw any new state."""
        with _naming_the_method():
            for kiosk in self._kiosks:
                action(kiosk)
            sessions = (kiosk.app.manager.session for kiosk in self._kiosks)
            game, twin = (session.game if session else None for session in sessions)
            if game != twin:
                cure = "Take chance only from `update.rng`, and keep all state in fields."
                raise self._error(f" played the same presses in two different ways. {cure}")
            now, manager = self._kiosks[0].now, self._kiosks[0].app.manager
            if game is not None:
                self._last_game = cast(G, game)
            screen = manager.screen
            shown = screen.name, game if screen is manager.session else screen
            if shown != self._drawn:
                self._changed = now
            if shown != self._drawn or now + _JUST_AFTER >= self._drawn_at + self._gap:
                self._drawn, self._drawn_at = shown, now
                self._draw()

    def _draw(self) -> None:
        """Draw both kiosks' frames, and make the `state` line."""
        for kiosk in self._kiosks:
            kiosk.frame()
        state = self._kiosks[1].state()  # The first kiosk keeps its sounds for `state`.
        try:
            json.dumps(state)
        except TypeError as error:
            raise self._error(f".state_fields must return plain data. {error}.") from None

    def _error(self, problem: str) -> GameError:
        return GameError(f"{self._class.NAME}: {self._class.__name__}{problem}")


@contextmanager
def _naming_the_method() -> Iterator[None]:
    """Add a note to an exception from a game, which says which of its hooks or views raised it."""
    try:
        yield
    except Exception as error:
        if not isinstance(error, GameError) and (fault := faults.blame(error)):
            error.add_note(f"Raised by the game {fault.game}, in {fault.method}.")
        raise
