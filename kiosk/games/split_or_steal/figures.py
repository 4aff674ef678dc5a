"""What Split or Steal adds to the report: how often people split, and the four outcomes."""

from kiosk.games.api import Figures, Ledger, Measure
from kiosk.games.split_or_steal.play import (
    AGAINST_THE_HOUSE,
    BETWEEN_PEOPLE,
    SPLITS,
    STEALS,
    SplitOrSteal,
)

_MERGED_PICKS = Measure("picks")
"""Where a ledger of merged exports has the picks, which is under the name of their rows."""
_OUTCOMES = ("split-split", "steal-split", "split-steal", "steal-steal")
_CHARTS = (
    (
        BETWEEN_PEOPLE,
        "between two people",
        "If both split, each gains 2. Someone who steals alone gains 2 and the other nothing. If "
        "both steal, each loses 2. People choose, so theory gives no chances here.",
        ("Both split", "Only the first player stole", "Only the second player stole", "Both stole"),
    ),
    (
        AGAINST_THE_HOUSE,
        "against the House",
        "The House is the computer, which keeps to one strategy for a whole game.",
        ("Both split", "Only the player stole", "Only the House stole", "Both stole"),
    ),
)


def figures(ledger: Ledger) -> Figures:
    """Return the share of splits as a line, the outcomes as charts, and both as rows of the CSV."""
    splits = ledger[SPLITS].total() + ledger[_MERGED_PICKS]["split"]
    steals = ledger[STEALS].total() + ledger[_MERGED_PICKS]["steal"]
    picks = splits + steals
    lines = (
        [f"Trust meter: people split in {splits / picks:.0%} of {picks:,} picks"] if picks else []
    )
    rows = [("picks", "", "split", splits), ("picks", "", "steal", steals)]
    for measure in (BETWEEN_PEOPLE, AGAINST_THE_HOUSE):
        if counts := ledger[measure]:
            rows += [(measure.key, "", outcome, counts[outcome]) for outcome in _OUTCOMES]
    found = Figures(lines, rows, titles={SplitOrSteal.NAME: SplitOrSteal.TITLE})
    for measure, who, note, labels in _CHARTS:
        rounds = [ledger[measure][outcome] for outcome in _OUTCOMES]
        bars = ((*each, sum(rounds), None) for each in zip(labels, rounds, strict=True))
        found = found.with_chart(f"{SplitOrSteal.TITLE}: rounds {who}", note, bars)
    return found
