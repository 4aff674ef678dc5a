"""Times a start. It imports only what any program loads, and deducts itself.

Each probe prints four times: the first picture, the moment from which a press is not lost and, for
a press made at that moment, the first frame that answers it and the first with the next screen.
"""

import os
import sys
import time
from types import SimpleNamespace

from tests.benchmark.probes.taps import after, tap

_SIGTERM = 15


class _Marks:
    def __init__(self, began, stop):
        self.taken = self.changed = False
        """Whether the program has acted on the press, and has begun to draw the next screen."""
        self._own, self._stop = time.monotonic() - began, stop
        self._title = self._taking = self._answered = self._next = None

    def _now(self):
        return time.monotonic() - self._own

    def presented(self, *_):
        self._title = self._title or self._now()
        if self.taken:
            self._answered = self._answered or self._now()
        if self.changed and not self._next:
            self._next = self._now()
            print([self._title, self._taking, self._answered, self._next], flush=True)
            self._stop()

    def taking_presses(self, press):
        """Note the first time, and call `press`, whose own time does not count."""
        if not self._taking:
            self._taking = self._now()
            press()
            self._own = time.monotonic() - self._taking


def kiosk(began):
    def press():
        import json

        from tests.benchmark.probes.fingers import FINGERS

        job = json.loads(os.environ["PROBE_JOB"])
        # Real settings would import some of the kiosk here, where the time does not count.
        FINGERS[job.pop("inputs")](SimpleNamespace(**job))("roll", True, time.monotonic())

    def opened_early(_inputs, plan):
        if plan:
            marks.taking_presses(press)

    def showing(present, outputs, *arguments):
        marks.taken = outputs._manager.screen.name == "menu"
        return present(outputs, *arguments)

    def drawn(_stage, screen, _ctx):
        marks.changed |= screen.name == "menu"

    tap("kiosk.runtime.outputs", "Outputs.present", showing)
    after("kiosk.screens.views", "draw_screen", drawn)
    after("kiosk.host.window", "Window.present", lambda _window: marks.presented())
    after("kiosk.runtime.early_inputs", "EarlyInputs.__init__", opened_early)
    after("hardware.panel", "Panel.__init__", lambda *_: marks.taking_presses(press))
    marks = _Marks(began, stop=lambda: os.kill(os.getpid(), _SIGTERM))
    from kiosk.cli import main

    raise SystemExit(main())


def pibooth(began):
    """Time pibooth. It too queues presses before its loop runs, from when its buttons are made."""
    from tests.benchmark.probes.camera import lend_camera

    def starting(start, app, *arguments):
        apps.append(app)
        start(app, *arguments)

    def making_lamps(make, **pins):  # This is the next thing that it does after the buttons.
        marks.taking_presses(apps[0].buttons.capture.pin.drive_low)
        return make(**pins)

    def entered(_machine, state):
        marks.taken = marks.changed = state == "choose"

    apps = []
    lend_camera()
    tap("pibooth.booth", "PiApplication.__init__", starting)
    tap("pibooth.booth", "LEDBoard", making_lamps)
    after("pibooth.states", "StateMachine.set_state", entered)
    after("pygame", "display.update", lambda *_: marks.presented())
    marks = _Marks(began, stop=lambda: os._exit(0))
    from pibooth.booth import main

    main()


def floor(began):
    """Time the least that any program could do: show a blank window, claim a pin, and redraw."""
    import gc

    marks = _Marks(began, stop=lambda: os._exit(0))
    gc.disable()
    import pygame
    from pygame._sdl2.video import Renderer

    def draw():
        renderer.clear()
        renderer.present()
        marks.presented()

    pygame.display.init()
    size = tuple(map(int, sys.argv[1:])) or pygame.display.get_desktop_sizes()[0]
    renderer = Renderer(pygame.Window("", size))
    draw()
    from gpiozero import Device

    Device.ensure_pin_factory()
    marks.taking_presses(Device.pin_factory.pin(17).drive_low)
    marks.taken = marks.changed = True
    draw()
