"""The real process under mashing on mock pins, with a card reader. Service is left alone."""

import random
import time
from pathlib import Path

from tests.benchmark.probes.driver import move_pin, sleep_until
from tests.benchmark.probes.live import Live
from tests.soak.trend import SAMPLES
from tests.soak.watch import Watch

_FIRST_SLIDE = 120.0
"""The most seconds for which the mashing waits for attract to show a slide."""
_LAST_PRESS = 1.0
"""Seconds that the kiosk is given to deal with the last edge."""


def run(_began):
    """Mash the live kiosk, and sample its use of resources at even intervals."""
    live, watch = Live(), Watch()

    def look():
        return live.errands.ask(live.app.state)

    def play(seconds, seed, began_file):
        from gpiozero import Device

        from tests.soak.guests import CARD
        from tests.soak.mashing import PULSE, mash
        from tests.support.reader import type_card

        def move(button, *edge):
            return move_pin(coin_pin, *edge) if button == "coin" else live.move(button, *edge)

        autosave = live.app.services.autosave
        coin_pin = Device.pin_factory.pin(autosave.settings.credits.pin)
        edges = mash(random.Random(seed), autosave.settings, look=look, longest_idle=70)
        at, button, down = next(edges)
        watch.slide_shown.wait(_FIRST_SLIDE)
        began = time.monotonic()
        Path(began_file).touch()
        for sample in range(1, SAMPLES + 1):
            due = sample * seconds / SAMPLES
            while at < due:
                sleep_until(began + at)
                if button and button.startswith(CARD):
                    type_card(button.removeprefix(CARD))
                elif button:
                    watch.screens[live.app.manager.screen.name] += down
                    watch.presses[button] += down
                    move(button, down, began + at)
                at, button, down = next(edges)
            sleep_until(began + due)
            live.errands.ask(lambda: watch.sample(live.display))
        time.sleep(PULSE)
        move_pin(coin_pin, False, time.monotonic())  # A pulse counts only once it has ended.
        time.sleep(_LAST_PRESS)
        return live.errands.ask(lambda: watch.result(live.app, autosave.settings))

    live.run(play)
