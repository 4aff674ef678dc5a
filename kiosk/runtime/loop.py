"""The live main loop, which sleeps until a press or a deadline and then steps the app."""

import gc
import json
import logging
import os
import time
from pathlib import Path
from typing import TYPE_CHECKING, Literal

import pygame

from hardware.edges import Edge, Motion
from kiosk.audio.player import AudioPlayer
from kiosk.core.screen import NEVER
from kiosk.host.systemd import HEARTBEAT, Watchdog
from kiosk.protocol.paths import socket_path
from kiosk.runtime.app import App
from kiosk.runtime.drawing.presenter import Presenter
from kiosk.runtime.room.network import Network

if TYPE_CHECKING:
    from kiosk.runtime.room.remote import Remote

log = logging.getLogger(__name__)

FAST_POLL, IDLE_POLL, SLOW_POLL = 0.002, 0.02, 0.25
"""Seconds between polls of SDL, which cannot wake the loop.

They are for keys or joysticks while someone is playing, for the same after `IDLE_AFTER` seconds
without a press or for a card reader beside the pins, and for when only the pins are in use.
"""
IDLE_AFTER = 30.0
_BUTTON_EVENTS = pygame.KEYDOWN, pygame.KEYUP, pygame.JOYBUTTONDOWN, pygame.JOYBUTTONUP
_COLLECT_AFTER = 50_000
"""How many more live objects start a garbage collection.

Frames leave no cycles, but Python's default would search in every one that lays out a screen.
"""

Request = Literal["stop", "report"]
_requests: set[Request] = set()
"""What signals have asked for. It outlives a loop, so a signal between two loops is not lost."""


