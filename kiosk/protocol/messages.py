"""The messages on the local socket. Each is one line of JSON, with its class's name as its type."""

from msgspec import Struct, json

from kiosk.protocol.addresses import WebAddresses
from kiosk.protocol.link import LinkState
from kiosk.protocol.status import Status
from kiosk.storage.contest_rows import ContestRow

LONGEST_MESSAGE = 4 * 1024 * 1024
"""In bytes."""


class Stored(Struct, frozen=True, tag=True):
    """Says that the store on the disk has new results, guests or settings."""


class OthersRows(Struct, frozen=True, tag=True):
    """Rows from another cabinet, in place of any that came from the same source before."""

    source: str
    rows: tuple[ContestRow, ...]


FromKiosk = Status | Stored
ToKiosk = WebAddresses | OthersRows | LinkState


def encode(message: FromKiosk | ToKiosk) -> bytes:
    """Return a message as it is sent."""
    return json.encode(message) + b"\n"
