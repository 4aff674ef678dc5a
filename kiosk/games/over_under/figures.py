"""What Over/Under Seven adds to the report: how often each bet won."""

from kiosk.games.api import Figures, Ledger, Phrase
from kiosk.games.dice.figures import bar, bet_rows, results
from kiosk.games.over_under.play import NAMES, OverUnder


def figures(ledger: Ledger) -> Figures:
    """Return the chart of each bet's wins, and its rows of the CSV."""
    bets = results(ledger, OverUnder.NAME)
    return bet_rows(ledger, OverUnder.NAME, OverUnder.TITLE).with_chart(
        Phrase("{game}: how often each bet won", game=Phrase(OverUnder.TITLE)),
        Phrase(
            "Of the 36 ways that two dice fall, 15 are under seven, 6 are seven and 15 are over."
        ),
        (bar(name, (bet for bet in bets if bet.spot == spot)) for spot, name in NAMES.items()),
    )
