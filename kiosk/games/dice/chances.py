"""Estimates of how often a player reaches the cash-out that wins a prize."""

import math
from collections import defaultdict
from functools import lru_cache

from kiosk.core import _
from kiosk.games.dice.rules import FIRST_BET
from kiosk.settings.schema import Settings
from kiosk.stall.marks import mark_of
from kiosk.stall.prizes import how_often

Wager = tuple[float, int]
"""A bet's chance of winning, and its profit for each unit staked."""

_LONGEST_GAME = 100
"""The most rounds that anyone is expected to play."""


def describe(title: str, bets: tuple[Wager, ...], settings: Settings) -> str:
    """Return the operator's line on how often a dice game's prize is won.

    It gives the chance with small stakes on the first of `bets`, and with bold stakes on the best.
    """
    limit = settings.booth.round_limit or _LONGEST_GAME
    start, target = settings.table.starting_bank, mark_of(settings)
    most = settings.table.maximum or target
    casual = reach(start, target, bets[0], limit, min(FIRST_BET, most), bold=False)
    keen = max(reach(start, target, bet, limit, most, bold=True) for bet in bets)
    return _("{game}: {casual} with small bets, {keen} with bold ones").format(
        game=title, casual=how_often(casual), keen=how_often(keen)
    )


@lru_cache(16)
def reach(start: int, mark: int, bet: Wager, rounds: int, most: int, *, bold: bool) -> float:
    """Return the chance that a bank grows from `start` to `mark` by repeating one bet.

    The stake is `most`, or the whole bank if that is less. Bold play stakes no more than it takes
    to get there in one win.
    """
    win, pays = bet
    banks: dict[int, float] = {start: 1.0}
    reached = 0.0
    for _round in range(min(rounds, _LONGEST_GAME)):
        after: defaultdict[int, float] = defaultdict(float)
        for bank, chance in banks.items():
            stake = min(bank, most, math.ceil((mark - bank) / pays) if bold else most)
            after[bank + stake * pays] += chance * win
            after[bank - stake] += chance * (1 - win)
        reached += sum(chance for bank, chance in after.items() if bank >= mark)
        banks = {bank: chance for bank, chance in after.items() if 0 < bank < mark}
    return reached
