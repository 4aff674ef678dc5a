"""The live loop: it sleeps until a press or a deadline, and then takes a turn."""

import json
import logging
import time

import pygame

from hardware.edges import Edge
from kiosk.audio.player import AudioPlayer
from kiosk.core.screen import NEVER
from kiosk.host.systemd import HEARTBEAT, Watchdog
from kiosk.runtime.app import App
from kiosk.runtime.presenter import Presenter

log = logging.getLogger(__name__)

FRAME = 1 / 62
"""A little under a 60 Hz frame, so that vsync sets the pace where there is any."""
FAST_POLL = 0.005
"""SDL cannot wake us, so it is asked this often while keys or joysticks may be played with."""
SLOW_POLL = 0.25


class Loop:
    def __init__(
        self,
        app: App,
        presenter: Presenter,
        audio: AudioPlayer,
        watchdog: Watchdog,
        *,
        keys_played: bool,
        unattended: bool,
    ) -> None:
        self._app, self._panel = app, app.services.panel
        self._presenter, self._display = presenter, presenter.display
        self._audio, self._watchdog = audio, watchdog
        self._keys_played, self._unattended = keys_played, unattended
        self._running = True
        self._woken = self._reporting = False
        self._preloading = True
        self._next_second = 0.0

    def run(self) -> None:
        edges: list[Edge] = []
        while self._running:
            self._woken = False
            deadline = self._step(edges)
            self._preloading = True
            if self._panel.alive:
                self._watchdog.alive(self._app.manager.screen.name)
            edges = self._wait(deadline)

    def _step(self, edges: list[Edge]) -> float:
        """Gives the time for the next."""
        app, began = self._app, time.perf_counter()
        if not self._display.stage:
            app.step_frozen(edges)
            return NEVER
        app.step(edges)
        return min(app.due, max(app.redraw, began + FRAME))

    # These three are safe to call from another thread or a signal handler.

    def wake(self) -> None:
        """Something has changed: take a turn."""
        self._woken = True
        self._panel.wake()

    def stop(self) -> None:
        self._running = False
        self.wake()

    def report(self) -> None:
        """Logs the state."""
        self._reporting = True
        self.wake()

    def _wait(self, deadline: float) -> list[Edge]:
        """Until there are edges, the deadline comes, or something else needs a turn."""
        panel = self._panel
        if self._reporting:
            self._reporting = False
            log.info("%s", json.dumps(self._app.state()))
        while True:
            self._pump()
            now = time.perf_counter()
            if now >= self._next_second:
                self._every_second(now)
            poll = FAST_POLL if self._keys_played or panel.polled else SLOW_POLL
            busy = self._woken or self._preloading
            edges = panel.wait(0 if busy else min(poll, deadline - now))
            if self._preloading and not edges:
                self._preloading = self._presenter.preload(self._app.new_update())
            if edges or self._woken or time.perf_counter() >= deadline:
                return edges

    def _pump(self) -> None:
        for event in self._display.events():
            self._panel.handle(event)
            self._woken |= event.type != pygame.MOUSEMOTION
            self._keys_played |= event.type == pygame.KEYDOWN
            key = event.key if event.type == pygame.KEYDOWN else None
            if (event.type == pygame.QUIT or key == pygame.K_ESCAPE) and not self._unattended:
                self.stop()
            elif key == pygame.K_F11:
                self._display.toggle_fullscreen()
            elif event.type == pygame.AUDIODEVICEREMOVED and not event.iscapture:
                self._audio.reopen()
            elif click := self._presenter.click(event, self._app.services.autosave.settings):
                self._panel.push(*click)

    def _every_second(self, now: float) -> None:
        """Once a second: looks after the display, and takes a turn for faults and the watchdog."""
        self._next_second = now + HEARTBEAT
        self._woken = True
        self._app.services.sensors.watch_power()
        if self._display.check_cables():
            self._audio.reopen()
