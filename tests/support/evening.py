"""The rows that an evening of guests leaves, drawn at random."""

from random import Random

from kiosk.contest.ids import card_id, guest_id
from kiosk.storage.contest_rows import Card
from tests.support.contest import go, guest
from tests.support.guests import nicknames
from tests.support.reader import card_number

GUESTS, GOES = 80, 400
"""The usual size of an evening."""


def evening(times=1):
    """Return the guests, cards and goes of so many times the usual size. Some guests play most."""
    rng, names = Random(times), nicknames(GUESTS * times)
    cards = (Card(id=card_id(card_number(at)), guest=guest_id(it)) for at, it in enumerate(names))
    players = rng.choices(names, [rng.expovariate(1) for _name in names], k=GOES * times)
    goes = (
        go(name, round(rng.expovariate(1 / 120)), game=rng.choice(("craps", "over-under", "party")))
        for name in players
    )
    return [*map(guest, names), *cards, *goes]
