"""Keeps the kiosk up to date with the other cabinets: from the web process, or else its cache."""

import os
from concurrent.futures import Future
from functools import partial
from typing import TYPE_CHECKING

from kiosk.contest.sources import Sources
from kiosk.core import replace
from kiosk.protocol.link import NO_LINK, LinkState, Phase
from kiosk.protocol.paths import link_folder
from kiosk.runtime.services import Services

if TYPE_CHECKING:
    from kiosk.protocol.link_cache import Cached


class LinkKeeper:
    """Reads the cache in the background, after the first frame and whenever the event changes."""

    def __init__(self, services: Services, sources: Sources) -> None:
        self._services, self._sources = services, sources
        self.state = NO_LINK
        self.connected = False
        """Whether the web process is sending the others' rows, which makes the cache needless."""
        self._reading: Future[Cached] | None = None
        self._read_for: object = None
        self._erased: object = ()

    def connect(self, names: tuple[str, ...]) -> None:
        """Note that the web process has these sources, and no others."""
        self.connected, self._reading = True, None
        self._sources.keep_only(names)

    def disconnect(self) -> None:
        """Note that the web process has gone."""
        self.connected = False
        if not self._services.autosave.settings.link.broker:  # It ended as the link was left.
            self.state = NO_LINK
        elif self.state.phase != "off":
            self.state = _stopped(self.state, phase="lost")

    def due(self) -> bool:
        """Start any work on the cache, and return whether there is something to `load`."""
        autosave = self._services.autosave
        link, folder = autosave.settings.link, autosave.store.folder
        wanted = link.broker, link.event, autosave.store.books.event_number
        orders = self._sources.contest.forgettings
        if folder and not self.connected and (wanted, orders) != (self._read_for, self._erased):
            if os.path.exists(link_folder(folder)):  # noqa: PTH110 - never raises
                from kiosk.protocol import link_cache  # A lone cabinet never needs it.

                start = self._services.files.start
                if orders != self._erased:
                    start(partial(link_cache.erase_unless_done, folder, orders))
                if wanted != self._read_for:
                    self._reading = start(partial(link_cache.load, folder, link, wanted[-1]))
            elif not link.broker:
                self.state = NO_LINK
            self._read_for, self._erased = wanted, orders
        return bool(self._reading and self._reading.done())

    def load(self) -> None:
        """Put what has been read to use."""
        reading, self._reading = self._reading, None
        if reading and not reading.exception():  # `Files` has logged it.
            sources, state, running = reading.result()
            self._sources.adopt(sources)
            self.state = state if running else _stopped(state, phase="off")


def _stopped(state: LinkState, *, phase: Phase) -> LinkState:
    """Return the state of a link whose web process is not running."""
    peers = tuple(replace(peer, present=False) for peer in state.peers)
    return replace(state, phase=phase, peers=peers, twin=False)
