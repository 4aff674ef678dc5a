"""The random source for dice, picks and record IDs."""

import os
from collections import deque
from collections.abc import Sequence
from random import Random, SystemRandom
from typing import TypeVar

T = TypeVar("T")
Dice = tuple[int, int]
"""The faces of two dice, each from 1 to 6."""


class Rng:
    """The operating system's random source or, given a seed, a repeatable one."""

    def __init__(self, seed: int | None = None) -> None:
        self._random = SystemRandom() if seed is None else Random(seed)
        self._scripted: deque[Dice] = deque(maxlen=1)

    def roll_dice(self) -> Dice:
        """Return a random throw of two dice, or the one that `fix_next_dice` has set."""
        if self._scripted:
            return self._scripted.pop()
        return self._random.randint(1, 6), self._random.randint(1, 6)

    def fix_next_dice(self, dice: Dice) -> None:
        """Set the result of the next `roll_dice`, for replays and tests."""
        self._scripted.append(dice)

    def pick(self, options: Sequence[T]) -> T:
        """Return one of the options at random."""
        return self._random.choice(options)

    @staticmethod
    def unique_id() -> str:
        """Return a random ID for a record. It ignores the seed, so seeded runs do not collide."""
        return os.urandom(8).hex()
