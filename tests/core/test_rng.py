"""The random source behind the dice."""

from collections import Counter
from unittest.mock import patch

from kiosk.core.rng import Rng


def test_unseeded_dice_come_from_the_operating_system():
    with patch("random._urandom", side_effect=bytes):
        assert {Rng().roll_dice() for _ in range(20)} == {(1, 1)}


def test_the_36_throws_are_equally_likely():
    rng = Rng(seed=0)
    counts = Counter(rng.roll_dice() for _ in range(36_000))
    assert len(counts) == 36
    chi_squared = sum((count - 1000) ** 2 / 1000 for count in counts.values())
    assert chi_squared < 66.6  # Fair dice pass 999 times in 1,000.


def test_a_scripted_throw_is_thrown_once():
    rng = Rng(seed=0)
    rng.fix_next_dice((2, 3))
    assert (rng.roll_dice(), rng.roll_dice()) == ((2, 3), Rng(seed=0).roll_dice())
