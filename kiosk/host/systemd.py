"""Notifications to systemd that the kiosk has started and that its main loop is still running."""

import os
import time
from collections.abc import Callable

HEARTBEAT = 1.0  # seconds; a message every frame overloads systemd


class Watchdog:
    """A client of systemd's watchdog. It does nothing unless systemd started the kiosk."""

    def __init__(self, clock: Callable[[], float] = time.monotonic) -> None:
        self._clock = clock
        self._status: str | None = None
        self._next_beat = clock()
        self._systemd = None
        if os.environ.get("NOTIFY_SOCKET"):
            from systemd_watchdog import WatchDog  # type: ignore[attr-defined]

            self._systemd = WatchDog()

    def ready(self) -> None:
        """Report that start-up is over, which also starts the watchdog."""
        if self._systemd:
            self._systemd.ready()

    def heartbeat(self, status: str) -> None:
        """Feed the watchdog, and show `status` in `systemctl status`. Cheap to call every frame."""
        if not self._systemd:
            return
        if status != self._status:
            self._status = status
            self._systemd.status(status)
        if (now := self._clock()) >= self._next_beat:
            self._next_beat = now + HEARTBEAT
            self._systemd.notify()
