"""The check that the books of credits and prizes add up."""

import pytest

from kiosk.storage.books import Books, Measure
from kiosk.storage.rows import Credit
from tests.stall.fair import pay
from tests.support.balance import imbalances
from tests.support.rows import played, prize


def credit(state, count=1, price="50p"):
    return Books().put(Credit(event=1, hour=1, price=price, state=state, count=count))


@pytest.mark.parametrize(
    ("change", "fault"),
    [
        (credit("played"), "Credits played"),
        (played(), "Free goes"),
        (credit("in play"), "against open goes"),
        (credit("in play", 2), "More credits are in play"),
        (credit("waiting", 2, "bundle of 3 for £1"), "A bundle has too few"),
        (Measure("coin pulses").add(), "pulses enough"),
        (Measure("prizes removed of size 0").add("", 4), "Prizes stocked"),
        (prize(size=-1, count=2), "than goes"),
    ],
)
def test_one_wrong_row_is_found(build, change, fault):
    booth = build(credits={"price": "50p"}, prizes={"stock": 3, "cash_out": 110})
    pay(booth, 2)
    booth.press("roll", "p1.red", "roll")
    assert booth.screen == "play"
    assert not imbalances(booth.books, booth.settings)
    assert fault in " ".join(imbalances(booth.books.after(change), booth.settings))
