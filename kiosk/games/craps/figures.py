"""What Craps adds to the report: how often each bet won, by its kind and its number."""

from collections.abc import Callable, Sequence
from fractions import Fraction

from kiosk.games.api import Figures, Ledger
from kiosk.games.craps import spots
from kiosk.games.craps.play import Craps
from kiosk.games.dice.figures import Results, bar, bet_rows, results

_PASS_WINS, _DONT_WINS = Fraction(244, 495), Fraction(949, 1925)
_LINES: dict[spots.Kind, tuple[str, Fraction]] = {
    "pass": ("Pass line", _PASS_WINS),
    "dont-pass": ("Don’t Pass", _DONT_WINS),
    "come": ("Come", _PASS_WINS),
    "dont-come": ("Don’t Come", _DONT_WINS),
}
"""The bets that can last from a first throw to a point, each with its chance over both."""
_ON_NUMBERS = {
    "Come odds": spots.COME_ODDS,
    "Don’t Come odds": spots.DONT_COME_ODDS,
    "Buy": spots.BUY,
    "Lay": spots.LAY,
    "Hard": spots.HARD,
}
_FULL_TABLE = {
    spot: f"{name} {number}" for name, row in _ON_NUMBERS.items() for number, spot in row.items()
} | {spot: spot.replace("-", " ").capitalize() for spot in spots.ONE_ROLL}
"""The label of each of the full table's own spots, apart from Don't Come."""


def figures(ledger: Ledger) -> Figures:
    """Return the charts of each bet's wins, and their rows of the CSV."""
    bets = [bet for bet in results(ledger, Craps.NAME) if bet.spot in spots.KINDS]

    def of(kind: spots.Kind, fits: Callable[[Results], bool] = lambda _: True) -> Sequence[Results]:
        return [bet for bet in bets if spots.KINDS[bet.spot][0] == kind and fits(bet)]

    def on(kind: spots.Kind, point: int | None) -> Sequence[Results]:
        return of(kind, lambda bet: _point(bet) == point)

    whole = [bar(name, of(kind), chance) for kind, (name, chance) in _LINES.items()]
    whole.append(bar("Field", of("field")))
    whole += [bar(f"Place {point}", on("place", point)) for point in spots.POINTS]
    whole += [
        bar(
            f"Odds {side} {point}",
            (bet for bet in on("odds", point) if ("7" in bet.wins_on) == laid),
        )
        for side, laid in (("on", False), ("against", True))
        for point in spots.POINTS
    ]
    stages = [
        bar(f"{name}, point {point}" if point else f"{name}, first throw", on(kind, point))
        for kind, (name, _chance) in _LINES.items()
        for point in (None, *spots.POINTS)
    ]
    return (
        bet_rows(ledger, Craps.NAME, Craps.TITLE)
        .with_chart(
            f"{Craps.TITLE}: how often each bet won",
            "Only bets that were won or lost are counted. A push, or a bet that was taken down, "
            "is left out. Players who share a throw share its luck.",
            whole,
        )
        .with_chart(
            f"{Craps.TITLE}: the same Pass and Come bets, by when they were settled",
            "The first throw favours Pass and Come. After it they need their point before a 7, "
            "and 7 is always the likelier.",
            stages,
        )
        .with_chart(
            f"{Craps.TITLE}: how often the full table’s other bets won",
            "The bets that win least often pay most. Come odds that were returned on a come-out "
            "are left out.",
            (
                bar(label, (bet for bet in bets if bet.spot == spot))
                for spot, label in _FULL_TABLE.items()
            ),
        )
    )


def _point(bet: Results) -> int | None:
    """Return the number that was racing against 7 when a bet was settled, if there was one."""
    totals = {*bet.wins_on, *bet.loses_on} - {"7"}
    return int(totals.pop()) if len(totals) == 1 else None
