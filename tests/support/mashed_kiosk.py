"""The live kiosk under random key presses and cards, printing each result that it is about to draw.

Run it as `python -m tests.support.mashed_kiosk CONFIG FOLDER SEED [TWIST]`. The clock runs fast
and the disk slow, so that a short run holds several throws and a result often has to wait for its
write. With `lull`, nothing is pressed until a slide is on show. With `party`, that game is chosen
on the menu. With `rematch`, one is paid and asked for on every summary. With `final`, the operator
closes the standings.
"""

import json
import os
import random
import sys
import threading
import time

from msgspec import to_builtins

from kiosk.contest import final
from kiosk.stall.measures import DICE_TOTALS, GAMES, PRIZES, ROUNDS
from kiosk.stall.prizes import CONSOLATION
from tests.support.reader import card_number, type_card
from tests.support.shown_goes import goes_in

CLOCK_SPEED = 10
SLOWEST_WRITE = 0.15
"""The longest delay added to a write, in real seconds."""
KEYS = " " * 8 + "ssllak"
"""The keys to press. Repeats make a key more likely."""
PAYING = 0.012
"""The share of presses that are of the attendant's key."""
LISTED, UNLISTED = 12, 12
"""How many guests are in guests.csv, and how many more cards there are."""
NAMING = {"menu": 0.6, "rules": 0.8, "summary": 0.1, "play": 0.1}
"""The share of moves on each screen that are a card, or the tap of both that opens the list."""
_OF_PICKS = "split-or-steal", "party"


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
    game, session = getattr(manager.flow.session or screen, "game", None), manager.session
    paid = sum(credit.count for credit in books.rows.credits)
    claimed = getattr(screen, "phase", None) == "claimed" and screen.win.size != CONSOLATION
    if getattr(game, "phase", None) in ("flying", "landing", "locked", "throwing"):
        return None
    return {
        "results": books[DICE_TOTALS].total() + sum(books[ROUNDS][it] for it in _OF_PICKS),
        "games": books[GAMES].total(),
        "booked": {"credits": paid, "prizes": books[PRIZES].total()},
        "announced": {
            "credits": paid - ctx.unstored_credits,
            "prizes": screen.number if claimed else 0,
        },
        "screen": screen.name,
        "item": (fields := screen.state_fields(ctx)).get("item"),
        "goes": goes_in(session, ctx.settings.table.starting_bank) if session else {},
        "final": final.phase(ctx.contest),
        "match": session and not session.counted and (session.started, len(session.guests)),
        "champion": fields.get("champion"),
        "ranked first": (first := final.champion(ctx.contest, ctx.settings)) and first.guest.name,
        "slide": "slide" in fields,
        "dice": getattr(game, "dice", None),
        "point": getattr(game, "point", None),
        "story": to_builtins(getattr(game, "history", ())),
        "seats": {
            seat.station: {"worth": seat.purse.worth, "won": seat.won}
            for seat in getattr(game, "seats", ())
            if seat.present and not game.outcome  # Leaving settles the bets that are open.
        },
    }


def ends_a_lull(shown):
    """Return whether a snapshot has a slide, or a final, during which no slide is shown."""
    return shown["slide"] or shown["final"] in ("calling", "playing")


def print_snapshots(ready, lull, latest):
    """Print a snapshot before each frame is presented, with the prize pulses so far.

    Set the event at the first snapshot or, in a lull, at the one that ends it. Keep the `latest`.
    """
    from hardware.panel import Panel
    from kiosk.runtime.drawing.presenter import Presenter

    present, pulses = Presenter.present, []
    Panel.pulse = lambda _panel, _seconds, count: pulses.append(count)

    def print_and_present(presenter, manager, status, ctx, anim):
        if shown := snapshot(manager, ctx):
            print(json.dumps(shown | {"pulses": sum(pulses)}), flush=True)
            latest.update(shown)
            if ends_a_lull(shown) or not lull:
                ready.set()
        present(presenter, manager, status, ctx, anim)

    Presenter.present = print_and_present


def operate(ready, closing):
    """Once the event is set, open the standings if the final is over, or close them if asked."""
    from kiosk.operator import final as actions
    from kiosk.runtime.app import App

    step = App.step

    def act(update):
        if closing and not actions.why_not_here(update):
            actions.close_standings(update)
        elif final.phase(update.contest) == "decided" and update.playing:
            actions.open_standings(update)

    def step_and_act(app, *edges):
        step(app, *edges)
        if ready.is_set():
            App.step = step
            app.act(act)

    App.step = step_and_act


def next_keys(latest, twist):
    """Return the keys to press together next, or a card's number."""
    if latest["screen"] == "menu" and twist == "party":
        return " " if latest["item"] == "party" else "s"
    if latest["screen"] == "summary" and twist == "rematch":
        return random.choice("aakk" * 4 + " ")
    if random.random() < NAMING.get(latest["screen"], 0):
        return random.choice(["as", "kl", *[card_number(random.randrange(LISTED + UNLISTED))] * 2])
    return random.choice(KEYS + "qwop" * 2 * (latest["final"] in ("calling", "playing")))


def mash(ready, twist, latest):
    """Post random keys and cards for ever, once the event is set. A lull ends with a payment."""
    import pygame

    ready.wait()
    paying = twist == "lull"
    while True:
        typed = next_keys(latest, twist)
        if typed.isdecimal():
            type_card(typed)
            continue
        keys = [pygame.K_F3] if paying else list(map(ord, typed))
        asking = latest["screen"] == "summary" and twist == "rematch"
        paying = random.random() < PAYING * (10 if asking else 1)
        for kind in (pygame.KEYDOWN, pygame.KEYUP):
            for key in keys:
                pygame.event.post(pygame.event.Event(kind, key=key))
            time.sleep(random.uniform(0.002, 0.015))


def main(config, folder, seed, twist=""):
    os.environ["PYGAME_HIDE_SUPPORT_PROMPT"] = "1"
    random.seed(seed)
    speed_up_the_clock()
    slow_the_disk()
    print_snapshots(ready := threading.Event(), twist == "lull", latest := {})
    operate(ready, closing=twist == "final")
    threading.Thread(target=mash, args=(ready, twist, latest), daemon=True).start()
    from kiosk import cli

    cli.main(["--input", "keyboard", "--size", "320x240", "--config", config, "--data-dir", folder])


if __name__ == "__main__":
    main(*sys.argv[1:])
