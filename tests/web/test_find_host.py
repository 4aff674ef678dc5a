"""Finding a host that has moved. Every message stays on loopback."""

import asyncio
import socket

import pytest

from kiosk.core import replace
from kiosk.settings.room import LinkSettings
from kiosk.settings.schema import Settings
from kiosk.web import find_host
from kiosk.web.hub import Hub

LINK = LinkSettings("192.168.1.20:18830", "gala", "secret")


async def search(link, addresses):
    with socket.socket(type=socket.SOCK_DGRAM) as listener:
        listener.setblocking(False)
        listener.bind(("127.0.0.1", 0))
        listener.sendto(b"noise", listener.getsockname())
        host = asyncio.create_task(find_host.answer(listener, LINK, addresses))
        try:
            return await find_host.ask(link, "127.0.0.1", listener.getsockname())
        finally:
            host.cancel()


def test_the_host_answers_with_the_address_at_which_it_was_reached():
    assert asyncio.run(search(LINK, ("10.42.0.1", "127.0.0.1"))) == "127.0.0.1"


@pytest.mark.parametrize(
    ("link", "address"),
    [
        (replace(LINK, event="another"), "127.0.0.1"),
        (replace(LINK, password="wrong"), "127.0.0.1"),
        (LINK, "10.42.0.1"),
    ],
)
def test_another_event_or_an_answer_from_another_address_finds_nothing(link, address, monkeypatch):
    monkeypatch.setattr(find_host, "_ANSWER_WITHIN", 0.05)
    assert asyncio.run(search(link, (address,))) is None


def test_a_found_address_holds_until_the_setting_changes(tmp_path):
    hub = Hub(tmp_path, None)
    hub.settings, hub.found_host = Settings(link=LINK), (LINK.broker, "192.168.1.77")
    assert hub.broker[:2] == ("192.168.1.77", 18830)
    hub.settings = Settings(link=replace(LINK, broker="localhost:18830"))
    assert hub.broker.host == "localhost"
