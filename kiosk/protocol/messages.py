"""The messages on the local socket. Each is one line of JSON, with its class's name as its type."""

from msgspec import Struct, json

from kiosk.protocol.addresses import WebAddresses
from kiosk.protocol.link import LinkState
from kiosk.protocol.overview import AskForOverview, Overview
from kiosk.protocol.pairing import Pairing
from kiosk.protocol.requests import Answer, Request
from kiosk.protocol.status import Status
from kiosk.storage.changes import Score
from kiosk.storage.contest_rows import ContestRow

LONGEST_MESSAGE = 4 * 1024 * 1024
"""In bytes."""


class Stored(Struct, frozen=True, tag=True):
    """Says that the store on the disk has new results, guests or settings."""


class OthersRows(Struct, frozen=True, tag=True):
    """Another cabinet's rows or high scores, in place of any that the same source gave before."""

    source: str
    rows: tuple[ContestRow, ...] = ()
    scores: tuple[Score, ...] = ()


class OthersSources(Struct, frozen=True, tag=True):
    """The names of all the sources that there are now. What came from any other is dropped."""

    names: tuple[str, ...]


FromKiosk = Answer | Overview | Pairing | Status | Stored
ToKiosk = Request | AskForOverview | WebAddresses | OthersRows | OthersSources | LinkState


def encode(message: FromKiosk | ToKiosk) -> bytes:
    """Return a message as it is sent."""
    return json.encode(message) + b"\n"
