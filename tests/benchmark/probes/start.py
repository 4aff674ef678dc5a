"""Times a start. It imports nothing that Python has not loaded already, and deducts itself."""

import os
import time

from tests.benchmark.probes.taps import after, tap

_SIGTERM = 15


def kiosk(began):
    marks = []

    def waiting(wait, *arguments):
        if len(marks) == 1:
            marks.append(time.monotonic() - own)
            print(marks)
            os.kill(os.getpid(), _SIGTERM)
        return wait(*arguments)

    after(
        "kiosk.graphics.canvas",
        "Canvas.present",
        lambda *_: marks or marks.append(time.monotonic() - own),
    )
    tap("hardware.panel", "Panel.wait", waiting)
    own = time.monotonic() - began
    from kiosk.cli import main

    raise SystemExit(main())


def pibooth(began):
    """Time pibooth's start. Its first frame comes from its loop, so presses count from then."""
    from tests.benchmark.probes.camera import lend_camera

    def shown(*_):
        print([time.monotonic() - own] * 2, flush=True)
        os._exit(0)

    lend_camera()
    after("pygame", "display.update", shown)
    own = time.monotonic() - began
    from pibooth.booth import main

    main()
