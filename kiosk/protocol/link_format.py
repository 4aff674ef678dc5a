"""The messages that linked cabinets publish. docs/reference/link.md describes them."""

import re
from collections.abc import Collection, Iterable
from typing import Annotated
from zlib import crc32

from msgspec import DecodeError, Meta, Struct, json
from msgspec.structs import replace

from kiosk.protocol.link import Reason
from kiosk.protocol.status import Status
from kiosk.storage.changes import Score
from kiosk.storage.contest_rows import ContestRow, Count, Forgetting

VERSION = 1
ROOT = "red-blue-roll"
"""The first level of every topic."""
LARGEST = 2**20
"""The most bytes in a message."""
LAST_REVISION = 2**62

ABOUT, SCORES, EXPORT, STATUS = "about", "scores", "export", "status"
GUEST_PAGES = tuple(f"guests-{number}" for number in range(4))
"""The parts with the rows that last from one event to the next. No other part has a name."""
GO_PAGES = tuple(f"goes-{number}" for number in range(16))
PAGES = GUEST_PAGES + GO_PAGES
PARTS = frozenset((ABOUT, SCORES, EXPORT, STATUS, *PAGES))

_LATEST_TIME = 2**50
"""A later row is refused, as the room's clock would have no room to run on from it."""
_MOST_ORDERS = 100
_UNPRINTABLE = re.compile(r"[\x00-\x1f\x7f-\x9f]")

Source = Annotated[str, Meta(pattern=r"\A[A-Za-z0-9-]{1,40}_[0-9a-f]{8}\Z")]
"""A cabinet's id, and a hash of where its data folder is, which tells it from a copy."""
Revision = Annotated[int, Meta(ge=0, le=LAST_REVISION)]


class About(Struct, frozen=True):
    """What a cabinet says about itself."""

    name: Annotated[str, Meta(max_length=20)] = ""
    counting: tuple[Count, Count] = (0, 0)
    away: Annotated[dict[Source, Revision], Meta(max_length=100)] = {}
    """The cabinets that were away when this one began its event, each with its latest revision."""


class _Heading(Struct, frozen=True):
    """The field that every version of a message has."""

    version: int


class Message(_Heading, frozen=True, kw_only=True, omit_defaults=True):
    """One part of what a cabinet shares. It replaces any of that part with a lower `revision`."""

    event: Annotated[str, Meta(max_length=60)]
    source: Source
    part: str
    revision: Revision = 0

    rows: tuple[ContestRow, ...] = ()
    about: About | None = None
    scores: Annotated[tuple[Score, ...], Meta(max_length=500)] = ()
    export: str = ""
    present: bool = False
    status: Status | None = None

    @property
    def name(self) -> str:
        """The end of its topic."""
        return f"{self.source}/{self.part}"


class SetAside(Exception):
    """A message cannot be used."""

    def __init__(self, reason: Reason) -> None:
        self.reason = reason


_headings, _messages = json.Decoder(_Heading), json.Decoder(Message)


def decode(payload: bytes) -> Message:
    """Return a message that is safe to use. Raises `SetAside`."""
    if len(payload) > LARGEST:
        raise SetAside("too-large")
    try:
        if _headings.decode(payload).version > VERSION:
            raise SetAside("newer")
        message = _messages.decode(payload)
    except (DecodeError, UnicodeError, RecursionError):
        raise SetAside("malformed") from None
    if not _is_sound(message):
        raise SetAside("malformed")
    return message


def _is_sound(message: Message) -> bool:
    """Return whether each row is in its own part, and each text and number can be shown."""
    texts = [getattr(row, "name", "") + getattr(row, "host_name", "") for row in message.rows]
    texts += (score.id + score.game + score.initials for score in message.scores)
    if message.about:
        texts.append(message.about.name)
    if message.status:
        texts.append(message.status.game)
    return (
        message.version == VERSION
        and message.part in PARTS
        and not _UNPRINTABLE.search("".join(texts))
        and all(part_of(row) == message.part and row.at <= _LATEST_TIME for row in message.rows)
        and all(
            len(score.initials) <= 3 and len(score.game) <= 64 and abs(score.amount) < 2**63
            for score in message.scores
        )
    )


def part_of(row: ContestRow) -> str:
    """Return the part that a row is published in."""
    if isinstance(row, Forgetting):
        return ABOUT
    pages = GUEST_PAGES if row.LASTING else GO_PAGES
    return pages[crc32(row.id.encode()) % len(pages)]


def printable(text: str) -> str:
    """Return the text with a space for each control character."""
    return _UNPRINTABLE.sub(" ", text)


def latest_orders(*orders: Forgetting) -> tuple[Forgetting, ...]:
    """Return as many of the latest orders to forget as are kept, oldest first."""
    return tuple(sorted(set(orders), key=lambda order: (order.at, order.id))[-_MOST_ORDERS:])


def unforgotten(rows: Iterable[ContestRow], orders: Collection[Forgetting]) -> list[ContestRow]:
    """Return the rows that none of the orders covers."""
    rows = list(rows)
    for order in orders:
        rows = [row for row in rows if not order.covers(row)]
    return rows


def without_forgotten(message: Message, orders: Collection[Forgetting]) -> Message:
    """Return the message less the rows that the orders cover, or itself if they cover none."""
    rows = tuple(unforgotten(message.rows, orders))
    return message if len(rows) == len(message.rows) else replace(message, rows=rows)


def cabinet_of(source: str) -> str:
    """Return the id of a source's cabinet."""
    return source.partition("_")[0]
