"""Runs Mosquitto for as long as this cabinet is the link's host."""

import asyncio
import logging
import socket

from kiosk.host import mosquitto
from kiosk.protocol.network import Fault
from kiosk.web.addresses import EVERY_ADDRESS
from kiosk.web.hub import Hub

POLL = 0.5
RETRY_AFTER = 2.0
_STEADY_AFTER = 1.0
"""Seconds of running after which the broker has started well."""

log = logging.getLogger(__name__)


async def host_when_asked(hub: Hub, address: str | None) -> None:
    """Follow the settings for ever. With no `address`, listen on all of the machine's."""
    while True:
        link = hub.settings.link
        fault = await _host(hub, address) if link.host else None
        hub.set_fault("broker", fault)
        if link == hub.settings.link:
            await asyncio.sleep(RETRY_AFTER if fault else POLL)


async def _host(hub: Hub, address: str | None) -> Fault | None:
    """Run the broker until its settings change, or return why it is not running."""
    link, loop = hub.settings.link, asyncio.get_running_loop()
    if not (link.address and link.can_host):
        return "host-incomplete"
    if not (program := mosquitto.find_mosquitto()):
        return "no-mosquitto"
    _host_name, port, user = link.address
    if not _is_free(address, port):
        return "broker-port"
    with mosquitto.running(program, address or "0.0.0.0", port, user, link.password) as broker:
        log.info("Hosting the link on port %d", port)
        if link.address.is_local and address not in EVERY_ADDRESS:
            hub.found_host = link.broker, str(address)  # It does not listen on `localhost` too.
            hub.changed()
        steady = loop.time() + _STEADY_AFTER
        while broker.running:
            now = hub.settings.link
            if (now.host, now.broker, now.password) != (True, link.broker, link.password):
                return None
            if loop.time() > steady:
                hub.set_fault("broker", None)
            await asyncio.sleep(POLL)
    return "broker-stopped"


def _is_free(address: str | None, port: int) -> bool:
    family = socket.AF_INET6 if address and ":" in address else socket.AF_INET
    try:
        socket.create_server((address or "", port), family=family).close()
    except OSError:
        return False
    return True
