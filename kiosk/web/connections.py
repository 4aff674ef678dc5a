"""Limits the server's connections: how many, how slow, and how much memory each can take.

aiohttp has no such limits, so a `Connection` stands between it and each socket. It passes on one
request's head at a time, and a body only once the guards have admitted it.
"""

import asyncio
import math
import socket
import time
from collections import Counter
from contextlib import suppress
from http import HTTPStatus
from typing import cast

from aiohttp import web

from kiosk.web import limits
from kiosk.web.headers import SECURITY

_SMALL_READ = 2 * limits.KIB
_buffer = memoryview(bytearray(64 * limits.KIB))
"""Every connection reads into this, and copies out what it keeps."""
_PARSED = 4
"""About how many bytes of memory each byte of a head takes, once it has been parsed."""
_ACCEPTED_AT_ONCE, _BACKLOG = 16, 1024
"""Accepting few at a time lets a phone's request be read before a flood can push it out."""
_NEW = 1.0
"""Seconds for which a connection with no request is not yet taken to be idle."""


class _Handler(web.RequestHandler):
    """aiohttp's side of a connection. A malformed request is neither logged nor quoted back."""

    def handle_error(
        self,
        request: web.BaseRequest,
        status: int = 500,
        exc: BaseException | None = None,
        message: str | None = None,
    ) -> web.StreamResponse:
        if status >= HTTPStatus.INTERNAL_SERVER_ERROR:
            super().handle_error(request, status, exc)
        response = web.Response(status=status, text=HTTPStatus(status).phrase, headers=SECURITY)
        response.force_close()
        return response


class Connection(asyncio.BufferedProtocol):
    """One socket. For each request, the guards call `admit` or `discard`, and then `answered`."""

    def __init__(self, site: "Site", handler: asyncio.Protocol) -> None:
        self._site, self._handler, self._clock = site, handler, site.clock
        self.address = ""
        self.paired = False
        """Whether its last request came from a paired phone."""
        self.between_requests = True
        self.since = self._clock()
        """When it opened, or its last request began or was answered."""
        self._held = bytearray()
        self._head_size = self._body_left = 0
        self._discarding = self._paused = False
        self._read_by, self._written_by = self.since + limits.SEND_WITHIN, math.inf

    @property
    def deadline(self) -> float:
        return min(self._read_by, self._written_by)

    @property
    def memory(self) -> int:
        """About how many bytes are held for it."""
        return len(self._held) + _PARSED * self._head_size + self._transport.get_write_buffer_size()

    def admit(self, body_size: int, *, paired: bool) -> None:
        """Pass on the body of the request whose head has just been read."""
        self.paired, self._body_left = paired, body_size
        self._read_by = self._clock() + limits.SEND_WITHIN if body_size else math.inf
        self._resume()

    def discard(self) -> None:
        """Drop whatever else arrives. Closing at once could lose the answer on its way."""
        self._discarding, self._read_by = True, self._clock() + limits.SEND_WITHIN
        self._held.clear()
        self._resume()

    def answered(self) -> bool:
        """Go on to the next request. Return False if there can be none, as a body is unread."""
        if self._body_left or self._discarding:
            self.discard()
            return False
        self.between_requests, self.since = True, self._clock()
        self._read_by = self.since + (limits.SEND_WITHIN if self._held else limits.IDLE)
        self._resume()
        return True

    def drop(self) -> None:
        """End the connection."""
        self._site.connections.discard(self)
        self.discard()
        with suppress(OSError):  # This ends any `sendfile`, under which the socket must stay open.
            self._transport.get_extra_info("socket").shutdown(socket.SHUT_RDWR)
        asyncio.get_running_loop().call_later(0.02, self._transport.abort)

    def _resume(self) -> None:
        if self._paused:
            self._paused = False
            self._transport.resume_reading()
        self._pass_on()

    def _pass_on(self) -> None:
        if self._body_left and self._held:
            size = min(self._body_left, len(self._held))
            self._body_left -= size
            if not self._body_left:
                self._read_by = math.inf
            elif self.paired:
                self._read_by = self._clock() + limits.STALL
            self._feed(size)
        if self.between_requests and self._held:
            self._pass_head_on()
        if len(self._held) > limits.LONGEST_HEAD:
            self._paused = True
            self._transport.pause_reading()

    def _pass_head_on(self) -> None:
        self._held = self._held.lstrip(b"\r\n")
        if self._held and not self._held[:1].isalpha():  # Such as a browser that tries HTTPS.
            self._refuse(HTTPStatus.BAD_REQUEST)
        elif (end := self._held.find(b"\r\n\r\n", 0, limits.LONGEST_HEAD)) >= 0:
            self.between_requests, self.since, self._head_size = False, self._clock(), end
            self._feed(end + 4)
        elif len(self._held) >= limits.LONGEST_HEAD:
            self._refuse(HTTPStatus.REQUEST_HEADER_FIELDS_TOO_LARGE)

    def _feed(self, size: int) -> None:
        data = bytes(self._held[:size])
        del self._held[:size]
        self._handler.data_received(data)

    def _refuse(self, status: HTTPStatus) -> None:
        headers = SECURITY | {"Content-Length": "0", "Connection": "close"}
        lines = f"HTTP/1.1 {status.value} {status.phrase}", *map(": ".join, headers.items())
        self.discard()
        with suppress(OSError, RuntimeError):  # An earlier answer may still be on its way.
            self._transport.write("\r\n".join((*lines, "", "")).encode())
            self._transport.write_eof()

    # The event loop calls the rest.

    def connection_made(self, transport: asyncio.BaseTransport) -> None:
        self._transport = cast(asyncio.Transport, transport)
        self._transport.set_write_buffer_limits(4 * limits.KIB)
        self.address = (transport.get_extra_info("peername") or [""])[0]
        self._handler.connection_made(transport)
        self._site.add(self)

    def get_buffer(self, sizehint: int) -> memoryview:
        return _buffer if self._discarding else _buffer[: max(_SMALL_READ, self._body_left)]

    def buffer_updated(self, nbytes: int) -> None:
        if self._discarding:
            return
        if self.between_requests:
            self._read_by = min(self._read_by, self._clock() + limits.SEND_WITHIN)
        self._held += _buffer[:nbytes]
        self._pass_on()
        if not self.paired and len(self._held) + self._head_size > _SMALL_READ:
            self._site.limit_memory()

    def pause_writing(self) -> None:
        self._written_by = self._clock() + limits.STALL
        self._handler.pause_writing()
        self._site.limit_memory()

    def resume_writing(self) -> None:
        self._written_by = math.inf
        self._handler.resume_writing()

    def connection_lost(self, exc: Exception | None) -> None:
        self._site.connections.discard(self)
        self._discarding = True
        self._held.clear()
        self._handler.connection_lost(exc)


