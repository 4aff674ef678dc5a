"""A seeded mix of payments, refunds, changes and restarts, after which every penny is found.

The money is counted apart from the kiosk, in pence, as the attendant would.
"""

from random import Random

import pytest

from kiosk.operator import actions
from kiosk.settings import choices
from kiosk.settings.price import parse
from kiosk.stall import credits, goes, take_back
from tests.stall.fair import takings
from tests.support.balance import imbalances

PULSE = 10
TARIFFS = [
    (50, 3, 100),
    (50, 7, 100),
    (50, 5, 150),
    (40, 3, 100),
    (30, 4, 100),
    (30, 6, 50),
    (20, 3, 55),
    (100, 12, 990),
]
"""The price of a go, and the goes in a bundle with their price."""


def pence(text):
    return int(100 * parse(text).value) if text else 0


class Attendant:
    """Does one thing at a time to a kiosk's books, and counts the money in the tin."""

    def __init__(self, booth, random):
        self.booth, self.random = booth, random
        self.tin = 0
        self.booth.app.act(self.change_the_prices)

    def change_the_prices(self, update):
        self.single, count, self.bundle = self.random.choice(TARIFFS)
        self.clear_the_pulses(update)
        values = {"price": f"{self.single}p", "pulses": self.single // PULSE}
        values["bundle"] = f"{count} for £{self.bundle / 100:.2f}"
        for name, value in values.items():
            update.record(choices.choose(self.booth.settings, f"credits.{name}", value))

    def clear_the_pulses(self, update):
        self.tin -= PULSE * credits.pulses_waiting(update.books)
        actions.clear_part_of_a_credit(update)

    def _pay(self, buttons, money, update):
        self.tin += money
        for button in buttons:
            self.booth.app.manager.till.take(button, update)

    def sell_a_go(self, update):
        self._pay(["credit"], self.single, update)

    def sell_a_bundle(self, update):
        self._pay(["bundle"], self.bundle, update)

    def drop_a_coin(self, update):
        coin = self.random.choice([10, 20, 50, 100, 200])
        self._pay(["coin"] * (coin // PULSE), coin, update)

    def give_a_go(self, update):
        actions.add_credit(update, paid=False)

    def play(self, update):
        goes.finish(range(1, 5), update)
        seats = min(len(update.books.waiting), self.random.randint(0, 4))
        goes.start("over-under", range(1, seats + 1), update)

    def give_the_goes_back(self, update):
        goes.give_back(update)

    def take_back(self, update):
        whole = self.random.random() < 0.3
        if refund := take_back.next_refund(update.books, whole_bundle=whole):
            self.tin -= pence(refund.money)
        actions.take_credit_back(update, whole_bundle=whole)

    def start_an_event(self, update):
        goes.give_back(update)
        if not (keep := self.random.random() < 0.7):
            self.clear_the_pulses(update)
        actions.start_event(update, keep_credits=keep)


MOVES = {
    Attendant.sell_a_go: 2,
    Attendant.sell_a_bundle: 3,
    Attendant.drop_a_coin: 5,
    Attendant.give_a_go: 1,
    Attendant.play: 8,
    Attendant.give_the_goes_back: 2,
    Attendant.take_back: 10,
    Attendant.change_the_prices: 2,
    Attendant.start_an_event: 1,
}
"""Each thing that can happen, and how likely it is."""


@pytest.mark.slow
@pytest.mark.parametrize("seed", range(4))
def test_the_money_in_is_the_takings_and_what_was_handed_back(build, tmp_path, seed):
    booth, random = build(folder=tmp_path, cabinet={"stations": 4}), Random(seed)
    attendant = Attendant(booth, random)
    for move in random.choices([*MOVES], [*MOVES.values()], k=200):
        booth.app.act(getattr(attendant, move.__name__))
        if random.random() < 0.04:
            booth.restart()
        books = booth.books
        events = (books.ledger(at + 1) for at in range(books.event_number))
        taken = sum(pence(takings(event)) for event in events)
        assert attendant.tin == taken + PULSE * credits.pulses_waiting(books)
        assert taken == pence(takings(books.all_time))
        assert not imbalances(books, booth.app.new_update().settings)
    assert credits.tally(books.all_time).taken_back > 20
