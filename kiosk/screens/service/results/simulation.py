"""Simulated throws of two dice. They have their own random source, and are never recorded."""

from random import Random
from typing import Self

from kiosk.core import replace
from kiosk.core.screen import NEVER
from kiosk.core.state import State
from kiosk.stall.measures import WAYS

TARGETS = (1000, 10_000, 100_000)
"""The number of throws after each press."""
TENFOLD = 2.5
"""Seconds in which the number of throws grows ten times."""
_FIRST = 30
"""The number from which it grows."""
_TICK, _CALM_TICK = 0.05, 0.5
"""Seconds between batches of throws, and the same with reduced motion."""

_TOTAL_OF_BYTE = bytes(byte % 6 + byte // 6 % 6 + 2 for byte in range(256))
_UNEVEN = bytes(range(256 - 256 % 36, 256))
"""The bytes to skip, so that each of the 36 throws has as many bytes as any other."""


def throw(count: int, random: Random) -> list[int]:
    """Return how many of this many throws made each total, from 2 to 12.

    A throw is one random byte, which is about a hundred times as fast as two `randint`s.
    """
    totals = b""
    while len(totals) < count:
        totals += random.randbytes(count - len(totals)).translate(_TOTAL_OF_BYTE, _UNEVEN)
    return [totals.count(total) for total in WAYS]


class Simulation(State, frozen=True):
    """The throws so far, which grow in batches up to a `target`."""

    counts: tuple[int, ...] = (0,) * len(WAYS)
    target: int = 0
    due: float = NEVER
    """The time of the next batch."""

    @property
    def throws(self) -> int:
        return sum(self.counts)

    @property
    def totals(self) -> dict[int, int]:
        """How many throws made each total."""
        return dict(zip(WAYS, self.counts, strict=True))

    @property
    def pouring(self) -> bool:
        """Whether there are more throws to come."""
        return self.due < NEVER

    def aimed_higher(self, now: float) -> Self:
        """Return the simulation with its next target or, after the last, a new one."""
        higher = next((target for target in TARGETS if target > self.target), None)
        return replace(self, target=higher, due=now) if higher else type(self)()

    def after_batch(self, now: float, *, calm: bool) -> Self:
        """Return the simulation with the batch that was `due` added."""
        tick = _CALM_TICK if calm else _TICK
        wanted = min(self.target, round(max(self.throws, _FIRST) * 10 ** (tick / TENFOLD)))
        # The time is the seed, so that a replay gives the same picture each time.
        batch = throw(wanted - self.throws, Random(f"{now!r} {self.throws}"))
        counts = tuple(map(sum, zip(self.counts, batch, strict=True)))
        return replace(self, counts=counts, due=now + tick if wanted < self.target else NEVER)
