"""Runs the live kiosk with a crowd at its keys, and prints each result that it is about to draw.

`python -m tests.support.crowd FOLDER SEED`. The clock runs fast and the disk slow, so that a short
life holds several throws and a result often has to wait for its write.
"""

import json
import os
import random
import sys
import threading
import time

from kiosk.stall.measures import DICE_TOTALS, GAMES, ROUNDS

HASTE = 10
SLOWEST_WRITE = 0.15
KEYS = " " * 8 + "ssllak"


def hurry():
    """Comes before the kiosk's imports, some of which hold on to the clock."""
    real = time.perf_counter
    time.perf_counter = lambda: real() * HASTE
    from kiosk.runtime import autosave

    autosave.DISK_TIMEOUT = 1e6


def slow_the_disk():
    from kiosk.storage.database import Database

    write = Database.write

    def slow_write(*arguments):
        time.sleep(random.uniform(0, SLOWEST_WRITE))
        write(*arguments)

    Database.write = slow_write


def sight(manager, ctx):
    """What a player has been told so far, or None while a result is being held back."""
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


def watch_the_picture(seen):
    from kiosk.runtime.presenter import Presenter

    project = Presenter.present

    def watched(presenter, manager, status, ctx, anim):
        if shown := sight(manager, ctx):
            print(json.dumps(shown), flush=True)
            seen.set()
        project(presenter, manager, status, ctx, anim)

    Presenter.present = watched


def mash(seen):
    import pygame

    seen.wait()
    while True:
        key = ord(random.choice(KEYS))
        for kind in (pygame.KEYDOWN, pygame.KEYUP):
            pygame.event.post(pygame.event.Event(kind, key=key))
            time.sleep(random.uniform(0.002, 0.015))


def main(folder, seed):
    os.environ["PYGAME_HIDE_SUPPORT_PROMPT"] = "1"
    random.seed(seed)
    hurry()
    slow_the_disk()
    watch_the_picture(seen := threading.Event())
    threading.Thread(target=mash, args=(seen,), daemon=True).start()
    from kiosk import cli

    cli.main(["--input", "keyboard", "--size", "320x240", "--data-dir", folder])


if __name__ == "__main__":
    main(*sys.argv[1:])
