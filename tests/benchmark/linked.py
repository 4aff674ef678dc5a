"""The measure of linked cabinets: a result's time to another's board, memory, and presses."""

import os
import selectors
import socket
import threading
import time
from contextlib import ExitStack, contextmanager
from itertools import chain, count
from pathlib import Path
from random import Random
from tempfile import TemporaryDirectory
from typing import NamedTuple
from urllib.parse import urlsplit

from tests.benchmark.figures import against, ms, table
from tests.benchmark.process import Failed, probe
from tests.benchmark.programs import CACHE
from tests.benchmark.scenes import SETTINGS_FILE
from tests.support.broker import MOSQUITTO, Mosquitto
from tests.support.contest import go, guest
from tests.support.room import Room, kill, peak_memory
from tests.support.scoring import score
from tests.support.web import eventually


class Size(NamedTuple):
    cabinets: int
    guests: int
    results: int
    boards: int

    def __str__(self):
        return "{} cabinets, {:,} guests, {:,} results, {} boards".format(*self)


PARTY, LARGEST = Size(3, 80, 400, 2), Size(10, 1000, 20_000, 100)
_RESULTS_A_SECOND = 4
"""That is 20,000 in under an hour and a half."""
_SCREENS = ("attract", "menu", "rules", "craps")
_CALM = "[display]\nreduced_motion = true\n"
"""For the kiosks that are not timed, as drawing without a GPU would take the others' cores."""
_NAME = "Boxcars {:04}"


def linked(_kiosk, plan, _peer):
    if not MOSQUITTO:
        print("Linked cabinets are not measured, as Mosquitto is not installed.\n")
        return []
    with _room(PARTY) as (_party, cabinets, boards):
        goals = [_results(PARTY, cabinets, boards, plan.presses)]
    with _room(LARGEST) as (room, cabinets, boards):
        goals.append(_results(LARGEST, cabinets, boards, plan.presses))
        goals.append(_presses(room, cabinets, plan))
        peak = max(peak_memory(each.web) for each in cabinets)
    return [*goals, against("Peak memory of a web process, MiB", peak, None, 80)]


def _results(size, cabinets, boards, how_many):
    """Time results from the second cabinet to the first one's boards, and return the goal."""
    watched, scorer, *_others = cabinets
    busy = _cpu_seconds(watched.web)
    times = _time_results(scorer.kiosk, boards, how_many)
    busy = 1000 * (_cpu_seconds(watched.web) - busy) / how_many
    heads = ["Room", "p50, ms", "p99, ms", "Web CPU for a result, ms", "Web's peak memory, MiB"]
    row = size, ms(times, 50), ms(times, 99), busy, peak_memory(watched.web)
    print(table("From a result being shown to every board of another cabinet", heads, [row]))
    label = f"Result to another's board, p99, {size.cabinets} cabinets, ms"
    return against(label, ms(times, 99), None, 250)


def _presses(room, cabinets, plan):
    """Compare presses alone and linked, and return the goal."""
    runs = _presses_alone_and_linked(room, cabinets, plan)
    pooled = [list(chain(*run["times"].values())) for run in runs]
    rows = [
        (name, len(times), ms(times, 50), ms(times, 99), run["peak"])
        for name, times, run in zip(("Alone", LARGEST), pooled, runs, strict=True)
    ]
    heads = ["Kiosk", "Presses", "p50", "p99", "Peak memory, MiB"]
    print(table(f"Edge to frame in ms, on {', '.join(_SCREENS)}", heads, rows))
    alone, loaded = (ms(times, 50) for times in pooled)
    return against("Edge to frame when linked, p50, ms", loaded, None, round(alone * 1.1, 1))


