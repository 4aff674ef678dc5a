"""The thread that writes the requests for the web process and Wi-Fi, and reads how they went.

On an installed Pi, systemd acts on those files. Elsewhere this thread runs the web process itself.
"""

import logging
import os
import sys
import time
from contextlib import suppress
from pathlib import Path
from queue import SimpleQueue
from threading import Thread

from msgspec import json

from kiosk.core import replace
from kiosk.host import wifi
from kiosk.host.child import Child
from kiosk.protocol import network
from kiosk.protocol.network import Fault, NetworkState, WebReport, WebRequest
from kiosk.protocol.paths import web_folder
from kiosk.settings.schema import Settings
from kiosk.storage import atomic

PATIENCE = 45.0
"""Seconds without a web process after which that is a fault."""
RESTART_AFTER = 3.0
"""The fewest seconds from one start of the web process to the next."""
_CLOSE_WITHIN = 8.0

log = logging.getLogger(__name__)


class NetworkWorker:
    """Does each `ask` in turn, and keeps the outcome in `state`."""

    def __init__(self, folder: Path, config: Path | None, state: NetworkState) -> None:
        self.state = state
        self._folder, self._config = folder, config
        self._installed = state.sets_wifi
        self._asked: SimpleQueue[tuple[Settings, bool] | None] = SimpleQueue()
        self._child: Child | None = None
        self._next_start = self._last_seen = time.monotonic()
        self._thread = Thread(target=self._run, name="network", daemon=True)
        self._thread.start()

    def ask(self, settings: Settings, *, connected: bool) -> None:
        """Have the services follow these settings, unless the last ones are still waiting."""
        if self._asked.empty():
            self._asked.put((settings, connected))

    def close(self) -> None:
        """End the thread, and any web process that it started."""
        self._asked.put(None)
        self._thread.join(_CLOSE_WITHIN)

    def _run(self) -> None:
        while asked := self._asked.get():
            self.state = self._follow(*asked)
        if not self._installed:
            self._stop_child()
            with suppress(OSError):
                self._write_requests(None, None)

    def _follow(self, settings: Settings, connected: bool) -> NetworkState:
        now, pages = time.monotonic(), settings.web.enabled or self.state.always_pages
        wanted = pages or settings.link.on
        wifi_request, wifi_phase = self._wifi(settings)
        faults: tuple[Fault, ...] = ()
        try:
            self._write_requests(json.encode(WebRequest(pages)) if wanted else None, wifi_request)
            if not (wanted or self._installed):
                self._stop_child()
            elif not (self._installed or connected):
                self._keep_child_running(now)
        except OSError as error:
            if "unwritable" not in self.state.faults:
                log.warning("The network cannot be switched on or off: %s", error)
            faults = ("unwritable",)
        # Windows has no local socket, so there the process is judged by its running.
        running = connected or bool(os.name != "posix" and self._child and self._child.running)
        report = network.read(network.report_path(self._folder), WebReport) if running else None
        if running or not wanted:
            self._last_seen = now
        elif now > self._last_seen + PATIENCE:
            faults += ("web-stopped",)
        if not report:
            return replace(self.state, hosts=None, faults=faults, wifi=wifi_phase)
        return replace(
            self.state, hosts=report.hosts, faults=faults + report.faults, wifi=wifi_phase
        )

    def _wifi(self, settings: Settings) -> tuple[bytes | None, wifi.WifiPhase]:
        """Return the request for Wi-Fi if there is one to make, and the phase."""
        if settings.wifi.mode == "off":
            return None, "off"
        if not self._installed:
            return None, "not-installed"
        if not wifi.decode_request(request := json.encode(settings.wifi)):
            return None, "invalid"
        return request, wifi.read_phase()

    def _write_requests(self, for_web: bytes | None, for_wifi: bytes | None) -> None:
        """Make the files hold these requests. None is no file."""
        folder = network.requests_folder(self._folder)
        if for_web and not (shared := web_folder(self._folder)).exists():
            shared.mkdir()
            shared.chmod(0o770)  # On a Pi, the web process is another user in the kiosk's group.
        _put(network.web_request_path(self._folder), for_web, 0o640)
        _put(network.wifi_request_path(self._folder), for_wifi, 0o600)
        if not (for_web or for_wifi):
            with suppress(OSError):
                folder.rmdir()

    def _keep_child_running(self, now: float) -> None:
        if (self._child and self._child.running) or now < self._next_start:
            return
        self._stop_child()
        self._next_start = now + RESTART_AFTER
        options = ["--booth", "--managed", "--data-dir", str(self._folder)]
        options += ["--config", str(self._config)] if self._config else []
        self._child = Child([sys.executable, "-m", "kiosk", "web", *options])

    def _stop_child(self) -> None:
        if self._child:
            self._child.stop()
        self._child = None


def _put(path: Path, data: bytes | None, mode: int) -> None:
    """Give a file these contents unless it has them, or with None, delete it."""
    if data == (path.read_bytes() if path.exists() else None):
        return
    if data is None:
        path.unlink()
        return
    path.parent.mkdir(mode=0o750, exist_ok=True)
    with atomic.replacing(path) as [draft]:
        draft.touch(mode)
        draft.write_bytes(data)
