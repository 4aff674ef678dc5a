"""The timed commands. Each is made from a scratch folder and a multiple of the usual size."""

import json
import os
import subprocess
import sys
from pathlib import Path
from typing import NamedTuple

from tests.benchmark.process import HEADLESS, Failed
from tests.support.evening import GOES, GUESTS
from tests.support.full_stall import write_stall
from tests.support.guests import nicknames
from tests.support.reader import card_number
from tests.timings import inputs

_STOPWATCH = Path(__file__).with_name("stopwatch.py")
_CABINETS, _SLIDES, _GAMES = 3, 5, 30


class Command(NamedTuple):
    """A `kiosk` command line, the size of its work, and what it prints if it has done that."""

    size: str
    arguments: list
    prints: str
    script: str = ""

    def run(self):
        """Return its seconds of wall time and of processor time, and its peak memory in MiB."""
        kiosk = [sys.executable, "-m", "kiosk", *self.arguments]
        environment = os.environ | HEADLESS | {"GPIOZERO_PIN_FACTORY": "mock"}
        environment.pop("PYTHONDONTWRITEBYTECODE", None)
        done = subprocess.run(
            [sys.executable, "-S", "-P", _STOPWATCH, *kiosk],
            input=self.script,
            capture_output=True,
            encoding="utf-8",
            env=environment,
        )
        if done.returncode or self.prints not in done.stdout:
            raise Failed(f"kiosk {self.arguments[0]} failed:\n{done.stdout[-2000:]}{done.stderr}")
        return json.loads(done.stdout.splitlines()[-1])


def _stall(scratch, times):
    return write_stall(scratch / f"stall-{times}", _SLIDES * times)


def report(scratch, times):
    page = scratch / "report.html"
    arguments = ["stats", "--data-dir", inputs.records(scratch, times), "--report", page]
    size = f"{times} event{'s' * (times > 1)} of {inputs.EVENT_GOES} goes"
    return Command(size, arguments, page.name)


def merge(scratch, times):
    cabinets, page = _CABINETS * times, scratch / "merged.html"
    arguments = ["stats", "--data-dir", scratch, "--merge", inputs.exports(scratch, cabinets)]
    return Command(f"{cabinets} cabinets", [*arguments, "--report", page], page.name)


def _evening(times):
    return f"{GUESTS * times} guests, {GOES * times:,} goes"


def guest_list(scratch, times):
    """Start with a new guests.csv, and show its last card."""
    config = write_stall(scratch / f"list-{times}", guests=(guests := GUESTS * times))
    script, last = f"card {card_number(guests - 1)}\nstate", json.dumps(nicknames(guests)[-1])
    return Command(f"{guests} guests", ["replay", "-", "--config", config], last[1:-1], script)


def badges(scratch, times):
    page = scratch / "badges.html"
    arguments = ["badges", page, "--data-dir", inputs.guests_records(scratch, times)]
    return Command(f"{GUESTS * times} guests", arguments, page.name)


def standings(scratch, times):
    arguments = ["stats", "--data-dir", inputs.guests_records(scratch, times)]
    return Command(_evening(times), arguments, "Standings")


def guests_report(scratch, times):
    page, plain = scratch / "report.html", standings(scratch, times)
    return plain._replace(arguments=[*plain.arguments, "--report", page], prints=page.name)


def guests_merge(scratch, times):
    page, exports = scratch / "merged.html", inputs.guests_exports(scratch, times, _CABINETS)
    arguments = ["stats", "--data-dir", scratch, "--merge", exports, "--report", page]
    return Command(f"{_CABINETS} cabinets, {_evening(times)}", arguments, page.name)


def new_slides(scratch, times):
    """Start with no copies of the pictures, and draw the first slide."""
    arguments = ["replay", "-", "--config", _stall(scratch, times), "--size", "1920x1080"]
    script = f"wait 9\nshot {scratch / 'slide.png'}\nstate"
    return Command(f"{_SLIDES * times} photos", arguments, '"slide": "slide1.jpg"', script)


def known_slides(scratch, times):
    """Do the same with the copies that an earlier start has left in the data folder."""
    first = new_slides(scratch, times)
    again = first._replace(arguments=[*first.arguments, "--data-dir", scratch / "copies"])
    again.run()
    return again


def doctor(scratch, times):
    folder, slides = inputs.records(scratch, times), _SLIDES * times
    arguments = ["doctor", "--config", _stall(scratch, times), "--data-dir", folder]
    size = f"{slides} photos, {times} event{'s' * (times > 1)}"
    return Command(size, arguments, f"Slides: {slides}.")


def replay(scratch, times):
    arguments = ["replay", "-", "--config", write_stall(scratch / "no-pictures")]
    games = _GAMES * times
    return Command(f"{games} games", arguments, '"screen": "attract"', inputs.script(games))


COMMANDS = {
    "report": report,
    "merge": merge,
    "guest-list": guest_list,
    "badges": badges,
    "standings": standings,
    "guests-report": guests_report,
    "guests-merge": guests_merge,
    "new-slides": new_slides,
    "known-slides": known_slides,
    "doctor": doctor,
    "replay": replay,
}
