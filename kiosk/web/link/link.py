"""Runs the link: follows the settings, shares the cabinet's records, and takes in the others'."""

import asyncio
import logging
import time
from collections.abc import Callable
from contextlib import suppress
from random import Random

from msgspec.structs import replace

from kiosk.protocol import link_cache
from kiosk.protocol.link import NO_LINK, LinkState, Phase
from kiosk.protocol.link_cache import EventNotes
from kiosk.protocol.link_format import SetAside
from kiosk.web.hub import Hub
from kiosk.web.link import session
from kiosk.web.link.cache import Cache
from kiosk.web.link.connection import Connection, Received
from kiosk.web.link.delivery import Delivery
from kiosk.web.link.own_parts import OwnParts, source_of
from kiosk.web.link.replica import Replica
from kiosk.web.link.session import TICK, Session

log = logging.getLogger(__name__)

_HOST_STARTS_WITHIN = 10.0
"""Seconds for which a host waits for its own broker, before its silence counts as a fault."""
_LOGGED: dict[Phase, str] = {
    "bad-broker": 'link.broker must be "host:port", and is %r',
    "no-event": "link.event is empty, so there is no link to %s",
    "unknown-host": "The broker's name is not known: %s",
    "unreachable": "The broker at %s does not answer",
    "wrong-password": "The broker at %s refuses link.password",
    "refused": "The broker at %s refuses this cabinet, or its topics",
    "lost": "The link to the broker at %s is cut",
}


class Link:
    """Making it puts the cached rows in the hub, and `run` keeps them up to date."""

    def __init__(self, hub: Hub) -> None:
        self._hub, self._work = hub, asyncio.Event()
        self._wake = _waker(self._work)
        self._cache = Cache(hub.folder, self._wake)
        self._delivery = Delivery(hub)
        self._replica: Replica | None = None
        self._own: OwnParts | None = None
        self._talk: tuple[Connection, Session] | None = None
        self._joined: object = None
        self._dialled: object = None
        self._next_tick = self._starting_until = 0.0
        self._step(time.monotonic())

    async def run(self) -> None:
        """Keep the link up for ever."""
        watching = asyncio.create_task(self._watch_hub())
        try:
            while True:
                self._work.clear()
                self._step(time.monotonic())
                with suppress(TimeoutError):
                    async with asyncio.timeout(TICK if self._talk or self._cache.pending else None):
                        await self._work.wait()
                await asyncio.sleep(0)  # Let the pages be served during a flood.
        finally:
            watching.cancel()
            self._hang_up()
            self._cache.flush()

    async def _watch_hub(self) -> None:
        version = -1
        while True:
            version = await self._hub.change_after(version)
            self._work.set()

    def _step(self, now: float) -> None:
        hub, cache = self._hub, self._cache
        self._follow_settings(now)
        replica, own, talk = self._replica, self._own, self._talk
        if talk:
            self._listen(*talk, now)
        if replica and own:
            present = talk[1].present if talk else {}
            own.follow(present, now)
            if talk:
                talk[1].publish(hub.status, now)
            for name in replica.changed:
                cache.put(name, replica.payload(name))
            retired = tuple(sorted(replica.retired))
            cache.note(replica.key, EventNotes(replica.event, own.number, replica.away, retired))
        cache.forget(replica.forgettings if replica else hub.contest.forgettings)
        if talk:
            talk[1].sweep(cache.index.unswept)
        state = self._state(now)
        self._delivery.deliver(replica, talk[1].present if talk else {}, cache.index, state)
        cache.index = replace(cache.index, state=replace(hub.link, unsaved=False))
        cache.write(now)

    def _listen(self, connection: Connection, talk: Session, now: float) -> None:
        """Handle what has come from the broker, and what is due with time."""
        for event in connection.events():
            if isinstance(event, Received):
                talk.receive(event.topic, event.payload, now, retained=event.retained)
            else:
                talk.change(event, now)
        if now >= self._next_tick:
            self._next_tick = now + TICK
            talk.tick(now)
        self._cache.swept(talk.take_swept())

    def _state(self, now: float) -> LinkState:
        """Return the link's state, but for the other cabinets, and log any change of phase."""
        link = self._hub.settings.link
        if self._talk:
            talk = self._talk[1]
            starting = link.host and talk.phase == "unreachable" and now < self._starting_until
            state = LinkState("connecting" if starting else talk.phase, set_aside=talk.set_aside)
        elif link.on:
            state = LinkState("no-event" if link.address else "bad-broker")
        else:
            return NO_LINK
        if state.phase != self._hub.link.phase:
            if state.connected:
                log.info("Linked to the broker at %s", link.broker)
            elif state.phase in _LOGGED:
                log.warning(_LOGGED[state.phase], link.broker)
        return replace(state, unsaved=self._cache.failed)

    def _follow_settings(self, now: float) -> None:
        """Join the event that the settings name, on their broker."""
        hub, link = self._hub, self._hub.settings.link
        joining = link_cache.linked_event(link), hub.identity and hub.identity.id
        dialling = joining, hub.broker, link.password
        if dialling == self._dialled:
            return
        self._hang_up()
        if joining != self._joined:
            self._cache.leave()
            self._replica = self._own = None
            if joining[0]:
                self._replica = self._from_cache(link.event)
        self._joined, self._dialled = joining, dialling
        self._starting_until = now + _HOST_STARTS_WITHIN
        if (replica := self._replica) and hub.broker:
            connection = Connection(hub.broker, link.password, session.will(replica), self._wake)
            self._talk = connection, Session(replica, connection, Random())

    def _from_cache(self, event: str) -> Replica:
        """Return a replica with the event's cached messages."""
        hub, index = self._hub, self._cache.index
        replica = Replica(event, source_of(hub))
        notes = index.events.get(replica.key) or EventNotes(event)
        replica.away = dict(notes.away)
        replica.forget(index.forgettings)
        for _path, payload, message in link_cache.stored(hub.folder, replica.key):
            with suppress(SetAside):
                replica.take(message, payload)
        replica.changed.clear()
        self._own = OwnParts(hub, replica, notes.number)
        return replica

    def _hang_up(self) -> None:
        if self._talk:
            self._talk[0].close()
        self._talk = None


def _waker(event: asyncio.Event) -> Callable[[], None]:
    """Return a function with which any thread can set the event, even after the loop has ended."""
    loop = asyncio.get_running_loop()

    def wake() -> None:
        with suppress(RuntimeError):
            loop.call_soon_threadsafe(event.set)

    return wake
