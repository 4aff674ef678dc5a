"""The check that the books of credits and prizes add up."""

import pytest

from kiosk.storage.books import Measure
from tests.stall.fair import pay
from tests.support.balance import imbalances


@pytest.mark.parametrize(
    ("key", "amount", "fault"),
    [
        ("credits waiting", -1, "Credits added or refunded"),
        ("goes", 1, "Credits added or refunded"),
        ("credits in play", -2, "below 0"),
        ("credits in play", 2, "More credits are in play"),
        ("prizes", 1, "by size"),
        ("prizes removed", 4, "Prizes stocked"),
        ("consolations", 2, "than goes"),
    ],
)
def test_one_wrong_count_is_found(build, key, amount, fault):
    booth = build(credits={"price": "50p"}, prizes={"stock": 3, "cash_out": 110})
    pay(booth, 2)
    booth.press("roll", "p1.red", "roll")
    assert booth.screen == "play"
    assert not imbalances(booth.books, booth.settings)
    name = '[0,""]' if key == "prizes removed" else "50p"
    wrong = booth.books.after(Measure(key).add(name, amount))
    assert fault in " ".join(imbalances(wrong, booth.settings))
