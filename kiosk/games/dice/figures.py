"""What is recorded of a dice game's bets, for the report and the CSV files.

A bet is counted under its spot and the throws that would have won and lost it when it was settled.
Those give its exact chance, whatever the game's rules. Pushes are not counted. Throws are named by
their total or, where the faces matter, as in `hard-4 wins on 2+2 and loses on 1+3 7`.
"""

import re
from collections.abc import Collection, Iterable
from fractions import Fraction
from itertools import combinations_with_replacement
from typing import NamedTuple

from kiosk.core import Update
from kiosk.core.rng import Dice
from kiosk.games.dice import returns
from kiosk.games.dice.rules import Decision, Spot, profit
from kiosk.games.dice.suspense import FACES
from kiosk.games.dice.table import DiceState
from kiosk.stall.final_banks import FINAL_BANKS
from kiosk.stall.measures import WAYS as WAYS
from kiosk.stall.measures import Bar, Figures, row_measure
from kiosk.stall.moves import record_moves
from kiosk.storage.books import Ledger
from kiosk.storage.rows import Move

_WON, _LOST = "bets won", "bets lost"
_THROWS: list[Dice] = list(combinations_with_replacement(FACES, 2))
"""Every throw, with the lower die first."""
_BY_TOTAL = {total: [dice for dice in _THROWS if sum(dice) == total] for total in WAYS}
_WAYS = {str(total): ways for total, ways in WAYS.items()} | {
    f"{low}+{high}": 1 if low == high else 2 for low, high in _THROWS
}
"""In how many of the 36 ways the dice make each total or pair of faces, by its name."""
_ANY = "|".join(map(re.escape, _WAYS))
_NAME = re.compile(rf"(.+) wins on((?: (?:{_ANY}))*) and loses on((?: (?:{_ANY}))*)")


class Results(NamedTuple):
    """How often a bet was won and lost while the same throws would win and lose it."""

    spot: Spot
    wins_on: tuple[str, ...]
    loses_on: tuple[str, ...]
    won: int
    lost: int

    @property
    def chance(self) -> Fraction:
        """The chance that a throw that wins it comes before one that loses it."""
        wins, losses = (sum(map(_WAYS.__getitem__, on)) for on in (self.wins_on, self.loses_on))
        return Fraction(wins, wins + losses)


def record_throw(game: DiceState, dice: Dice, update: Update) -> None:
    """Record a move for each bet on the table, as these dice are thrown."""
    moves = []
    for seat in (seat for seat in game.seats if seat.present):
        decisions = game.decide_dice(seat.purse.bets, dice, update)
        decided, score = {bet.spot: bet for bet in decisions}, seat.purse.worth + profit(decisions)
        moves += [
            Move(
                game=game.NAME,
                round=game.rounds + 1,
                seat=seat.station,
                choice=spot,
                stake=stake,
                result=_result(decided.get(spot)),
                won=decided[spot].won if spot in decided else 0,
                score=score,
                dice=dice,
            )
            for spot, stake in seat.purse.bets.items()
        ]
    record_moves(update, *moves)


def _result(bet: Decision | None) -> str:
    """Return what a throw did to a bet. One that is "open" is still to be settled."""
    if bet and bet.won:
        return "won" if bet.won > 0 else "lost"
    return "push" if bet and not bet.then else "open"


def record_bets(game: DiceState, dice: Dice, update: Update) -> None:
    """Record each bet that these dice win or lose. `game` is as it was before the throw."""
    changes = []
    for bets in (seat.purse.bets for seat in game.seats if seat.present):
        settled = [bet for bet in game.decide_dice(bets, dice, update) if bet.won]
        possible = [
            (thrown, bet)
            for thrown in (_THROWS if settled else ())
            for bet in game.decide_dice(bets, thrown, update)
        ]
        for bet in settled:
            profits = {thrown: each.won for thrown, each in possible if each.spot == bet.spot}
            wins = _named([thrown for thrown, won in profits.items() if won > 0])
            losses = _named([thrown for thrown, won in profits.items() if won < 0])
            measure = row_measure(_WON if bet.won > 0 else _LOST, game.NAME)
            changes.append(measure.add(f"{bet.spot} wins on{wins} and loses on{losses}"))
            ways = [(_WAYS[f"{low}+{high}"], won) for (low, high), won in profits.items() if won]
            mean = Fraction(sum(count * won for count, won in ways), sum(it[0] for it in ways))
            changes += returns.changes(game.NAME, bet, mean)
    if changes:
        update.record(*changes)


def _named(throws: Collection[Dice]) -> str:
    """Return these throws' names, each after a space. A total stands for every way to make it."""
    names = ""
    for total, every in _BY_TOTAL.items():
        found = [f" {low}+{high}" for low, high in every if (low, high) in throws]
        names += f" {total}" if len(found) == len(every) else "".join(found)
    return names


def results(ledger: Ledger, game: str) -> list[Results]:
    """Return the results of a game's bets."""
    won, lost = ledger[row_measure(_WON, game)], ledger[row_measure(_LOST, game)]
    found = []
    for name in won | lost:
        if (parts := _NAME.fullmatch(name)) and (parts[2] or parts[3]):
            wins_on, loses_on = (tuple(parts[at].split()) for at in (2, 3))
            found.append(Results(Spot(parts[1]), wins_on, loses_on, won[name], lost[name]))
    return sorted(found)


def bar(label: str, bets: Iterable[Results], chance: Fraction | None = None) -> Bar:
    """Return one bar for these results together. By default its chance is that of the first."""
    bets = list(bets)
    won, lost = sum(each.won for each in bets), sum(each.lost for each in bets)
    return Bar(label, won, won + lost, chance or (bets[0].chance if bets else None))


def bet_rows(ledger: Ledger, game: str, title: str) -> Figures:
    """Return a game's figures with the CSV's rows for its bets and banks, and no charts yet."""
    rows = [
        (measure, game, *count)
        for measure in (_WON, _LOST, *returns.MEASURES, FINAL_BANKS)
        for count in sorted(ledger[row_measure(measure, game)].items())
    ]
    return Figures(rows=rows, titles={game: title})
