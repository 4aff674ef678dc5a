"""Switches the web process and Wi-Fi on and off, as the settings in force say."""

import os
from pathlib import Path
from typing import TYPE_CHECKING

from kiosk.protocol.network import NetworkState, requests_folder
from kiosk.settings.schema import Settings

if TYPE_CHECKING:
    from kiosk.runtime.room.network_worker import NetworkWorker


class Network:
    """The loop's side of it. Until something is switched on, it has no thread and writes nothing.

    `config` is the settings file. `always_pages` is the option `--web`.
    """

    def __init__(self, folder: Path, config: Path | None, *, always_pages: bool) -> None:
        self._folder, self._config = folder, config
        installed = bool(os.environ.get("KIOSK_HAS_UNITS"))
        self._idle = NetworkState(hosts=None, sets_wifi=installed, always_pages=always_pages)
        self._needed = always_pages or os.path.exists(requests_folder(folder))  # noqa: PTH110
        self._worker: NetworkWorker | None = None

    def follow(self, settings: Settings, *, connected: bool) -> NetworkState:
        """Pass the settings on, and return the latest state. Call it every second.

        `connected` is whether the kiosk is connected to a web process.
        """
        if not self._worker and (self._needed or settings.networked):
            from kiosk.runtime.room.network_worker import NetworkWorker

            self._worker = NetworkWorker(self._folder, self._config, self._idle)
        if not self._worker:
            return self._idle
        self._worker.ask(settings, connected=connected)
        return self._worker.state

    def close(self) -> None:
        """Stop any web process that this kiosk started. An installed Pi's services carry on."""
        if self._worker:
            self._worker.close()
