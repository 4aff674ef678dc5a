"""The kiosk's end of the local socket. Threads do the waiting, so play never stops for it."""

import logging
import socket
from collections import deque
from collections.abc import Callable
from contextlib import suppress
from pathlib import Path
from queue import Empty, Full, Queue
from threading import Thread

from msgspec import DecodeError, json

from kiosk.protocol.messages import LONGEST_MESSAGE, FromKiosk, ToKiosk, encode
from kiosk.protocol.paths import socket_address

log = logging.getLogger(__name__)

_MOST_UNSENT = 1000
"""With more messages waiting than this, the web process has hung, and the connection is closed."""


class WebConnection:
    """One connection to the web process. Making it raises `OSError` if that is not running.

    `wake` is called on another thread, when a message arrives or the connection closes.
    """

    def __init__(self, path: Path, wake: Callable[[], None]) -> None:
        self.open = True
        self.received: deque[ToKiosk] = deque()
        self._wake = wake
        self._unsent: Queue[FromKiosk] = Queue(_MOST_UNSENT)
        self._socket = socket.socket(socket.AF_UNIX)
        try:
            self._socket.setblocking(False)
            with socket_address(path) as address:
                self._socket.connect(address)
            self._socket.setblocking(True)
        except OSError:
            self._socket.close()
            raise
        for work in (self._read, self._write):
            Thread(target=work, name="web", daemon=True).start()

    def send(self, message: FromKiosk) -> None:
        """Queue a message."""
        try:
            self._unsent.put_nowait(message)
        except Full:
            self.close()

    def close(self) -> None:
        """End the connection and its threads."""
        self.open = False
        with suppress(OSError):
            self._socket.shutdown(socket.SHUT_RDWR)

    def _read(self) -> None:
        decoder: json.Decoder[ToKiosk] = json.Decoder(ToKiosk)
        with suppress(OSError), self._socket, self._socket.makefile("rb") as stream:
            while line := stream.readline(LONGEST_MESSAGE):
                try:
                    self.received.append(decoder.decode(line))
                except (DecodeError, UnicodeError) as error:
                    log.warning("A message from the web process is ignored: %s", error)
                self._wake()
        self.open = False
        self._wake()

    def _write(self) -> None:
        while self.open:
            with suppress(Empty, OSError):
                self._socket.sendall(encode(self._unsent.get(timeout=1)))