class Loop:
    """Runs the app in real time, and handles the window's events and the watchdog."""

    def __init__(
        self,
        app: App,
        presenter: Presenter,
        audio: AudioPlayer,
        watchdog: Watchdog,
        *,
        keys_played: bool,
        unattended: bool,
        folder: Path | None = None,
        network: Network | None = None,
    ) -> None:
        """`folder` is the data folder, in which a web process may be listening."""
        self._folder, self._network = folder, network
        self._remote: Remote | None = None
        self._app, self._panel = app, app.services.panel
        self._presenter, self._display = presenter, presenter.display
        self._audio, self._watchdog = audio, watchdog
        self._keys_played, self._unattended = keys_played, unattended
        self._running = True
        self._woken = False
        self._next_second = self._idle_from = 0.0
        self._overtaking: list[Edge] | None = None
        """The edges that have come during this step. It is None if the step has its own."""
        presenter.press_is_near = self._press_is_near

    def run(self) -> None:
        """Step the app until `stop` is called or a signal ends the kiosk."""
        gc.freeze()  # Collection was off for start-up, and what that made is here to stay.
        gc.set_threshold(_COLLECT_AFTER)
        gc.enable()
        self._pump()
        self._step(self._app.first_edges(self._panel.wait(0)))
        self._watchdog.ready()  # On a card, the rest of the system waits for this.
        edges = self._panel.wait(0)
        while self._running and "stop" not in _requests:
            self._overtaking = None if edges else []
            if edges or self._woken or not self._app.animate():
                self._woken = False
                self._step(edges)
                if self._remote:
                    self._remote.exchange()
                if self._panel.alive:
                    self._watchdog.heartbeat(self._app.screen_name)
            edges = self._wait()
        if self._remote:
            self._remote.close()

    def _step(self, edges: list[Edge]) -> None:
        """Step the app once, with these edges and any cards that have been read."""
        app, cards = self._app, self._panel.reader.take()
        if not self._display.stage:
            self._panel.accept_coins(False)
            app.step_frozen(edges)
            return
        if edges or not cards:  # A card is a step of its own, and need not wait for another frame.
            app.step(edges)
        for number in cards:
            app.card(number)
        self._panel.accept_coins(app.can_take_coins)
        for edge in edges:
            self._idle_from = edge.at + IDLE_AFTER
            if edge.motion is Motion.DOWN:
                delay = time.perf_counter() - edge.at + self._panel.debounce
                self._presenter.pace.presses.append(delay)

    def _press_is_near(self) -> bool:
        """Return whether a button has moved during a step that has no edges of its own."""
        if self._overtaking is None:
            return False
        time.sleep(0)  # The pins' thread needs the interpreter to hand over an edge.
        self._overtaking = self._overtaking or self._panel.wait(0)
        debouncing = self._panel.deadline - time.perf_counter() <= self._panel.debounce
        return bool(self._overtaking) or debouncing or pygame.event.peek(_BUTTON_EVENTS)

    # These three are safe to call from another thread or a signal handler.

    def wake(self) -> None:
        """Cut the wait short, because something has changed."""
        self._woken = True
        self._panel.wake()

    def stop(self) -> None:
        """End this loop."""
        self._running = False
        self.wake()

    def request(self, request: Request) -> None:
        """Ask this loop, or the next if it has ended, to stop the kiosk or to log its state."""
        _requests.add(request)
        self.wake()

    def _wait(self) -> list[Edge]:
        """Wait for button edges, the app's next deadline or `wake`, and preload in the meantime."""
        edges, self._overtaking = self._overtaking, None
        if edges:
            return edges
        panel, presenter, unfinished = self._panel, self._presenter, True
        manager = self._app.manager
        deadline = min(self._app.due, self._app.redraw) if self._display.stage else NEVER
        if "report" in _requests:
            _requests.remove("report")
            log.info("%s", json.dumps(self._app.state_to_log()))
        while True:
            self._pump()
            now = time.perf_counter()
            if now >= self._next_second:
                self._every_second(now)
            # In an animation, an upload could cost a frame.
            preloading = presenter.lacks_art if presenter.pace.moving else unfinished
            busy = self._woken or preloading
            edges = panel.wait(0 if busy else min(self._poll(now), deadline - now))
            if preloading and not edges:
                update = self._app.new_update()
                unfinished = presenter.preload(update) or presenter.look_ahead(manager, update)
            if edges:
                return edges
            if (now := time.perf_counter()) >= deadline or self._woken:
                # A press that is being debounced would have to wait for the whole of this frame.
                nearly = panel.deadline - now
                return panel.wait(nearly) if nearly <= panel.debounce else []

    def _poll(self, now: float) -> float:
        if self._panel.reader.busy:  # The rest of a card is on its way.
            return FAST_POLL
        if not (self._keys_played or self._panel.polled):
            return IDLE_POLL if self._panel.reader.expected else SLOW_POLL
        return FAST_POLL if now < self._idle_from else IDLE_POLL

    def _pump(self) -> None:
        """Handle the window's pending events."""
        reader, began = self._panel.reader, time.perf_counter()
        reader.expected = self._app.services.autosave.settings.guests.enabled
        for event in self._display.events():
            self._panel.handle(event)
            self._woken |= event.type != pygame.MOUSEMOTION
            self._keys_played |= event.type == pygame.KEYDOWN and not reader.busy
            key = event.key if event.type == pygame.KEYDOWN else None
            if (event.type == pygame.QUIT or key == pygame.K_ESCAPE) and not self._unattended:
                self.stop()
            elif key == pygame.K_F11:
                self._display.toggle_fullscreen()
            elif event.type == pygame.AUDIODEVICEREMOVED and not event.iscapture:
                self._audio.reopen()
            elif click := self._presenter.click(event, self._app.services.autosave.settings):
                self._panel.push(*click)
        reader.time_out(began)

    def _every_second(self, now: float) -> None:
        """Check the power and the display cable, and force a step for faults and the watchdog."""
        self._next_second = now + HEARTBEAT
        self._woken = True
        self._app.services.sensors.watch_power()
        if self._display.check_cables():
            self._audio.reopen()
        if self._folder and os.path.exists(socket_path(self._folder)):  # noqa: PTH110 - never raises
            from kiosk.runtime.room.remote import Remote  # A lone cabinet never needs it.

            self._remote = self._remote or Remote(self._app, self._folder, self.wake)
            self._remote.connect()
        if self._network:
            settings = self._app.services.autosave.settings
            connected = bool(self._remote and self._remote.connected)
            self._app.network = self._network.follow(settings, connected=connected)
