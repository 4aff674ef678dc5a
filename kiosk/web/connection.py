"""One connection to the server, with the limits on size and time that aiohttp lacks.

A `Connection` stands between aiohttp and the socket. It passes on one request's head at a time,
when its host says so, and a body only once the guards have admitted it.
"""

import asyncio
import math
import socket
from contextlib import suppress
from http import HTTPStatus
from typing import Protocol, cast

from aiohttp import web

from kiosk.web import limits
from kiosk.web.headers import SECURITY

_SMALL_READ = 2 * limits.KIB
_buffer = memoryview(bytearray(64 * limits.KIB))
"""Every connection reads into this, and copies out what it keeps."""

_SOCKET_COST, _HANDLER_COST, _PARSED = 2 * limits.KIB, 16 * limits.KIB, 5
"""About how many bytes a socket takes, and aiohttp's side of it, and each byte of a parsed head."""


class Host(Protocol):
    """What a connection needs of the site that it belongs to."""

    @property
    def server(self) -> web.Server: ...

    def clock(self) -> float: ...

    def changed(self, connection: "Connection") -> None:
        """Note that a connection has opened, or takes more memory."""

    def ready(self, connection: "Connection", head: bytes) -> None:
        """Call `begin`, now or later, as a request's head has arrived."""

    def closed(self, connection: "Connection") -> None: ...


class _Handler(web.RequestHandler):
    """aiohttp's side of a connection."""

    connection: "Connection"

    def handle_error(
        self,
        request: web.BaseRequest,
        status: int = 500,
        exc: BaseException | None = None,
        message: str | None = None,
    ) -> web.StreamResponse:
        """Return a bare answer. Only our own faults are logged, so no stranger can fill the log."""
        if isinstance(exc, ConnectionError):
            raise exc
        if status >= HTTPStatus.INTERNAL_SERVER_ERROR:
            super().handle_error(request, status, exc)
        response = web.Response(status=status, text=HTTPStatus(status).phrase, headers=SECURITY)
        response.force_close()
        return response

    async def finish_response(
        self, request: web.BaseRequest, resp: web.StreamResponse, start_time: float | None
    ) -> tuple[web.StreamResponse, bool]:
        """Send an answer, and then let the connection go on to its next request."""
        whole = resp if isinstance(resp, web.Response) else None
        if not self.connection.answering(0 if whole is None else whole.content_length or 0):
            resp.force_close()
        result = await super().finish_response(request, resp, start_time)
        if whole is not None:
            whole.body = None  # aiohttp would keep it until the next request.
        if resp.keep_alive:
            self.connection.answered()
        return result


