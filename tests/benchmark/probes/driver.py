"""What the probes of both programs share: a thread that plays, and a stopwatch for its presses."""

import json
import os
import random
import sys
import time
from pathlib import Path
from queue import Empty, SimpleQueue
from threading import Thread

PATIENCE = 10.0
HOLD = 0.02
"""The least time for which a button stays down or up, which is past the debouncer's quiet spell."""
_PHASES = 0.05
"""Three frames at 60 Hz, and two of pibooth's."""


def drive(play, stop):
    """Run `play(**job)` on a thread, print what it returns, and stop the program."""
    job = json.loads(os.environ["PROBE_JOB"])

    def run():
        try:
            print(json.dumps(play(**job)), flush=True)
        except BaseException:
            sys.excepthook(*sys.exc_info())
        stop()

    Thread(target=run, name="probe", daemon=True).start()


def expect(queue, what, patience=PATIENCE):
    try:
        return queue.get(timeout=patience)
    except Empty:
        raise TimeoutError(f"{what} did not come within {patience:g} s") from None


def sleep_until(when):
    time.sleep(max(0, when - time.monotonic()))


class Errands:
    """Work that the probe's thread hands to the program's own."""

    def __init__(self, wake=lambda: None):
        self._wake = wake
        self._waiting, self._done = SimpleQueue(), SimpleQueue()

    def ask(self, errand):
        self._waiting.put(errand)
        self._wake()
        return expect(self._done, "A step of the loop")

    def run(self):
        while not self._waiting.empty():
            self._done.put(self._waiting.get()())


class Stopwatch:
    """Times an edge to the end of the first present that began after the program took it."""

    def __init__(self):
        self._rng = random.Random(0)
        self._awaited = self._taken = False
        self._shown = SimpleQueue()
        self.at = self.drawing = 0.0
        """When the last edge was due, and the seconds that SDL took to draw its frame."""

    def taken(self):
        self._taken = self._awaited

    def presented(self, drawing=0.0):
        if self._taken:
            self.drawing = drawing
            self._awaited = self._taken = False
            self._shown.put(time.monotonic())

    def time(self, move):
        """Call `move(at)` for an edge at a random time, and return the seconds until it showed.

        The time runs from when the edge was due. This thread cannot run while the program holds
        the interpreter, but a finger would not have waited for that.
        """
        self.at = at = time.monotonic() + HOLD + self._rng.uniform(0, _PHASES)
        sleep_until(at)
        self._awaited = True
        move(at)
        shown = expect(self._shown, "The frame that shows a press")
        sleep_until(at + HOLD)
        return shown - at


def move_pin(pin, down, at):
    """Make an edge on a mock pin, stamped with its own time as the kernel stamps a real one."""
    if pin._change_state(not down):
        pin.when_changed(at, int(not down))


def busy_share(seconds):
    """Return the percentage of one core that all threads take, over the next so many seconds."""
    wall, busy = time.monotonic(), time.process_time()
    time.sleep(seconds)
    return 100 * (time.process_time() - busy) / (time.monotonic() - wall)


def resource_usage(pid="self"):
    """Return a process's memory in MiB, and its threads and handles."""
    process = Path(f"/proc/{pid}")
    status = dict(line.split(":", 1) for line in (process / "status").read_text().splitlines())
    return {
        "memory": int(status["VmRSS"].split()[0]) / 1024,
        "peak": int(status["VmHWM"].split()[0]) / 1024,
        "threads": int(status["Threads"]),
        "handles": len(list((process / "fd").iterdir())),
    }
