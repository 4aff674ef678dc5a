"""Finds this machine's addresses, and keeps the kiosk told of them."""

import asyncio
import socket
import struct
import sys
from contextlib import suppress
from ipaddress import ip_address
from pathlib import Path

from kiosk.protocol.addresses import WebAddresses
from kiosk.web.hub import Hub

POLL = 2.0
"""Seconds between looks, as a cable may be plugged in or the hotspot switched on."""

EVERY_ADDRESS = None, "", "0.0.0.0", "::"
"""The values of `--host` that name no one address."""

_INTERFACES = Path("/sys/class/net")
_GET_ADDRESS = 0x8915
"""Linux's SIOCGIFADDR."""


async def announce(hub: Hub, host: str | None, port: int) -> None:
    """Tell the kiosk where the pages are, when it connects and whenever that changes."""

    def tell() -> None:
        if hub.to_kiosk and hub.addresses:
            hub.to_kiosk(hub.addresses)

    hub.on_connect.append(tell)
    everywhere = host in EVERY_ADDRESS
    while True:
        hosts = await asyncio.to_thread(own_addresses) if everywhere else (str(host),)
        if (found := WebAddresses(port, hosts)) != hub.addresses:
            hub.addresses = found
            tell()
            hub.changed()
        await asyncio.sleep(POLL)


def own_addresses() -> tuple[str, ...]:
    """Return the machine's IPv4 addresses on its networks, with that of any Wi-Fi first."""
    found: list[str] = []
    with suppress(OSError):
        found = _on_linux() if sys.platform == "linux" else _by_name()
    return tuple(each for each in dict.fromkeys(found) if not ip_address(each).is_loopback)


def _by_name() -> list[str]:
    return socket.gethostbyname_ex(socket.gethostname())[2]


def _on_linux() -> list[str]:
    import fcntl  # Windows has none.

    def order(interface: Path) -> tuple[bool, bool, str]:
        wireless, physical = ((interface / name).exists() for name in ("wireless", "device"))
        return not wireless, not physical, interface.name

    found = []
    with socket.socket() as probe:
        for interface in sorted(_INTERFACES.iterdir(), key=order):
            with suppress(OSError):  # It has no address.
                if (interface / "operstate").read_text().strip() != "down":
                    request = struct.pack("256s", interface.name.encode())
                    found.append(socket.inet_ntoa(fcntl.ioctl(probe, _GET_ADDRESS, request)[20:24]))
    return found
