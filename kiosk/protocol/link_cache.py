"""Reading what the other cabinets have sent, which the web process keeps in `DATA/web/link/`.

Each event has a folder, with a file for each message. A file that cannot be read is passed over.
"""

import logging
from collections.abc import Collection, Iterator
from contextlib import suppress
from pathlib import Path
from typing import NamedTuple

from msgspec import DecodeError, Struct, json

from kiosk.contest.ids import event_id
from kiosk.contest.sources import Sources
from kiosk.protocol import link_format
from kiosk.protocol.link import NO_LINK, LinkState
from kiosk.protocol.link_format import ABOUT, GUEST_PAGES, LARGEST, Message, SetAside
from kiosk.protocol.paths import link_folder, socket_path
from kiosk.settings.room import LinkSettings
from kiosk.storage import atomic
from kiosk.storage.contest_rows import Forgetting

log = logging.getLogger(__name__)

FORGETTINGS = "forgettings"
"""The name of the source that has every known order to forget. It outlasts unlinking."""


class EventNotes(Struct, frozen=True):
    """What a cabinet remembers about one event's name."""

    name: str
    number: int = 0
    """The number of the cabinet's own event when it was last linked, or 0 if it had no records."""
    away: dict[str, int] = {}
    """As in `About`."""
    retired: tuple[str, ...] = ()
    """The sources whose results belong to an earlier event. Only their guests count."""


class Index(Struct, frozen=True):
    """The contents of `index.json`."""

    event: str = ""
    """The id of the event that the cabinet is linked to, if any."""
    events: dict[str, EventNotes] = {}
    """That event and earlier ones, by id, the latest last."""
    forgettings: tuple[Forgetting, ...] = ()
    unswept: tuple[str, ...] = ()
    """The names of earlier events whose topics may still hold guests who have been forgotten."""
    state: LinkState = NO_LINK


class Cached(NamedTuple):
    """What a kiosk needs of the cache."""

    sources: Sources
    state: LinkState
    running: bool
    """Whether the web process seems to be running, so that the state is up to date."""


def index_path(folder: Path) -> Path:
    """Return the index's path in a data folder."""
    return link_folder(folder) / "index.json"


def message_path(folder: Path, event: str, name: str) -> Path:
    """Return the path of the message with this name, in the event with this id."""
    return link_folder(folder) / event / f"{name.replace('/', '.')}.json"


def read_index(folder: Path) -> Index:
    """Return a data folder's index, or an empty one."""
    try:
        return json.decode(index_path(folder).read_bytes(), type=Index)
    except (OSError, DecodeError, UnicodeError):
        return Index()


def stored(folder: Path, event: str, parts: str = "*") -> Iterator[tuple[Path, bytes, Message]]:
    """Yield the path, bytes and message of each of an event's files whose part fits a pattern."""
    with suppress(OSError):
        for path in sorted((link_folder(folder) / event).glob(f"*.{parts}.json")):
            try:
                with path.open("rb") as file:
                    payload = file.read(LARGEST + 1)
                yield path, payload, link_format.decode(payload)
            except (OSError, SetAside) as error:
                log.warning("%s is passed over: %s", path, error)


def current(
    folder: Path, link: LinkSettings | None, number: int, parts: str = "*"
) -> Iterator[Message]:
    """Yield the messages that count at a cabinet with these settings, in its event `number`.

    With no settings, they are as the web process last had them. If the cabinet's event began after
    that last ran, only the others' guests count.
    """
    index = read_index(folder)
    event = linked_event(link) if link else index.event
    if notes := index.events.get(event):
        ended = notes.number not in (0, number)
        for _path, _payload, message in stored(folder, event, parts):
            if message.part in GUEST_PAGES or not (ended or message.source in notes.retired):
                yield message


def load(folder: Path, link: LinkSettings | None, number: int) -> Cached:
    """Return the rows and scores of the `current` messages, and the link's last state."""
    index, sources = read_index(folder), Sources()
    sources.replace(FORGETTINGS, index.forgettings)
    for message in current(folder, link, number):
        if message.part != ABOUT:
            sources.replace(message.name, message.rows, message.scores)
    in_force = not link or (link.broker and linked_event(link) == index.event)
    return Cached(sources, index.state if in_force else NO_LINK, socket_path(folder).exists())


def erase_unless_done(folder: Path, orders: Collection[Forgetting]) -> None:
    """Do the erasing for a web process that has not seen these orders, as it may not be running."""
    index = read_index(folder)
    if not {*orders} <= {*index.forgettings}:
        erase(folder, index.event, orders)


def erase(folder: Path, event: str, orders: Collection[Forgetting]) -> None:
    """Delete the forgotten guests of the event with this id, and all other events' messages.

    Raises `OSError`.
    """
    kept = set()
    for path, _payload, message in stored(folder, event, "guests-*") if event else ():
        left = link_format.without_forgotten(message, orders)
        kept.add(path)
        if left is not message:
            atomic.write_files({path: json.encode(left)})
    for path in link_folder(folder).glob("*/*"):
        if path.parent.name != event or (".guests-" in path.name and path not in kept):
            path.unlink(missing_ok=True)


def linked_event(link: LinkSettings) -> str:
    """Return the id of the event that these settings link to, or "" if they link to none."""
    return event_id(link.event) if link.broker.strip() and link.event.strip() else ""
