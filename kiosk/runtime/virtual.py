"""The whole kiosk on a virtual clock, for `kiosk replay` and the tests."""

import os
from collections.abc import Sequence
from pathlib import Path

from pygame import Surface

from hardware.backend import Backend
from hardware.edges import Motion
from hardware.gpio import Gpio
from hardware.panel import Panel
from kiosk.core import ROLL, Button, ScreenUpdate
from kiosk.core.rng import Rng
from kiosk.core.screen import NEVER, StateFields
from kiosk.core.screen_context import Command
from kiosk.games.game import Party
from kiosk.games.registry import game_named
from kiosk.graphics.display import Display
from kiosk.graphics.render.draw_calls import Frame
from kiosk.host.modes import Size
from kiosk.operator.stick import Stick
from kiosk.resources.assets import Cue, Music
from kiosk.runtime.app import App
from kiosk.runtime.autosave import Autosave
from kiosk.runtime.drawing.presenter import Presenter
from kiosk.runtime.files import LiveFiles
from kiosk.runtime.header import LiveHeader
from kiosk.runtime.outputs import animator
from kiosk.runtime.sensors import LiveSensors
from kiosk.runtime.services import Services
from kiosk.screens.attract.screen import IdleScreen
from kiosk.screens.session.screen import Session
from kiosk.settings.schema import Settings
from kiosk.settings.source import Source
from kiosk.stall import goes
from kiosk.storage.store import Store

TAP = 0.05
"""Seconds for which a tap holds its button down, and then waits."""
LONGEST_WRITE = 10.0
"""Real seconds after which a script stops waiting for one write."""
_STILL_AFTER = 0.4
"""Seconds in which wipes and slides finish."""
_LONGEST_STEP = 1.0
"""The most seconds between two steps, as in the live loop."""
_JUST_AFTER = 1e-7


class VirtualKiosk:
    """Runs the app with no window, pins or sound. Time passes only in `wait`."""

    def __init__(
        self,
        settings: Settings,
        *,
        size: Size = (1280, 720),
        folder: Path | None = None,
        seed: int = 0,
        backends: Sequence[Backend] = (),
        source: Source = Source(),  # noqa: B008 - it is frozen
        stick: Path | None = None,
    ) -> None:
        self.now = 0.0
        self.sounds: list[str] = []
        self.powered = True
        self._roll_down = False
        self.store = Store(folder)
        self.files = LiveFiles(
            self.store, folder, source.path, Stick(stick), prizes=settings.prizes
        )
        gpio = next((each for each in backends if isinstance(each, Gpio)), None)
        self.header = LiveHeader(gpio, settings, folder, wake=lambda: None) if gpio else None
        self.panel = Panel(backends, clock=lambda: self.now)
        self.rng = Rng(seed)
        self.presenter = Presenter(Display(settings, size))
        self.app = App(
            Services(
                clock=lambda: self.now,
                rng=self.rng,
                panel=self.panel,
                autosave=Autosave(self.store, settings, self.header),
                sensors=LiveSensors(self.panel, folder, self.presenter.pace, backends),
                files=self.files,
                audio=self,
                draw=lambda *_: None,
                end_run=self._power_off,
                source=source,
            )
        )
        self._step()

    def play(
        self, sounds: Sequence[Cue], music: Music | None, settings: Settings, idle: bool
    ) -> None:
        """Note the sounds' names, for `state`."""
        self.sounds += [cue.name for cue in sounds]

    def stop_voice(self) -> None:
        """Do nothing, as no line is really spoken."""

    def _power_off(self, command: Command) -> None:
        self.powered = False

    def _step(self) -> None:
        """Step the app and finish its write, so that a script gives the same pixels on any disk."""
        edges = self.panel.wait(0)
        for edge in (each for each in edges if each.button == ROLL):
            self._roll_down = edge.motion is Motion.DOWN
        self.app.step(edges)
        if self.store.pending and self.app.new_update().writing:
            self.store.flush(LONGEST_WRITE)
            self.app.step()

    def start(self, name: str, players: int = 1) -> None:
        """Start a game at once, skipping the menu, the rules page and paying."""

        def begin(update: ScreenUpdate) -> None:
            sharing = bool(game_named(name).ONE_STATION) and players > len(update.stations)
            party = Party(tuple(update.stations[:players]), sharing=sharing)
            goes.finish(goes.by_player(update.books), update)
            self.app.manager.jump_to(Session.start(name, party, update, paying=False), update)

        self.app.act(begin)
        self._step()

    def edge(self, button: Button, *, down: bool) -> None:
        """Press or release a button."""
        self.panel.push(button, down)
        self._step()

    def card(self, number: str) -> None:
        """Show a guest's card."""
        self.app.card(number)
        self._step()

    def tap(self, button: Button) -> None:
        """Press and release a button."""
        for down in (True, False):
            self.edge(button, down=down)
            self.wait(TAP)

    def wait(self, seconds: float) -> None:
        """Let virtual time pass, stepping at each deadline."""
        until = self.now + seconds
        while self.now < until:
            due = max(self.app.due + _JUST_AFTER, self.now)
            self.now = min(until, due, self.now + _LONGEST_STEP)
            self._step()

    def settle(self) -> None:
        """Wait until only a press, or a time limit for one, can change anything."""
        manager = self.app.manager
        while not isinstance(manager.screen, IdleScreen) and not self._held_roll():
            update = self.app.new_update()
            opens = min(manager.codes.due, manager.holds.list_due)
            asking = manager.holds.active_hold or opens < NEVER
            waiting = manager.screen.awaits_press and not asking
            if waiting or (due := manager.play_due(update)) == NEVER:
                break
            self.wait(max(0, update.clock.to_real(due) - update.real_now) + _JUST_AFTER)
        self.wait(_STILL_AFTER / self.app.new_update().clock.speed)

    def _held_roll(self) -> bool:
        """Return whether the dice are being shaken, which goes on until Roll is released."""
        return self._roll_down and self.app.state().get("phase") == "shaking"

    def state(self) -> StateFields:
        """Return the state line, with the sounds played since the last call."""
        sounds, self.sounds = self.sounds, []
        return self.app.state() | {"sounds": sounds}

    def frame(self) -> Frame:
        """Return the draw calls of the current frame."""
        display = self.presenter.display
        if not display.stage:
            os.environ["SDL_VIDEODRIVER"] = "dummy"
            display.open()
        return self.app.safely(self._compose)

    def _compose(self) -> Frame:
        update = self.app.new_update()
        return self.presenter.compose(
            self.app.manager, self.app.outputs.status, update, animator(update)
        )

    def shot(self) -> Surface:
        """Return the pixels of the current frame."""
        frame = self.frame()
        return self.presenter.display.screenshot(frame)

    def close(self) -> None:
        """Finish writing the records, and release the panel and the display."""
        self.app.services.autosave.save_presses(self.app.manager)
        self.store.flush(LONGEST_WRITE)
        self.store.close()
        self.files.close()
        if self.header:
            self.header.close()
        self.panel.close()
        self.presenter.display.close()
