"""What the timed commands work on: records, exports and replay scripts."""

import random
import re
from contextlib import closing
from functools import cache

from msgspec.structs import replace

from kiosk.runtime.virtual import VirtualKiosk
from kiosk.settings.load import load
from kiosk.stall.measures import GOES
from kiosk.storage.cabinet import id_from
from kiosk.storage.changes import NEW_EVENT, put_checkpoint, put_contest, put_score
from kiosk.storage.contest_rows import GuestGo
from kiosk.storage.store import Store
from tests.booth import NAMES
from tests.stall.fair import export
from tests.support.evening import evening
from tests.support.full_stall import write_stall

EVENT_GOES = 300
_BUTTONS = "p1.red", "p1.blue", "roll", "roll"
_evening = cache(evening)


@cache
def _event(scratch):
    """Return the rows that an event of paid goes leaves in the records. It is played at random."""
    with closing(VirtualKiosk(load(write_stall(scratch / "event")))) as kiosk:
        while (goes := kiosk.store.books.event[GOES].total()) < EVENT_GOES:
            if not kiosk.state()["credits"]:
                kiosk.tap("credit")
            for _press in range(goes % 3 + 4):
                kiosk.tap(kiosk.rng.pick(_BUTTONS))
                kiosk.settle()
        return kiosk.store.books.changes + put_checkpoint(None)


@cache
def records(scratch, events):
    """Return a data folder with this many events."""
    rows, folder = _event(scratch), scratch / f"records-{events}"
    with closing(Store(folder)) as store:
        for event in range(events):
            scores = (replace(it, id=f"{it.id}-{event}") for _at, it in rows.scores.values())
            renamed = (replace(it, id=f"{it.id}-{event}") for it in rows.rows.values())
            fresh = {row.id: row for row in renamed}
            store.record(*[NEW_EVENT] * bool(event), replace(rows, scores={}, rows=fresh))
            store.record(*map(put_score, scores))
            store.flush()
    return folder


def exports(scratch, cabinets):
    """Return a folder with one event's export from each of this many cabinets."""
    text = export(records(scratch, 1), scratch / "export.csv").read_text(encoding="utf-8")
    (folder := scratch / f"exports-{cabinets}").mkdir()
    for number in range(cabinets):
        name = id_from(bytes(map(int, f"{number:08}")))
        renamed = re.sub(r"(?<=,cabinet,,)[A-Z-]+", name, text)
        (folder / f"{name}.csv").write_text(renamed, encoding="utf-8")
    return folder


def record_evening(scratch, folder, times, cabinet=0, cabinets=1):
    """Store an event at one of several cabinets, with every guest and a share of their goes."""
    rows = _evening(times)
    own = (it for at, it in enumerate(rows) if type(it) is not GuestGo or at % cabinets == cabinet)
    with closing(Store(folder)) as store:
        signed = (replace(row, cabinet=store.cabinet) for row in own)
        store.record(_event(scratch), put_contest(*signed))
        store.flush()
    return folder


@cache
def guests_records(scratch, times):
    """Return a lone cabinet's data folder, after an evening of so many times the usual guests."""
    return record_evening(scratch, scratch / f"evening-{times}", times)


def guests_exports(scratch, times, cabinets):
    """Return a folder with the exports of unlinked cabinets, which shared such an evening."""
    (folder := scratch / f"guests-exports-{times}").mkdir()
    for at in range(cabinets):
        data = record_evening(scratch, scratch / f"evening-{times}-{at}", times, at, cabinets)
        export(data, folder / f"cabinet-{at}.csv")
    return folder


def script(games):
    """Return a script of this many games, each of 20 presses and then the time-out."""
    rng, lines = random.Random(0), []
    for number in range(games):
        lines.append(f"game {NAMES[number % len(NAMES)]}")
        lines += (f"tap {button}\nsettle" for button in rng.choices(_BUTTONS, k=20))
        lines.append("state\nwait 45")
    return "\n".join([*lines, "state"])
