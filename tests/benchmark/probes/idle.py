"""Measures the processor's load while nobody presses anything."""

import time

from tests.benchmark.probes.driver import busy_share
from tests.benchmark.probes.live import Live

_SETTLED = 3.0


def kiosk(_began):
    live = Live()

    def watch(scene, seconds):
        live.jump_to(scene, age=_SETTLED)
        time.sleep(0.5)  # For the music to change and fade in.
        before = live.presents
        return {"share": busy_share(seconds), "rate": (live.presents - before) / seconds}

    def play(screens, seconds):
        from tests.benchmark.scenes import SCENES

        return {name: watch(SCENES[name], seconds) for name in screens}

    live.run(play)
