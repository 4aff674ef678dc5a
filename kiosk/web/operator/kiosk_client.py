"""Asks the kiosk for things, and waits for its answers."""

import asyncio
import time
from contextlib import suppress
from typing import TypeVar

from aiohttp import web

from kiosk.protocol.messages import FromKiosk, ToKiosk
from kiosk.protocol.overview import AskForOverview, Overview
from kiosk.protocol.requests import Answer, Request
from kiosk.web.hub import Hub

T = TypeVar("T")

ANSWER_WITHIN = 8.0
_OVERVIEW_WITHIN = 3.0
_FRESH = 0.25
"""Seconds for which an overview is used again, however many phones are looking."""


class NoKiosk(Exception):
    """No kiosk is connected, so nothing has been sent."""


class NoAnswer(Exception):
    """A message was sent, but the kiosk has stopped or is slow. It may have acted on it."""


class KioskClient:
    """The operator's page's side of the local socket."""

    def __init__(self, hub: Hub) -> None:
        self._hub = hub
        self._answers: list[tuple[str, asyncio.Future[Answer]]] = []
        self._overview: asyncio.Future[Overview] | None = None
        self._asked = 0.0
        hub.on_message.append(self._listen)
        hub.on_connect.append(self._forget_overview)

    def _forget_overview(self) -> None:
        self._overview = None

    def _listen(self, message: FromKiosk) -> None:
        if isinstance(message, Overview) and self._overview and not self._overview.done():
            self._overview.set_result(message)
        elif isinstance(message, Answer):
            self._asked = 0.0
            for request_id, future in self._answers:
                if request_id == message.id and not future.done():
                    future.set_result(message)

    async def ask(self, request: Request, within: float = ANSWER_WITHIN) -> Answer:
        """Return the kiosk's answer. Raises `NoKiosk` or `NoAnswer`."""
        future: asyncio.Future[Answer] = asyncio.Future()
        self._send(request)
        self._answers.append(entry := (request.id, future))
        try:
            return await self._result(future, within)
        finally:
            self._answers.remove(entry)

    async def overview(self, *, fresh: bool = False) -> Overview:
        """Return the stall as it is now. Raises `NoKiosk` or `NoAnswer`."""
        if not self._hub.to_kiosk:
            raise NoKiosk
        stale = fresh or time.monotonic() > self._asked + _FRESH
        if not self._overview or (self._overview.done() and stale):
            self._send(AskForOverview())
            self._overview, self._asked = asyncio.Future(), time.monotonic()
        return await self._result(self._overview, _OVERVIEW_WITHIN)

    async def catch_up(self, answer: Answer) -> None:
        """Wait a moment for the hub's books to have the effects of a request."""
        with suppress(TimeoutError):
            async with asyncio.timeout(0.5):
                while self._hub.books.changes.writes < answer.writes:
                    await self._hub.change_after(self._hub.version)

    def _send(self, message: ToKiosk) -> None:
        if not self._hub.to_kiosk:
            raise NoKiosk
        self._hub.to_kiosk(message)

    async def _result(self, future: asyncio.Future[T], within: float) -> T:
        connection, deadline = self._hub.to_kiosk, time.monotonic() + within
        while not future.done():
            if self._hub.to_kiosk is not connection or time.monotonic() > deadline:
                raise NoAnswer
            await asyncio.wait([future], timeout=0.2)
        return future.result()


KIOSK = web.AppKey("kiosk", KioskClient)
