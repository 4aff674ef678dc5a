"""The `kiosk` command in a process of its own."""

import json
import os
import signal
import subprocess
import sys
import threading
import time
from contextlib import contextmanager
from pathlib import Path
from queue import SimpleQueue

import pytest

ROOT = Path(__file__).parents[2]
HANG_TIMEOUT = 60
"""Real seconds after which a process is taken to have hung."""

needs_signals = pytest.mark.skipif(not hasattr(signal, "SIGUSR1"), reason="needs SIGUSR1")


def command(*arguments, prelude=""):
    """Return the kiosk's command line. `prelude` is Python that runs before the kiosk does."""
    start = f"{prelude}\nfrom kiosk.cli import main\nraise SystemExit(main())"
    return [sys.executable, *(("-c", start) if prelude else ("-m", "kiosk")), *map(str, arguments)]


def kiosk(*arguments, script=""):
    """Run the command to its end, with `script` as its standard input."""
    return subprocess.run(
        command(*arguments),
        input=script,
        capture_output=True,
        encoding="utf-8",
        cwd=ROOT,
        timeout=HANG_TIMEOUT,
    )


class Live:
    """A running kiosk, which logs its state when it is sent SIGUSR1."""

    def __init__(self, process):
        self.process = process
        self.log = []
        self._states = SimpleQueue()
        self.reader = threading.Thread(target=self._read)
        self.reader.start()

    def _read(self):
        for line in self.process.stderr:
            self.log.append(line)
            if line.startswith("INFO: {"):
                self._states.put(json.loads(line.removeprefix("INFO: ")))

    def until(self, wanted):
        """Poll until `wanted` accepts the state, and return that state."""
        deadline = time.monotonic() + HANG_TIMEOUT
        while time.monotonic() < deadline and self.process.poll() is None:
            self.process.send_signal(signal.SIGUSR1)
            time.sleep(0.05)
            while not self._states.empty():
                if wanted(state := self._states.get()):
                    return state
        raise AssertionError(f"the kiosk never got there: {''.join(self.log[-20:])}")

    def until_screen(self, screen):
        return self.until(lambda state: state["screen"] == screen)

    def stop(self):
        """Terminate the process, and return its exit status."""
        self.process.terminate()
        return self.process.wait(HANG_TIMEOUT)


@contextmanager
def live(*arguments, prelude="", **environment):
    """Start the kiosk, yield it as a `Live`, and kill it afterwards."""
    # The child inherits the ignored signal, so polling cannot kill it before it has a handler.
    before = signal.signal(signal.SIGUSR1, signal.SIG_IGN)
    with subprocess.Popen(
        command("--size", "480x360", *arguments, prelude=prelude),
        stdin=subprocess.PIPE,
        stderr=subprocess.PIPE,
        encoding="utf-8",
        cwd=ROOT,
        env=os.environ | environment,
    ) as process:
        signal.signal(signal.SIGUSR1, before)
        running = Live(process)
        try:
            yield running
        finally:
            process.kill()
            running.reader.join()
