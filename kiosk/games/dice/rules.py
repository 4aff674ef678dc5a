"""Money at a dice table: the amounts that can be bet, and what a throw does to them."""

from collections.abc import Iterable, Sequence
from typing import NewType

from msgspec import Struct

Spot = NewType("Spot", str)
"""A place on the table that takes a bet. Each game names its own once, as constants."""

Bets = dict[Spot, int]
"""The stake on each spot that has one."""

FIRST_BET = 10

_EXACT_COUNTS = 250
"""A held button counts this many units one by one, and then in growing strides."""


class Decision(Struct, frozen=True):
    """What a throw did to one bet."""

    spot: Spot
    stake: int
    won: int
    """The profit: minus the stake for a loss, and 0 for a push or a move."""
    then: Spot | None = None
    """The spot that holds the stake afterwards, if it stays on the table."""


class Purse(Struct, frozen=True):
    """One seat's money."""

    bank: int
    bets: Bets

    @property
    def staked(self) -> int:
        return sum(self.bets.values())

    @property
    def worth(self) -> int:
        return self.bank + self.staked

    def bet(self, spot: Spot, amount: int) -> "Purse":
        """Makes the stake on `spot` this amount, out of or into the bank."""
        bets = {name: stake for name, stake in (self.bets | {spot: amount}).items() if stake}
        return Purse(self.worth - sum(bets.values()), bets)

    def move(self, source: Spot, target: Spot) -> "Purse":
        return self.bet(source, 0).bet(target, self.bets[source])

    def keep_only(self, bets: Bets) -> "Purse":
        """Takes every other bet back into the bank."""
        return Purse(self.worth - sum(bets.values()), bets)

    def settle(self, decisions: Sequence[Decision]) -> "Purse":
        decided = {decision.spot for decision in decisions}
        bets = {spot: stake for spot, stake in self.bets.items() if spot not in decided}
        bets |= {decision.then: decision.stake for decision in decisions if decision.then}
        return Purse(self.worth + profit(decisions) - sum(bets.values()), bets)


def profit(decisions: Iterable[Decision]) -> int:
    return sum(decision.won for decision in decisions)


def steps(chips: Sequence[int], *, unit: int, most: int) -> list[int]:
    """The amounts that taps step through: each chip in whole units, then all in."""
    all_in = most - most % unit
    rounded = {chip + -chip % unit for chip in chips}
    return sorted(amount for amount in rounded | {all_in} if 0 < amount <= all_in)


def next_step(amount: int, amounts: Sequence[int]) -> int:
    return next((step for step in amounts if step > amount), amounts[0])


def counted(count: int, amounts: Sequence[int], *, unit: int) -> int:
    """The amount after a held button has counted this often: from the smallest step to all in."""
    units = max(count, int(min(count, _EXACT_COUNTS) * 1.08 ** (count - _EXACT_COUNTS)))
    return min(amounts[0] + units * unit, amounts[-1])


def count_interval(count: int) -> float:
    """Seconds until the next count."""
    return max(0.05, 0.25 * 0.96**count)
