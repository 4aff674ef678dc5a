"""What a soak sees from outside the kiosk, and how the books compare with that."""

from collections import Counter
from threading import Event

from tests.benchmark.probes.driver import resource_usage
from tests.benchmark.probes.taps import after


class Watch:
    """Counts of presses, prize pulses and slides, and samples of the use of resources."""

    def __init__(self):
        self.presses, self.screens = Counter(), Counter()
        self.samples = []
        self.from_the_menu = 0
        """The credits that were added in the service menu."""
        self.slide_shown = Event()
        self._pulses = self._photos = self._slides = 0
        after("hardware.panel", "Panel.pulse", self._pulsed)
        after("kiosk.graphics.render.canvas", "Canvas.opaque_sprite", self._uploaded)
        after("kiosk.graphics.render.photos", "Photos._free", self._freed)

    def _pulsed(self, _panel, _seconds, count):
        self._pulses += count

    def _uploaded(self, *_):
        self._photos += 1

    def _freed(self, _photos, keep):
        if not keep:
            self._slides += 1
            self.slide_shown.set()

    def sample(self, canvas):
        """Take a sample. Slides' textures are left out, as each showing makes one and frees it."""
        self.samples.append(resource_usage() | {"textures": canvas.textures - self._photos})

    def result(self, books, settings):
        """Return what happened, and a sentence for each way in which the books are wrong."""
        from kiosk.stall.measures import GOES, PRIZES  # The kiosk loads its modules first.
        from tests.support.balance import credits_added, imbalances

        ever, faults = books.all_time, imbalances(books, settings)
        payments = self.presses["credit"] + self.presses["coin"] // settings.credits.pulses
        if payments != (booked := credits_added(books) - self.from_the_menu):
            faults.append(f"There were {payments} payments, but the books have {booked}.")
        if self._pulses != (given := ever[PRIZES].total()):
            faults.append(f"The prize pin pulsed {self._pulses} times for {given} prizes.")
        happened = {
            "payments": payments,
            "goes": ever[GOES].total(),
            "prizes": given,
            "rounds of Craps": Counter(ever.counts.get("rounds"))["craps"],
            "slides": self._slides,
        }
        return {
            "presses": self.presses.total(),
            "screens": self.screens,
            "samples": self.samples,
            "happened": happened,
            "faults": faults,
        }
