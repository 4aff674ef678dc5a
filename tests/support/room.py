"""Linked cabinets for tests: a data folder and a settings file each, and their processes."""

import json
from contextlib import ExitStack, closing
from pathlib import Path

from msgspec.structs import replace

from kiosk.protocol import link_cache
from kiosk.storage.changes import put_contest
from kiosk.storage.store import Store
from tests.benchmark.process import HEADLESS
from tests.support import scoring
from tests.support.processes import HANG_TIMEOUT, kiosk, live
from tests.support.web import eventually, web

EVENT = "Gala #1 / +ß"
"""A name with each of the characters that mean something in a topic."""


class Cabinet:
    """One cabinet. Its processes run until they are killed, or `cleanup` ends."""

    def __init__(self, folder, cleanup):
        self.data, self.config = folder / "data", folder / "kiosk.toml"
        self.web = self.kiosk = None
        self._cleanup = cleanup
        self.data.mkdir(parents=True)

    def link(self, broker, *, event=EVENT, password="", more=""):
        """Write the settings."""
        link = {"broker": broker, "event": event, "password": password}
        lines = "".join(f"{key} = {json.dumps(value)}\n" for key, value in link.items())
        draft = self.config.with_suffix(".draft")
        draft.write_text(f"[guests]\nenabled = true\n[link]\n{lines}{more}", encoding="utf-8")
        draft.replace(self.config)
        return self

    def record(self, *changes, rows=()):
        """Write to the store, with the rows marked as this cabinet's, and return its id."""
        with closing(Store(self.data)) as store:
            own = (replace(row, cabinet=store.cabinet) for row in rows)
            store.record(*changes, put_contest(*own))
            store.flush(HANG_TIMEOUT)
            return store.cabinet

    def start_web(self):
        self.web = self._cleanup.enter_context(web(self.data, "--config", self.config))
        return self

    def start_kiosk(self):
        """Start a live kiosk, to which `scoring.score` can be applied."""
        arguments = "--config", self.config, "--data-dir", self.data
        self.kiosk = self._cleanup.enter_context(
            live(*arguments, prelude=scoring.PRELUDE, **HEADLESS)
        )
        return self

    def run(self, *arguments, script=""):
        """Run a command on the cabinet's files, and return what it prints."""
        done = kiosk(*arguments, "--config", self.config, "--data-dir", self.data, script=script)
        assert done.returncode == 0, done.stderr
        return done.stdout

    def shows(self, **points):
        """Wait until the board, and any running kiosk, has just these standings."""
        eventually(lambda: dict(self.web.points()), lambda found: found == points)
        if self.kiosk and self.kiosk.process.poll() is None:
            eventually(lambda: scoring.standings(self.kiosk), lambda found: found == points)

    def until(self, wanted):
        """Wait until `wanted` accepts the link's state, as it is stored."""
        return eventually(lambda: link_cache.read_index(self.data).state, wanted)


class Room(ExitStack):
    """Makes cabinets, and stops their processes at the end."""

    def __init__(self, folder):
        super().__init__()
        self._folder = folder

    def cabinet(self, name):
        return Cabinet(self._folder / name, self)


def kill(running):
    """Kill a kiosk or a web process."""
    running.process.kill()
    running.process.wait()


def stop(running):
    """Stop a kiosk or a web process in good order."""
    running.process.terminate()
    assert running.process.wait(HANG_TIMEOUT) == 0


def peak_memory(running):
    """Return the most MiB that a kiosk or a web process has had resident. It needs Linux."""
    status = Path(f"/proc/{running.process.pid}/status").read_text()
    return int(status.partition("VmHWM:")[2].split()[0]) / 1024
