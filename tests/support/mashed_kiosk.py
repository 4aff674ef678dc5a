"""The live kiosk under random key presses, printing each result that it is about to draw.

Run it as `python -m tests.support.mashed_kiosk FOLDER SEED`. The clock runs fast and the disk slow,
so that a short run holds several throws and a result often has to wait for its write.
"""

import json
import os
import random
import sys
import threading
import time

from kiosk.stall.measures import DICE_TOTALS, GAMES, ROUNDS

CLOCK_SPEED = 10
SLOWEST_WRITE = 0.15
"""The longest delay added to a write, in real seconds."""
KEYS = " " * 8 + "ssllak"
"""The keys to press. Repeats make a key more likely."""


def speed_up_the_clock():
    """Speed up `perf_counter`. Call this before the kiosk's imports, some of which bind it."""
    real = time.perf_counter
    time.perf_counter = lambda: real() * CLOCK_SPEED
    from kiosk.runtime import autosave

    autosave.DISK_TIMEOUT = 1e6


def slow_the_disk():
    from kiosk.storage.database import Database

    write = Database.write

    def slow_write(*arguments):
        time.sleep(random.uniform(0, SLOWEST_WRITE))
        write(*arguments)

    Database.write = slow_write


def snapshot(manager, ctx):
    """Return what a player has been shown so far, or None while a result is still hidden."""
    books, game = ctx.books.all_time, getattr(manager.screen, "game", None)
    if getattr(game, "phase", None) in ("flying", "landing", "locked"):
        return None
    return {
        "results": sum(books[DICE_TOTALS].values()) + books[ROUNDS]["split-or-steal"],
        "games": books[GAMES].total(),
        "dice": getattr(game, "dice", None),
        "point": getattr(game, "point", None),
        "story": getattr(game, "history", ()),
        "seats": {
            seat.station: {"worth": seat.purse.worth, "won": seat.won}
            for seat in getattr(game, "seats", ())
            if seat.present
        },
    }


def print_snapshots(first_frame):
    """Print a snapshot before each frame is presented, and set the event at the first."""
    from kiosk.runtime.presenter import Presenter

    present = Presenter.present

    def print_and_present(presenter, manager, status, ctx, anim):
        if shown := snapshot(manager, ctx):
            print(json.dumps(shown), flush=True)
            first_frame.set()
        present(presenter, manager, status, ctx, anim)

    Presenter.present = print_and_present


def mash(first_frame):
    """Post random key presses for ever, starting at the first frame."""
    import pygame

    first_frame.wait()
    while True:
        key = ord(random.choice(KEYS))
        for kind in (pygame.KEYDOWN, pygame.KEYUP):
            pygame.event.post(pygame.event.Event(kind, key=key))
            time.sleep(random.uniform(0.002, 0.015))


def main(folder, seed):
    os.environ["PYGAME_HIDE_SUPPORT_PROMPT"] = "1"
    random.seed(seed)
    speed_up_the_clock()
    slow_the_disk()
    print_snapshots(first_frame := threading.Event())
    threading.Thread(target=mash, args=(first_frame,), daemon=True).start()
    from kiosk import cli

    cli.main(["--input", "keyboard", "--size", "320x240", "--data-dir", folder])


if __name__ == "__main__":
    main(*sys.argv[1:])
