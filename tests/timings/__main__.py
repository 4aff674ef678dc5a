"""Times the kiosk's other commands at the usual size and ten times it, and then the store."""

import argparse
import sys
from pathlib import Path
from statistics import median
from tempfile import TemporaryDirectory

from tests.benchmark.figures import table
from tests.benchmark.process import Failed
from tests.timings.commands import COMMANDS
from tests.timings.store import store_table

_MOST_RUNS = 5
_ENOUGH = 3.0
"""Seconds of runs after which a command is not run again."""


def _options():
    names = [*COMMANDS, "store"]
    parser = argparse.ArgumentParser(prog="python -m tests.timings", description=__doc__)
    parser.add_argument("--only", nargs="+", choices=names, default=names, help="what to time")
    if sys.platform != "linux":
        parser.error("this needs Linux")
    return parser.parse_args()


def _row(name, command):
    runs = []
    while len(runs) < _MOST_RUNS and sum(seconds for seconds, *_ in runs) < _ENOUGH:
        runs.append(command.run())
    wall, processor, memory = zip(*runs, strict=True)
    return name, command.size, median(wall), median(processor), round(max(memory)), len(runs)


def main():
    """Print the tables. Raise `Failed` if a command fails."""
    names = _options().only
    with TemporaryDirectory() as scratch:
        if rows := [
            _row(name, command(Path(scratch), times))
            for name, command in COMMANDS.items()
            for times in (1, 10)
            if name in names
        ]:
            heads = ["Command", "Size", "Wall time, s", "Processor time, s", "Peak MiB", "Runs"]
            print(table("Commands", heads, rows))
        if "store" in names:
            print(store_table(Path(scratch)))


if __name__ == "__main__":
    try:
        main()
    except Failed as error:
        sys.exit(str(error))
