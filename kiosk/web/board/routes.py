"""The board's addresses. They are public, and none of them changes anything."""

import asyncio
from contextlib import suppress
from functools import lru_cache

from aiohttp import web
from msgspec import json

from kiosk.operator.pictures.shown import COPIES
from kiosk.web import limits
from kiosk.web.board import contents
from kiosk.web.board.parts import Part, Parts
from kiosk.web.hub import Hub
from kiosk.web.pages import HUB, page

HEARTBEAT = 3.0
"""The most seconds between events. A page that misses three says that it is out of date."""

_PARTS = web.AppKey("board", Parts)
_PLACES = web.AppKey("open boards", asyncio.Semaphore)
_NOT_CACHED = {"Cache-Control": "no-store"}


def add_to(app: web.Application) -> None:
    """Serve the board."""
    app[_PARTS] = Parts(app[HUB])
    app[_PLACES] = asyncio.Semaphore(limits.MOST_BOARDS)
    app.router.add_get("/", _home)
    app.router.add_get("/board", _page)
    app.router.add_get("/board.json", _data)
    app.router.add_get("/board/events", _events, allow_head=False)
    app.router.add_get("/board/pictures/{name}", _picture)


async def _home(_request: web.Request) -> web.Response:
    raise web.HTTPFound("/board")


async def _page(request: web.Request) -> web.Response:
    parts, settings = request.app[_PARTS].current(), request.app[HUB].settings
    response = page("board/page.html", parts=parts, settings=settings, heartbeat=HEARTBEAT)
    response.headers.update(_NOT_CACHED)
    return response


async def _data(request: web.Request) -> web.Response:
    hub = request.app[HUB]
    body = _encoded(hub, hub.version)
    return web.Response(body=body, content_type="application/json", headers=_NOT_CACHED)


@lru_cache(maxsize=1)
def _encoded(hub: Hub, _version: int) -> bytes:
    return json.encode(contents.summary(hub))


async def _events(request: web.Request) -> web.StreamResponse:
    if (places := request.app[_PLACES]).locked():
        raise web.HTTPTooManyRequests
    async with places:
        return await _stream(request)


async def _stream(request: web.Request) -> web.StreamResponse:
    """Send every part, and then each one that changes. A slow reader skips to the latest."""
    hub = request.app[HUB]
    response = web.StreamResponse(headers={"Content-Type": "text/event-stream"} | _NOT_CACHED)
    await response.prepare(request)
    sent: dict[str, Part] = {}
    with suppress(ConnectionError):
        while True:
            version, parts = hub.version, request.app[_PARTS].current()
            events = b"".join(
                part.event for name, part in parts.items() if sent.get(name) is not part
            )
            sent = dict(parts)
            await response.write(events or b"data: {}\n\n")
            with suppress(TimeoutError):
                async with asyncio.timeout(HEARTBEAT):
                    await hub.change_after(version)
    return response


async def _picture(request: web.Request) -> web.FileResponse:
    hub, name = request.app[HUB], request.match_info["name"]
    if name not in (hub.pictures.logo, *hub.pictures.slides):
        raise web.HTTPNotFound
    return web.FileResponse(hub.folder / COPIES / name)