@contextmanager
def _room(size):
    """Yield a room, its cabinets, and the first one's boards. The first two have live kiosks."""
    random = Random(0)
    names = [f"Lucky Duck {number}" for number in range(size.guests)]
    with TemporaryDirectory(dir=CACHE) as folder, Room(Path(folder)) as room:
        broker = room.enter_context(Mosquitto(Path(folder)))
        cabinets = [room.cabinet(str(number)) for number in range(size.cabinets)]
        for number, cabinet in enumerate(cabinets):
            own = range(number, size.results, size.cabinets)
            goes = [go(names[at // 3 % size.guests], random.randrange(500)) for at in own]
            cabinet.record(rows=[*map(guest, names[number :: size.cabinets]), *goes])
            cabinet.link(broker.address, more=SETTINGS_FILE + _CALM).start_web()
        for cabinet in cabinets[:2]:
            cabinet.start_kiosk()
        for cabinet in cabinets:
            eventually(cabinet.web.board, lambda board: len(board["cabinets"]) == 2)
            eventually(cabinet.web.points, lambda rows: len(rows) == size.guests)
        time.sleep(3)  # For the kiosks to finish preloading.
        yield room, cabinets, room.enter_context(_Boards(cabinets[0].web, size.boards))


def _score(kiosk, number):
    """Record a result that takes the lead, and so moves every row of the board."""
    score(kiosk, _NAME.format(number), 10_000 + number)
    time.sleep(Random(number).uniform(0.5, 1.5) / _RESULTS_A_SECOND)


def _time_results(kiosk, boards, how_many):
    """Return the seconds from each result's frame until the last of the boards had it."""
    for number in range(how_many):
        _score(kiosk, number)
    eventually(lambda: all(len(times) == how_many for times in boards.arrivals))
    shown = [float(line.split()[1]) for line in kiosk.log if line.startswith("shown ")]
    if errors := [line for line in kiosk.log if "ERROR" in line]:
        raise Failed(errors[0])
    arrivals = map(max, zip(*boards.arrivals, strict=True))
    return [arrived - began for began, arrived in zip(shown, arrivals, strict=True)]


def _presses_alone_and_linked(room, cabinets, plan):
    """Time presses at a lone cabinet, and at the one with the boards, as results keep coming.

    The room is as busy for both, so that they are alike in having to share the machine with it.
    """
    watched, scorer, *_others = cabinets
    kill(watched.kiosk)
    watched.config.write_text(watched.config.read_text().replace(_CALM, ""))
    done, setup = threading.Event(), plan.setups[0]
    job = {"inputs": setup.inputs, "screens": _SCREENS, "presses": max(1, plan.presses // 4)}
    size = [] if plan.display else ["--size", setup.size]

    def keep_scoring():
        numbers = count(plan.presses)
        while not done.is_set():
            _score(scorer.kiosk, next(numbers))

    def presses(cabinet):
        arguments = ["--config", cabinet.config, "--data-dir", cabinet.data, *size]
        return probe(
            plan.python,
            "tests.benchmark.probes.presses:kiosk",
            [*arguments, "--input", setup.inputs],
            job=job,
            **({"environment": {}} if plan.display else {}),
        )[0]

    with ExitStack() as cleanup:
        (thread := threading.Thread(target=keep_scoring)).start()
        cleanup.callback(thread.join)
        cleanup.callback(done.set)
        return presses(room.cabinet("lone").link("", more=SETTINGS_FILE)), presses(watched)


class _Boards:
    """Open boards. For each, `arrivals` has the time at which each result's name came."""

    def __init__(self, web, how_many):
        self.arrivals = [[] for _each in range(how_many)]
        self._selector, self._open = selectors.DefaultSelector(), True
        address = urlsplit(web.url)
        for times in self.arrivals:
            board = socket.create_connection((address.hostname, address.port))
            board.sendall(f"GET /board/events HTTP/1.1\r\nHost: {address.netloc}\r\n\r\n".encode())
            self._selector.register(board, selectors.EVENT_READ, (times, bytearray()))
        self._thread = threading.Thread(target=self._read)

    def __enter__(self):
        self._thread.start()
        return self

    def __exit__(self, *_error):
        self._open = False
        self._thread.join()
        for key in list(self._selector.get_map().values()):
            key.fileobj.close()
        self._selector.close()

    def _read(self):
        while self._open:
            for key, _events in self._selector.select(0.1):
                times, latest = key.data
                latest[:] = latest[-len(_NAME) - 4 :] + key.fileobj.recv(2**18)
                while _NAME.format(len(times)).encode() in latest:
                    times.append(time.monotonic())


def _cpu_seconds(running):
    fields = Path(f"/proc/{running.process.pid}/stat").read_text().rpartition(")")[2].split()
    return (int(fields[11]) + int(fields[12])) / os.sysconf("SC_CLK_TCK")
