"""Power cuts: the live kiosk is killed at random times, and must lose nothing that it showed.

`KIOSK_KILLS=200 pytest -s tests/runtime/test_power_cuts.py` is the long run.
"""

import json
import os
import random
import subprocess
import sys
import threading
from contextlib import closing

from kiosk.stall.measures import GAMES
from kiosk.storage.store import Store
from tests.support.processes import HANG_TIMEOUT, ROOT

KILLS = int(os.environ.get("KIOSK_KILLS", "3"))


def run_until_killed(folder, seed):
    """Start a kiosk, kill it at a random time, and return a snapshot of each frame it showed."""
    command = [sys.executable, "-m", "tests.support.mashed_kiosk", folder, str(seed)]
    with subprocess.Popen(command, stdout=subprocess.PIPE, text=True, cwd=ROOT) as process:
        hung = threading.Timer(HANG_TIMEOUT, process.kill)
        hung.start()
        lines = [process.stdout.readline()]
        hung.cancel()
        threading.Timer(random.Random(seed).uniform(0.3, 1.2), process.kill).start()
        lines += process.stdout
    assert lines[0], "the kiosk did not start"
    return [json.loads(line) for line in lines if line.endswith("\n")]


def check_nothing_is_lost(shown, resumed):
    """Check the first snapshot after a restart against the last result as it was first shown.

    A later result may have reached the disk without reaching the screen.
    """
    unseen = resumed["results"] - shown["results"]
    assert unseen >= 0
    if resumed["games"] != shown["games"] or unseen > 1:
        return  # The books have the result, and play has moved on.
    assert resumed["story"][: len(shown["story"])] == shown["story"]
    if shown["dice"] and not unseen:
        assert (resumed["dice"], resumed["point"]) == (shown["dice"], shown["point"])
    for station in shown["seats"].keys() & resumed["seats"].keys():
        seat = resumed["seats"][station]
        assert seat["worth"] - unseen * seat["won"] == shown["seats"][station]["worth"]


def test_nothing_that_was_shown_is_lost(tmp_path):
    shown = None
    for seed in range(KILLS + 1):
        snapshots = run_until_killed(tmp_path, seed)
        if shown:
            check_nothing_is_lost(shown, resumed=snapshots[0])
        for snapshot in snapshots:
            if not shown or snapshot["results"] > shown["results"]:
                shown = snapshot

    with closing(Store(tmp_path)) as store:
        assert not store.recovered
        assert store.trouble is None
        games = dict(store.books.all_time[GAMES])
        print(f"{KILLS} kills, {shown['results']} results shown, games finished: {games}")
