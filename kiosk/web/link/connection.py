"""The connection to the broker. Paho's thread keeps it up, and queues what happens."""

import os
import socket
import sys
from collections.abc import Callable, Iterator
from contextlib import suppress
from queue import Empty, Full, Queue
from threading import Thread
from typing import Any, NamedTuple

from paho.mqtt.client import Client, MQTTMessage
from paho.mqtt.enums import CallbackAPIVersion
from paho.mqtt.reasoncodes import ReasonCode

from kiosk.protocol.link import Phase
from kiosk.protocol.link_format import LARGEST
from kiosk.settings.broker import USER, Address

KEEP_ALIVE = 3
"""Seconds of silence before a ping, and then before the connection counts as cut."""
_RETRY_WITHIN = 2
_MOST_WAITING = 16
"""With this many messages waiting to be handled, the socket is not read."""
_CHUNK = 2**16
_LONGEST_TOPIC = 2**16
_NOT_ALLOWED = ("Bad user name or password", "Not authorized")


class Received(NamedTuple):
    """A message from the broker."""

    topic: str
    payload: bytes
    retained: bool
    """Whether the broker had it before the subscription."""


class _BoundedClient(Client):
    """A client that keeps only the start of an oversized message, where Paho would keep 256 MB."""

    def _sock_recv(self, bufsize: int) -> bytes:
        del self._in_packet["packet"][LARGEST + _LONGEST_TOPIC + _CHUNK :]
        return super()._sock_recv(min(bufsize, _CHUNK))


class Connection:
    """Connects, and reconnects, until it is closed. `wake` is called on another thread.

    Messages are retained, and sent at most once: one that is lost is found missing, and sent again.
    """

    def __init__(
        self,
        address: Address,
        password: str,
        will: tuple[str, bytes] | None,
        wake: Callable[[], None],
    ) -> None:
        self._wake, self._will = wake, will
        self._events: Queue[Received | Phase] = Queue(_MOST_WAITING)
        self._open = True
        self._answer: Phase | None = None
        """How the broker has answered this attempt to connect."""
        client = self._client = _BoundedClient(
            CallbackAPIVersion.VERSION2, client_id=f"kiosk{os.urandom(8).hex()}"
        )
        if password or address.user != USER:
            client.username_pw_set(address.user, password or None)
        if will:
            client.will_set(*will, retain=True)
        client.connect_timeout = KEEP_ALIVE
        client.reconnect_delay_set(1, _RETRY_WITHIN)
        client.on_socket_open, client.on_message = self._opened, self._received
        client.on_connect, client.on_connect_fail = self._answered, self._failed
        client.on_disconnect = self._closed
        client.connect_async(address.host, address.port, KEEP_ALIVE)
        client.loop_start()

    def events(self) -> Iterator[Received | Phase]:
        """Yield some of the messages and changes of phase that are waiting, oldest first."""
        with suppress(Empty):
            for _each in range(_MOST_WAITING):
                yield self._events.get_nowait()

    def subscribe(self, patterns: list[str]) -> None:
        """Subscribe. The broker sends the retained messages, even if it has done so before."""
        self._client.subscribe([(pattern, 0) for pattern in patterns])

    def publish(self, topic: str, payload: bytes, *, retain: bool = True) -> None:
        """Send a message, or drop it if there is no connection."""
        self._client.publish(topic, payload, retain=retain)

    def close(self) -> None:
        """Publish the will and disconnect, without waiting."""
        self._open = False
        if self._will:
            self.publish(*self._will)
        self._client.disconnect()
        Thread(target=self._client.loop_stop, daemon=True).start()

    # Everything below runs on Paho's thread.

    def _queue(self, event: Received | Phase) -> None:
        while self._open:
            with suppress(Full):
                self._events.put(event, timeout=0.1)
                self._wake()
                return

    def _opened(self, _client: Client, _data: object, connected: Any) -> None:
        self._answer = None
        with suppress(OSError):
            connected.setsockopt(socket.IPPROTO_TCP, socket.TCP_NODELAY, 1)

    def _received(self, _client: Client, _data: object, message: MQTTMessage) -> None:
        with suppress(UnicodeError):
            self._queue(Received(message.topic, bytes(message.payload), bool(message.retain)))

    def _answered(
        self, _client: Client, _data: object, _flags: object, code: ReasonCode, _more: object
    ) -> None:
        refusal: Phase = "wrong-password" if str(code) in _NOT_ALLOWED else "refused"
        self._answer = refusal if code.is_failure else "connected"
        self._queue(self._answer)

    def _failed(self, _client: Client, _data: object) -> None:
        unknown = isinstance(sys.exc_info()[1], socket.gaierror)
        self._queue("unknown-host" if unknown else "unreachable")

    def _closed(self, *_arguments: object) -> None:
        if self._answer == "connected":
            self._queue("lost")
        elif not self._answer:
            self._queue("unreachable")
