"""Writing what the other cabinets have sent to `DATA/web/link/`, on a thread of its own."""

import logging
import shutil
from collections.abc import Callable, Collection
from concurrent.futures import Future, ThreadPoolExecutor
from pathlib import Path

from msgspec import json
from msgspec.structs import replace

from kiosk.protocol import link_cache
from kiosk.protocol.link_cache import EventNotes, Index
from kiosk.protocol.link_format import latest_orders
from kiosk.protocol.paths import link_folder
from kiosk.storage import atomic
from kiosk.storage.contest_rows import Forgetting
from kiosk.web.link.token_bucket import TokenBucket

log = logging.getLogger(__name__)

MOST_EVENTS = 10
"""How many events' names are remembered."""
_AT_ONCE, _THEN_EVERY = 30, 15.0
"""How many writes are made without delay, and then the seconds between two, to spare the card."""


class Cache:
    """The index, and the messages that are waiting to be written. Each write is atomic."""

    def __init__(self, folder: Path, wake: Callable[[], None]) -> None:
        """`wake` is called on another thread, when a write ends."""
        self._folder, self._wake = folder, wake
        self.index = self._written = link_cache.read_index(folder)
        self.failed = False
        """Whether the last write failed. It is tried again."""
        self._waiting: dict[Path, bytes] = {}
        self._batch: dict[Path, bytes] = {}
        self._erasing = False
        self._turns = TokenBucket(_AT_ONCE, _THEN_EVERY)
        self._thread = ThreadPoolExecutor(1, "cache")
        self._writing: Future[None] | None = None

    @property
    def pending(self) -> bool:
        """Whether there is anything for `write` to do."""
        return bool(self._waiting or self._writing or self._erasing or self.index != self._written)

    def note(self, event: str, notes: EventNotes) -> None:
        """Store the notes about the event with this id, which is the one in use."""
        earlier = [each for each in self.index.events.items() if each[0] != event]
        events = dict([*earlier, (event, notes)][-MOST_EVENTS:])
        self.index = replace(self.index, event=event, events=events)

    def leave(self) -> None:
        """Write what is waiting, and note that no event is in use."""
        if self._waiting or self._writing:
            self.flush()
        self.index = replace(self.index, event="")

    def swept(self, events: Collection[str]) -> None:
        """Note that these events' topics have no names any more."""
        unswept = tuple(name for name in self.index.unswept if name not in events)
        self.index = replace(self.index, unswept=unswept)

    def put(self, name: str, payload: bytes) -> None:
        """Store a message of the event in use."""
        self._waiting[link_cache.message_path(self._folder, self.index.event, name)] = payload

    def forget(self, orders: tuple[Forgetting, ...]) -> None:
        """Note all the orders to forget. A new one drops every event but the one in use."""
        index = self.index
        orders = latest_orders(*index.forgettings, *orders)
        if orders == index.forgettings or not index.events:
            return
        kept = {key: notes for key, notes in index.events.items() if key == index.event}
        earlier = (notes.name for key, notes in index.events.items() if key not in kept)
        unswept = (*index.unswept, *earlier)[-MOST_EVENTS:]
        self.index = replace(index, events=kept, forgettings=orders, unswept=unswept)
        self._erasing = True

    def write(self, now: float) -> None:
        """Start to write what is waiting, if it is time to."""
        if self._writing and not self._writing.done():
            return
        self._finish()
        urgent = self._erasing and not self.failed
        if self.pending and (urgent or self._turns.take(now)):
            self._start().add_done_callback(lambda _future: self._wake())

    def flush(self) -> None:
        """Write what is waiting, and wait for that."""
        self._finish()
        if self.pending:
            self._start()
            self._finish()

    def _start(self) -> Future[None]:
        self._batch, self._waiting = self._waiting, {}
        erasing, self._erasing, self._written = self._erasing, False, self.index
        self._writing = self._thread.submit(self._save, self._batch, self.index, erasing)
        return self._writing

    def _finish(self) -> None:
        if not (writing := self._writing):
            return
        self._writing = None
        try:
            writing.result()
            self.failed = False
        except OSError as error:
            if not self.failed:
                log.warning("What the other cabinets sent cannot be stored: %s", error)
            self._waiting, self._written = self._batch | self._waiting, Index(event="unknown")
            self.failed, self._erasing = True, bool(self.index.forgettings)
        self._batch = {}

    def _save(self, messages: dict[Path, bytes], index: Index, erasing: bool) -> None:
        """Write the messages and then the index, so that an erasure that is cut short is redone."""
        root = link_folder(self._folder)
        for folder in {root, *(path.parent for path in messages)}:
            folder.mkdir(parents=True, exist_ok=True)
        atomic.write_files(messages)
        if erasing:
            link_cache.erase(self._folder, index.event, index.forgettings)
        if index != link_cache.read_index(self._folder):
            atomic.write_files({link_cache.index_path(self._folder): json.encode(index)})
            for folder in root.iterdir():
                if folder.is_dir() and folder.name not in index.events:
                    shutil.rmtree(folder)
