"""The board, served on loopback from a hub that a test fills in."""

import asyncio
import threading
from contextlib import contextmanager

from aiohttp import web
from msgspec.structs import replace

from kiosk.contest.ids import guest_id
from kiosk.protocol.status import Seat, Status
from kiosk.resources import language
from kiosk.storage.cabinet import Identity
from kiosk.web.hub import Hub
from kiosk.web.server import make_runner
from tests.booth import settings_with
from tests.support.contest import played

SCORES = {
    "Lucky Duck": [940, 720, 655],
    "Top Hat": [1010, 600, 590],
    "Snake Eyes": [760, 690, 610],
    "Big Red": [1200, 780],
    "Yo-Yo": [650, 640, 600],
    "Ace": [900, 800],
    "Boxcars": [700, 540],
    "Deuce": [500, 400],
    "Trey": [610],
    "Chips": [300],
    "Little Joe": [120],
}


def seats(*names):
    mascots = "bear", "rabbit", "frog", "pig"
    return tuple(Seat(mascot, guest_id(name)) for mascot, name in zip(mascots, names, strict=False))


def casino_night(folder, **booth):
    """Return a hub with eleven guests and three cabinets."""
    hub = Hub(folder, None)
    hub.settings = settings_with(booth={"title": "Casino Night"} | booth, guests={"enabled": True})
    language.set_language(hub.settings.booth.language)
    hub.identity = Identity("A")
    hub.sources.replace("earlier", played(SCORES))
    hub.status = Status("Bar", 4, "craps", "Point is 6", seats("Big Red", "Ace", "Deuce", "Trey"))
    hall = Status("Hall", 2, "over-under", "Round 4 of 10", seats("Yo-Yo", "Chips"))
    hub.others = {"B": hall, "C": Status("Porch", 2)}
    return hub


class Served:
    """A hub's pages, on an event loop of their own."""

    def __init__(self, hub):
        self.hub, self.port = hub, 0
        self.loop = asyncio.new_event_loop()
        self._runner = None

    @property
    def url(self):
        return f"http://127.0.0.1:{self.port}"

    def _run(self, work):
        return asyncio.run_coroutine_threadsafe(work, self.loop).result()

    def start(self):
        self._runner = make_runner(self.hub)
        self._run(self._runner.setup())
        self._run(web.TCPSite(self._runner, "127.0.0.1", self.port).start())
        self.port = self._runner.addresses[0][1]

    def stop(self):
        if self._runner.server:
            self._run(self._runner.cleanup())

    def change(self, *rows, **fields):
        """Add rows to the contest, and set fields of the hub."""
        if rows:
            self.hub.sources.replace(rows, rows)
        vars(self.hub).update(fields)
        self.loop.call_soon_threadsafe(self.hub.changed)

    def without_guests(self):
        self.hub.sources.replace("earlier", ())
        settings = self.hub.settings
        self.change(settings=replace(settings, guests=replace(settings.guests, enabled=False)))


@contextmanager
def served(hub):
    """Serve a hub, and yield it as a `Served`."""
    server = Served(hub)
    thread = threading.Thread(target=server.loop.run_forever)
    thread.start()
    try:
        server.start()
        yield server
    finally:
        server.stop()
        server.loop.call_soon_threadsafe(server.loop.stop)
        thread.join()
        server.loop.close()