class Connection(asyncio.BufferedProtocol):
    """One socket. For each request, the guards call `admit` or `discard`."""

    def __init__(self, host: Host) -> None:
        self._host, self._clock = host, host.clock
        self._handler: _Handler | None = None
        """It is made for the first request, so that a silent connection costs little."""
        self.address = ""
        self.paired = False
        """Whether its last request came from a paired phone."""
        self.between_requests = True
        self.since = self._clock()
        """When it opened, or its last request arrived or was answered."""
        self._held = bytearray()
        self._head_size = self._body_left = self._answer_size = 0
        self._discarding = self._paused = False
        self._read_by, self._written_by = self.since + limits.SEND_WITHIN, math.inf

    @property
    def deadline(self) -> float:
        return min(self._read_by, self._written_by)

    @property
    def kept_alive(self) -> bool:
        """Whether it has been answered, and asks for nothing more."""
        return bool(self._handler and self.between_requests and not self._held)

    @property
    def memory(self) -> int:
        """About how many bytes it takes."""
        unsent = self._answer_size + self._transport.get_write_buffer_size()
        handled = _HANDLER_COST + _PARSED * self._head_size + unsent if self._handler else 0
        return _SOCKET_COST + len(self._held) + handled

    # A request, step by step.

    def begin(self) -> None:
        """Pass on the head that has arrived."""
        if not self._handler:
            self._handler = _Handler(
                self._host.server,
                loop=asyncio.get_running_loop(),
                access_log=None,  # type: ignore[arg-type]
                max_headers=limits.MOST_HEADERS,
                read_bufsize=len(_buffer),
                auto_decompress=False,
            )
            self._handler.connection = self
            self._handler.connection_made(self._transport)
        self._feed(self._head_size)

    def admit(self, body_size: int) -> None:
        """Pass on the request's body."""
        self._body_left = body_size
        self._read_by = self._clock() + limits.SEND_WITHIN if body_size else math.inf
        self._resume()

    def discard(self) -> None:
        """Drop whatever else arrives. Closing at once could lose the answer on its way."""
        self._discarding, self._read_by = True, self._clock() + limits.SEND_WITHIN
        self._held.clear()
        self._resume()

    def answering(self, size: int) -> bool:
        """Note an answer's size. Return False if it must be the last, as a body is unread."""
        self._answer_size = size
        if self._body_left or self._discarding:
            self.discard()
            return False
        self._read_by = self._clock() + limits.IDLE
        return True

    def answered(self) -> None:
        """Go on to the next request."""
        self.between_requests, self.since, self._answer_size = True, self._clock(), 0
        self._read_by = self.since + (limits.SEND_WITHIN if self._held else limits.IDLE)
        self._resume()

    def drop(self) -> None:
        """End the connection."""
        self._host.closed(self)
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
            self._look_for_a_head()
        if len(self._held) >= (limits.LONGEST_HEAD if self.between_requests else _SMALL_READ):
            self._paused = True
            self._transport.pause_reading()

    def _look_for_a_head(self) -> None:
        self._held = self._held.lstrip(b"\r\n")
        if self._held and not self._held[:1].isalpha():  # Such as a browser that tries HTTPS.
            self._refuse(HTTPStatus.BAD_REQUEST)
        elif (end := self._held.find(b"\r\n\r\n", 0, limits.LONGEST_HEAD)) >= 0:
            self.between_requests, self.since, self._head_size = False, self._clock(), end + 4
            self._read_by = self.since + limits.IDLE
            self._host.ready(self, bytes(self._held[:end]))
        elif len(self._held) >= limits.LONGEST_HEAD:
            self._refuse(HTTPStatus.REQUEST_HEADER_FIELDS_TOO_LARGE)

    def _feed(self, size: int) -> None:
        assert self._handler
        data = bytes(self._held[:size])
        del self._held[:size]
        self._handler.data_received(data)

    def _refuse(self, status: HTTPStatus) -> None:
        headers = SECURITY | {"Content-Length": "0", "Connection": "close"}
        lines = f"HTTP/1.1 {status.value} {status.phrase}", *map(": ".join, headers.items())
        self.discard()
        with suppress(OSError):
            self._transport.write("\r\n".join((*lines, "", "")).encode())
            self._transport.write_eof()

    # The event loop calls the rest.

    def connection_made(self, transport: asyncio.BaseTransport) -> None:
        self._transport = cast(asyncio.Transport, transport)
        self._transport.set_write_buffer_limits(0)
        self.address = (transport.get_extra_info("peername") or [""])[0]
        self._host.changed(self)

    def get_buffer(self, sizehint: int) -> memoryview:
        return _buffer if self._discarding else _buffer[: max(_SMALL_READ, self._body_left)]

    def buffer_updated(self, nbytes: int) -> None:
        if self._discarding:
            return
        if self.between_requests:
            self._read_by = min(self._read_by, self._clock() + limits.SEND_WITHIN)
        self._held += _buffer[:nbytes]
        self._host.changed(self)
        self._pass_on()

    def pause_writing(self) -> None:
        self._written_by = self._clock() + limits.STALL
        if self._handler:
            self._handler.pause_writing()
        if not self._discarding:
            self._host.changed(self)

    def resume_writing(self) -> None:
        self._written_by = math.inf
        if self._handler:
            self._handler.resume_writing()

    def connection_lost(self, exc: Exception | None) -> None:
        self._host.closed(self)
        self._discarding = True
        self._held.clear()
        if handler := self._handler:
            self._handler = None
            handler.connection_lost(exc)
