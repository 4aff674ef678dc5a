"""Timings of the kiosk's start with a guest list, and with the cache of two linked cabinets."""

import shutil
import sys
from statistics import median

from kiosk.protocol import link_cache
from tests.benchmark.figures import table
from tests.benchmark.process import probe
from tests.support.broker import MOSQUITTO, Mosquitto
from tests.support.evening import GOES, GUESTS
from tests.support.full_stall import link_table, write_stall
from tests.support.room import Room, stop
from tests.support.web import eventually
from tests.timings.inputs import record_evening

_CABINETS, _STARTS = 3, 5


def _linked(scratch, times):
    """Return the settings and the data folder of a cabinet that has been linked all evening."""
    with Room(scratch / f"linked-{times}") as room:
        broker = room.enter_context(Mosquitto(scratch))
        cabinets = [room.cabinet(str(at)) for at in range(_CABINETS)]
        for at, cabinet in enumerate(cabinets):
            write_stall(cabinet.config.parent, guests=GUESTS * times, more=link_table(broker))
            record_evening(scratch, cabinet.data, times, at, _CABINETS)
            cabinet.start_web()
        first, others_goes = cabinets[0], GOES * times * (_CABINETS - 1) // _CABINETS

        def cached_goes():
            contest = link_cache.load(first.data, None, 1).sources.contest
            return sum(map(len, contest.goes.values()))

        eventually(cached_goes, lambda count: count >= others_goes)
        stop(first.web)
    return first.config, first.data


def _row(name, config, folder, *, guests=0, goes=0, afresh=False):
    """Time starts after a first one, which leaves the title's picture and the list's digest."""
    arguments = "--config", config, "--data-dir", folder, "--input=gpio", "--size=1920x1080"
    job, runs = {"guests": guests, "goes": goes}, []
    for _start in range(_STARTS + 1):
        if afresh:
            shutil.rmtree(folder, ignore_errors=True)
        (first, ready, *rest), started = probe(
            sys.executable, "tests.timings.start_probe:run", arguments, job=job
        )
        runs.append((first - started, ready - started, *rest))
    return name, *(1000 * median(each) for each in zip(*runs[1:], strict=True))


def starts_table(scratch):
    """Return the timings as a Markdown table."""
    rows = [_row("No guests", write_stall(scratch / "lone"), scratch / "lone-data")]
    for times in (1, 10):
        guests, goes = GUESTS * times, GOES * times
        config = write_stall(scratch / f"new-list-{times}", guests=guests)
        name = f"A first start, with a list of {guests}"
        rows.append(_row(name, config, config.with_name("data"), guests=guests, afresh=True))
        if MOSQUITTO:
            name = f"{guests} guests and {goes:,} goes, at {_CABINETS} cabinets"
            rows.append(_row(name, *_linked(scratch, times), guests=guests, goes=goes))
    heads = ["Medians in ms", "First step", "Guests ready", "Processor time", "Longest later step"]
    return table("The kiosk's start", heads, rows)
