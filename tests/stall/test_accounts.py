"""A seeded mix of paying, playing, operating and kills, after which every credit is accounted for.

The money is counted apart from the kiosk, as the attendant would, and the rest is read from the
store's own rows.
"""

import shutil
import sqlite3
from collections import Counter
from contextlib import closing
from decimal import Decimal
from random import Random

import pytest

from kiosk.reports.report import read
from tests.booth import FIGURES
from tests.stall.fair import operate

PRICES = {"20p": Decimal("0.20"), "50p": Decimal("0.50"), "£1": Decimal(1), "": 0}
PULSES = 2
PRIZES = {"stock": [4, 2], "cash_out": [110, 150], "consolation": "Sticker"}


class Afternoon:
    """A booth, and the attendant's own count of what has come in and gone out of each event."""

    def __init__(self, booth, folder, random):
        self.booth, self.folder, self.random = booth, folder, random
        self.price, self.event, self.pulses = "50p", 1, 0
        self.added, self.money = Counter(), Counter()

    def _add(self, price):
        self.added[self.event] += 1
        self.money[self.event] += PRICES[price]

    def pay(self):
        self.booth.tap("credit")
        if self.price:
            self._add(self.price)

    def drop_a_coin(self):
        self.booth.tap("coin")
        self.pulses += bool(self.price)
        if self.pulses == PULSES:
            self.pulses = 0
            self._add(self.price)

    def play(self):
        for _press in range(self.random.randint(1, 9)):
            self.booth.tap(self.random.choice(["roll"] * 5 + [*self.booth.settings.buttons]))
            self.booth.wait(self.random.choice([0, 0.5, 4]))

    def leave(self):
        station = self.random.randint(1, self.booth.settings.cabinet.stations)
        self.booth.ask_to_leave(station)
        self.booth.tap(f"p{station}.red")

    def ask_for_a_rematch(self):
        """Play to the podium, where some pay and press red."""
        booth = self.booth
        for _round in range(30):
            if booth.screen in ("play", "again"):
                booth.press(self.random.choice([*booth.controls] or ["roll"]))
        for station in range(1, booth.settings.cabinet.stations + 1):
            if self.random.random() < 0.7:
                self.pay()
                booth.tap(f"p{station}.red")

    def walk_away(self):
        self.booth.wait(self.random.choice([55, 80]))

    def leave_the_menu_open(self):
        self.booth.press("service")
        self.booth.wait(301)

    def end_the_game(self):
        operate(self.booth, *["end-game", "yes"] * bool(self.booth.app.manager.in_progress))

    def test_the_coins(self):
        self.booth.press("service")
        self.booth.choose("wiring")
        self.booth.press("coin", "credit", "service", "service")

    def give_a_credit(self):
        if self.price:
            operate(self.booth, "credits", "add-free")
            self._add("")

    def take_back(self):
        if self.booth.books.waiting:
            self.booth.press("service")
            self.booth.choose("credits")
            price, _dot, event = self.booth.rows["take-back"].partition(" • Event ")
            self.booth.choose("take-back")
            self.booth.press("service", "service")
            self.money[int(event or self.event)] -= PRICES.get(price, 0)

    def change_the_price(self):
        self.price = self.random.choice([*PRICES])
        operate(self.booth, "stall", "price", self.price)

    def start_an_event(self):
        self.booth.press("service")
        self.booth.choose("new-event")
        if "end-game" in self.booth.rows:
            self.booth.choose("end-game")
        answer = self.random.choice([*self.booth.rows][1:])
        self.booth.choose(answer, "back")
        self.event += 1
        self.pulses *= answer == "keep"

    def kill(self):
        """Start again from the files as they are now, with nothing that closing would write."""
        left = shutil.copytree(self.folder, self.folder.with_name("left"))
        self.booth.close()
        shutil.rmtree(self.folder)
        left.rename(self.folder)
        self.booth.__init__(**self.booth._options)

    def check(self):
        with closing(sqlite3.connect(self.folder / "records.db")) as db:
            for event in range(1, self.event + 1):
                self._check_credits(db, event)
            [(ended,)] = db.execute("SELECT count(*) FROM goes WHERE state = 'played'")
            [(awarded,)] = db.execute("SELECT count(*) FROM prizes")
        assert awarded == ended
        assert len(self.booth.books.in_play) <= 4 * bool(self.booth.app.manager.session)
        for event, sheet in enumerate(read(self.folder, FIGURES).events, 1):
            assert sum(it.value for it in sheet.prices.takings(sheet.paid)) == self.money[event]

    def _check_credits(self, db, event):
        def count(table, condition):
            query = f"SELECT count(*) FROM {table} WHERE {condition}"
            return db.execute(query, {"event": event}).fetchone()[0]

        still_open = "(closed IS NULL OR closed > :event)"
        paid_and_free = self.added[event]
        carried_in = count("credits", "event < :event AND (closed IS NULL OR closed >= :event)")
        spent = "event = :event AND credit != ''"
        played = count("goes", f"{spent} AND state = 'played'")
        in_play = count("goes", f"{spent} AND state IN ('seated', 'playing')")
        waiting = count("credits", f"event <= :event AND {still_open}")  # Or carried out.
        if event == self.event:
            waiting = self.booth.credits
        removed = count("credits", "closed = :event AND state IN ('taken back', 'cleared')")
        assert paid_and_free + carried_in == played + in_play + waiting + removed


MOVES = {
    Afternoon.play: 30,
    Afternoon.pay: 10,
    Afternoon.drop_a_coin: 5,
    Afternoon.leave: 3,
    Afternoon.ask_for_a_rematch: 6,
    Afternoon.walk_away: 2,
    Afternoon.leave_the_menu_open: 1,
    Afternoon.end_the_game: 2,
    Afternoon.test_the_coins: 1,
    Afternoon.give_a_credit: 2,
    Afternoon.take_back: 3,
    Afternoon.change_the_price: 2,
    Afternoon.start_an_event: 2,
    Afternoon.kill: 3,
}
"""Each thing that can happen, and how likely it is."""


@pytest.mark.sweep
@pytest.mark.parametrize("seed", range(8))
def test_every_credit_and_every_penny_is_accounted_for(build, tmp_path, seed):
    folder, random = tmp_path / "data", Random(seed)
    booth = build(
        folder=folder,
        seed=seed,
        cabinet={"stations": 1 + seed % 4},
        credits={"price": "50p", "pulses": PULSES},
        prizes=PRIZES,
    )
    afternoon = Afternoon(booth, folder, random)
    for move in random.choices([*MOVES], [*MOVES.values()], k=100):
        move(afternoon)
        booth.wait(0.1)
        afternoon.check()
    assert afternoon.added.total() >= 3
    assert any(go.state == "played" for go in booth.books.all_time.rows.goes)
