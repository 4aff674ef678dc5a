"""The readiness, status and watchdog messages sent to systemd."""

import contextlib
import socket
import sys

import pytest

from kiosk.host.systemd import Watchdog


@pytest.fixture
def received(monkeypatch, tmp_path):
    """Listen as systemd does. Yield a function that returns the messages since its last call."""
    if sys.platform != "linux":
        pytest.skip("systemd is Linux's")
    monkeypatch.chdir(tmp_path)  # a socket's path has to be short
    monkeypatch.setenv("NOTIFY_SOCKET", "notify")
    with socket.socket(socket.AF_UNIX, socket.SOCK_DGRAM) as listener:
        listener.bind("notify")
        listener.setblocking(False)

        def messages():
            found = []
            with contextlib.suppress(BlockingIOError):
                while True:
                    found.append(listener.recv(100).decode().strip())
            return found

        yield messages


def test_ready_is_reported(received):
    Watchdog().ready()
    assert received() == ["READY=1"]


def test_the_watchdog_is_fed_once_a_second_however_fast_the_loop_runs(received):
    now = 0.0
    watchdog = Watchdog(clock=lambda: now)
    for frame in range(150):
        now = frame / 60
        watchdog.heartbeat("attract")
    assert received() == ["STATUS=attract", "WATCHDOG=1", "WATCHDOG=1", "WATCHDOG=1"]


def test_a_new_screen_is_reported_at_once(received):
    watchdog = Watchdog(clock=lambda: 0.0)
    watchdog.heartbeat("attract")
    received()
    watchdog.heartbeat("menu")
    assert received() == ["STATUS=menu"]


def test_without_systemd_its_library_is_never_loaded(monkeypatch):
    monkeypatch.delenv("NOTIFY_SOCKET", raising=False)
    monkeypatch.delitem(sys.modules, "systemd_watchdog", raising=False)
    watchdog = Watchdog()
    watchdog.ready()
    watchdog.heartbeat("attract")
    assert "systemd_watchdog" not in sys.modules
