"""The talk with the broker about one event: catching up, publishing, mending, and who is there.

It is handed what happens and the time, and so runs as well against a pretend broker.
"""

import logging
from collections import Counter
from collections.abc import Sequence
from random import Random
from typing import Protocol

from msgspec import json

from kiosk.contest.ids import event_id
from kiosk.protocol import link_format
from kiosk.protocol.link import Phase, Reason
from kiosk.protocol.link_format import ABOUT, GUEST_PAGES, PARTS, ROOT, STATUS, About, SetAside
from kiosk.protocol.status import Status
from kiosk.web.link.replica import MOST_SOURCES, Replica, sender

log = logging.getLogger(__name__)

TICK = 0.25
"""Seconds between calls of `tick`."""
HEARTBEAT = 4.0
"""The most seconds between two of a cabinet's statuses."""
AWAY_AFTER = 10.0
"""Seconds without a status after which a cabinet counts as away."""
NOTICE_LASTS = 3600.0
"""Seconds from the last message that was set aside until the notice goes."""

_ASK_AGAIN = 4.0
"""Seconds of silence, while catching up, before starting again."""
_MENDED_A_TICK = 200_000
"""Bytes. It spreads out the refilling of a broker, so that the cabinets share that work."""
_FLOOD = 900
"""After this many messages without a pause, the broker may have dropped some."""
_CAUGHT_UP = "caught-up"
"""The last level of the topic to which a cabinet sends a marker for itself."""


class Broker(Protocol):
    """The part of a `Connection` that sends."""

    def subscribe(self, patterns: list[str]) -> None: ...

    def publish(self, topic: str, payload: bytes, *, retain: bool = True) -> None: ...


def will(replica: Replica) -> tuple[str, bytes] | None:
    """Return the topic and the message that say that this cabinet is away."""
    topic = f"{ROOT}/{replica.key}/{replica.source}/{STATUS}"
    return (topic, json.encode(replica.own(STATUS, revision=0))) if replica.source else None


