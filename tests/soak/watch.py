"""What a soak sees from outside the kiosk, and how the books compare with that."""

import sys
from collections import Counter
from threading import Event

from tests.benchmark.probes.driver import resource_usage
from tests.benchmark.probes.taps import after
from tests.soak.contest_watch import ContestWatch
from tests.soak.memory import allocated, empty_caches


class Watch:
    """Counts of presses, prize pulses and slides, and samples of the use of resources."""

    def __init__(self):
        self.presses, self.screens = Counter(), Counter()
        self.samples = []
        self.from_the_menu = 0
        """The money that was taken in the service menu."""
        self.slide_shown = Event()
        self._contest = ContestWatch()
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

    def sample(self, display):
        """Take a sample, which leaves out what only depends on the screen at the time.

        That is the memory of the sprites that can be packed and of caches with a limit, and the
        count of slides' textures, as each showing makes one and frees it. The peak has them all.
        """
        modules = (it for name, it in [*sys.modules.items()] if name.startswith("kiosk."))
        empty_caches(display.stage, display.stage.text_renderer, *modules)
        groups = [*display.stage.packer._groups.values()]
        ready = {texture.pixels for group in groups for texture in [*group]} - {None}
        sample = resource_usage() | {"textures": display._canvas.textures - self._photos}
        sample["memory"] = allocated() - sum(4 * each.width * each.height for each in ready) / 2**20
        self.samples.append(sample)

    def result(self, app, settings):
        """Return what happened, and a sentence for each way in which the records are wrong.

        The money that was `paid` at the cabinet is for comparing with what was `booked`.
        """
        from kiosk.settings import bundle  # The kiosk loads its modules first.
        from kiosk.stall.credits import pulses_waiting, tally
        from kiosk.stall.measures import GOES, PRIZES
        from tests.support.balance import imbalances, money_in

        books, standings = app.services.autosave.store.books, self._contest.check(app)
        ever = books.all_time
        faults = imbalances(books, settings, self._contest.finalists) + self._contest.faults
        table, presses = settings.credits, self.presses
        single, several = (
            bundle.cost(it).value for it in (table.price, bundle.on_sale(table).price)
        )
        pulses = presses["coin"] - pulses_waiting(books) - tally(ever).cleared_pulses
        paid = (
            presses["credit"] * single
            + presses["bundle"] * several
            + pulses * single / table.pulses
        )
        if self._pulses != (given := ever[PRIZES].total()):
            faults.append(f"The prize pin pulsed {self._pulses} times for {given} prizes.")
        happened = {
            "payments": presses["credit"] + presses["bundle"] + pulses // table.pulses,
            "goes": ever[GOES].total(),
            "prizes": given,
            "rounds of Craps": Counter(ever.counts.get("rounds"))["craps"],
            "slides": self._slides,
            **self._contest.happened,
        }
        return {
            "presses": self.presses.total(),
            "screens": self.screens,
            "samples": self.samples,
            "happened": happened,
            "faults": faults,
            "paid": str(paid + self.from_the_menu),
            "booked": str(money_in(books)),
            "standings": standings,
            "others' goes": self._contest.others,
        }
