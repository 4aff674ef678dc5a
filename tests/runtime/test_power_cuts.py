"""Kills the live kiosk at random moments of play, and looks at what comes back.

`KIOSK_KILLS=200 pytest -s tests/test_power_cuts.py` is the long run.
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
from tests.support.processes import PATIENCE, ROOT

KILLS = int(os.environ.get("KIOSK_KILLS", "3"))


def life(folder, seed):
    """All that one kiosk showed before it was killed."""
    crowd = [sys.executable, "-m", "tests.support.crowd", folder, str(seed)]
    with subprocess.Popen(crowd, stdout=subprocess.PIPE, text=True, cwd=ROOT) as process:
        hung = threading.Timer(PATIENCE, process.kill)
        hung.start()
        lines = [process.stdout.readline()]
        hung.cancel()
        threading.Timer(random.Random(seed).uniform(0.3, 1.2), process.kill).start()
        lines += process.stdout
    assert lines[0], "the kiosk did not start"
    return [json.loads(line) for line in lines if line.endswith("\n")]


def check_nothing_is_lost(shown, back):
    """`shown` is the last result as it first appeared, and `back` is the next life's first sight.

    A later result may have reached the disk without reaching the screen.
    """
    unseen = back["results"] - shown["results"]
    assert unseen >= 0
    if back["games"] != shown["games"] or unseen > 1:
        return  # The books have the result, and play has left it behind.
    assert back["story"][: len(shown["story"])] == shown["story"]
    if shown["dice"] and not unseen:
        assert (back["dice"], back["point"]) == (shown["dice"], shown["point"])
    for station in shown["seats"].keys() & back["seats"].keys():
        seat = back["seats"][station]
        assert seat["worth"] - unseen * seat["won"] == shown["seats"][station]["worth"]


def test_nothing_that_was_shown_is_lost(tmp_path):
    shown = None
    for seed in range(KILLS + 1):
        sights = life(tmp_path, seed)
        if shown:
            check_nothing_is_lost(shown, back=sights[0])
        for sight in sights:
            if not shown or sight["results"] > shown["results"]:
                shown = sight

    with closing(Store(tmp_path)) as store:
        assert not store.recovered
        assert store.trouble is None
        games = dict(store.books.all_time[GAMES])
        print(f"{KILLS} kills, {shown['results']} results shown, games finished: {games}")
