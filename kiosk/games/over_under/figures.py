"""What Over/Under Seven adds to the report and the class results: how each bet did."""

from collections.abc import Mapping
from functools import partial

from kiosk.games.api import Figures, Ledger, Page, Phrase, Tone
from kiosk.games.dice import banks_page, returns
from kiosk.games.dice.figures import WAYS, bar, bet_rows, results
from kiosk.games.dice.returns import Returns
from kiosk.games.dice.rules import Spot
from kiosk.games.over_under import rules
from kiosk.games.over_under.play import NAMES, OverUnder

_TONES: dict[Spot, Tone] = {rules.UNDER: "red", rules.SEVEN: "gold", rules.OVER: "blue"}


def figures(ledger: Ledger) -> Figures:
    """Return the chart of each bet's wins, the pages of returns and banks, and the CSV's rows."""
    bets = results(ledger, OverUnder.NAME)
    sums = {spot: returns.of(ledger, OverUnder.NAME, [spot]) for spot in NAMES}
    return (
        bet_rows(ledger, OverUnder.NAME, OverUnder.TITLE)
        .with_chart(
            Phrase("{game}: how often each bet won", game=Phrase(OverUnder.TITLE)),
            Phrase(
                "Of the 36 ways that two dice fall, 15 are under seven, 6 are seven and 15 are "
                "over."
            ),
            (bar(name, (bet for bet in bets if bet.spot == spot)) for spot, name in NAMES.items()),
        )
        .with_page(_returns_page(sums, {}))
        .with_page(banks_page.page(ledger, OverUnder.NAME, OverUnder.TITLE))
    )


def _returns_page(sums: Mapping[Spot, Returns], simulated: Mapping[int, int]) -> Page:
    """Return the page of returns. Each simulated throw stakes 1 on each spot that has had a bet."""
    bets = []
    for spot, real in sums.items():
        throws = sum(simulated.values()) if real.staked else 0
        rate = real.expected / (real.staked or 1)
        winning = [total for total in WAYS if rules.winner(total) == spot]
        # The records give what a win returned at the time, which the settings may no longer.
        returned = rate * 36 / sum(WAYS[total] for total in winning)
        wins = sum(simulated.get(total, 0) for total in winning)
        both = Returns(
            real.staked + throws,
            real.returned + round(wins * round(returned, 1)),
            real.expected + throws * rate,
        )
        bets.append((NAMES[spot], _TONES[spot], both))
    return returns.page(OverUnder.NAME, OverUnder.TITLE, bets, partial(_returns_page, sums))
