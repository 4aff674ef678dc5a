"""The real process under mashing on mock pins. The service button is left alone."""

import random
import time
from collections import Counter

from tests.benchmark.probes.driver import resource_usage, sleep_until
from tests.benchmark.probes.live import Live


def run(_began):
    """Mash the live kiosk, and sample its use of resources at even intervals."""
    live = Live()

    def play(seconds, seed):
        from tests.soak.mashing import mash
        from tests.soak.trend import SAMPLES

        buttons = live.app.services.autosave.settings.buttons
        edges = mash(random.Random(seed), buttons, longest_idle=70)
        at, button, down = next(edges)
        began, screens, samples = time.monotonic(), Counter(), []
        for sample in range(1, SAMPLES + 1):
            due = sample * seconds / SAMPLES
            while at < due:
                sleep_until(began + at)
                screens[live.app.manager.screen.name] += down
                live.move(button, down, began + at)
                at, button, down = next(edges)
            sleep_until(began + due)
            samples.append(resource_usage() | {"textures": live.canvas.textures})
        return {"presses": screens.total(), "screens": screens, "samples": samples}

    live.run(play)
