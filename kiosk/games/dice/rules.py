"""Money in a dice game: the amounts that can be bet, and how a throw settles them."""

from collections.abc import Iterable, Sequence
from typing import NewType

from msgspec import Struct

Spot = NewType("Spot", str)
"""A place on the table that takes a bet. Each game names its own once, as constants."""

Bets = dict[Spot, int]
"""The stake on each spot that has one."""

FIRST_BET = 10
"""The stake with which a new seat starts."""

_EXACT_COUNTS = 250
"""The number of auto-repeats that add one unit each. After these, the bet grows exponentially."""


class Decision(Struct, frozen=True):
    """The result of one throw for one bet."""

    spot: Spot
    stake: int
    won: int
    """The profit: minus the stake for a loss, and 0 for a push or a move."""
    then: Spot | None = None
    """The spot that holds the stake afterwards, if it stays on the table."""


class Purse(Struct, frozen=True):
    """One seat's money: its bank, which is not staked, and its bets."""

    bank: int
    bets: Bets

    @property
    def staked(self) -> int:
        """The total of all bets."""
        return sum(self.bets.values())

    @property
    def worth(self) -> int:
        """The bank plus all bets."""
        return self.bank + self.staked

    def bet(self, spot: Spot, amount: int) -> "Purse":
        """Return the purse with the stake on `spot` set to `amount`. 0 removes the bet.

        The difference comes from the bank, or goes back to it.
        """
        bets = {name: stake for name, stake in (self.bets | {spot: amount}).items() if stake}
        return Purse(self.worth - sum(bets.values()), bets)

    def move(self, source: Spot, target: Spot) -> "Purse":
        """Return the purse with the stake on `source` moved to `target`, replacing any there."""
        return self.bet(source, 0).bet(target, self.bets[source])

    def keep_only(self, bets: Bets) -> "Purse":
        """Return the purse with only these bets, and every other stake back in the bank."""
        return Purse(self.worth - sum(bets.values()), bets)

    def settle(self, decisions: Sequence[Decision]) -> "Purse":
        """Return the purse after a throw's decisions. Bets without a decision stay in place."""
        decided = {decision.spot for decision in decisions}
        bets = {spot: stake for spot, stake in self.bets.items() if spot not in decided}
        bets |= {decision.then: decision.stake for decision in decisions if decision.then}
        return Purse(self.worth + profit(decisions) - sum(bets.values()), bets)


def profit(decisions: Iterable[Decision]) -> int:
    """Return the net winnings of these decisions, which are negative for a loss."""
    return sum(decision.won for decision in decisions)


def bet_amounts(chips: Sequence[int], *, unit: int, most: int) -> list[int]:
    """Return the amounts that taps step through, in ascending order.

    They are each chip's value rounded up to a multiple of `unit`, and then all in, which is `most`
    rounded down. The list is empty if `most` is less than one unit.
    """
    all_in = most - most % unit
    rounded = {chip + -chip % unit for chip in chips}
    return sorted(amount for amount in rounded | {all_in} if 0 < amount <= all_in)


def next_step(amount: int, amounts: Sequence[int]) -> int:
    """Return the first of `amounts` above `amount`, wrapping round to the smallest."""
    return next((step for step in amounts if step > amount), amounts[0])


def repeat_amount(count: int, least: int, most: int, *, unit: int) -> int:
    """Return the stake after `count` auto-repeats, which count from `least` up to `most`."""
    units = max(count, int(min(count, _EXACT_COUNTS) * 1.08 ** (count - _EXACT_COUNTS)))
    return min(least + units * unit, most)


def repeat_interval(count: int) -> float:
    """Return the seconds until the next auto-repeat, which shorten as `count` grows."""
    return max(0.05, 0.25 * 0.96**count)
