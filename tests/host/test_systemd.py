import contextlib
import socket
import sys

import pytest

from kiosk.host.systemd import Watchdog


@pytest.fixture
def heard(monkeypatch, tmp_path):
    """Listens as systemd does, and returns the messages that came since it was last called."""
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


def test_ready_is_reported(heard):
    Watchdog().ready()
    assert heard() == ["READY=1"]


def test_the_watchdog_is_fed_once_a_second_however_often_the_loop_turns(heard):
    now = 0.0
    watchdog = Watchdog(clock=lambda: now)
    for frame in range(150):
        now = frame / 60
        watchdog.alive("attract")
    assert heard() == ["STATUS=attract", "WATCHDOG=1", "WATCHDOG=1", "WATCHDOG=1"]


def test_a_new_screen_is_reported_at_once(heard):
    watchdog = Watchdog(clock=lambda: 0.0)
    watchdog.alive("attract")
    heard()
    watchdog.alive("menu")
    assert heard() == ["STATUS=menu"]


def test_without_systemd_its_library_is_never_loaded(monkeypatch):
    monkeypatch.delenv("NOTIFY_SOCKET", raising=False)
    monkeypatch.delitem(sys.modules, "systemd_watchdog", raising=False)
    watchdog = Watchdog()
    watchdog.ready()
    watchdog.alive("attract")
    assert "systemd_watchdog" not in sys.modules
