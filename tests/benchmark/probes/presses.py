"""Times presses on each screen."""

import random
import time
from functools import partial
from queue import SimpleQueue

from tests.benchmark.probes.driver import Stopwatch, expect, resource_usage
from tests.benchmark.probes.live import Live
from tests.benchmark.probes.taps import after, tap
from tests.support.reader import card_number, type_keys


def kiosk(_began):
    live, watch, rng = Live(), Stopwatch(), random.Random(0)
    taken = SimpleQueue()

    def stepping(step, app, edges=()):
        """Note that the edges were taken. A step handles them before it draws."""
        for each in edges:
            watch.taken()
            taken.put(each)
        step(app, edges)

    def reading(card, app, number):
        watch.taken()
        card(app, number)

    def timed(move, debounce):
        """Return the seconds until a move shows, and those of the debounce and SDL alone.

        SDL cannot be interrupted, so a frame that it was drawing at the time counts too.
        """
        seconds, at = watch.time(move), watch.at
        waits = [ended - at for began, ended in [*live.spans] if began <= at]
        return seconds, max([debounce, *waits]) + watch.drawing

    def card(number):
        """Time a card, from its last key."""
        type_keys(*number)
        return timed(lambda _at: type_keys("RETURN"), 0)

    def edge(button, down):
        times = timed(partial(live.move, button, down), live.app.services.panel.debounce)
        expect(taken, "An edge")
        return times

    def press(scene):
        live.jump_to(scene, age=rng.uniform(0, scene.lasts))
        if scene.cards:
            return card(card_number(rng.randrange(scene.cards)))
        button = rng.choice(scene.buttons)
        seconds = edge(button, True)
        if scene.on_release:
            return edge(button, False)
        live.move(button, False, time.monotonic())
        expect(taken, "A release")
        return seconds

    def play(screens, presses):
        from tests.benchmark.scenes import SCENES

        times, floors = {}, {}
        for name in screens:
            times[name], floors[name] = zip(
                *(press(SCENES[name]) for _ in range(presses)), strict=True
            )
        return {"times": times, "floors": floors, **resource_usage()}

    tap("kiosk.runtime.app", "App.step", stepping)
    tap("kiosk.runtime.app", "App.card", reading)
    after(
        "kiosk.graphics.render.canvas", "Canvas.present", lambda *_: watch.presented(live.drawing)
    )
    live.run(play)
