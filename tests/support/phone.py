"""A paired phone: as requests to a booth, and as an HTTP client of a real kiosk and web process."""

import json
import os
import re
from contextlib import ExitStack, contextmanager
from http.client import HTTPConnection
from itertools import count
from typing import NamedTuple
from urllib.parse import urlencode, urlsplit

from kiosk.operator import actions
from kiosk.protocol.pairing import hashed
from kiosk.protocol.requests import Request
from kiosk.runtime.room.phone.overview import last_receipt, overview
from kiosk.runtime.room.phone.requests import Requests
from tests.support.processes import HANG_TIMEOUT, live
from tests.support.web import eventually, web

KEY = "a-key-for-tests"
_ids = (f"request-{number}" for number in count())


class Caller:
    """Sends a booth requests, as the web process does for a paired phone."""

    def __init__(self, booth, folder=None):
        self.booth, self.requests = booth, Requests(booth.app, folder)
        if hashed(KEY) not in booth.books.phones:
            booth.app.act(lambda update: actions.pair_phone(hashed(KEY), update))

    def request(self, action, phone=KEY):
        return Request(next(_ids), last_receipt(self.booth.books), hashed(phone), action)

    def answers(self):
        """Let the kiosk do what it can, and return the answers that it has ready."""
        while self.requests.advance():
            self.booth.store.flush()
            self.booth.app.step()
        self.booth.store.flush()
        return list(self.requests.answers())

    def send(self, request):
        self.requests.take(request)
        [answer] = self.answers()
        return answer

    def ask(self, action):
        return self.send(self.request(action))

    @property
    def sees(self):
        return overview(self.booth.app.manager, self.booth.app.new_update())


class Response(NamedTuple):
    status: int
    headers: object
    text: str

    @property
    def json(self):
        return json.loads(self.text)


class Browser:
    """An HTTP client that keeps a cookie, and follows no redirect."""

    def __init__(self, url, cookie=""):
        self.url, self.cookie = url, cookie

    def fetch(self, path, body=None, method=None, **headers):
        """Return the response. An underscore in a header's name stands for a hyphen."""
        headers = {name.replace("_", "-"): value for name, value in headers.items()}
        connection = HTTPConnection(urlsplit(self.url).netloc, timeout=HANG_TIMEOUT)
        try:
            method = method or ("GET" if body is None else "POST")
            connection.request(method, path, body, {"Cookie": self.cookie} | headers)
            response = connection.getresponse()
            self.cookie = response.headers.get("Set-Cookie", self.cookie).partition(";")[0]
            text = response.read().decode(errors="replace")
            return Response(response.status, response.headers, text)
        finally:
            connection.close()

    def form(self, **fields):
        """Return these fields, with the hidden ones of a form that has just been loaded."""
        page = eventually(
            lambda: self.fetch("/operator/set-up").text, lambda it: "since" in it and "<form" in it
        )
        return dict(re.findall(r'name="(token|id|since)" value="(\w*)"', page)) | fields

    def post(self, path, form, **headers):
        return self.fetch(path, urlencode(form), **{"Accept": "application/json"} | headers)

    def upload(self, path, data, name="photo.png", field="file", **fields):
        parts = [(f'"{key}"', str(it).encode()) for key, it in self.form(**fields).items()]
        parts.append((f'"{field}"; filename="{name}"', data))
        start = "--edge\r\nContent-Disposition: form-data; name={}\r\n\r\n"
        body = b"".join(start.format(head).encode() + value + b"\r\n" for head, value in parts)
        kind = "multipart/form-data; boundary=edge"
        return self.fetch(
            path, body + b"--edge--\r\n", Content_Type=kind, Accept="application/json"
        )


_PRELUDE = """
import os
from hardware.edges import Edge, Motion
from kiosk.runtime.loop import Loop
from kiosk.screens.service.pair.screen import PairPage
from kiosk.screens.session.screen import Session
from kiosk.core.screen import Done
from kiosk.games.game import Party
from kiosk.operator import actions
from kiosk.stall import prizes

DOWN, UP = Motion.DOWN, Motion.UP
orders, step = os.open(os.environ["ORDERS"], os.O_RDONLY | os.O_NONBLOCK), Loop._step

def obeying(loop, edges):
    for line in os.read(orders, 65536).decode().splitlines():
        loop._app.act(lambda update: exec(line, globals() | {
            "update": update, "manager": loop._app.manager
        }))
        print("obeyed", file=__import__("sys").stderr, flush=True)
    step(loop, edges)

Loop._step = obeying
"""
"""Lets a test have the kiosk take a step, in place of the dozens of presses that lead to it."""


class Stall:
    """A kiosk and a web process on one folder, either of which can be killed and started again."""

    def __init__(self, root, settings):
        self.folder, self._config, self._orders = (
            root / "data",
            root / "kiosk.toml",
            root / "orders",
        )
        self._config.write_text(settings, encoding="utf-8")
        self._kiosk, self._web, self.port = ExitStack(), ExitStack(), 0
        self.kill_kiosk, self.kill_web = self._kiosk.close, self._web.close

    def start_kiosk(self):
        self._orders.write_text("")
        options = "--config", self._config, "--data-dir", self.folder
        running = live(*options, prelude=_PRELUDE, ORDERS=os.fspath(self._orders))
        self.kiosk = self._kiosk.enter_context(running)

    def start_web(self):
        self.web = self._web.enter_context(
            web(self.folder, "--config", self._config, port=self.port)
        )
        self.url, self.port = self.web.url, urlsplit(self.web.url).port

    def order(self, line):
        """Run a line of Python in one of the kiosk's steps."""
        before = self.kiosk.log.count("obeyed\n")
        with self._orders.open("a") as file:
            file.write(f"{line}\n")
        self.kiosk.until(lambda _state: self.kiosk.log.count("obeyed\n") > before)

    def show_codes(self):
        """Open the page that pairs a phone, and return its rows."""
        self.order("manager.jump_to(PairPage().opened(update), update)")
        return self.kiosk.until(lambda state: "qr" in state.get("rows", ()))["rows"]

    def close_the_menu(self):
        self.order("manager.show(Done(), update)")
        self.kiosk.until(lambda state: state["screen"] != "service")

    def paired(self):
        """Return a browser that has just been paired."""
        browser = Browser(self.url)
        assert browser.post("/pair", {"code": self.show_codes()["code"]}).status == 303
        self.close_the_menu()
        return browser

    @property
    def credits(self):
        return self.kiosk.until(bool)["credits"]


@contextmanager
def stall(root, settings='[credits]\nprice = "50p"\nbundle = "3 for £1"\n'):
    """Start both processes, yield them as a `Stall`, and then kill them."""
    both = Stall(root, settings)
    try:
        both.start_kiosk()
        both.start_web()
        yield both
    finally:
        both.kill_kiosk()
        both.kill_web()
