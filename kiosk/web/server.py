"""Puts the web process together, and runs it until it is stopped."""

import asyncio
import logging
import signal
from contextlib import AsyncExitStack, suppress

from aiohttp import web
from aiohttp.http_exceptions import HttpProcessingError

from kiosk.settings.schema import Settings
from kiosk.web import addresses, find_host, guards, kiosk_socket, limits, pages
from kiosk.web.board import routes as board
from kiosk.web.broker import host_when_asked
from kiosk.web.follower import Follower
from kiosk.web.health import keep_report
from kiosk.web.hub import Hub
from kiosk.web.link.link import Link
from kiosk.web.managed import follow_request
from kiosk.web.operator import routes as operator

log = logging.getLogger(__name__)

_STOP_WITHIN = 0.2
"""Seconds for which open requests are waited for. A board's never ends by itself."""


def _is_our_fault(record: logging.LogRecord) -> bool:
    """Return False for a malformed or abandoned request, so that nobody can fill the log."""
    error = record.exc_info and record.exc_info[1]
    return not isinstance(error, HttpProcessingError | ConnectionError)


_requests_log = log.getChild("requests")
_requests_log.addFilter(_is_our_fault)


def make_app(hub: Hub) -> web.Application:
    """Return the application, with all its pages."""
    app = web.Application()
    app[pages.HUB] = hub
    pages.add_to(app)
    board.add_to(app)
    operator.add_to(app)
    guards.add_to(app)
    return app


def make_runner(hub: Hub) -> web.AppRunner:
    """Return the runner of that application, with the limits that aiohttp enforces."""
    return web.AppRunner(
        make_app(hub),
        handler_cancellation=True,
        shutdown_timeout=_STOP_WITHIN,
        access_log=None,
        logger=_requests_log,
        keepalive_timeout=limits.SEND_WITHIN,
        max_line_size=limits.LONGEST_HEADER,
        max_field_size=limits.LONGEST_HEADER,
        max_headers=limits.MOST_HEADERS,
        auto_decompress=False,
    )


async def serve(
    hub: Hub, file_settings: Settings, host: str | None, port: int | None, *, managed: bool = False
) -> None:
    """Serve until SIGINT or SIGTERM. With no `host`, on every address of the machine.

    A `managed` process listens only while the kiosk asks for the pages, and ends when it is told.
    """
    loop, stopping = asyncio.get_running_loop(), asyncio.Event()
    with suppress(NotImplementedError):  # On Windows, Ctrl+C cancels this task instead.
        for each in (signal.SIGINT, signal.SIGTERM):
            loop.add_signal_handler(each, stopping.set)
    async with AsyncExitStack() as cleanup:
        follower = Follower(hub, file_settings)
        await follower.look()
        link = Link(hub)
        runner = make_runner(hub)
        await runner.setup()
        cleanup.push_async_callback(runner.cleanup)
        await cleanup.enter_async_context(kiosk_socket.listening(hub))
        bound: asyncio.Future[int] = loop.create_future()

        async def listen(wanted: int) -> None:
            bound.set_result(await _listen(runner, host, wanted))

        async def announce() -> None:
            await addresses.announce(hub, host, await bound)

        async def follow_the_kiosk() -> None:
            if managed:
                await follow_request(hub, listen)
                stopping.set()

        if not managed:
            await listen(hub.settings.web.port if port is None else port)
        async with asyncio.TaskGroup() as group:  # A fault in one ends the process, for a restart.
            tasks = [group.create_task(work) for work in (follower.run(), link.run())]
            tasks += map(group.create_task, (announce(), follow_the_kiosk(), keep_report(hub)))
            tasks += map(group.create_task, (host_when_asked(hub, host), find_host.run(hub, host)))
            await stopping.wait()
            for task in tasks:
                task.cancel()


async def _listen(runner: web.AppRunner, host: str | None, port: int) -> int:
    """Start to serve the pages, and return their port. Raises `OSError`."""
    site = web.TCPSite(runner, host, port)
    try:
        await site.start()
    except OSError:
        await site.stop()
        raise
    bound: int = runner.addresses[0][1]
    log.info("The board is at http://%s:%d/board", host or "localhost", bound)
    return bound
