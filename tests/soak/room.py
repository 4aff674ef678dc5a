"""The room around the live soak's kiosk: its web process, boards, a phone and a second cabinet."""

import random
import re
import time
from collections import Counter
from concurrent.futures import ThreadPoolExecutor
from decimal import Decimal
from http.client import HTTPConnection
from itertools import count
from threading import Event
from urllib.parse import urlsplit

from kiosk.protocol.pairing import hashed
from kiosk.settings import bundle
from kiosk.storage.changes import Changes
from tests.benchmark.probes.driver import resource_usage
from tests.soak.guests import LISTED
from tests.soak.trend import SAMPLES
from tests.support.broker import Mosquitto
from tests.support.full_stall import link_table, write_stall
from tests.support.phone import KEY, Browser
from tests.support.processes import HANG_TIMEOUT
from tests.support.room import Room
from tests.support.scoring import score

_PASSWORD = "a password for tests"
_BOARDS = 3
_QUIET = 10.0
"""The seconds at the end in which the phone and the second cabinet do nothing."""
_FIRST_FINAL, _FINAL_EVERY = 200.0, 500.0
"""Seconds until the phone closes the standings, and then between closings."""
_PAGES = "stall", "prizes", "guests", "set-up"
_FAR_GUESTS = 20


class SoakRoom(Room):
    """Runs all but the kiosk, on loopback. They act for `seconds` once `began_file` exists."""

    def __init__(self, folder, slides, seconds, seed):
        super().__init__(folder)
        self.began_file, self._slides = folder / "began", slides
        self._seconds, self._seed = seconds, seed
        self._over, self._happened = Event(), Counter()
        self._samples, self._sold, self._far_goes = [], Decimal(), []

    def start(self):
        """Start the processes, and the threads that wait for `began_file`."""
        broker = self.enter_context(Mosquitto(self._folder, _PASSWORD))
        self._near, self._far = near, far = self.cabinet("near"), self.cabinet("far")
        write_stall(near.config.parent, self._slides, LISTED, link_table(broker))
        far.config.write_text(f"[guests]\nenabled = true\n{link_table(broker)}")
        near.record(Changes(phones=(hashed(KEY),)))
        near.start_web()
        far.start_web().start_kiosk()
        parts = self._sample, self._use_the_phone, self._score, *[self._watch] * _BOARDS
        pool = self.enter_context(ThreadPoolExecutor(len(parts)))
        self.callback(self._over.set)
        self._work = [pool.submit(part) for part in parts]

    @property
    def kiosk_options(self):
        return "--config", self._near.config, "--data-dir", self._near.data

    def _turns(self, gap, less=_QUIET):
        """Yield the seconds since the mashing began, every `gap` of them, until nearly its end."""
        while not (self.began_file.exists() or self._over.wait(0.1)):
            pass
        began = time.monotonic()
        for turn in count(1):
            if self._over.wait(began + turn * gap - time.monotonic()):
                return
            if (now := time.monotonic() - began) > self._seconds - less:
                return
            yield now

    def _sample(self):
        for _now in self._turns(self._seconds / SAMPLES, less=-1):
            self._samples.append(resource_usage(self._near.web.process.pid))

    def _score(self):
        """Have the second cabinet record goes, of guests of its own."""
        rng = random.Random(self._seed)
        for _now in self._turns(3):
            self._far_goes.append((f"Far Roller {rng.randrange(_FAR_GUESTS)}", rng.randrange(400)))
            score(self._far.kiosk, *self._far_goes[-1])

    def _watch(self):
        """Keep a board open, and reload it every minute."""
        web = self._near.web
        while not self._over.is_set():
            web.get("/board")
            board = HTTPConnection(urlsplit(web.url).netloc, timeout=HANG_TIMEOUT)
            board.request("GET", "/board/events")
            until = time.monotonic() + 60
            with board.getresponse() as events:
                while time.monotonic() < until and not self._over.is_set():
                    line = events.readline()
                    assert line, "a board was cut off"
                    self._happened["changes on boards"] += line.strip() not in (b"", b"data: {}")
            board.close()

    def _use_the_phone(self):
        phone, rng = Browser(self._near.web.url, f"phone-0={KEY}"), random.Random(self._seed)
        next_final = _FIRST_FINAL
        for turn, now in enumerate(self._turns(2)):
            assert phone.fetch(f"/operator/{rng.choice(_PAGES)}").status == 200
            if turn % 5 == 0:
                self._sell(phone, *rng.choice([("50p", 1), ("£1", 3)]))
            if turn % 100 == 10:
                self._happened["reports"] += phone.fetch("/operator/report.html").status == 200
            board = self._near.web.board()
            if board["final"]["phase"] == "decided" and turn % 10 == 0:
                assert phone.post("/operator/guests/final", phone.form(step="open")).status == 200
            elif board["final"]["phase"] == "open" and now >= next_final:
                next_final += _FINAL_EVERY
                assert phone.post("/operator/guests/final", phone.form(step="close")).status == 200

    def _sell(self, phone, price, goes):
        """Make a sale, and send it twice, as a phone does if the answer is lost."""
        form = phone.form(price=price, goes=goes)
        first, again = (phone.post("/operator/stall/sell", form) for _time in range(2))
        assert first.status == again.status == 200, (first.text, again.text)
        self._sold += bundle.cost(price).value
        self._happened["sales by phone"] += 1

    def added_to(self, run):
        """Return the kiosk's results with the room's, once the kiosk has stopped."""
        self._over.set()
        for work in self._work:
            work.result()
        things = "sales by phone", "reports", "changes on boards"
        happened = {thing: self._happened[thing] for thing in things}
        return run | {
            "samples": {"kiosk": run["samples"], "web process": self._samples},
            "paid": str(Decimal(run["paid"]) + self._sold),
            "happened": run["happened"] | happened | {"goes elsewhere": len(self._far_goes)},
            "faults": run["faults"] + list(self._faults(run)),
        }

    def _faults(self, run):
        if sorted(run["others' goes"]) != sorted(map(list, self._far_goes)):
            yield "The kiosk has other goes than the second cabinet recorded."
        for name, cabinet in (("first", self._near), ("second", self._far)):
            try:
                cabinet.shows(**run["standings"])
            except AssertionError as error:
                yield f"The {name} cabinet's board is not {run['standings']}: {error}."
        logs = self._near.web.log + self._far.web.log + self._far.kiosk.log
        yield from (line for line in logs if re.search("ERROR|Traceback", line))
