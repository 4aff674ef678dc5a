"""The dice totals against theory, as the report's chart and as a page of the class results."""

from collections import Counter
from collections.abc import Mapping
from fractions import Fraction

from kiosk.resources.phrase import Phrase
from kiosk.stall.class_results import Column, Page
from kiosk.stall.measures import WAYS, Bar, Chart


def chart(totals: Counter[str]) -> Chart:
    """Return the chart of these counts of throws, by total."""
    throws = sum(totals[str(total)] for total in WAYS)
    bars = (
        Bar(str(total), totals[str(total)], throws, Fraction(ways, 36))
        for total, ways in WAYS.items()
    )
    note = Phrase(
        "Two dice can fall in 36 ways. Six of them make 7, and only one makes 2. The more "
        "throws there are, the closer each share tends to come to its mark."
    )
    return Chart(Phrase("Dice totals in {throws:,} throws", throws=throws), note, tuple(bars))


def page(totals: Counter[str]) -> Page:
    """Return the page for the same counts. With none, it has the marks for 36 throws."""
    bars = chart(totals).bars
    throws, sevens = bars[0].tries, totals["7"]
    columns = tuple(
        Column(
            bar.label,
            bar.times,
            float((throws or 36) * (bar.chance or 0)),
            "red" if total < 7 else "blue" if total > 7 else "gold",
        )
        for total, bar in zip(WAYS, bars, strict=True)
    )

    def with_throws(simulated: Mapping[int, int]) -> Page:
        return page(totals + Counter({str(total): count for total, count in simulated.items()}))

    if not throws:
        title, question = Phrase("No throws yet"), Phrase("Will our throws match the lines?")
        summary = Phrase("Play a dice game, and your throws will show here")
        return Page("totals", title, question, summary, columns, with_throws=with_throws)
    title = Phrase("Our {throws:,} throws", throws=throws)
    question = Phrase("Why is seven the tallest?")
    if sum(bar.times >= sevens for bar in bars) > 1:
        question = Phrase("Should seven be the tallest?")
    summary = Phrase(
        "Sevens: {share:.1%}. Expected: {chance:.1%}", share=sevens / throws, chance=WAYS[7] / 36
    )
    title = Phrase("Our first throw") if throws == 1 else title
    return Page("totals", title, question, summary, columns, with_throws=with_throws)
