"""Times the kiosk's other commands at the usual size and ten times it, the pages, and the store."""

import argparse
import os
import sys
from pathlib import Path
from statistics import median
from tempfile import TemporaryDirectory

from tests.benchmark.figures import table
from tests.benchmark.process import HEADLESS, Failed
from tests.support.full_stall import STARTS_NO_SERVER
from tests.timings.commands import COMMANDS
from tests.timings.pages import pages_table
from tests.timings.starts import starts_table
from tests.timings.store import store_table

_TABLES = {"pages": pages_table, "starts": starts_table, "store": store_table}
_MOST_RUNS = 5
_ENOUGH = 3.0
"""Seconds of runs after which a command is not run again."""


def _options():
    names = [*COMMANDS, *_TABLES]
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
    os.environ.update(HEADLESS | STARTS_NO_SERVER)
    with TemporaryDirectory() as scratch:
        if rows := [
            _row(name, command(Path(scratch), times))
            for name, command in COMMANDS.items()
            for times in (1, 10)
            if name in names
        ]:
            heads = ["Command", "Size", "Wall time, s", "Processor time, s", "Peak MiB", "Runs"]
            print(table("Commands", heads, rows))
        for name in filter(names.__contains__, _TABLES):
            print(_TABLES[name](Path(scratch)), flush=True)


if __name__ == "__main__":
    try:
        main()
    except Failed as error:
        sys.exit(str(error))
