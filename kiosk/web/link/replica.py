"""One cabinet's copy of every cabinet's messages, and the rules by which the copies converge.

Each topic has one best message. A cabinet keeps the best that it has seen, and publishes it
whenever the broker has another. There is no input, output or clock here.
"""

from collections.abc import Collection, Iterable, Iterator
from typing import Any, NamedTuple
from zlib import crc32

from msgspec import json
from msgspec.structs import replace

from kiosk.contest.ids import event_id
from kiosk.protocol import link_format
from kiosk.protocol.link import Reason
from kiosk.protocol.link_format import (
    ABOUT,
    GUEST_PAGES,
    LAST_REVISION,
    PAGES,
    VERSION,
    About,
    Message,
    SetAside,
)
from kiosk.storage.contest_rows import ContestRow, Forgetting

MOST_SOURCES = 40
"""With 24 topics each, this many stay within the 1,000 messages that Mosquitto will queue."""
MOST_BYTES = 8 * 2**20
"""The most bytes in all the other cabinets' messages, which is about 50,000 goes."""


class _Held(NamedTuple):
    """A message as it is published. The greater of two is the better."""

    revision: int
    minus_rows: int
    """At one revision, the message from which forgotten rows have been taken is the better."""
    checksum: int
    payload: bytes


def _held(message: Message, payload: bytes | None = None) -> _Held:
    payload = payload or json.encode(message)
    return _Held(message.revision, -len(message.rows), crc32(payload), payload)


def sender(name: str) -> str:
    """Return the source in a message's name."""
    return name.partition("/")[0]


