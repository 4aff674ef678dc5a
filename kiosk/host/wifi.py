"""What the kiosk asks of the Wi-Fi service, which runs as root, and what that service answers."""

import os
import stat
from pathlib import Path
from typing import Annotated, Literal, get_args

import msgspec
from msgspec import Meta, Struct

HOTSPOT_ADDRESS = "10.42.0.1"
"""A cabinet's address on its own hotspot."""
PHASE_FILE = Path("/run/red-blue-roll-wifi/phase")
_LARGEST_REQUEST = 1024

WifiPhase = Literal[
    "off",
    "starting",
    "up",
    "invalid",
    "not-installed",
    "no-manager",
    "no-radio",
    "no-hotspot",
    "not-found",
    "refused",
]
"""Whether the Wi-Fi that was asked for works, or else why not."""


class WifiRequest(Struct, frozen=True, forbid_unknown_fields=True):
    """A network to make or to join. Decoding one checks every field."""

    mode: Literal["hotspot", "join"]
    name: Annotated[str, Meta(pattern=r"\A[^\x00-\x1f\x7f]+\Z")]
    key: Annotated[str, Meta(pattern=r"\A[ -~]{8,63}\Z")]
    country: Annotated[str, Meta(pattern=r"\A[A-Za-z]{2}\Z")]

    def __post_init__(self) -> None:
        if len(self.name.encode()) > 32:
            raise ValueError("the name is over 32 bytes")


def decode_request(data: bytes) -> WifiRequest | None:
    """Return the request in some JSON, or None if it is not valid."""
    try:
        return msgspec.json.decode(data, type=WifiRequest)
    except (msgspec.DecodeError, UnicodeError):
        return None


def read_request(path: Path) -> WifiRequest | None:
    """Return the request in a small, ordinary file, or None. A link is not followed."""
    try:
        with os.fdopen(os.open(path, os.O_RDONLY | os.O_NOFOLLOW | os.O_NONBLOCK), "rb") as file:
            ordinary = stat.S_ISREG(os.fstat(file.fileno()).st_mode)
            return decode_request(file.read(_LARGEST_REQUEST)) if ordinary else None
    except OSError:
        return None


def read_phase() -> WifiPhase:
    """Return the phase that the service last wrote. With none, it is still starting."""
    try:
        written = PHASE_FILE.read_text(encoding="ascii")
    except (OSError, UnicodeError):
        return "starting"
    phases: tuple[WifiPhase, ...] = get_args(WifiPhase)
    return next((phase for phase in phases if phase == written), "starting")
