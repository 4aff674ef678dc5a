"""Plays the jackpot on a share of one core, and watches the kiosk shed and restore effects."""

import os
import subprocess
import sys
import time
from contextlib import ExitStack, contextmanager

from tests.benchmark.probes.live import Live

_PLAYS = 3
_RESTORED_WITHIN = 120.0


@contextmanager
def _sharing_a_core(rivals):
    """Put the kiosk's main thread on one core, beside this many processes that never sleep."""
    main, cores = os.getpid(), os.sched_getaffinity(0)
    with ExitStack() as running:
        running.callback(os.sched_setaffinity, main, cores)
        os.sched_setaffinity(main, {min(cores)})
        for _ in range(rivals):
            rival = running.enter_context(subprocess.Popen([sys.executable, "-c", "while 1: pass"]))
            running.callback(rival.kill)
            os.sched_setaffinity(rival.pid, {min(cores)})
        yield


def kiosk(_began):
    live = Live()

    def jackpot():
        """Play the jackpot a few times, and return the last one's frame rate and detail."""
        from tests.benchmark.scenes import SCENES

        for _ in range(_PLAYS):
            live.jump_to(SCENES["jackpot"], age=1.5)
            began, presents = time.monotonic(), live.presents
            time.sleep(2.5)
        rate = (live.presents - presents) / (time.monotonic() - began)
        return rate, live.app.services.sensors._pace.detail.name.lower()

    def play(rivals):
        from kiosk.host.performance import Detail
        from tests.benchmark.scenes import SCENES

        rows = {"A whole core": jackpot()}
        with _sharing_a_core(rivals):
            rows[f"1/{rivals + 1} of a core, with shedding switched off"] = jackpot()
            live.shedding = True
            rows[f"1/{rivals + 1} of a core"] = jackpot()
        live.jump_to(SCENES["menu"])
        pace, began = live.app.services.sensors._pace, time.monotonic()
        while pace.detail < Detail.FULL and time.monotonic() < began + _RESTORED_WITHIN:
            time.sleep(0.1)
        waited = time.monotonic() - began
        rows[f"A whole core again, after {waited:.0f} s on the menu"] = jackpot()
        return rows

    live.run(play)
