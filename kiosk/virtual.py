"""The whole kiosk, with its time in the hands of `kiosk replay` or a test."""

import os
from collections.abc import Sequence
from pathlib import Path

from pygame import Surface

from hardware.backend import Backend
from hardware.panel import Panel
from kiosk.app import App, Parts
from kiosk.clerk import Clerk
from kiosk.flow.luck import Luck
from kiosk.flow.screen import NEVER, Facts
from kiosk.flow.turn import Turn
from kiosk.games.game import Party, game_named
from kiosk.instruments import Instruments
from kiosk.records.store import Store
from kiosk.screens.attract import Waiting
from kiosk.screens.session import Session
from kiosk.settings.schema import Settings
from kiosk.settings.source import Source
from kiosk.stage.canvas import Size
from kiosk.stage.display import Display
from kiosk.stage.strokes import Frame
from kiosk.views.projector import Projector

TAP = 0.05
LONGEST_WRITE = 10.0
"""Real seconds after which a script stops waiting for one write."""
_STILL_AFTER = 0.4
"""Seconds in which wipes and slides die away."""
_GLANCE = 1.0
_JUST_AFTER = 1e-7


class VirtualKiosk:
    def __init__(
        self,
        settings: Settings,
        *,
        size: Size = (1280, 720),
        folder: Path | None = None,
        seed: int = 0,
        backends: Sequence[Backend] = (),
        source: Source = Source(),  # noqa: B008 - it is frozen
    ) -> None:
        self.now = 0.0
        self.sounds: list[str] = []
        self.powered = True
        self.store = Store(folder)
        self.panel = Panel(backends, clock=lambda: self.now)
        self.luck = Luck(seed)
        self.projector = Projector(Display(settings, size))
        self.app = App(
            Parts(
                clock=lambda: self.now,
                luck=self.luck,
                panel=self.panel,
                clerk=Clerk(self.store, settings),
                instruments=Instruments(self.panel, folder, (), backends),
                speaker=self,
                draw=lambda *_: None,
                power_off=self._power_off,
                source=source,
            )
        )
        self._step()

    def play(
        self, sounds: Sequence[str], music: str | None, settings: Settings, idle: bool
    ) -> None:
        self.sounds += sounds

    def hush(self) -> None:
        """No line is ever under way."""

    def _power_off(self) -> None:
        self.powered = False

    def _step(self) -> None:
        """Writes take no virtual time, so that a script gives the same pixels on any disk."""
        self.app.step(self.panel.wait(0))
        if self.store.pending and self.app.turn().writing:
            self.store.flush(LONGEST_WRITE)
            self.app.step()

    def start(self, name: str, players: int = 1) -> None:
        def begin(turn: Turn) -> None:
            sharing = game_named(name).DUEL and players > len(turn.stations)
            party = Party(tuple(turn.stations[:players]), sharing=sharing)
            self.app.director.cut_to(Session.start(name, party, turn), turn)

        self.app.act(begin)
        self._step()

    def edge(self, button: str, *, down: bool) -> None:
        self.panel.push(button, down)
        self._step()

    def tap(self, button: str) -> None:
        for down in (True, False):
            self.edge(button, down=down)
            self.wait(TAP)

    def wait(self, seconds: float) -> None:
        until = self.now + seconds
        while self.now < until:
            self.now = min(until, max(self.app.due + _JUST_AFTER, self.now), self.now + _GLANCE)
            self._step()

    def settle(self) -> None:
        """Until only a press or the time-out can change anything."""
        director = self.app.director
        while not isinstance(director.screen, Waiting) and not self._held_roll():
            turn = self.app.turn()
            if (due := director.play_due(turn)) == NEVER:
                break
            self.wait(max(0, due - turn.now) + _JUST_AFTER)
        self.wait(_STILL_AFTER)

    def _held_roll(self) -> bool:
        """Dice rattle for as long as they are held, and only letting go changes that."""
        return self.app.state().get("phase") == "shaking"

    def state(self) -> Facts:
        sounds, self.sounds = self.sounds, []
        return self.app.state() | {"sounds": sounds}

    def frame(self) -> Frame:
        display = self.projector.display
        if not display.stage:
            os.environ["SDL_VIDEODRIVER"] = "dummy"
            display.open()
        turn = self.app.turn()
        return self.projector.compose(
            self.app.director, self.app.status, turn, self.app.tempo(turn)
        )

    def shot(self) -> Surface:
        frame = self.frame()
        return self.projector.display.photograph(frame)

    def close(self) -> None:
        self.app.parts.clerk.keep_presses(self.app.director)
        self.store.flush(LONGEST_WRITE)
        self.store.close()
        self.panel.close()
        self.projector.display.close()
