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

Rounds = tuple[tuple[float, float], ...]
"""The chances that a round is won and lost on its first throw, its second, and so on.

There are as many as the game has throws.
"""

_LONGEST_GAME = 100
"""The most rounds that anyone is expected to play."""


def describe(
    title: str, bets: tuple[Wager, ...], settings: Settings, rounds: Rounds | None = None
) -> str:
    """Return the operator's line on how often a dice game's prize is won.

    It gives the chance with small stakes on the first of `bets`, and with bold stakes on the best.
    That is the chance of touching the mark, which a quick go keeps and at which others cash out.
    `rounds` is for a game that can run out of throws.
    """
    limit = settings.booth.round_limit or _LONGEST_GAME
    start, target = settings.table.starting_bank, mark_of(settings)
    most = settings.table.maximum or target
    casual = reach(start, target, bets[0], limit, min(FIRST_BET, most), rounds, bold=False)
    keen = max(reach(start, target, bet, limit, most, rounds, bold=True) for bet in bets)
    return _("{game}: {casual} with small bets, {keen} with bold ones").format(
        game=title, casual=how_often(casual), keen=how_often(keen)
    )


@lru_cache(16)
def reach(
    start: int,
    mark: int,
    bet: Wager,
    rounds: int,
    most: int,
    by_throw: Rounds | None = None,
    *,
    bold: bool,
) -> float:
    """Return the chance that a bank grows from `start` to `mark` by repeating one bet.

    The stake is `most`, or the whole bank if that is less. Bold play stakes no more than it takes
    to get there in one win.
    """
    win, pays = bet
    lengths = dict(enumerate(by_throw, start=1)) if by_throw else {0: (win, 1 - win)}
    throws = len(by_throw or ())
    states: dict[tuple[int, int], float] = {(start, 0): 1.0}
    reached = 0.0
    for _round in range(min(rounds, _LONGEST_GAME)):
        after: defaultdict[tuple[int, int], float] = defaultdict(float)
        for (bank, thrown), chance in states.items():
            stake = min(bank, most, math.ceil((mark - bank) / pays) if bold else most)
            for length, (won, lost) in lengths.items():
                if thrown + length > throws:
                    break
                after[bank + stake * pays, thrown + length] += chance * won
                after[bank - stake, thrown + length] += chance * lost
        reached += sum(chance for (bank, _thrown), chance in after.items() if bank >= mark)
        states = {it: chance for it, chance in after.items() if 0 < it[0] < mark and chance > 1e-9}
    return reached
