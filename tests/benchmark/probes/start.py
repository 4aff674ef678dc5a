"""Times a start. It imports nothing that Python has not loaded already, and deducts itself."""

import os
import time

from tests.benchmark.probes.taps import after, tap

_SIGTERM = 15


def kiosk(began):
    """Time the title, the first wait for a press, and the answer to a press made at that moment."""
    marks, settings, taken = [], [], []

    def mark():
        marks.append(time.monotonic() - own)

    def presented(_canvas):
        if not marks:
            mark()
        elif taken and len(marks) == 2:
            mark()
            print(marks)
            os.kill(os.getpid(), _SIGTERM)

    def waiting(wait, *arguments):
        nonlocal own
        if len(marks) == 1:
            mark()
            move = _finger(settings[0])
            own = time.monotonic() - marks[1]
            move("roll", True, time.monotonic())
        edges = wait(*arguments)
        taken.extend(edges)
        return edges

    after("kiosk.graphics.render.canvas", "Canvas.present", presented)
    after("kiosk.runtime.autosave", "Autosave.resume", lambda it: settings.append(it.settings))
    tap("hardware.panel", "Panel.wait", waiting)
    own = time.monotonic() - began
    from kiosk.cli import main

    raise SystemExit(main())


def _finger(settings):
    from tests.benchmark.probes.fingers import FINGERS

    return FINGERS[settings.cabinet.input](settings)


def pibooth(began):
    """Time pibooth's start. Its first frame comes from its loop, so presses count from then."""
    from tests.benchmark.probes.camera import lend_camera

    def shown(*_):
        print([time.monotonic() - own] * 3, flush=True)
        os._exit(0)

    lend_camera()
    after("pygame", "display.update", shown)
    own = time.monotonic() - began
    from pibooth.booth import main

    main()
