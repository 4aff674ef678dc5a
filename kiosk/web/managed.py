"""Follows the kiosk's request, in a web process that the kiosk or systemd has started."""

import asyncio
from collections.abc import Awaitable, Callable

from kiosk.protocol import network
from kiosk.protocol.network import WebRequest
from kiosk.web import locks
from kiosk.web.hub import Hub

POLL = 0.5


async def follow_request(hub: Hub, listen: Callable[[int], Awaitable[None]]) -> None:
    """Call `listen` with the port once the pages are asked for. Return when the process is to end.

    It ends to stop listening too, which also cuts off the open boards. It is then started again if
    the link needs it.
    """
    path, port = network.web_request_path(hub.folder), None
    while path.exists() and not locks.is_wanted_by_hand(hub.folder):
        request = network.read(path, WebRequest)
        wanted = hub.settings.web.port if request and request.pages else None
        if port not in (None, wanted):
            return
        try:
            if wanted and not port:
                await listen(wanted)
                port = wanted
            hub.set_fault("pages", None)
        except OSError:
            hub.set_fault("pages", "pages-port")
        await asyncio.sleep(POLL)
