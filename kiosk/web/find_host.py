"""Finds the link's host when it is not at its old address, as after a router has restarted.

A cabinet that cannot reach the broker broadcasts a question by UDP, to the broker's port number.
The host answers. Both messages are signed with the password, and the answer covers the host's
address, so another event or a stranger can neither ask nor answer.
"""

import asyncio
import hmac
import logging
import os
import socket
from contextlib import suppress

from kiosk.settings.room import LinkSettings
from kiosk.web.addresses import own_addresses
from kiosk.web.hub import Hub

PAUSE = 3.0
"""Seconds between questions."""
_ANSWER_WITHIN = 1.0
_NONCE, _SIGNATURE, _LARGEST = 16, 16, 512
"""Sizes in bytes."""
_SEARCHING = "unknown-host", "unreachable", "lost", "wrong-password", "refused"
"""The link's phases in which the host may be elsewhere, and another machine at its old address."""

log = logging.getLogger(__name__)


def _signed(link: LinkSettings, nonce: bytes, address: str = "") -> bytes:
    """Return the signature of a question or, with the host's address, of its answer."""
    message = nonce + f"{address}\n{link.event}".encode()
    return hmac.digest(link.password.encode(), message, "sha256")[:_SIGNATURE]


async def run(hub: Hub, address: str | None) -> None:
    """Answer on a host, and ask on a cabinet that has lost its host. `address` is `--host`."""
    while True:
        link = hub.settings.link
        with suppress(OSError):  # The network is down, or the port is taken.
            if link.address and link.password and not (address or "").startswith("127."):
                if link.host:
                    await _answer_while_hosting(hub, link, link.address.port)
                elif hub.link.phase in _SEARCHING and not link.address.is_local:
                    await _search(hub, link, link.address.port)
        await asyncio.sleep(PAUSE)


async def _answer_while_hosting(hub: Hub, link: LinkSettings, port: int) -> None:
    with _udp("", port) as listener:
        while hub.settings.link == link:
            with suppress(TimeoutError):
                async with asyncio.timeout(PAUSE):
                    await answer(listener, link, await asyncio.to_thread(own_addresses))


async def answer(listener: socket.socket, link: LinkSettings, addresses: tuple[str, ...]) -> None:
    """Answer each question that is rightly signed, for a host with these addresses."""
    loop = asyncio.get_running_loop()
    while True:
        question, sender = await loop.sock_recvfrom(listener, _LARGEST)
        nonce, signature = question[:_NONCE], question[_NONCE:]
        if hmac.compare_digest(signature, _signed(link, nonce)):
            signatures = b"".join(_signed(link, nonce, each) for each in addresses)
            await loop.sock_sendto(listener, signatures, sender)
        await asyncio.sleep(0)  # A flood of questions must not hold up the pages.


async def _search(hub: Hub, link: LinkSettings, port: int) -> None:
    for own in await asyncio.to_thread(own_addresses):
        if found := await ask(link, own, ("255.255.255.255", port)):
            if hub.found_host != (link.broker, found):
                log.info("The link's host is at %s", found)
                hub.found_host = link.broker, found
                hub.changed()
            return


async def ask(link: LinkSettings, own: str, to: tuple[str, int]) -> str | None:
    """Ask from one of this machine's addresses, and return the host's, if it answers."""
    loop, nonce = asyncio.get_running_loop(), os.urandom(_NONCE)
    with suppress(OSError), _udp(own, 0) as asker:
        asker.setsockopt(socket.SOL_SOCKET, socket.SO_BROADCAST, 1)
        await loop.sock_sendto(asker, nonce + _signed(link, nonce), to)
        async with asyncio.timeout(_ANSWER_WITHIN):
            while True:
                signatures, (sender, _port) = await loop.sock_recvfrom(asker, _LARGEST)
                if _signed(link, nonce, sender) in signatures:
                    return str(sender)
                await asyncio.sleep(0)
    return None


def _udp(address: str, port: int) -> socket.socket:
    made = socket.socket(type=socket.SOCK_DGRAM)
    try:
        made.setblocking(False)
        made.bind((address, port))
    except OSError:
        made.close()
        raise
    return made
