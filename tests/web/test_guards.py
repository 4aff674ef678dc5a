"""The guards and limits of the whole server, on loopback and with no kiosk."""

import socket
from contextlib import ExitStack, suppress

import pytest

from kiosk.protocol.pairing import hashed
from kiosk.storage.books import Books
from kiosk.storage.changes import Changes
from kiosk.web import limits
from kiosk.web.guards import SECURITY, is_own_host
from kiosk.web.limits import Rate, RateLimit
from kiosk.web.server import make_app
from tests.support.board import casino_night, served
from tests.support.contest import go
from tests.support.phone import KEY, Browser
from tests.support.processes import HANG_TIMEOUT
from tests.support.web import eventually

GET = b"GET /board.json HTTP/1.1\r\nHost: localhost\r\n\r\n"
EVENTS = GET.replace(b".json", b"/events")
SELL = "/operator/stall/sell"


@pytest.fixture
def server(tmp_path):
    hub = casino_night(tmp_path)
    hub.books = Books(Changes(phones=(hashed(KEY),)))
    with served(hub) as running, ExitStack() as sockets:

        def connect(data=b""):
            address = "127.0.0.1", running.port
            made = sockets.enter_context(socket.create_connection(address, HANG_TIMEOUT))
            made.sendall(data)
            return made

        running.connect = connect
        running.stranger = Browser(running.url)
        running.phone = Browser(running.url, f"phone-1={KEY}")
        yield running


@pytest.fixture
def low_limits(monkeypatch):
    monkeypatch.setattr(limits, "SEND_WITHIN", 1.0)
    monkeypatch.setattr(limits, "MOST_BOARDS", 3)


def until_closed(connection):
    """Return all that arrives on a connection."""
    data = b""
    with suppress(ConnectionResetError):
        while chunk := connection.recv(65536):
            data += chunk
    return data


def test_only_an_ip_address_or_this_machines_name_is_its_host(monkeypatch):
    monkeypatch.setattr(socket, "gethostname", lambda: "Booth.example")
    own = "10.42.0.1:8080", "[::1]:80", "localhost", "BOOTH.local.:8080", "booth", "booth.example"
    others = (
        "",
        "a.test",
        "booth.a.test",
        "127.0.0.1.a.test",
        "[localhost]",
        "booth:1@a.test",
        "::1",
    )
    assert [host for host in (*own, *others) if is_own_host(host)] == list(own)


def test_a_rate_limit_counts_each_sender_apart_and_recovers():
    now = [0.0]
    limit = RateLimit(Rate(2, 6), lambda: now[0])
    assert [limit.take(sender) for sender in "aaab"] == [True, True, False, True]
    now[0] = 6
    assert [limit.allows("a"), limit.take("a"), limit.allows("a")] == [True, True, False]


@pytest.mark.slow
def test_unpaired_every_operator_address_is_refused_with_a_friendly_page(server):
    paths = {
        each.canonical for each in make_app(casino_night(server.hub.folder)).router.resources()
    }
    paths = {path for path in paths if path.startswith("/operator")}
    assert len(paths) > 25
    for path in (*paths, "/operator/nothing", "/%6Fperator/stall", "/operator/../board"):
        for method in ("GET", "POST", "PUT", "DELETE", "OPTIONS", "PROPFIND", "HEAD"):
            response = Browser(server.url, "phone-1=wrong").fetch(path, b"x" * 5000, method)
            assert response.status == 403
            assert method == "HEAD" or "Pair a phone" in response.text


@pytest.mark.slow
def test_a_request_for_another_host_or_from_another_site_is_refused(server):
    phone, form = server.phone, {"token": hashed(f"form {KEY}"), "id": "a" * 32, "since": 0}
    for path in (
        "/board",
        "/board.json",
        "/board/events",
        "/static/base.css",
        "/pair",
        "/operator",
    ):
        assert phone.fetch(path, Host="rebound.test").status == 403
    for path in (SELL, "/pair"):
        for headers in (
            {"Origin": "http://other.test"},
            {"Origin": "null"},
            {"Origin": "http://127.0.0.1:1"},
            {"Sec-Fetch-Site": "same-site"},
        ):
            assert "another website" in phone.post(path, form, **headers).json["text"]
    assert phone.fetch("/operator/report.csv", Sec_Fetch_Site="cross-site").status == 403
    assert phone.post(SELL, form | {"price": "50p", "token": "é"}).status == 403
    assert phone.post(SELL, form | {"price": "50p", "goes": "many"}).status == 400
    assert phone.post(SELL, form | {"price": "50p"}, Origin=server.url).status == 503