class Replica:
    """The messages of one event, by name. `source` is this cabinet, or "" for a mere viewer."""

    def __init__(self, event: str, source: str) -> None:
        self.event, self.key, self.source = event, event_id(event), source
        self.away: dict[str, int] = {}
        """This cabinet's `About.away`."""
        self.abouts: dict[str, About] = {}
        """What each other cabinet says about itself."""
        self.revisions: dict[str, int] = {}
        """The latest revision of any part, for each other cabinet."""
        self.retired: set[str] = set()
        """The other cabinets that have not been seen since a new event began without them."""
        self.forgettings: tuple[Forgetting, ...] = ()
        self.changed: set[str] = set()
        """The names of the others' messages for which `counted` has changed. The user clears it."""

        self._held: dict[str, _Held] = {}
        self._others_bytes = 0
        self._revision = 0
        """This cabinet's latest revision."""
        self._fresh: dict[str, None] = {}
        """The names of this cabinet's messages that have changed since they were published."""
        self._on_broker: dict[str, int | Reason] = {}
        """The checksum of what the broker has, or else why that was set aside."""

    # What this cabinet shares.

    def count_from(self, revision: int) -> None:
        """Make this cabinet's next revision later than this one."""
        self._revision = max(self._revision, revision)

    def offer(self, part: str, **fields: Any) -> None:
        """Set one of this cabinet's parts. It gets a new revision only if it has changed."""
        message = self.own(part, **fields)
        held = self._held.get(message.name)
        if not held or json.encode(replace(message, revision=held.revision)) != held.payload:
            self._revise(message)

    def own(self, part: str, **fields: Any) -> Message:
        """Return a message from this cabinet."""
        heading = Message(version=VERSION, event=self.event, source=self.source, part=part)
        return replace(heading, **{"revision": self._revision, **fields})

    def offer_rows(self, rows: Collection[ContestRow]) -> None:
        """Set this cabinet's pages."""
        self.forget(row for row in rows if isinstance(row, Forgetting))
        pages: dict[str, list[ContestRow]] = {part: [] for part in (*PAGES, ABOUT)}
        for row in link_format.unforgotten(rows, self.forgettings):
            pages[link_format.part_of(row)].append(row)
        for part in PAGES:
            self.offer(part, rows=tuple(sorted(pages[part], key=lambda row: row.id)))

    def offer_about(self, about: About) -> None:
        """Set what this cabinet says about itself. Every known order to forget goes with it."""
        self.offer(ABOUT, about=replace(about, away=self.away), rows=self.forgettings)

    def _revise(self, message: Message) -> None:
        self._revision = min(self._revision + 1, LAST_REVISION)
        self._held[message.name] = _held(replace(message, revision=self._revision))
        self._fresh[message.name] = None

    def begin_event(self, present: Collection[str]) -> None:
        """Retire the results of the cabinets that are away, until they are seen again."""
        self.away = {each: last for each, last in self.revisions.items() if each not in present}
        self._retire()

    def forget(self, orders: Iterable[Forgetting]) -> None:
        """Take the rows that these orders cover out of every message, now and later."""
        if (latest := link_format.latest_orders(*self.forgettings, *orders)) == self.forgettings:
            return
        self.forgettings = latest
        for held in list(self._held.values()):
            message = link_format.decode(held.payload) if held.minus_rows else None
            if message and (left := link_format.without_forgotten(message, latest)) is not message:
                if message.source == self.source:
                    self._revise(left)
                else:
                    self._keep(left, _held(left))

    # What the others share.

    def receive(self, name: str, payload: bytes) -> None:
        """Take what the broker has on the topic with this name. Raises `SetAside`."""
        checksum, held = crc32(payload), self._held.get(name)
        try:
            if payload and not (held and held.payload == payload):
                self.take(self.read(name, payload), payload)
        except SetAside as error:
            if held:
                self._on_broker[name] = error.reason
            raise
        if name in self._held:
            self._on_broker[name] = checksum

    def read(self, name: str, payload: bytes) -> Message:
        """Return a message, if it belongs on the topic with this name. Raises `SetAside`."""
        message = link_format.decode(payload)
        if event_id(message.event) != self.key:
            raise SetAside("other-event")
        if message.name != name:
            raise SetAside("malformed")
        return message

    def take(self, message: Message, payload: bytes) -> None:
        """Keep a message if it is the best of its name so far. Raises `SetAside`."""
        if message.part == ABOUT:
            self.forget(row for row in message.rows if isinstance(row, Forgetting))
        left = link_format.without_forgotten(message, self.forgettings)
        new, old = _held(left, payload if left is message else None), self._held.get(message.name)
        if old and new <= old:
            return
        if message.source == self.source:  # An earlier run's, or from before a restore: outdo it.
            self.count_from(message.revision)
            self._revise(link_format.decode(old.payload) if old else self.own(message.part))
            return
        growth = len(new.payload) - (len(old.payload) if old else 0)
        crowded = len({*self.revisions, message.source}) > MOST_SOURCES
        if crowded or self._others_bytes + growth > MOST_BYTES:
            raise SetAside("too-many")
        self._keep(left, new)

    def _keep(self, message: Message, new: _Held) -> None:
        old, source = self._held.get(message.name), message.source
        self._others_bytes += len(new.payload) - (len(old.payload) if old else 0)
        self._held[message.name] = new
        self.changed.add(message.name)
        self.revisions[source] = max(self.revisions.get(source, 0), message.revision)
        if message.part == ABOUT:
            self.abouts[source] = message.about or About()
        self._retire()

    def _retire(self) -> None:
        """Work out who is retired. If this cabinet is, it shows that it is back."""
        lists = [self.away, *(about.away for about in self.abouts.values())]
        marks = [mark for each in lists for mark in each.items()]
        retired = {source for source, last in marks if last >= self.revisions.get(source, last + 1)}
        if moved := retired ^ self.retired:
            self.changed.update(name for name in self._held if sender(name) in moved)
        self.retired = retired
        last = max((last for source, last in marks if source == self.source), default=-1)
        about = self._held.get(f"{self.source}/{ABOUT}")
        if about and about.revision <= last:
            self.count_from(last)
            self._revise(link_format.decode(about.payload))

    def others(self) -> list[str]:
        """Return the names of the other cabinets' messages."""
        return [name for name in self._held if sender(name) != self.source]

    def payload(self, name: str) -> bytes:
        """Return a message as it is published."""
        return self._held[name].payload

    def counted(self, name: str) -> Message | None:
        """Return a message, unless it has a retired cabinet's results."""
        source, _slash, part = name.partition("/")
        if source in self.retired and part not in GUEST_PAGES:
            return None
        return json.decode(self.payload(name), type=Message)

    # What the broker lacks.

    def reconnect(self) -> None:
        """Assume that the broker has nothing, until `receive` shows otherwise."""
        self._on_broker.clear()

    def news(self) -> list[str]:
        """Return the names of this cabinet's messages that have changed. Send them at once."""
        return sorted(self._fresh)

    def wrong_on_broker(self, present: Collection[str]) -> Iterator[str]:
        """Yield the names for which the broker has less than the best message.

        What was set aside is left to a cabinet that is `present` to mend, and what may be sound,
        though this cabinet cannot hold it, is left alone.
        """
        for name, held in self._held.items():
            source, found = sender(name), self._on_broker.get(name)
            foreign = isinstance(found, str) and source != self.source
            if found != held.checksum and not (
                foreign and (source in present or found in ("newer", "too-many"))
            ):
                yield name

    def sending(self, name: str) -> bytes:
        """Return a message's payload, and note that the broker is about to have it."""
        self._fresh.pop(name, None)
        self._on_broker[name] = self._held[name].checksum
        return self._held[name].payload