class Session:
    """Keeps a replica and the broker alike.

    After connecting it publishes nothing until it has read the retained messages, and so any order
    to forget. The broker sends those before it returns a marker that is published afterwards.
    """

    def __init__(self, replica: Replica, broker: Broker, random: Random) -> None:
        self.replica, self._broker, self._random = replica, broker, random
        self.phase: Phase = "connecting"
        self.present: dict[str, Status | None] = {}
        """The other cabinets that are connected, by source, and what their kiosks are doing."""

        self._root = f"{ROOT}/{replica.key}/"
        self._heard: dict[str, float] = {}
        self._strangers: dict[str, float] = {}
        """When each cabinet that is in another event was last heard, by its topic."""
        self._set_aside = Counter[Reason]()
        self._set_aside_at = 0.0
        self._online = False
        self._marker = b""
        """The marker that is awaited, if any."""
        self._unswept: Sequence[str] = ()
        self._sweeping: dict[str, str] = {}
        """The names of the events that are swept during this catching up, by their ids."""
        self._swept: list[str] = []
        self._last_message = self._next_heartbeat = 0.0
        self._narrow = False
        self._retained = self._in_tick = self._in_flood = 0
        """Counts of messages: in this catching up, in this tick, and since the last pause."""
        self._status = b""
        self._wrong: set[str] = set()
        """What was wrong on the broker at the last tick."""

    @property
    def set_aside(self) -> tuple[tuple[Reason, int], ...]:
        """As in `LinkState`. A cabinet that is in another event counts once, while it is there."""
        strangers = Counter[Reason]({"other-event": len(self._strangers)})
        return tuple(sorted((self._set_aside + strangers).items()))

    def change(self, phase: Phase, now: float) -> None:
        """Note that the connection has been made, or why it has not."""
        self._online = phase == "connected"
        if self._online:
            self._catch_up(now)
        else:
            self.phase, self._marker = phase, b""
            self.present.clear()

    def _catch_up(self, now: float, *, narrow: bool = False) -> None:
        """Have the broker send all that it has or, if that is too much for it, the known parts."""
        self.replica.reconnect()
        self._wrong.clear()
        self._narrow, self._retained = narrow, 0
        self._sweeping = {event_id(name): name for name in self._unswept}
        self._marker = self._random.randbytes(8).hex().encode()
        patterns = [f"{self._root}#", f"{ROOT}/+/+/{STATUS}"]
        if narrow:
            patterns = [f"{self._root}+/{part}" for part in sorted(PARTS)]
        old = [f"{ROOT}/{key}/+/{part}" for key in self._sweeping for part in GUEST_PAGES]
        self._broker.subscribe(patterns + old)
        self._send_marker(now)

    def _send_marker(self, now: float) -> None:
        self._last_message = now
        self._broker.publish(self._root + _CAUGHT_UP, self._marker, retain=False)

    def sweep(self, events: Sequence[str]) -> None:
        """Delete the guests of the earlier events with these names from the broker, when it can."""
        self._unswept = [name for name in events if event_id(name) != self.replica.key]

    def take_swept(self) -> list[str]:
        """Return the names of the events that have been swept since the last call."""
        swept, self._swept = self._swept, []
        return swept

    def receive(self, topic: str, payload: bytes, now: float, *, retained: bool) -> None:
        """Handle a message."""
        name = topic.removeprefix(self._root)
        self._in_tick += not retained
        if retained:
            self._last_message, self._retained = now, self._retained + 1
        try:
            if name == topic:
                self._from_another_event(topic, payload, now, retained=retained)
            elif name == _CAUGHT_UP:
                if self._marker and payload == self._marker:
                    self._caught_up(now)
            elif name.endswith(f"/{STATUS}"):
                self._take_status(name, payload, now)
            else:
                self.replica.receive(name, payload)
        except SetAside as error:
            count = self._set_aside[error.reason] = self._set_aside[error.reason] + 1
            self._set_aside_at = now
            if count.bit_count() == 1:  # The 1st, 2nd, 4th and so on, so as not to fill the log.
                log.warning("A message on %.200r was set aside: %s", topic, error.reason)

    def _caught_up(self, now: float) -> None:
        if self._retained >= _FLOOD and not self._narrow:
            self._catch_up(now, narrow=True)
            return
        self.phase, self._marker, self._status = "connected", b"", b""
        replica = self.replica
        for key, name in self._sweeping.items() if replica.source else ():
            order = replica.own(ABOUT, event=name, about=About(), rows=replica.forgettings)
            self._broker.publish(f"{ROOT}/{key}/{order.name}", json.encode(order))
        self._swept += self._sweeping.values()
        self._sweeping, self._unswept = {}, ()
        for name in sorted(replica.wrong_on_broker(self.present)):
            if sender(name) == replica.source:
                self._send(name)

    def _from_another_event(
        self, topic: str, payload: bytes, now: float, *, retained: bool
    ) -> None:
        """Delete a page of an event that is being swept, or note a cabinet in another event."""
        if not topic.endswith(f"/{STATUS}"):
            if retained and topic.partition("/")[2].partition("/")[0] in self._sweeping:
                self._broker.publish(topic, b"")
            return
        known = self._strangers.pop(topic, None) is not None
        if payload and link_format.decode(payload).present and len(self._strangers) < MOST_SOURCES:
            self._strangers[topic] = now
            if not known:
                log.warning("A message on %.200r was set aside: other-event", topic)

    def _take_status(self, name: str, payload: bytes, now: float) -> None:
        source = sender(name)
        if source == self.replica.source and payload != self._status:
            self._next_heartbeat = now  # It is an old one, or the will of the last connection.
        message = self.replica.read(name, payload) if payload else None
        if not (message and message.present):
            self.present.pop(source, None)
        elif source != self.replica.source:
            if len({*self.present, source}) > MOST_SOURCES:
                raise SetAside("too-many")
            self.present[source], self._heard[source] = message.status, now

    def publish(self, status: Status | None, now: float) -> None:
        """Send whatever of this cabinet's has changed."""
        if self.phase != "connected" or self._marker or not self.replica.source:
            return
        for name in self.replica.news():
            self._send(name)
        message = self.replica.own(STATUS, revision=0, present=True, status=status)
        if (payload := json.encode(message)) != self._status:
            self._status, self._next_heartbeat = payload, now + HEARTBEAT
            self._broker.publish(self._root + message.name, payload)

    def _send(self, name: str) -> int:
        self._broker.publish(self._root + name, payload := self.replica.sending(name))
        return len(payload)

    def tick(self, now: float) -> None:
        """Do what is due with time. Call `publish` afterwards."""
        self._heard = {it: at for it, at in self._heard.items() if now < at + AWAY_AFTER}
        self.present = {it: status for it, status in self.present.items() if it in self._heard}
        self._strangers = {it: at for it, at in self._strangers.items() if now < at + AWAY_AFTER}
        if now >= self._set_aside_at + NOTICE_LASTS:
            self._set_aside.clear()
        if now >= self._next_heartbeat:
            self._status = b""
        paused, self._in_flood = self._in_tick < _FLOOD / 20, self._in_flood + self._in_tick
        flooded, self._in_tick = paused and self._in_flood >= _FLOOD, 0
        if paused:
            self._in_flood = 0
        if not self._online:
            return
        if not self._marker:
            if flooded or self._unswept:
                self._catch_up(now)
            else:
                self._mend()
        elif now >= self._last_message + _ASK_AGAIN:
            if self._narrow:  # The broker's rules forbid the topics.
                self.phase = "refused"
                self._send_marker(now)
            else:
                self._catch_up(now, narrow=True)

    def _mend(self) -> None:
        """Publish some of what has been wrong on the broker for a whole tick."""
        wrong = set(self.replica.wrong_on_broker(self.present))
        lasting, self._wrong = sorted(wrong & self._wrong), wrong
        self._random.shuffle(lasting)
        left = _MENDED_A_TICK
        for name in sorted(lasting, key=lambda name: not name.endswith(ABOUT)):
            if left > 0:
                left -= self._send(name)
