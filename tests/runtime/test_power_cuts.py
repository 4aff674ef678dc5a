"""Power cuts: the live kiosk is killed at random times, and must lose nothing that it showed.

`KIOSK_KILLS=200 pytest -s tests/runtime/test_power_cuts.py` is the long run.
"""

import json
import math
import os
import random
import subprocess
import sys
import threading
from collections import Counter
from contextlib import closing

import pytest

from kiosk.contest.contest import NO_CONTEST
from kiosk.settings.load import load
from kiosk.stall.measures import GAMES, GOES, PRIZES, ROUNDS
from kiosk.storage.store import Store
from tests.support.balance import credits_added, imbalances
from tests.support.full_stall import write_stall
from tests.support.mashed_kiosk import LISTED, ends_a_lull
from tests.support.processes import HANG_TIMEOUT, ROOT
from tests.support.shown_goes import Shown, count_standings, wrong_goes

KILLS = int(os.environ.get("KIOSK_KILLS", "3"))
FEWEST_FRAMES = 10
"""The frames that are waited for before the kill is timed, so that a busy machine plays too."""
LULL_EVERY = 25
"""One run in this many is left alone until a slide is on show."""
FINAL_EVERY = 100
"""Of this many runs, one in the middle closes the standings.

The first third ask for rematches, and the last third choose Party.
"""
ENOUGH_KILLS = 200
"""The fewest kills in which everything at the stall must have happened."""


def twist_of(seed):
    if seed % LULL_EVERY == 0:
        return "lull"
    if seed % FINAL_EVERY == FINAL_EVERY // 2 + 1:
        return "final"
    if seed % FINAL_EVERY < FINAL_EVERY // 3:
        return "rematch"
    return "party" * (seed % FINAL_EVERY > FINAL_EVERY * 2 // 3)


def run_until_killed(config, folder, seed):
    """Start a kiosk, kill it at a random time, and return a snapshot of each frame it showed."""
    command = [sys.executable, "-m", "tests.support.mashed_kiosk", config, folder, str(seed)]
    command.append(twist := twist_of(seed))
    with (
        (log := config.with_name("log")).open("w") as errors,
        subprocess.Popen(
            command, stdout=subprocess.PIPE, stderr=errors, text=True, cwd=ROOT
        ) as process,
    ):
        hung = threading.Timer(HANG_TIMEOUT, process.kill)
        hung.start()
        lines = [process.stdout.readline()]
        while twist == "lull" and lines[-1] and not ends_a_lull(json.loads(lines[-1])):
            lines.append(process.stdout.readline())
        lines += [process.stdout.readline() for _frame in range(FEWEST_FRAMES - len(lines))]
        hung.cancel()
        threading.Timer(random.Random(seed).uniform(0.3, 1.2), process.kill).start()
        lines += process.stdout
    assert "ERROR" not in log.read_text()
    assert all(lines), "the kiosk did not start, or showed no slide"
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


class Guests:
    """What the snapshots have shown of guests, over all the runs."""

    def __init__(self):
        self.goes, self.matches, self.screens, self.champions = {}, {}, Counter(), set()
        self._champion = None

    def see(self, snapshots):
        """Take a run's snapshots. A champion who was crowned in the last must still be first."""
        assert self._champion in (None, snapshots[0]["ranked first"])
        for snapshot in snapshots:
            self.goes |= {key: Shown(*go) for key, go in snapshot["goes"].items()}
            self.matches.update(filter(None, [snapshot["match"]]))
            self.screens[snapshot["screen"]] += 1
            self._champion = snapshot["champion"] if snapshot["screen"] == "champion" else None
            self.champions |= {len(self.matches)} if self._champion else set()

    def check(self, books, settings):
        """Check the stored goes and the standings, and return how often each thing happened."""
        contest = NO_CONTEST.after(books.contest_rows)
        stored = {go.id: go for goes in contest.goes.values() for go in goes}
        latest = next(reversed(self.goes), "").partition(" ")[0]
        unfinished = [key for key in self.goes if key.startswith(f"{latest} ")]
        assert not wrong_goes(self.goes, stored, unfinished)
        closed = contest.final.closed if contest.final else math.inf
        in_time = [go for go in stored.values() if go.began <= closed]
        standings = {row.guest.name: row.points for row in contest.standings(settings)}
        assert standings == count_standings(in_time, contest.name_of, best=3, first=5)
        return {
            "guests' goes": len(stored),
            "their Parties": sum(go.game == "party" for go in stored.values()),
            "new guests": len(contest.guests) - LISTED,
            "champions": len(self.champions),
        } | {f"frames of {name}": self.screens[name] for name in ("who", "name", "rematch")}


@pytest.mark.slow
def test_nothing_that_was_shown_is_lost(tmp_path):
    config, folder = write_stall(tmp_path / "boot", slides=2, guests=LISTED), tmp_path / "data"
    shown, announced, pulses, guests = None, Counter(), 0, Guests()
    for seed in range(KILLS + 1):
        snapshots = run_until_killed(config, folder, seed)
        if shown:
            check_nothing_is_lost(shown, resumed=snapshots[0])
        assert Counter(snapshots[0]["booked"]) >= announced
        guests.see(snapshots)
        pulses += snapshots[-1]["pulses"]
        for snapshot in snapshots:
            announced |= Counter(snapshot["announced"])
            if not shown or snapshot["results"] > shown["results"]:
                shown = snapshot

    with closing(Store(folder)) as store:
        assert not store.recovered
        assert store.trouble is None
        books = store.books.all_time
        assert not imbalances(store.books, load(config), sum(guests.matches.values()))
    happened = {
        "payments": credits_added(store.books),
        "goes": books[GOES].total(),
        "prizes": books[PRIZES].total(),
        "rounds of Craps": books[ROUNDS]["craps"],
        **guests.check(store.books, load(config)),
    }
    print(f"{KILLS} kills, {shown['results']} results shown, {happened}, {pulses} prize pulses")
    print(f"Games finished: {dict(books[GAMES])}")
    assert announced["credits"] <= happened["payments"]
    assert max(announced["prizes"], pulses) <= happened["prizes"]
    assert KILLS < ENOUGH_KILLS or all(happened.values())
