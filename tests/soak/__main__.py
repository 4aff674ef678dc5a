"""Mashes a stall that has everything on, for a long time.

It fails on a logged error, on anything that grows, on too much memory, and on wrong books.
"""

import argparse
import sys
import time
from collections import Counter
from pathlib import Path
from tempfile import TemporaryDirectory

from tests.benchmark.figures import table
from tests.benchmark.process import Failed, probe
from tests.soak.trend import ALLOWED, MOST_MEMORY, is_flat, levels
from tests.support.full_stall import write_stall


def _length(text):
    if not 0.1 <= float(text) <= 1000:
        raise argparse.ArgumentTypeError("it has to be from 0.1 to 1000")
    return float(text)


def _options():
    parser = argparse.ArgumentParser(prog="python -m tests.soak", description=__doc__)
    add = parser.add_mutually_exclusive_group().add_argument
    add("--hours", type=_length, default=12.0, help="of virtual time (12)")
    add("--live", type=_length, nargs="?", const=20.0, metavar="MINUTES", help="the real process")
    parser.add_argument("--seed", type=int, default=0, help="for the mashing (0)")
    if sys.platform != "linux":
        parser.error("this needs Linux")
    return parser.parse_args()


def _soak(options, scratch):
    config, folder = str(write_stall(scratch / "boot", slides=3)), str(scratch / "data")
    if options.live:
        job = {"inputs": "gpio", "seconds": options.live * 60, "seed": options.seed}
        arguments = "--config", config, "--data-dir", folder, "--input=gpio", "--size=1920x1080"
        within = job["seconds"] + 300
        return probe(sys.executable, "tests.soak.live:run", arguments, job=job, within=within)
    job = {
        "seconds": options.hours * 3600,
        "seed": options.seed,
        "config": config,
        "folder": folder,
    }
    return probe(sys.executable, "tests.soak.day:run", job=job, within=job["seconds"])


def main():
    """Run the soak test and print its table. Raise `Failed` if it does not pass."""
    options = _options()
    with TemporaryDirectory() as scratch:
        run, started = _soak(options, Path(scratch))
    rows, faults = [], list(run["faults"])
    for name, allowed in ALLOWED.items():
        samples = [sample[name] for sample in run["samples"]]
        rows.append((name, samples[0], *levels(samples), max(samples), allowed))
        if not is_flat(name, samples):
            faults.append(f"Not flat: {name}.")
    if (peak := run["samples"][-1]["peak"]) > MOST_MEMORY:
        faults.append(f"Memory went over {MOST_MEMORY} MiB.")
    faults += [f"There were no {name}." for name, count in run["happened"].items() if not count]
    if not options.live and options.hours >= 12 and run["presses"] < 1_000_000:
        faults.append("The day had under a million presses.")
    length = f"{options.live:g} live minutes" if options.live else f"{options.hours:g} hours"
    heads = ["Memory is in MiB", "First", "After warm-up", "At the end", "Most", "May grow by"]
    print(table(f"{length}, {run['presses']:,} presses, no error logged", heads, rows))
    print(f"Memory at its peak: {peak:.1f} MiB.")
    happened = ", ".join(f"{name} {count:,}" for name, count in run["happened"].items())
    print(f"At the stall: {happened}. The books {'are wrong' if run['faults'] else 'balance'}.")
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
