"""The count of each bet's wins and losses, for the report and the CSV.

A bet is counted under its spot and the totals that would have won and lost it at the throw that
settled it. Those give its exact chance, whatever the game's rules. Pushes are not counted.
"""

import re
from collections.abc import Iterable
from fractions import Fraction
from typing import NamedTuple

from kiosk.core import Update
from kiosk.games.dice.rules import Spot
from kiosk.games.dice.table import DiceState
from kiosk.stall.measures import WAYS, Bar, Figures, row_measure
from kiosk.storage.books import Ledger

_WON, _LOST = "bets won", "bets lost"
_TOTAL = "(?:[2-9]|1[0-2])"
_NAME = re.compile(rf"(.+) wins on((?: {_TOTAL})*) and loses on((?: {_TOTAL})*)")


class Results(NamedTuple):
    """How often a bet was won and lost while the same totals would win and lose it."""

    spot: Spot
    wins_on: tuple[int, ...]
    loses_on: tuple[int, ...]
    won: int
    lost: int

    @property
    def chance(self) -> Fraction:
        """The chance that a total that wins it comes before one that loses it."""
        wins, losses = (sum(map(WAYS.__getitem__, on)) for on in (self.wins_on, self.loses_on))
        return Fraction(wins, wins + losses)


def record_bets(game: DiceState, total: int, update: Update) -> None:
    """Record each bet that this total wins or loses. `game` is as it was before the throw."""
    changes = []
    for seat in (seat for seat in game.seats if seat.present):
        profits: dict[Spot, dict[int, int]] = {}
        for thrown in WAYS:
            for decision in game.decide(seat.purse.bets, thrown, update):
                profits.setdefault(decision.spot, {})[thrown] = decision.won
        for spot, by_total in profits.items():
            if profit := by_total.get(total):
                wins = "".join(f" {thrown}" for thrown, won in by_total.items() if won > 0)
                losses = "".join(f" {thrown}" for thrown, won in by_total.items() if won < 0)
                measure = row_measure(_WON if profit > 0 else _LOST, game.NAME)
                changes.append(measure.add(f"{spot} wins on{wins} and loses on{losses}"))
    if changes:
        update.record(*changes)


def results(ledger: Ledger, game: str) -> list[Results]:
    """Return the results of a game's bets."""
    won, lost = ledger[row_measure(_WON, game)], ledger[row_measure(_LOST, game)]
    found = []
    for name in won | lost:
        if (parts := _NAME.fullmatch(name)) and (parts[2] or parts[3]):
            wins_on, loses_on = (tuple(map(int, parts[at].split())) for at in (2, 3))
            found.append(Results(Spot(parts[1]), wins_on, loses_on, won[name], lost[name]))
    return sorted(found)


def bar(label: str, bets: Iterable[Results], chance: Fraction | None = None) -> Bar:
    """Return one bar for these results together. By default its chance is that of the first."""
    bets = list(bets)
    won, lost = sum(each.won for each in bets), sum(each.lost for each in bets)
    return Bar(label, won, won + lost, chance or (bets[0].chance if bets else None))


def bet_rows(ledger: Ledger, game: str, title: str) -> Figures:
    """Return a game's figures with the CSV's rows for its bets, ready for `with_chart`."""
    rows = [
        (measure, game, *count)
        for measure in (_WON, _LOST)
        for count in sorted(ledger[row_measure(measure, game)].items())
    ]
    return Figures(rows=rows, titles={game: title})
