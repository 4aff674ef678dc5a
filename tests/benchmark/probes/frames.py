"""Takes the processor time of each frame, and names the work that should have been done ahead."""

import random
import sys
import time
from collections import Counter
from functools import partial
from pathlib import Path
from threading import current_thread, main_thread

from tests.benchmark.probes.driver import resource_usage
from tests.benchmark.probes.live import Live
from tests.benchmark.probes.taps import tap

_TAP = 0.06


def _drawing(function, arguments):
    module = function.__module__.removeprefix("kiosk.")
    return f"{module}.{function.__name__}({', '.join(map(str, arguments))})"


LATE_WORK = [
    (
        "glyph",
        "kiosk.graphics.text.renderer",
        "TextRenderer._render",
        lambda _self, file, size, _face, _style, piece: f"{piece!r} in {Path(file).stem} {size}",
    ),
    ("sprite", "kiosk.graphics.stage", "Stage._paint", lambda _self, *what: _drawing(*what)),
    (
        "layer",
        "kiosk.graphics.stage",
        "Stage._bake",
        lambda _self, _box, *what: _drawing(*what[:2]),
    ),
    ("unpacking", "zlib", "decompress", lambda data: f"{len(data)} bytes"),
    ("file", "pygame", "image.load", lambda path: Path(path).name),
    ("file", "pygame", "Font", lambda path, size: f"{Path(path).name} at {size}"),
]
"""The kind of work, where it is done, and its name from the arguments of that call."""


class Meter:
    """Times frames. A frame is a whole step of the loop that ends in a present."""

    def __init__(self):
        self.screen = None
        self.frames = {}
        """By screen, each frame's seconds: in all, less the present, and less the view too."""
        self.late = []
        self._turning = False
        self._spent = Counter()
        """The seconds that this frame has spent in its present and in its view."""
        tap("kiosk.runtime.app", "App.step", self._step)
        tap("kiosk.runtime.app", "App.animate", self._step)
        tap("kiosk.graphics.render.canvas", "Canvas.present", partial(self._time, "present"))
        tap("kiosk.screens.views", "draw_screen", partial(self._time, "view"))
        for kind, module, name, describe in LATE_WORK:
            tap(module, name, self._spy(kind, describe))
        sys.addaudithook(self._audit)

    def _step(self, step, *arguments):
        self._turning, self._spent = bool(self.screen), Counter()
        began = time.thread_time()
        result = step(*arguments)
        spent = time.thread_time() - began
        if self._turning and "present" in self._spent:
            python = spent - self._spent["present"]
            times = spent, python, python - self._spent["view"]
            self.frames.setdefault(self.screen, []).append(times)
        self._turning = False
        return result

    def _time(self, name, work, *arguments):
        before, began = self._spent[name], time.thread_time()
        work(*arguments)
        self._spent[name] = before + time.thread_time() - began  # One view may draw another.

    def _spy(self, kind, describe):
        def around(work, *arguments, **options):
            began = time.thread_time()
            result = work(*arguments, **options)
            self._note(kind, describe(*arguments), time.thread_time() - began)
            return result

        return around

    def _audit(self, event, arguments):
        """Note each file that Python opens, including for an import."""
        if event == "open":
            self._note("file", Path(str(arguments[0])).name, 0.0)

    def _note(self, kind, name, seconds):
        if self._turning and current_thread() is main_thread():
            self.late.append((kind, name, self.screen, seconds))


def kiosk(_began):
    meter = Meter()  # First, so that a step's time leaves out the setting up of a scene.
    live, rng = Live(), random.Random(0)

    def watch(name, scene):
        def begin():
            live.set_up(scene, 0.0)
            meter.screen = name

        live.errands.ask(begin)
        time.sleep(scene.lasts)
        for button in rng.choices(scene.buttons, k=4 if len(scene.buttons) > 1 else 1):
            for down in (True, False):
                live.move(button, down, time.monotonic())
                time.sleep(_TAP)

    def play(screens):
        from tests.benchmark.scenes import SCENES

        for name in screens:
            watch(name, SCENES[name])
        return live.errands.ask(finish)

    def finish():
        meter.screen = None
        return {"frames": meter.frames, "late": meter.late, **resource_usage()}

    live.run(play)
