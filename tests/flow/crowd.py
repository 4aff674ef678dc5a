"""Runs the live kiosk with a crowd at its keys, and prints each result that it is about to draw.

`python -m tests.flow.crowd FOLDER SEED`. The clock runs fast and the disk slow, so that a short
life holds several throws and a result often has to wait for its write.
"""

import json
import os
import random
import sys
import threading
import time

HASTE = 10
SLOWEST_WRITE = 0.15
KEYS = " " * 8 + "ssllak"


def hurry():
    """Comes before the kiosk's imports, some of which hold on to the clock."""
    real = time.perf_counter
    time.perf_counter = lambda: real() * HASTE
    from kiosk import clerk

    clerk.WEDGED_AFTER = 1e6


def slow_the_disk():
    from kiosk.records.vault import Vault

    write = Vault.write

    def slow_write(*arguments):
        time.sleep(random.uniform(0, SLOWEST_WRITE))
        write(*arguments)

    Vault.write = slow_write


def sight(director, moment):
    """What a player has been told so far, or None while a result is being held back."""
    books, game = moment.books.all_time, getattr(director.screen, "game", None)
    if getattr(game, "phase", None) in ("flying", "landing", "locked"):
        return None
    return {
        "results": sum(books.totals.values()) + books.rounds["split-or-steal"],
        "games": books.games.total(),
        "dice": getattr(game, "dice", None),
        "point": getattr(game, "point", None),
        "story": getattr(game, "story", ()),
        "seats": {
            seat.station: {"worth": seat.purse.worth, "won": seat.won}
            for seat in getattr(game, "seats", ())
            if seat.present
        },
    }


def watch_the_picture(seen):
    from kiosk.views.projector import Projector

    project = Projector.project

    def watched(projector, director, status, moment, tempo):
        if shown := sight(director, moment):
            print(json.dumps(shown), flush=True)
            seen.set()
        project(projector, director, status, moment, tempo)

    Projector.project = watched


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
