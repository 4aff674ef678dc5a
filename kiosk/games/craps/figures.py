"""What Craps adds to the report: how often each bet won, and what each kind gave back."""

from collections.abc import Callable, Sequence
from fractions import Fraction

from kiosk.games.api import Figures, Ledger, Page, Phrase, Tone
from kiosk.games.craps import spots
from kiosk.games.craps.play import Craps
from kiosk.games.dice import banks_page, returns
from kiosk.games.dice.figures import Results, bar, bet_rows, results

_PASS_WINS, _DONT_WINS = Fraction(244, 495), Fraction(949, 1925)
_LINES: dict[spots.Kind, tuple[str, Fraction]] = {
    "pass": (Phrase("Pass line"), _PASS_WINS),
    "dont-pass": (Phrase("Don’t Pass"), _DONT_WINS),
    "come": (Phrase("Come"), _PASS_WINS),
    "dont-come": (Phrase("Don’t Come"), _DONT_WINS),
}
"""The bets that can last from a first throw to a point, each with its chance over both."""
_GROUPS: tuple[tuple[str, Tone, tuple[spots.Kind, ...]], ...] = (
    (Phrase("Pass and Come"), "blue", ("pass", "come")),
    (Phrase("Against them"), "red", ("dont-pass", "dont-come")),
    (Phrase("Field"), "gold", ("field",)),
    (Phrase("On a number"), "green", ("place", "buy", "lay")),
    (Phrase("Odds"), "blue", ("odds", "come-odds", "dont-come-odds")),
    (Phrase("Long shots"), "pink", ("hard", "one-roll")),
)
"""The kinds of bet that share a column of the class results."""


def figures(ledger: Ledger) -> Figures:
    """Return the charts of each bet's wins, the pages of returns and banks, and the CSV's rows."""
    bets = [bet for bet in results(ledger, Craps.NAME) if bet.spot in spots.KINDS]

    def of(kind: spots.Kind, fits: Callable[[Results], bool] = lambda _: True) -> Sequence[Results]:
        return [bet for bet in bets if spots.KINDS[bet.spot][0] == kind and fits(bet)]

    def on(kind: spots.Kind, point: int | None) -> Sequence[Results]:
        return of(kind, lambda bet: _point(bet) == point)

    whole = [bar(name, of(kind), chance) for kind, (name, chance) in _LINES.items()]
    whole.append(bar(Phrase("Field"), of("field")))
    whole += [bar(Phrase("Place {number}", number=at), on("place", at)) for at in spots.POINTS]
    whole += [
        bar(
            Phrase("Odds against {number}", number=point)
            if laid
            else Phrase("Odds on {number}", number=point),
            (bet for bet in on("odds", point) if ("7" in bet.wins_on) == laid),
        )
        for laid in (False, True)
        for point in spots.POINTS
    ]
    stages = [
        bar(
            Phrase("{name}, point {number}", name=name, number=point)
            if point
            else Phrase("{name}, first throw", name=name),
            on(kind, point),
        )
        for kind, (name, _chance) in _LINES.items()
        for point in (None, *spots.POINTS)
    ]
    game = Phrase(Craps.TITLE)
    return (
        bet_rows(ledger, Craps.NAME, Craps.TITLE)
        .with_chart(
            Phrase("{game}: how often each bet won", game=game),
            Phrase(
                "Only bets that were won or lost are counted. A push, or a bet that was taken "
                "down, is left out. Players who share a throw share its luck."
            ),
            whole,
        )
        .with_chart(
            Phrase("{game}: the same Pass and Come bets, by when they were settled", game=game),
            Phrase(
                "The first throw favours Pass and Come. After it they need their point before a "
                "7, and 7 is always the likelier."
            ),
            stages,
        )
        .with_chart(
            Phrase("{game}: how often the full table’s other bets won", game=game),
            Phrase(
                "The bets that win least often pay most. Come odds that were returned on a "
                "come-out are left out."
            ),
            (
                bar(label, (bet for bet in bets if bet.spot == spot))
                for spot, label in _full_table().items()
            ),
        )
        .with_page(_returns_page(ledger))
        .with_page(banks_page.page(ledger, Craps.NAME, Craps.TITLE))
    )


def _returns_page(ledger: Ledger) -> Page:
    """Return the page of returns, with a column for each group of bets that has been played."""
    bets = []
    for label, tone, kinds in _GROUPS:
        group = (spot for spot, (kind, _number) in spots.KINDS.items() if kind in kinds)
        sums = returns.of(ledger, Craps.NAME, group)
        if kinds[0] in _LINES:  # The records expect what the stage that settled the bet does.
            sums = sums._replace(expected=float(2 * sums.staked * _LINES[kinds[0]][1]))
        bets += [(label, tone, sums)] * bool(sums.staked)
    return returns.page(Craps.NAME, Craps.TITLE, bets)


def _full_table() -> dict[str, str]:
    """Return the label of each spot that only the full table has, apart from Don't Come."""
    on_numbers = {
        "Come odds {number}": spots.COME_ODDS,
        "Don’t Come odds {number}": spots.DONT_COME_ODDS,
        "Buy {number}": spots.BUY,
        "Lay {number}": spots.LAY,
        "Hard {number}": spots.HARD,
    }
    # These are the names on the table, so the screens' catalogue translates them.
    labels: dict[str, str] = {
        spot: Phrase(name, number=number)
        for name, row in on_numbers.items()
        for number, spot in row.items()
    }
    labels |= {spot: spot.replace("-", " ").capitalize() for spot in spots.ONE_ROLL}
    return labels | {"yo": Phrase("Yo")}


def _point(bet: Results) -> int | None:
    """Return the number that was racing against 7 when a bet was settled, if there was one."""
    totals = {*bet.wins_on, *bet.loses_on} - {"7"}
    return int(totals.pop()) if len(totals) == 1 else None
