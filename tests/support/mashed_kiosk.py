"""The live kiosk under random key presses, printing each result that it is about to draw.

Run it as `python -m tests.support.mashed_kiosk CONFIG FOLDER SEED [lull]`. The clock runs fast and
the disk slow, so that a short run holds several throws and a result often has to wait for its
write. With `lull`, nothing is pressed until a slide is on show.
"""

import json
import os
import random
import sys
import threading
import time

from kiosk.stall.measures import DICE_TOTALS, GAMES, PRIZES, ROUNDS
from kiosk.stall.prizes import CONSOLATION

CLOCK_SPEED = 10
SLOWEST_WRITE = 0.15
"""The longest delay added to a write, in real seconds."""
KEYS = " " * 8 + "ssllak"
"""The keys to press. Repeats make a key more likely."""
PAYING = 0.012
"""The share of presses that are of the attendant's key."""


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
    books, screen = ctx.books.all_time, manager.screen
    game = getattr(manager.flow.session or screen, "game", None)
    paid = sum(credit.count for credit in books.rows.credits)
    claimed = getattr(screen, "phase", None) == "claimed" and screen.win.size != CONSOLATION
    if getattr(game, "phase", None) in ("flying", "landing", "locked"):
        return None
    return {
        "results": sum(books[DICE_TOTALS].values()) + books[ROUNDS]["split-or-steal"],
        "games": books[GAMES].total(),
        "booked": {"credits": paid, "prizes": books[PRIZES].total()},
        "announced": {
            "credits": paid - ctx.unstored_credits,
            "prizes": screen.number if claimed else 0,
        },
        "slide": "slide" in screen.state_fields(ctx),
        "dice": getattr(game, "dice", None),
        "point": getattr(game, "point", None),
        "story": getattr(game, "history", ()),
        "seats": {
            seat.station: {"worth": seat.purse.worth, "won": seat.won}
            for seat in getattr(game, "seats", ())
            if seat.present
        },
    }


def print_snapshots(ready, lull):
    """Print a snapshot before each frame is presented, with the prize pulses so far.

    Set the event at the first snapshot or, in a lull, at the first of a slide.
    """
    from hardware.panel import Panel
    from kiosk.runtime.presenter import Presenter

    present, pulses = Presenter.present, []
    Panel.pulse = lambda _panel, _seconds, count: pulses.append(count)

    def print_and_present(presenter, manager, status, ctx, anim):
        if shown := snapshot(manager, ctx):
            print(json.dumps(shown | {"pulses": sum(pulses)}), flush=True)
            if shown["slide"] or not lull:
                ready.set()
        present(presenter, manager, status, ctx, anim)

    Presenter.present = print_and_present


def mash(ready, lull):
    """Post random key presses for ever, once the event is set. A lull ends with a payment."""
    import pygame

    ready.wait()
    paying = lull
    while True:
        key = pygame.K_F3 if paying else ord(random.choice(KEYS))
        paying = random.random() < PAYING
        for kind in (pygame.KEYDOWN, pygame.KEYUP):
            pygame.event.post(pygame.event.Event(kind, key=key))
            time.sleep(random.uniform(0.002, 0.015))


def main(config, folder, seed, lull=""):
    os.environ["PYGAME_HIDE_SUPPORT_PROMPT"] = "1"
    random.seed(seed)
    speed_up_the_clock()
    slow_the_disk()
    print_snapshots(ready := threading.Event(), lull)
    threading.Thread(target=mash, args=(ready, lull), daemon=True).start()
    from kiosk import cli

    cli.main(["--input", "keyboard", "--size", "320x240", "--config", config, "--data-dir", folder])


if __name__ == "__main__":
    main(*sys.argv[1:])
