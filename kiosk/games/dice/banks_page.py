"""The page of the class results that has every final bank of a dice game."""

from collections import Counter
from fractions import Fraction

from kiosk.resources.phrase import Phrase
from kiosk.stall import final_banks
from kiosk.stall.class_results import Column, Page
from kiosk.storage.books import Ledger

_PARTS = 4
"""How many columns cover the banks below the starting one, and from that to twice as much."""


def page(ledger: Ledger, game: str, title: str) -> Page:
    """Return the histogram of the final banks, around the starting bank that most goes had."""
    goes = final_banks.read(game, ledger)
    starts = Counter[int]()
    for (_bank, start), count in sorted(goes.items()):
        starts[start] += count
    [(usual, _count)] = starts.most_common(1) or [(_PARTS, 0)]
    edges = sorted({-(-usual * part // _PARTS) for part in range(2 * _PARTS + 1)})
    bins = {edge: Counter[int]() for edge in edges}
    for (bank, _start), count in goes.items():
        bins[max(edge for edge in edges if edge <= bank)][bank] += count
    columns = tuple(
        Column(
            _from(edge),
            banks.total(),
            tone="pink" if edge < usual else "green",
            members=tuple(sorted(banks.items())),
        )
        for edge, banks in bins.items()
    )
    total = sum(bank * count for (bank, _start), count in goes.items())
    summary = Phrase(
        "Start: {start:,}. Average finish: {mean:,}. Ahead: {ahead:,} of {goes:,}",
        start=usual,
        mean=round(Fraction(total, goes.total() or 1)),
        ahead=sum(count for (bank, start), count in goes.items() if bank > start),
        goes=goes.total(),
    )
    return Page(
        f"{game} banks",
        Phrase("{game}: how we finished", game=Phrase(title)),
        Phrase("Were the winners clever, or lucky?"),
        summary,
        columns,
        keys=("", Phrase("Players")),
        note=Phrase("Each bar counts those who finished from its number up to the next one."),
    )


def _from(edge: int) -> Phrase:
    """Return a column's label, such as `25+`, which is short even for millions."""
    if edge < 1000:
        return Phrase("{least:g}{unit}+", least=edge, unit="")
    size, unit = (10**6, "M") if edge >= 10**6 else (1000, "k")
    return Phrase("{least:g}{unit}+", least=round(edge / size, 2), unit=unit)
