"""Reads the kiosk's store and settings whenever they change. It never writes to either."""

import asyncio
import logging
from contextlib import suppress
from pathlib import Path

from msgspec.structs import replace

from kiosk.operator.pictures import shown
from kiosk.protocol.messages import FromKiosk, Stored
from kiosk.reports.report import opened
from kiosk.resources import language
from kiosk.settings import choices, load
from kiosk.settings.errors import SettingsError
from kiosk.settings.schema import Settings
from kiosk.storage import cabinet, contest_table, files, tables
from kiosk.storage.books import Books
from kiosk.storage.errors import RecordsError
from kiosk.web.hub import Hub

log = logging.getLogger(__name__)

POLL = 0.1
"""Seconds between looks at the folder while no kiosk is connected. One that is says when."""
POLL_WITH_KIOSK = 2.0
_FOLLOWED = files.STORE, f"{files.STORE}-wal", cabinet.FILE, Path(shown.COPIES, shown.FILE)


class Follower:
    """Keeps the hub's books, settings and identity up to date."""

    def __init__(self, hub: Hub, file_settings: Settings) -> None:
        self._hub, self._file_settings = hub, file_settings
        self._told = asyncio.Event()
        self._store_seen: object = None
        self._config_seen = _marks(hub.config)
        self._trouble = ""
        hub.on_message.append(self._listen)

    def _listen(self, message: FromKiosk) -> None:
        if isinstance(message, Stored):
            self._store_seen = None
            self._told.set()

    async def run(self) -> None:
        """Follow the folder for ever."""
        while True:
            with suppress(TimeoutError):
                async with asyncio.timeout(POLL_WITH_KIOSK if self._hub.to_kiosk else POLL):
                    await self._told.wait()
            self._told.clear()
            await self.look()

    async def look(self) -> None:
        """Read whatever has changed since the last look."""
        hub = self._hub
        seen = [_marks(hub.folder / name) for name in _FOLLOWED]
        config = _marks(hub.config)
        if (seen, config) == (self._store_seen, self._config_seen):
            return
        if config != self._config_seen:
            self._read_settings()
        self._store_seen, self._config_seen = seen, config
        if seen[0] and (books := await asyncio.to_thread(self._read_books)):
            hub.books, hub.identity = books, cabinet.stored(hub.folder)
            hub.sources.follow(books)
        hub.pictures = shown.stored(hub.folder / shown.COPIES)
        hub.settings = choices.apply(self._file_settings, hub.books.choices)
        language.set_language(hub.settings.booth.language, hub.settings.booth.wording)
        hub.changed()

    def _read_settings(self) -> None:
        if path := self._hub.config:
            try:
                self._file_settings = load.parse(load.read(path, missing_ok=True), path)
            except SettingsError as error:
                log.warning("The settings stay as they were. %s", error)

    def _read_books(self) -> Books | None:
        """Return the books, or None if they cannot be read, as while the kiosk replaces them."""
        try:
            with opened(self._hub.folder) as db:
                books = tables.read_books(db, with_contest=False)
                rows = contest_table.read(db, books.event_number, self._hub.books.changes.contest)
            self._trouble = ""
            return Books(replace(books.changes, contest=rows))
        except RecordsError as error:
            if str(error) != self._trouble:
                log.warning("%s", error)
            self._trouble, self._store_seen = str(error), None
            return None


def _marks(path: Path | None) -> tuple[int, int, int] | None:
    """Return numbers that change when a file does, or None if there is no such file."""
    with suppress(OSError):
        if path:
            found = path.stat()
            return found.st_ino, found.st_size, found.st_mtime_ns
    return None
