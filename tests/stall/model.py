"""A fast model of a stall: the real pacing and books, with no screens and simplified games.

`python -m tests.stall.model [SEEDS [AFTERNOON ...]]` makes the table in `docs/reference/pacing.md`.
"""

import random
import sys

from kiosk.core import ScreenUpdate
from kiosk.settings.catalogue import SETTINGS
from kiosk.settings.prizes import sizes
from kiosk.stall import event_time, goes, marks, pacing, prizes
from kiosk.storage.books import Books
from tests.booth import settings_with
from tests.stall.simulate import HOUR, Given, print_table, restock, result_of

SECONDS = {"over-under": 25, "craps": 60, "split-or-steal": 25}
"""How long a go takes."""
PASS_LINE = 244 / 495
"""The chance that a pass-line bet wins."""


class Stall:
    """An event's books and settings. Keyword arguments are tables of settings."""

    def __init__(self, **tables):
        settings = settings_with(**tables)
        unused = dict.fromkeys(("sensors", "files", "rng", "end_game"))
        self.update = ScreenUpdate(
            now=0, settings=settings, file_settings=settings, books=Books(), **unused
        )
        self.begun = False

    @property
    def ledger(self):
        return self.update.books.event

    @property
    def left(self):
        return prizes.left(sizes(self.update.settings.prizes), self.ledger)

    def marks(self, by_marks=True):
        """Return each size's mark, or None if it is not on offer."""
        ladder = marks.ladder(self.update, by_marks=by_marks)
        offered = {offer.size: offer.mark for offer in ladder.offers}
        return [offered.get(size) for size in range(ladder.sizes)]

    def change(self, key, value):
        """Change a setting, and go back to attract."""
        self.update.settings = SETTINGS[key].set(self.update.settings, value)
        pacing.while_idle(self.update)
        pacing.record_marks(self.update)

    def _run(self, seconds):
        self.update.record(event_time.RUNNING.add(amount=round(1000 * seconds)))

    def wait(self, seconds):
        """Stay in attract. The running time stops when the screen rests."""
        seconds = min(seconds, self.update.settings.timeouts.rest) if self.begun else 0
        while seconds > 0:
            self._run(min(60, seconds))
            pacing.while_idle(self.update)
            pacing.record_marks(self.update)
            seconds -= 60

    def go(self, *banks, seconds=25, by_marks=True):
        """Play a game whose seats end on these banks, and return the prizes that they win."""
        update, offers = self.update, marks.ladder(self.update, by_marks=by_marks).offers
        goes.start("over-under", range(1, len(banks) + 1), update, paying=False)
        self.begun, given = True, []
        self._run(seconds)
        for station, bank in enumerate(sorted(banks, reverse=True), start=1):
            if reached := [it for it in offers if it.mark <= bank and self.left[it.size]]:
                win = prizes.Win("over-under", station, bank, reached[-1].size, reached[-1].name)
                prizes.award(win, update)
                prizes.give(win, update)
                given.append(Given(win.name, event_time.seconds(self.ledger)))
        goes.finish(goes.by_player(update.books), update)
        pacing.advance(update, banks if by_marks else ())
        return given


def _prize_bank(game, player, throws, offered, quick):
    """Return a player's final bank or, in a quick go, their highest. They start with 100.

    Whoever steals always beats the House.
    """
    if game == "split-or-steal":
        return sys.maxsize
    bank = highest = 100
    for done, (total, chance) in enumerate(throws if quick else throws[: player.rounds]):
        if game == "craps":
            odds = 1 if chance < PASS_LINE else -1
        else:
            spot = "seven" if total == 7 else "under" if total < 7 else "over"
            odds = -1 if spot != (player.spot or "under") else 3 if total == 7 else 1
        bank += odds * min(bank, player.in_round(done).stake)
        highest = max(highest, bank)
        if player.content and not quick and any(mark and bank >= mark for mark in offered):
            break
    return highest if quick else bank


def simulate(afternoon, seed):
    """Play an afternoon, in which people arrive at random and queue."""
    rng = random.Random(seed)
    arrivals = afternoon.arrivals(rng)
    stall = Stall(**afternoon.tables)
    now, crowd, half_time, given, offered = 0, afternoon.crowd, False, [], []
    while len(offered) < len(arrivals):
        arrival = arrivals[len(offered)]
        stall.wait(arrival - now)
        if arrival > 2 * HOUR and not half_time:
            crowd, half_time = afternoon.later_crowd or crowd, True
            if afternoon.half_time == "restock":
                restock(stall.update)
        game, players = crowd(rng)
        by_marks = game != "split-or-steal"
        shown = stall.marks(by_marks)
        throws = [(rng.randint(1, 6) + rng.randint(1, 6), rng.random()) for _ in range(5)]
        banks = [_prize_bank(game, player, throws, shown, afternoon.quick) for player in players]
        given += stall.go(*banks, seconds=SECONDS[game], by_marks=by_marks)
        offered += [shown] * len(players)
        now = max(now, arrival) + SECONDS[game]
    return result_of(given, offered, stall.update)


if __name__ == "__main__":
    print_table(simulate, *sys.argv[1:] or ["100"])
