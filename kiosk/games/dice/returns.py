"""What a dice game's bets took in and gave back, and the page that sets this against theory."""

from collections.abc import Callable, Iterable, Mapping
from fractions import Fraction
from typing import NamedTuple

from kiosk.games.dice.rules import Decision, Spot
from kiosk.resources.phrase import Phrase
from kiosk.stall.class_results import Column, Page, Tone
from kiosk.stall.measures import row_measure
from kiosk.storage.books import Ledger
from kiosk.storage.changes import Changes

MEASURES = "staked", "returned", "thousandths expected back"
"""Their names in the CSV. Each is counted by spot."""
_LARGEST_STAKE = 10**9
"""A larger stake is left out, so that the sums always fit the store."""


class Returns(NamedTuple):
    """The sums of some bets that were won or lost. What comes back includes the stake."""

    staked: int = 0
    returned: float = 0
    expected: float = 0


def changes(game: str, bet: Decision, expected_profit: Fraction) -> list[Changes]:
    """Return the changes that add a bet that has been won or lost to the sums."""
    if bet.stake > _LARGEST_STAKE:
        return []
    amounts = bet.stake, bet.stake + bet.won, round(1000 * (bet.stake + expected_profit))
    named = zip(MEASURES, amounts, strict=True)
    return [row_measure(name, game).add(bet.spot, amount) for name, amount in named if amount]


def of(ledger: Ledger, game: str, spots: Iterable[Spot]) -> Returns:
    """Return the sums of the bets on these spots together."""
    spots = list(spots)
    counts = (ledger[row_measure(name, game)] for name in MEASURES)
    staked, returned, thousandths = (sum(each[spot] for spot in spots) for each in counts)
    return Returns(staked, returned, thousandths / 1000)


def page(
    game: str,
    title: str,
    bets: Iterable[tuple[str, Tone, Returns]],
    with_throws: Callable[[Mapping[int, int]], Page] | None = None,
) -> Page:
    """Return the page for these bets, each with its label."""
    columns = tuple(
        Column(label, sums.returned, sums.expected if sums.staked else None, tone, sums.staked)
        for label, tone, sums in bets
    )
    staked = sum(column.base or 0 for column in columns) or 1
    return Page(
        f"{game} bets",
        Phrase("{game}: what came back", game=Phrase(title)),
        Phrase("Does any choice win in the long run?"),
        Phrase(
            "For every 100 put in, {returned:,.0f} came back. Expected: {expected:,.0f}",
            returned=100 * sum(column.value for column in columns) / staked,
            expected=100 * sum(column.expected or 0 for column in columns) / staked,
        ),
        columns,
        unit="amount",
        keys=(Phrase("Put in"), Phrase("Came back")),
        note=Phrase(
            "What came back includes what was put in. The expected value is what the same choices "
            "would give back on average, over very many throws."
        ),
        with_throws=with_throws,
    )
