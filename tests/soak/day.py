"""A day of mashing on virtual time, with a real store, and frames drawn at 1080p."""

import json
import os
import random
from collections import Counter
from contextlib import closing
from pathlib import Path

from kiosk.screens.service.page import ServicePage
from tests.benchmark.probes.driver import resource_usage
from tests.booth import Booth
from tests.soak.mashing import mash
from tests.soak.trend import SAMPLES

_STEP = 1.0
"""Seconds of edges that are handled in one update, each with its own timestamp."""
_FRAME_EVERY = 10.0
"""Virtual seconds between drawn frames."""
_PRIZES = {"cash_out": 120, "beat_the_house": True, "stock": 100_000}


def run(_began):
    """Run the job in `PROBE_JOB`, and print its results as JSON."""
    job = json.loads(os.environ["PROBE_JOB"])
    folder, seed = Path(job["folder"]), job["seed"]
    booth = Booth(
        size=(1920, 1080), folder=folder, seed=seed, cabinet={"stations": 4}, prizes=_PRIZES
    )
    with closing(booth):
        print(json.dumps(_play(booth, job["seconds"], random.Random(seed))))


def _play(booth, seconds, rng):
    def in_service():
        return isinstance(booth.app.manager.screen, ServicePage)

    edges = mash(rng, booth.settings.buttons, longest_idle=1200, in_service=in_service)
    at, button, down = next(edges)
    presses, screens, samples, next_frame = 0, Counter(), [], 0.0
    while booth.now < seconds:
        step_ends = booth.now + _STEP
        while at < step_ends:
            booth.now = at
            booth.panel.push(button, down)
            presses += down
            at, button, down = next(edges)
        booth.wait(step_ends - booth.now)
        booth.sounds.clear()
        if booth.now >= next_frame:
            next_frame += _FRAME_EVERY
            screens[booth.screen] += 1
            _draw(booth)
        if booth.now >= (len(samples) + 1) * seconds / SAMPLES:
            samples.append(
                resource_usage() | {"textures": booth.presenter.display._canvas.textures}
            )
    return {"presses": presses, "screens": screens, "samples": samples}


def _draw(booth):
    """Draw a frame and then preload, as the live loop does between frames."""
    frame = booth.frame()
    booth.presenter.display.show(frame)
    while booth.presenter.preload(booth.app.new_update()):
        pass
