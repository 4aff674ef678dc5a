"""The live loop: it sleeps until a press or a deadline, and then takes a turn."""

import json
import logging
import time

import pygame

from hardware.edges import Edge
from kiosk.app import App
from kiosk.flow.screen import NEVER
from kiosk.host.systemd import HEARTBEAT, Supervisor
from kiosk.stage.sound import Speaker
from kiosk.views.projector import Projector

log = logging.getLogger(__name__)

FRAME = 1 / 62
"""A little under a 60 Hz frame, so that vsync sets the pace where there is any."""
KEEN_POLL = 0.005
"""SDL cannot wake us, so it is asked this often while keys or joysticks may be played with."""
LAZY_POLL = 0.25


class Loop:
    def __init__(
        self,
        app: App,
        projector: Projector,
        speaker: Speaker,
        supervisor: Supervisor,
        *,
        keys_played: bool,
        unattended: bool,
    ) -> None:
        self._app, self._panel = app, app.parts.panel
        self._projector, self._display = projector, projector.display
        self._speaker, self._supervisor = speaker, supervisor
        self._keys_played, self._unattended = keys_played, unattended
        self._running = True
        self._stirred = self._reporting = False
        self._rehearsing = True
        self._next_round = 0.0

    def run(self) -> None:
        edges: list[Edge] = []
        while self._running:
            self._stirred = False
            deadline = self._take_turn(edges)
            self._rehearsing = True
            if self._panel.alive:
                self._supervisor.alive(self._app.director.screen.name)
            edges = self._wait(deadline)

    def _take_turn(self, edges: list[Edge]) -> float:
        """Gives the time for the next."""
        app, began = self._app, time.perf_counter()
        if not self._display.stage:
            app.stand_still(edges)
            return NEVER
        app.step(edges)
        return min(app.due, max(app.redraw, began + FRAME))

    # These three are safe to call from another thread or a signal handler.

    def stir(self) -> None:
        """Something has changed: take a turn."""
        self._stirred = True
        self._panel.wake()

    def stop(self) -> None:
        self._running = False
        self.stir()

    def report(self) -> None:
        """Logs the state."""
        self._reporting = True
        self.stir()

    def _wait(self, deadline: float) -> list[Edge]:
        """Until there are edges, the deadline comes, or something else needs a turn."""
        panel = self._panel
        if self._reporting:
            self._reporting = False
            log.info("%s", json.dumps(self._app.state()))
        while True:
            self._pump()
            now = time.perf_counter()
            if now >= self._next_round:
                self._make_rounds(now)
            poll = KEEN_POLL if self._keys_played or panel.polled else LAZY_POLL
            busy = self._stirred or self._rehearsing
            edges = panel.wait(0 if busy else min(poll, deadline - now))
            if self._rehearsing and not edges:
                self._rehearsing = self._projector.rehearse(self._app.turn())
            if edges or self._stirred or time.perf_counter() >= deadline:
                return edges

    def _pump(self) -> None:
        for event in self._display.events():
            self._panel.handle(event)
            self._stirred |= event.type != pygame.MOUSEMOTION
            self._keys_played |= event.type == pygame.KEYDOWN
            key = event.key if event.type == pygame.KEYDOWN else None
            if (event.type == pygame.QUIT or key == pygame.K_ESCAPE) and not self._unattended:
                self.stop()
            elif key == pygame.K_F11:
                self._display.toggle_fullscreen()
            elif event.type == pygame.AUDIODEVICEREMOVED and not event.iscapture:
                self._speaker.reopen()
            elif click := self._projector.click(event, self._app.parts.clerk.settings):
                self._panel.push(*click)

    def _make_rounds(self, now: float) -> None:
        """Once a second: looks after the display, and takes a turn for faults and the watchdog."""
        self._next_round = now + HEARTBEAT
        self._stirred = True
        self._app.parts.instruments.watch_power()
        if self._display.tend():
            self._speaker.reopen()
