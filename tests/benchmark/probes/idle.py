"""Measures the processor's load while nobody presses anything."""

import time
from threading import main_thread

from tests.benchmark.probes.driver import busy_share
from tests.benchmark.probes.live import Live

_SETTLED = 3.0


def kiosk(_began):
    live = Live()

    def play(screen, seconds):
        from tests.benchmark.scenes import SCENES

        live.jump_to(SCENES[screen], age=_SETTLED)
        time.sleep(1.5)  # For the music to change and fade in, and for preloading to end.
        loop_clock = time.pthread_getcpuclockid(main_thread().ident)
        presents, in_loop, in_sdl = live.presents, time.clock_gettime(loop_clock), live.in_sdl
        share = busy_share(seconds)
        in_python = time.clock_gettime(loop_clock) - in_loop - (live.in_sdl - in_sdl)
        rate = (live.presents - presents) / seconds
        return {"share": share, "floor": share - 100 * in_python / seconds, "rate": rate}

    live.run(play)
