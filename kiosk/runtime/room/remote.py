"""Handles the web process's messages between steps, and tells it what has changed."""

from collections.abc import Callable
from contextlib import suppress
from pathlib import Path

from kiosk.protocol.addresses import WebAddresses
from kiosk.protocol.link import LinkState
from kiosk.protocol.messages import OthersRows, OthersSources, Stored, ToKiosk
from kiosk.protocol.overview import AskForOverview
from kiosk.protocol.pairing import Pairing
from kiosk.protocol.paths import socket_path
from kiosk.protocol.requests import Request
from kiosk.protocol.status import Status
from kiosk.runtime.app import App
from kiosk.runtime.room.phone.overview import overview
from kiosk.runtime.room.phone.requests import Requests
from kiosk.runtime.room.public_status import public_status
from kiosk.runtime.room.web_connection import WebConnection


class Remote:
    """The kiosk's side of its talk with the web process, which may come and go."""

    def __init__(self, app: App, folder: Path, wake: Callable[[], None]) -> None:
        self._app, self._path, self._wake = app, socket_path(folder), wake
        self._connection: WebConnection | None = None
        self._status: Status | None = None
        self._stored: object = None
        self._contest_writes = 0
        self._pairing: Pairing | None = None
        self._requests = Requests(app, folder)

    @property
    def connected(self) -> bool:
        return bool(self._connection and self._connection.open)

    def connect(self) -> None:
        """Connect if the web process is running and there is no connection yet."""
        if not self.connected:
            with suppress(OSError):
                self._connection = WebConnection(self._path, self._wake)
                self._status = self._stored = self._pairing = None

    def exchange(self) -> None:
        """Handle the next message that has arrived, and send any news. Call it after a step."""
        if not (connection := self._connection):
            return
        if connection.received:
            self._handle(connection.received.popleft())
            self._wake()  # One at a time, so that a flood of them cannot hold up a press.
        if self._requests.advance():
            self._wake()
        if connection.open:
            self._tell(connection)
        elif self._app.web or self._app.link.connected:
            self._app.web = None
            self._app.link.disconnect()
            self._wake()

    def _handle(self, message: ToKiosk) -> None:
        match message:
            case OthersRows(source, rows, scores):
                self._app.sources.replace(source, rows, scores)
            case OthersSources(names):
                self._app.link.connect(names)
            case Request():
                self._requests.take(message)
            case AskForOverview() if connection := self._connection:
                app = self._app
                connection.send(app.safely(lambda: overview(app.manager, app.new_update())))
            case WebAddresses():
                self._app.web = message
            case LinkState():
                self._app.link.state = message

    def _tell(self, connection: WebConnection) -> None:
        app = self._app
        store = app.services.autosave.store
        changes, writes = store.books.changes, store.contest_writes
        stored = changes.new_events, changes.contest, changes.scores, changes.choices
        if (stored, changes.phones) != self._stored and not store.pending:
            connection.send(Stored())
            self._stored = stored, changes.phones
        elif writes != self._contest_writes:
            connection.send(Stored())
        self._contest_writes = writes
        status = app.safely(lambda: public_status(app.manager, app.new_update()))
        if status != self._status:
            connection.send(status)
            self._status = status
        if (pairing := self._requests.pairing()) != self._pairing:
            connection.send(pairing)
            self._pairing = pairing
        for answer in self._requests.answers():
            connection.send(answer)

    def close(self) -> None:
        """End any connection."""
        if self._connection:
            self._connection.close()
