"""The real kiosk, with a probe's thread beside it."""

import os
import signal
import time
from collections import deque
from queue import SimpleQueue

from tests.benchmark.probes.driver import Errands, drive, expect
from tests.benchmark.probes.fingers import FINGERS
from tests.benchmark.probes.taps import tap

_WARM_WITHIN = 600.0


class Live:
    """The kiosk under test. It is never given --booth, so no press can shut the machine down.

    It sheds no effects unless `shedding` is set, so that the whole show is what is measured.
    """

    def __init__(self):
        self.app = self.display = self.move = self._loop = None
        self.presents, self.shedding = 0, False
        self.drawing = self.in_sdl = 0.0
        """The seconds that SDL has taken to draw the last frame, and all frames."""
        self.spans = deque(maxlen=8)
        """When SDL began and ended drawing each of the last few frames."""
        self.errands = Errands(lambda: self._loop.wake())
        self._warm = SimpleQueue()
        tap("kiosk.runtime.loop", "Loop.run", self._running)
        tap("kiosk.runtime.app", "App.step", self._stepping)
        tap("kiosk.runtime.drawing.presenter", "Presenter.preload", self._preloading)
        tap(
            "kiosk.runtime.pace",
            "Pace._change",
            lambda change, *to: self.shedding and change(*to),
        )
        tap("kiosk.graphics.render.canvas", "Canvas.present", self._presenting)

    def run(self, play):
        """Start the kiosk and, once it has finished preloading, `play(**job)`."""

        def when_warm(inputs, **job):
            expect(self._warm, "The end of preloading", _WARM_WITHIN)
            self.move = self.errands.ask(
                lambda: FINGERS[inputs](self.app.services.autosave.settings)
            )
            time.sleep(0.3)  # For a joystick to be noticed.
            return play(**job)

        drive(when_warm, stop=lambda: os.kill(os.getpid(), signal.SIGTERM))
        from kiosk.cli import main

        raise SystemExit(main())

    def jump_to(self, scene, age=0.0):
        """Show a scene, as it would be `age` seconds after it began."""
        self.errands.ask(lambda: self.set_up(scene, age))

    def set_up(self, scene, age):
        """Set up a scene, and unpack its sprites, as the screens on the way to it would have."""
        from kiosk.runtime.drawing.sprite_groups import at_hand

        scene.set_up(self.app, age)
        packer = self.display.stage.packer
        packer.want(*at_hand(self.app.manager, self.app.new_update()))
        while packer.tidy():
            pass

    def _running(self, run, loop):
        self._loop, self.display = loop, loop._display
        run(loop)

    def _stepping(self, step, app, *edges):
        self.app = app
        self.errands.run()
        step(app, *edges)

    def _preloading(self, preload, *arguments):
        more = preload(*arguments)
        if not more and self._warm.empty():
            self._warm.put(True)
        return more

    def _presenting(self, present, canvas):
        began, at = time.thread_time(), time.monotonic()
        present(canvas)
        self.spans.append((at, time.monotonic()))
        self.drawing = time.thread_time() - began
        self.in_sdl += self.drawing
        self.presents += 1
