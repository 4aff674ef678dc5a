"""Reads the setting `link.broker`."""

import re
from typing import NamedTuple

USER = "kiosk"
"""The user name with which a cabinet logs in to the broker, unless the setting gives another."""
USUAL_PORT = 1883

_ADDRESS = (
    r"(?:(?:mqtt|tcp)://)?(?:(?P<user>[^@\s]+)@)?"
    r"(?:\[(?P<ipv6>[\da-f:.]+(?:%\w+)?)\]|(?P<host>[\w.-]+))(?::(?P<port>[0-9]{1,5}))?/?"
)


class Address(NamedTuple):
    """Where the broker is, and the user name to give it."""

    host: str
    port: int
    user: str

    @property
    def is_local(self) -> bool:
        """Whether the broker is on this machine."""
        return self.host in ("localhost", "::1") or self.host.startswith("127.")


def parse_address(text: str) -> Address | None:
    """Return the address in `[user@]host[:port]`, or None if it is not of that form."""
    if not (found := re.fullmatch(_ADDRESS, text.strip(), re.IGNORECASE)):
        return None
    host, port = found["ipv6"] or found["host"], int(found["port"] or USUAL_PORT)
    try:
        host.encode("idna")
    except UnicodeError:
        return None
    return Address(host, port, found["user"] or USER) if 0 < port < 2**16 else None
