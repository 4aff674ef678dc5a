"""A stand-in camera, without which pibooth does not start. The timed screens never use it."""

from tests.benchmark.probes.taps import tap


class _Camera:
    def initialize(self, *settings):
        pass

    def quit(self):
        pass


def lend_camera():
    tap("pibooth.camera", "find_camera", lambda _find: _Camera())
