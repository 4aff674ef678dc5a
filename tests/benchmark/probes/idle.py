"""Measures the processor's load while nobody presses anything."""

import time

from tests.benchmark.probes.driver import busy_share
from tests.benchmark.probes.live import Live

_SETTLED = 3.0


def kiosk(_began):
    live = Live()

    def play(screen, seconds):
        from tests.benchmark.scenes import SCENES

        live.jump_to(SCENES[screen], age=_SETTLED)
        time.sleep(1.5)  # For the music to change and fade in, and for preloading to end.
        before = live.presents
        return {"share": busy_share(seconds), "rate": (live.presents - before) / seconds}

    live.run(play)