@pytest.mark.slow
def test_every_answer_has_the_headers_and_each_size_has_a_limit(server):
    stranger, phone = server.stranger, server.phone
    for response, status in [
        (stranger.fetch("/board"), 200),
        (stranger.fetch("/static/operator.js"), 200),
        (stranger.fetch("/"), 302),
        (stranger.fetch("/nothing", b"x"), 404),
        (stranger.fetch("/pair", b"x" * (limits.LONGEST_PUBLIC_BODY + 1)), 413),
        (stranger.fetch("/pair", iter([b"x"])), 411),
        (stranger.fetch("/pair", b"x", Content_Encoding="gzip"), 415),
        (phone.fetch(SELL, b"x" * (limits.LONGEST_FORM + 1)), 413),
        (phone.fetch("/operator/guests/load", b"x" * 3 * limits.MIB), 413),
        (phone.fetch("/operator/set-up/picture", b"x" * limits.MIB), 400),
    ]:
        assert response.status == status
        assert {name: response.headers[name] for name in SECURITY} == SECURITY


@pytest.mark.slow
def test_a_malformed_or_oversized_head_is_refused_and_not_logged(server, caplog):
    fetch = server.stranger.fetch
    assert fetch("/board", Padding="x" * 2 * limits.LONGEST_HEADER).status == 400
    assert fetch("/board", **{f"h{at}": "x" for at in range(limits.MOST_HEADERS)}).status == 400
    assert b" 400 " in until_closed(server.connect(b"\x16\x03\x01"))
    assert caplog.records == []


@pytest.mark.slow
def test_requests_that_are_sent_together_are_all_answered(server):
    post = b"POST /pair HTTP/1.1\r\nHost: localhost\r\nContent-Length: 6\r\n\r\ncode=A"
    last = GET.replace(b"\r\n\r\n", b"\r\nConnection: close\r\n\r\n")
    answers = until_closed(server.connect((GET + post) * 150 + last))
    assert (answers.count(b"HTTP/1.1 200"), answers.count(b"HTTP/1.1 503")) == (151, 150)


@pytest.mark.slow
def test_slow_senders_are_dropped_and_an_open_board_is_not(low_limits, server):
    post = b"POST /pair HTTP/1.1\r\nHost: localhost\r\nContent-Length: 9\r\n\r\ncode"
    board, *slow, form = [server.connect(data) for data in (EVENTS, b"", GET[:20], post)]
    assert [until_closed(each) for each in slow] == [b""] * 2
    assert form.recv(12) == b"HTTP/1.1 408"
    server.change(go("Ace", 12345))
    assert any(b"12,345" in line for line in board.makefile("rb"))


@pytest.mark.slow
def test_too_many_open_boards_do_not_shut_a_phone_out(low_limits, server):
    boards = [server.connect(EVENTS) for _each in range(limits.MOST_BOARDS)]
    assert {board.recv(12) for board in boards} == {b"HTTP/1.1 200"}
    assert server.connect(EVENTS).recv(12) == b"HTTP/1.1 429"
    assert "not running" in server.phone.fetch("/operator").text
    boards[0].close()
    eventually(lambda: server.connect(EVENTS).recv(12) == b"HTTP/1.1 200")


@pytest.mark.slow
def test_an_address_that_asks_too_fast_does_not_hold_up_a_phone_there(tmp_path, monkeypatch):
    monkeypatch.setattr(limits, "PUBLIC", Rate(3, 1000))
    hub = casino_night(tmp_path)
    hub.books = Books(Changes(phones=(hashed(KEY),)))
    with served(hub) as server:
        stranger, phone = Browser(server.url), Browser(server.url, f"phone-1={KEY}")
        assert [stranger.fetch("/board").status for _each in range(4)] == [200, 200, 200, 429]
        assert stranger.fetch("/pair").status == phone.fetch("/static/base.css").status == 200
        assert "The kiosk is not running" in phone.fetch("/operator").text
