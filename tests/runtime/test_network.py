"""A laptop's kiosk starts and stops the web process, and a host's web process runs Mosquitto."""

import json
import os
import signal
import socket
import sys
import urllib.request
from pathlib import Path

import pytest
from paho.mqtt import MQTTException, publish

from kiosk.cli.doctor_network import check_network
from kiosk.protocol import network
from kiosk.protocol.network import WebReport
from kiosk.runtime.room.network import Network
from kiosk.settings.load import load
from kiosk.settings.room import LinkSettings, WebSettings, WifiSettings
from kiosk.settings.schema import Settings
from tests.support.broker import free_port, needs_mosquitto
from tests.support.processes import live
from tests.support.web import eventually, web

on_linux = pytest.mark.skipif(sys.platform != "linux", reason="finds processes in /proc")


def listens(port):
    with socket.socket() as client:
        return client.connect_ex(("127.0.0.1", port)) == 0


def web_processes(folder):
    """Return the ids of the managed web processes for a data folder."""
    found = []
    for path in Path("/proc").glob("[0-9]*/cmdline"):
        try:
            words = path.read_text().split("\0")
        except OSError:
            continue
        if words[0] == sys.executable and {"--managed", str(folder)} <= set(words):
            found.append(int(path.parent.name))
    return found


def report(folder):
    return network.read(network.report_path(folder), WebReport) or WebReport()


def findings(settings, folder):
    return [it[:2] for it in check_network(settings, folder, service_running=False)]


@pytest.fixture
def folder(tmp_path):
    (tmp_path / "data").mkdir()
    return tmp_path / "data"


@pytest.fixture
def config(tmp_path):
    def write(text):
        (tmp_path / "kiosk.toml").write_text(text, encoding="utf-8")
        return tmp_path / "kiosk.toml"

    return write


def hosting(port):
    return f'[link]\nhost = true\nbroker = "localhost:{port}"\nevent = "gala"\npassword = "secret"'


def test_a_lone_cabinet_starts_nothing_and_writes_nothing(folder):
    switch = Network(folder, None, always_pages=False)
    switch.follow(Settings(), connected=False)
    assert (switch._worker, list(folder.iterdir())) == (None, [])
    assert findings(Settings(), folder) == [("ok", "The web pages, the link and Wi-Fi are off.")]


@on_linux
def test_an_installed_kiosk_only_writes_its_requests_and_the_next_clears_them(folder, monkeypatch):
    monkeypatch.setenv("KIOSK_HAS_UNITS", "1")
    wifi = WifiSettings("hotspot", "Gala", "password", "GB")
    switch = Network(folder, None, always_pages=False)
    switch.follow(Settings(link=LinkSettings("a:1"), wifi=wifi), connected=False)
    switch.close()
    assert json.loads(network.web_request_path(folder).read_text()) == {"pages": False}
    assert network.wifi_request_path(folder).stat().st_mode & 0o077 == 0
    assert not web_processes(folder)
    switch = Network(folder, None, always_pages=False)
    switch.follow(Settings(), connected=False)
    switch.close()
    assert not network.requests_folder(folder).exists()


def test_the_doctor_names_what_cannot_work_before_anything_runs(folder, monkeypatch):
    monkeypatch.setattr("shutil.which", lambda *_, **__: None)
    settings = Settings(link=LinkSettings(host=True), wifi=WifiSettings("hotspot", "Gala"))
    cures = [it.cure for it in check_network(settings, folder, service_running=True)]
    for cure, word in zip(cures, ("[wifi]", "a password", "Mosquitto", "not start"), strict=True):
        assert word in cure


@on_linux
@pytest.mark.slow
@pytest.mark.parametrize("ending", ["SIGTERM", "SIGKILL"])
def test_web_starts_the_pages_restarts_them_and_ends_them_with_the_kiosk(folder, config, ending):
    port = free_port()
    with live("--web", "--data-dir", folder, "--config", config(f"[web]\nport = {port}")) as kiosk:
        eventually(lambda: listens(port))
        direct = urllib.request.build_opener(urllib.request.ProxyHandler({}))
        assert json.load(direct.open(f"http://127.0.0.1:{port}/board.json"))["standings"] == []
        if ending == "SIGTERM":
            [first] = web_processes(folder)
            os.kill(first, signal.SIGKILL)
            eventually(lambda: web_processes(folder) not in ([], [first]) and listens(port))
        kiosk.process.send_signal(getattr(signal, ending))
        eventually(lambda: not web_processes(folder))
        assert not listens(port)


@on_linux
@needs_mosquitto
@pytest.mark.slow
def test_a_host_serves_no_pages_and_gives_way_to_a_process_run_by_hand(folder, config):
    pages, broker = free_port(), free_port()
    path = config(f"[web]\nport = {pages}\n{hosting(broker)}")
    with live("--data-dir", folder, "--config", path) as kiosk:
        eventually(lambda: report(folder).link == "connected")
        assert ("ok", "Linked, as the host.") in findings(load(path), folder)
        assert not listens(pages)
        with web(folder, "--config", path) as by_hand:
            assert by_hand.points() == []
        eventually(lambda: web_processes(folder) and report(folder).port == 0 and listens(broker))
        kiosk.process.kill()
        eventually(lambda: not (web_processes(folder) or listens(broker)))


@on_linux
@needs_mosquitto
@pytest.mark.slow
def test_the_broker_wants_its_password_and_runs_only_for_a_host(folder, config):
    def send(**login):
        publish.single("test", hostname="127.0.0.1", port=port, qos=1, auth=login or None)

    port = free_port()
    with web(folder, "--config", config(hosting(port))) as running:
        eventually(lambda: listens(port))
        send(username="kiosk", password="secret")
        for login in {}, {"username": "kiosk", "password": "wrong"}:
            with pytest.raises(MQTTException):
                send(**login)
        config(hosting(port).replace("true", "false"))
        eventually(lambda: not listens(port))
        with socket.create_server(("127.0.0.1", port)):
            config(hosting(port))
            eventually(lambda: report(folder).faults == ("broker-port",))
        eventually(lambda: listens(port) and not report(folder).faults)
    eventually(lambda: not listens(port))
    assert "secret" not in "".join(running.log)


@on_linux
@pytest.mark.slow
def test_the_pages_wait_for_a_busy_port_and_stop_when_switched_off(folder, config):
    def faults(settings):
        return switch.follow(settings, connected=bool(web_processes(folder))).faults

    busy = socket.create_server(("127.0.0.1", 0))
    port = busy.getsockname()[1]
    on = Settings(web=WebSettings(enabled=True, port=port))
    switch = Network(folder, config(f"[web]\nport = {port}"), always_pages=False)
    try:
        with busy:
            eventually(lambda: faults(on) == ("pages-port",))
            assert ("FAIL", "The web pages are not running.") in findings(on, folder)
        eventually(lambda: not faults(on) and listens(port))
        eventually(lambda: not (faults(Settings()) or web_processes(folder)))
    finally:
        switch.close()
    assert not network.requests_folder(folder).exists()


@pytest.mark.slow
@on_linux
@needs_mosquitto
@pytest.mark.parametrize("address", ["127.0.0.1", "127.0.0.2"])
def test_a_host_links_to_its_own_broker_with_no_warning(folder, config, address):
    with web(folder, "--config", config(hosting(free_port())), "--host", address) as server:
        eventually(lambda: "Linked to the broker" in "".join(server.log))
        assert "does not answer" not in "".join(server.log)
