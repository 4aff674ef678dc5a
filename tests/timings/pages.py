"""Timings of the web process: its start, its pages, and what a phone asks of a live kiosk."""

import time
from collections import defaultdict
from contextlib import contextmanager
from pathlib import Path
from random import Random
from statistics import median

from kiosk.protocol.pairing import hashed
from kiosk.storage.changes import Changes
from tests.benchmark.figures import table
from tests.benchmark.process import Failed
from tests.support.evening import GOES, GUESTS
from tests.support.full_stall import write_stall
from tests.support.guests import nicknames
from tests.support.phone import KEY, Browser
from tests.support.room import Room, kill
from tests.support.scoring import score
from tests.support.web import eventually
from tests.timings.inputs import record_evening

_PAGES = (
    "/board",
    "/board.json",
    *(f"/operator/{it}" for it in ("stall", "prizes", "guests", "set-up")),
)
_DOWNLOADS = "/operator/report.html", "/operator/badges.html"
_ROUNDS, _SLOW_ROUNDS = 15, 3
_TAKES_A_GO = 0.15
"""Seconds in which the web process has read a new go from the store."""


def _processor_seconds(web):
    """Return the time of a process's threads, and that of the children that it has waited for."""
    process = Path(f"/proc/{web.process.pid}")
    threads = sum(int(it.read_text().split()[0]) for it in process.glob("task/*/schedstat"))
    children = (process / "stat").read_text().rpartition(")")[2].split()[13:15]
    return threads / 1e9 + sum(map(int, children)) / 100


class _Timer:
    """The wall times of requests to one cabinet, and its web process's processor times."""

    def __init__(self, cabinet):
        self._cabinet, self.times = cabinet, defaultdict(list)

    @contextmanager
    def timing(self, name, *, starting=False):
        busy = 0 if starting else _processor_seconds(self._cabinet.web)
        began = time.perf_counter()
        yield
        wall = time.perf_counter() - began
        self.times[name].append((wall, _processor_seconds(self._cabinet.web) - busy))


def _answered(response):
    if response.status != 200:
        raise Failed(f"The web process answered {response.status}: {response.text[-2000:]}")


def _medians(scratch, times):
    """Return the median milliseconds, of wall time and of processor time, for each request."""
    rng, names = Random(0), nicknames(GUESTS * times)
    with Room(scratch) as room:
        timer = _Timer(cabinet := room.cabinet(f"pages-{times}"))
        write_stall(cabinet.config.parent, guests=GUESTS * times)
        record_evening(scratch, cabinet.data, times)
        cabinet.record(Changes(phones=(hashed(KEY),)))
        for _round in range(_SLOW_ROUNDS):
            if cabinet.web:
                kill(cabinet.web)
            with timer.timing("`kiosk web`, from its start to a board", starting=True):
                cabinet.start_web().web.get("/board")
        cabinet.start_kiosk()
        phone = Browser(cabinet.web.url, f"phone-0={KEY}")
        eventually(lambda: cabinet.web.board()["cabinets"])
        for path in _PAGES * _ROUNDS + _DOWNLOADS * _SLOW_ROUNDS:
            with timer.timing(f"Following a new go, and then {_TAKES_A_GO:g} s of rest"):
                score(cabinet.kiosk, rng.choice(names), rng.randrange(400))
                time.sleep(_TAKES_A_GO)
            with timer.timing(f"`{path}`"):
                _answered(phone.fetch(path))
        for _round in range(_ROUNDS):
            form = phone.form(price="50p", goes=1)
            with timer.timing("A sale, until it is stored and answered"):
                _answered(phone.post("/operator/stall/sell", form))
    return {
        name: [1000 * median(each) for each in zip(*pairs, strict=True)]
        for name, pairs in timer.times.items()
    }


def pages_table(scratch):
    """Return the timings as a Markdown table."""
    few, many = _medians(scratch, 1), _medians(scratch, 10)
    heads = ["Medians in ms"]
    for times in (1, 10):
        heads += f"{GUESTS * times} guests, {GOES * times:,} goes", "Web's processor time"
    return table("The web process", heads, [(name, *few[name], *many[name]) for name in few])