class Site(web.BaseSite):
    """A TCP site that never refuses a new connection, but drops a stranger's to make room."""

    def __init__(self, runner: web.AppRunner, host: str | None, port: int) -> None:
        super().__init__(runner)
        self._address = host, port
        self.clock = time.monotonic
        self.connections: set[Connection] = set()

    @property
    def name(self) -> str:
        return "http://{}:{}".format(*self._address)

    async def start(self) -> None:
        await super().start()
        self._loop = asyncio.get_running_loop()
        self._server = server = await self._loop.create_server(
            self._connect, *self._address, backlog=_ACCEPTED_AT_ONCE
        )
        for listener in server.sockets:  # asyncio has one number for both.
            with listener.dup() as same:
                same.listen(_BACKLOG)
        self._every_second()

    def _connect(self) -> Connection:
        assert self._runner.server
        handler = _Handler(
            self._runner.server,
            loop=self._loop,
            access_log=None,  # type: ignore[arg-type]
            max_headers=limits.MOST_HEADERS,
            read_bufsize=len(_buffer),
            auto_decompress=False,
        )
        return Connection(self, handler)

    def _strangers(self) -> list[Connection]:
        return [each for each in self.connections if not each.paired]

    def add(self, connection: Connection) -> None:
        """Add a connection. If there are too many, drop one from the address that has the most."""
        if len(self.connections) >= limits.MOST_CONNECTIONS:
            candidates, settled = self._strangers() or [*self.connections], self.clock() - _NEW
            [(address, _count)] = Counter(each.address for each in candidates).most_common(1)

            def worth(each: Connection) -> tuple[bool, float]:
                return not (each.between_requests and each.since < settled), each.since

            min((each for each in candidates if each.address == address), key=worth).drop()
        self.connections.add(connection)

    def limit_memory(self) -> None:
        """Drop the strangers for whom most is held, until the rest are within the limit."""
        held = {each: each.memory for each in self._strangers()}
        while sum(held.values()) > limits.MOST_HELD:
            largest = max(held, key=held.__getitem__)
            del held[largest]
            largest.drop()

    def drop_overdue(self) -> None:
        """Drop the connections that are too slow, or have been idle for too long."""
        now = self.clock()
        for each in [each for each in self.connections if each.deadline <= now]:
            each.drop()

    def _every_second(self) -> None:
        self.drop_overdue()
        if self._server and self._server.is_serving():
            self._loop.call_later(1, self._every_second)
