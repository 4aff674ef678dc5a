"""What the web process knows. The pages and the link all read it, and wait for it to change."""

import asyncio
import logging
from collections.abc import Callable
from pathlib import Path

from kiosk.contest.contest import Contest
from kiosk.contest.sources import Sources
from kiosk.operator.pictures.shown import Shown
from kiosk.protocol.addresses import WebAddresses
from kiosk.protocol.link import NO_LINK
from kiosk.protocol.messages import FromKiosk, ToKiosk
from kiosk.protocol.network import Fault
from kiosk.protocol.status import Status
from kiosk.settings.broker import Address
from kiosk.settings.schema import Settings
from kiosk.storage.books import Books
from kiosk.storage.cabinet import Identity

log = logging.getLogger(__name__)


class Hub:
    """The process's shared state. Only the event loop's thread uses it."""

    def __init__(self, folder: Path, config: Path | None) -> None:
        self.folder, self.config = folder, config
        self.settings = Settings()
        """The settings in force: the file's, with the service menu's choices."""
        self.books = Books()
        """The cabinet's records, as they were last read from the disk."""
        self.identity: Identity | None = None
        """The cabinet's id, once a kiosk has used the folder."""
        self.pictures = Shown()
        self.sources = Sources()
        self.status: Status | None = None
        """What the kiosk is doing, or None if it is not running."""
        self.addresses: WebAddresses | None = None
        """Where this process serves its pages."""
        self.link = NO_LINK
        self.others: dict[str, Status | None] = {}
        """The same for each linked cabinet, by its id."""

        self.found_host: tuple[str, str] | None = None
        """A `link.broker` that did not answer, and the address at which its host was found."""
        self.faults: dict[str, Fault] = {}
        """Why the pages or a host's broker are not running, by which of them it is."""

        self.to_kiosk: Callable[[ToKiosk], None] | None = None
        """Sends a message to the kiosk, while it is connected."""
        self.on_connect: list[Callable[[], None]] = []
        """Each is called when the kiosk connects."""
        self.on_message: list[Callable[[FromKiosk], None]] = []
        """Each is given every message from the kiosk."""

        self.version = 0
        """The number of changes so far."""
        self._changed = asyncio.Event()

    @property
    def contest(self) -> Contest:
        return self.sources.contest

    @property
    def broker(self) -> Address | None:
        """Where to connect: the setting's address, unless the host has been found elsewhere."""
        address, (setting, found) = self.settings.link.address, self.found_host or ("", "")
        moved = address and setting == self.settings.link.broker
        return address._replace(host=found) if address and moved else address

    def set_fault(self, part: str, fault: Fault | None) -> None:
        """Note why a part is not running or, with None, that nothing is wrong with it."""
        if not fault:
            self.faults.pop(part, None)
        elif self.faults.get(part) != fault:
            log.warning("The %s cannot start (%s). `kiosk doctor` says more.", part, fault)
            self.faults[part] = fault

    def changed(self) -> None:
        """Wake all that are waiting. Call it after changing anything here."""
        self.version += 1
        self._changed.set()
        self._changed = asyncio.Event()

    async def change_after(self, version: int) -> int:
        """Wait until there is a later version than this, and return it."""
        if version == self.version:
            await self._changed.wait()
        return self.version
