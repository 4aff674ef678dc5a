"""Shares the server among its connections, so that strangers cannot crowd out a paired phone."""

import asyncio
import gc
import time
from collections import Counter

from aiohttp import web

from kiosk.web import limits
from kiosk.web.connection import Connection
from kiosk.web.operator.phones import PHONES

_ACCEPTED_AT_ONCE, _BACKLOG = 32, 1024
"""Accepting few at a time lets a phone's request be read before a flood can push it out."""
_NEW = 1.0
"""Seconds for which a connection that has sent no request is not yet taken to be idle."""
_ALIKE = 32 * limits.KIB
"""Of connections whose memory differs by less than this, the older is dropped first."""
_COLLECT_AFTER = 100
"""How many connections close between garbage collections. Each leaves cycles that hold memory."""


class Site(web.BaseSite):
    """A TCP site. A paired phone's request begins at once, and others take turns by address.

    No connection is refused. When there are too many, one is dropped from the greediest address.
    """

    def __init__(self, runner: web.AppRunner, host: str | None, port: int) -> None:
        super().__init__(runner)
        assert runner.server
        self.server, self._phones, self._address = runner.server, runner.app[PHONES], (host, port)
        self.connections: set[Connection] = set()
        self._queues: dict[str, list[Connection]] = {}
        """The requests that wait for a turn, by address, with the next address first."""
        self._tending = False
        self._closed = 0

    @property
    def name(self) -> str:
        return "http://{}:{}".format(*self._address)

    def clock(self) -> float:
        return time.monotonic()

    async def start(self) -> None:
        await super().start()
        self._loop = asyncio.get_running_loop()
        self._server = server = await self._loop.create_server(
            lambda: Connection(self), *self._address, backlog=_ACCEPTED_AT_ONCE
        )
        for listener in server.sockets:  # asyncio has one number for both.
            with listener.dup() as same:
                same.listen(_BACKLOG)
        gc.freeze()  # So that a collection need not look at what start-up has made.
        self._drop_overdue()

    async def stop(self) -> None:
        for connection in [each for each in self.connections if each.between_requests]:
            connection.drop()
        await super().stop()

    def changed(self, connection: Connection) -> None:
        self.connections.add(connection)
        self._tend_soon()

    def ready(self, connection: Connection, head: bytes) -> None:
        connection.paired = self._phones.are_in(head)
        if connection.paired:
            connection.begin()
        else:
            self._queues.setdefault(connection.address, []).append(connection)
            self._tend_soon()

    def closed(self, connection: Connection) -> None:
        self._closed += connection in self.connections
        self.connections.discard(connection)
        if connection in (queue := self._queues.get(connection.address, [])):
            queue.remove(connection)
        if self._closed >= _COLLECT_AFTER:
            self._closed = 0
            self._loop.call_soon(gc.collect)

    def _tend_soon(self) -> None:
        if not self._tending:
            self._tending = True
            self._loop.call_soon(self._tend)

    def _tend(self) -> None:
        """Keep within the limits, and begin one request. It runs once a turn of the event loop."""
        self._tending = False
        self._make_room()
        if self._queues:
            address = next(iter(self._queues))
            if queue := self._queues.pop(address):
                self._queues[address] = queue
                queue.pop(0).begin()
            self._tend_soon()

    def _make_room(self) -> None:
        sizes = {each: each.memory for each in self.connections if not each.paired}
        excess = sum(sizes.values()) - limits.MOST_HELD
        if excess <= 0 and self._surplus() <= 0:
            return
        settled, by_address = self.clock() - _NEW, Counter[str]()

        def worth(each: Connection) -> tuple[bool, int, float]:
            idle = each.kept_alive or (each.between_requests and each.since < settled)
            return not idle, -(sizes[each] // _ALIKE), each.since

        candidates: dict[str, list[Connection]] = {}
        for each in sorted(sizes, key=worth, reverse=True):
            candidates.setdefault(each.address, []).append(each)
            by_address[each.address] += sizes[each] + _ALIKE  # Each counts, however small.
        while by_address and (excess > 0 or self._surplus() > 0):
            [(address, _size)] = by_address.most_common(1)
            (dropped := candidates[address].pop()).drop()
            by_address -= Counter({address: sizes[dropped] + _ALIKE})
            excess -= sizes[dropped]
        while self._surplus() > 0:
            min(self.connections, key=lambda each: each.since).drop()

    def _surplus(self) -> int:
        return len(self.connections) - limits.MOST_CONNECTIONS

    def _drop_overdue(self) -> None:
        """Drop the connections that are too slow, or have been idle too long, every second."""
        now = self.clock()
        for each in [each for each in self.connections if each.deadline <= now]:
            each.drop()
        if self._server and self._server.is_serving():
            self._loop.call_later(1, self._drop_overdue)
