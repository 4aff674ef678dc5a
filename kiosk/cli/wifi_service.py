"""The program of kiosk-wifi.service: keeps the Pi on the Wi-Fi that a file asks for.

It runs as root for as long as that file exists, and then puts the radio back as it was. The file
belongs to the kiosk, so nothing in it is trusted.

    python -m kiosk.cli.wifi_service REQUEST RADIO_BEFORE
"""

import logging
import os
import signal
import sys
import time
from pathlib import Path

from msgspec import json

from kiosk.host import network_manager as manager
from kiosk.host import wifi
from kiosk.host.commands import CommandFailed
from kiosk.host.network_manager import Radio
from kiosk.host.wifi import WifiPhase, WifiRequest
from kiosk.storage.atomic import write_files

PATIENCE = 40.0
"""Seconds for which a network that is not up counts as starting."""
_CHECK_WHEN_UP, _CHECK_OTHERWISE = 10.0, 3.0
"""Seconds between questions to NetworkManager."""

log = logging.getLogger(__name__)


class WifiService:
    """Follows the requests. `before` is a file that holds the radio's state before the first."""

    def __init__(self, before: Path) -> None:
        self._before = before
        self._request: WifiRequest | None = None
        self._added = False
        self._waiting_since = self._next_check = 0.0
        self._phase: WifiPhase = "off"
        self._failure = ""

    def follow(self, request: WifiRequest | None, now: float) -> None:
        """Take the next step towards a request. None is one that is not valid."""
        if request != self._request:
            self._request, self._added = request, False
            self._waiting_since = self._next_check = now
            self._report("starting")
        if now >= self._next_check:
            self._report(self._check(now))
            self._next_check = now + (_CHECK_WHEN_UP if self._phase == "up" else _CHECK_OTHERWISE)

    def undo(self) -> None:
        """Leave the network, and put the radio back. Raises `CommandFailed`."""
        manager.remove_profile()
        if self._before.exists():
            manager.set_radio(json.decode(self._before.read_bytes(), type=Radio))
            self._before.unlink()

    def _check(self, now: float) -> WifiPhase:
        try:
            phase = self._connect(self._request) if self._request else self._refuse()
        except CommandFailed as error:
            self._log(error)
            self._added, phase = False, "no-manager"
        if phase == "up":
            self._waiting_since = now
        settled = phase in ("up", "invalid") or now >= self._waiting_since + PATIENCE
        return phase if settled else "starting"

    def _refuse(self) -> WifiPhase:
        self.undo()
        return "invalid"

    def _connect(self, request: WifiRequest) -> WifiPhase:
        if not self._added:
            if not (device := manager.wifi_device()):
                return "no-radio"
            if not self._before.exists():
                write_files({self._before: json.encode(manager.radio())})
            manager.remove_profile()
            manager.set_radio(Radio(True, request.country.upper()))
            manager.add_profile(request, device)
            self._added = True
        if (state := manager.state()) == "activated":
            return "up"
        if not state:
            try:
                manager.activate()
            except CommandFailed as error:  # A radio takes a moment to come on.
                self._log(error)
        if request.mode == "hotspot":
            return "no-hotspot"
        return "refused" if manager.in_range(request.name) else "not-found"

    def _log(self, error: CommandFailed) -> None:
        if str(error) != self._failure:
            log.warning("%s", error)
        self._failure = str(error)

    def _report(self, phase: WifiPhase) -> None:
        if phase != self._phase:
            log.info("Wi-Fi: %s", phase)
            write_files({wifi.PHASE_FILE: phase.encode()})
        self._phase = phase


def main(request: Path, before: Path) -> None:
    """Follow the file until it has gone or the service is stopped."""
    logging.basicConfig(level=logging.INFO, format="%(levelname)s: %(message)s")
    signal.signal(signal.SIGTERM, lambda *_: sys.exit())
    service = WifiService(before)
    try:
        while os.path.lexists(request):
            service.follow(wifi.read_request(request), time.monotonic())
            time.sleep(1)
    finally:
        service.undo()


if __name__ == "__main__":
    main(*map(Path, sys.argv[1:]))
