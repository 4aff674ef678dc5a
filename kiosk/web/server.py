"""Puts the web process together, and runs it until it is stopped."""

import asyncio
import logging
import signal
from contextlib import AsyncExitStack, suppress

from aiohttp import web

from kiosk.errors import CommandError
from kiosk.protocol.paths import web_folder
from kiosk.settings.schema import Settings
from kiosk.storage import files
from kiosk.storage.errors import AlreadyRunning
from kiosk.web import addresses, kiosk_socket, pages
from kiosk.web.board import routes as board
from kiosk.web.follower import Follower
from kiosk.web.hub import Hub

log = logging.getLogger(__name__)

_STOP_WITHIN = 0.2
"""Seconds for which open requests are waited for. A board's never ends by itself."""


def make_app(hub: Hub) -> web.Application:
    """Return the application, with all its pages."""
    app = web.Application()
    app[pages.HUB] = hub
    pages.add_to(app)
    board.add_to(app)
    return app


async def serve(hub: Hub, file_settings: Settings, host: str | None, port: int | None) -> None:
    """Serve until SIGINT or SIGTERM. With no `host`, on every address of the machine."""
    stopping = asyncio.Event()
    with suppress(NotImplementedError):  # On Windows, Ctrl+C cancels this task instead.
        for each in (signal.SIGINT, signal.SIGTERM):
            asyncio.get_running_loop().add_signal_handler(each, stopping.set)
    async with AsyncExitStack() as cleanup:
        try:
            cleanup.callback(files.lock(web_folder(hub.folder)).close)
        except AlreadyRunning:
            raise CommandError(f"`kiosk web` is already running for {hub.folder}.") from None
        follower = Follower(hub, file_settings)
        await follower.look()
        runner = web.AppRunner(
            make_app(hub), access_log=None, handler_cancellation=True, shutdown_timeout=_STOP_WITHIN
        )
        await runner.setup()
        cleanup.push_async_callback(runner.cleanup)
        await web.TCPSite(runner, host, hub.settings.web.port if port is None else port).start()
        await cleanup.enter_async_context(kiosk_socket.listening(hub))
        log.info("The board is at http://%s:%d/board", host or "localhost", runner.addresses[0][1])
        async with asyncio.TaskGroup() as group:  # A fault in one ends the process, for a restart.
            tasks = [group.create_task(work) for work in (follower.run(),)]
            tasks.append(group.create_task(addresses.announce(hub, host, runner.addresses[0][1])))
            await stopping.wait()
            for task in tasks:
                task.cancel()
