"""Where chance comes from."""

import os
from collections import deque
from collections.abc import Sequence
from random import Random, SystemRandom
from typing import TypeVar

T = TypeVar("T")
Dice = tuple[int, int]


class Rng:
    """The operating system's random source or, given a seed, a repeatable one."""

    def __init__(self, seed: int | None = None) -> None:
        self._random = SystemRandom() if seed is None else Random(seed)
        self._scripted: deque[Dice] = deque(maxlen=1)

    def roll_dice(self) -> Dice:
        if self._scripted:
            return self._scripted.pop()
        return self._random.randint(1, 6), self._random.randint(1, 6)

    def fix_next_dice(self, dice: Dice) -> None:
        """Sets the next throw."""
        self._scripted.append(dice)

    def pick(self, options: Sequence[T]) -> T:
        return self._random.choice(options)

    @staticmethod
    def unique_id() -> str:
        """A name that no other record has, whatever the seed."""
        return os.urandom(8).hex()
