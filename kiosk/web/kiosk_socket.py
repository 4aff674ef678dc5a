"""The web process's end of the local socket."""

import asyncio
import logging
from collections.abc import AsyncIterator
from contextlib import ExitStack, asynccontextmanager, suppress
from functools import partial

from msgspec import json

from kiosk.protocol.messages import LONGEST_MESSAGE, FromKiosk, ToKiosk, encode
from kiosk.protocol.paths import socket_address, socket_path
from kiosk.protocol.status import Status
from kiosk.web.hub import Hub

log = logging.getLogger(__name__)

_OWNER_AND_GROUP = 0o660
_MOST_UNSENT = 12 * 2**20
"""In bytes. It is more than all that the other cabinets can have sent."""


@asynccontextmanager
async def listening(hub: Hub) -> AsyncIterator[None]:
    """Let a kiosk connect. Where that cannot be done, the board still follows the store."""
    path = socket_path(hub.folder)
    with ExitStack() as cleanup:
        try:
            address = cleanup.enter_context(socket_address(path))
            talk = partial(_talk, hub)
            server = await asyncio.start_unix_server(talk, address, limit=LONGEST_MESSAGE)
            cleanup.callback(path.unlink, missing_ok=True)
            cleanup.callback(server.close)
            path.chmod(_OWNER_AND_GROUP)
        except (OSError, AttributeError) as error:  # Windows has no such sockets.
            log.warning("The operator's page cannot reach a kiosk through %s: %s", path, error)
        yield


async def _talk(hub: Hub, reader: asyncio.StreamReader, writer: asyncio.StreamWriter) -> None:
    """Pass a kiosk's messages on, until it stops. One that restarts takes the place of the last."""
    decoder: json.Decoder[FromKiosk] = json.Decoder(FromKiosk)
    send = hub.to_kiosk = partial(_send, writer)
    try:
        for connected in hub.on_connect:
            connected()
        with suppress(OSError, asyncio.IncompleteReadError, asyncio.CancelledError):
            while True:
                _take(decoder.decode(await reader.readuntil()), hub)
    finally:
        writer.close()
        if hub.to_kiosk is send:
            hub.to_kiosk = hub.status = None
            hub.changed()


def _send(writer: asyncio.StreamWriter, message: ToKiosk) -> None:
    """Send a message, or cut off a kiosk that has stopped reading. It will connect again."""
    if writer.transport.get_write_buffer_size() > _MOST_UNSENT:
        writer.transport.abort()
    elif not writer.is_closing():
        writer.write(encode(message))


def _take(message: FromKiosk, hub: Hub) -> None:
    if isinstance(message, Status):
        hub.status = message
        hub.changed()
    for listener in hub.on_message:
        listener(message)
