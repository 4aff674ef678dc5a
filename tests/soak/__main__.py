"""Mashes a stall that has everything on, for a long time.

It fails on a logged error, on anything that grows, on too much memory, and on wrong books or
standings. The live soak also has the web process, a linked cabinet, open boards and a phone.
"""

import argparse
import os
import sys
import time
from collections import Counter
from decimal import Decimal
from pathlib import Path
from tempfile import TemporaryDirectory

from tests.benchmark.figures import table
from tests.benchmark.process import HEADLESS, Failed, probe
from tests.soak.guests import LISTED
from tests.soak.room import SoakRoom
from tests.soak.trend import ALLOWED, MOST_MEMORY, is_flat, levels
from tests.support.broker import MOSQUITTO
from tests.support.full_stall import STARTS_NO_SERVER, write_stall

_SLIDES = 3
_LIVE_HELP = "the real processes (20); in fewer, the warm-up may not have every screen"


def _length(text):
    if not 0.1 <= float(text) <= 1000:
        raise argparse.ArgumentTypeError("it has to be from 0.1 to 1000")
    return float(text)


def _options():
    parser = argparse.ArgumentParser(prog="python -m tests.soak", description=__doc__)
    add = parser.add_mutually_exclusive_group().add_argument
    add("--hours", type=_length, default=12.0, help="of virtual time (12)")
    add("--live", type=_length, nargs="?", const=20.0, metavar="MINUTES", help=_LIVE_HELP)
    parser.add_argument("--seed", type=int, default=0, help="for the mashing (0)")
    if sys.platform != "linux":
        parser.error("this needs Linux")
    return parser.parse_args()


def _day(options, scratch):
    config = write_stall(scratch / "boot", _SLIDES, LISTED)
    job = {"seconds": options.hours * 3600, "seed": options.seed}
    job |= {"config": str(config), "folder": str(scratch / "data")}
    run, _started = probe(
        sys.executable, "tests.soak.day_probe:run", job=job, within=job["seconds"]
    )
    return run | {"samples": {"kiosk": run["samples"]}}


def _live(options, scratch):
    if not MOSQUITTO:
        raise Failed("The live soak needs Mosquitto.")
    os.environ.update(HEADLESS | STARTS_NO_SERVER)  # For both cabinets.
    job = {"inputs": "gpio", "seconds": options.live * 60, "seed": options.seed}
    with SoakRoom(scratch, _SLIDES, job["seconds"], options.seed) as room:
        room.start()
        run, _started = probe(
            sys.executable,
            "tests.soak.live:run",
            [*room.kiosk_options, "--input=gpio", "--size=1920x1080"],
            job=job | {"began_file": str(room.began_file)},
            within=job["seconds"] + 300,
        )
        return room.added_to(run)


def _resources(process, samples, faults):
    """Print the table of a process's resources, and add to the faults."""
    rows, peak = [], samples[-1]["peak"]
    for name in filter(samples[0].__contains__, ALLOWED):
        own = [sample[name] for sample in samples]
        rows.append((name, own[0], *levels(own), max(own), ALLOWED[name]))
        if not is_flat(name, own):
            faults.append(f"Not flat in the {process}: {name}.")
    if peak > MOST_MEMORY[process]:
        faults.append(f"The {process} went over {MOST_MEMORY[process]} MiB.")
    heads = ["Memory is in MiB", "First", "After warm-up", "At the end", "Most", "May grow by"]
    print(table(f"The {process}, which had {peak:.1f} MiB at its peak", heads, rows))


def main():
    """Run the soak test and print its tables. Raise `Failed` if it does not pass."""
    options, started = _options(), time.monotonic()
    with TemporaryDirectory() as scratch:
        run = (_live if options.live else _day)(options, Path(scratch))
    length = f"{options.live:g} live minutes" if options.live else f"{options.hours:g} hours"
    print(f"{length}, {run['presses']:,} presses, and no error logged.\n")
    faults = list(run["faults"])
    if Decimal(run["paid"]) != Decimal(run["booked"]):
        faults.append(f"The payments came to {run['paid']}, but the books have {run['booked']}.")
    verdict = "are wrong" if faults else "agree with a count from outside"
    for process, samples in run["samples"].items():
        _resources(process, samples, faults)
    faults += [f"There were no {name}." for name, count in run["happened"].items() if not count]
    if not options.live and options.hours >= 12 and run["presses"] < 1_000_000:
        faults.append("The day had under a million presses.")
    happened = ", ".join(f"{name} {count:,}" for name, count in run["happened"].items())
    print(f"At the stall: {happened}. The books and the standings {verdict}.")
    seen = ", ".join(f"{name} {count:,}" for name, count in Counter(run["screens"]).most_common())
    print(f"{'Presses' if options.live else 'Frames'} by screen: {seen}.")
    print(f"The run took {time.monotonic() - started:.0f} s.")
    if faults:
        raise Failed(" ".join(faults))


if __name__ == "__main__":
    try:
        main()
    except Failed as error:
        sys.exit(str(error))
