"""What Split or Steal adds to the report: how often people split, and the four outcomes."""

from kiosk.games.api import Figures, Ledger, Measure, Phrase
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


def figures(ledger: Ledger) -> Figures:
    """Return the share of splits as a line, the outcomes as charts, and both as rows of the CSV."""
    splits = ledger[SPLITS].total() + ledger[_MERGED_PICKS]["split"]
    steals = ledger[STEALS].total() + ledger[_MERGED_PICKS]["steal"]
    lines = []
    if picks := splits + steals:
        fields = {"share": splits / picks, "picks": picks}
        lines = [Phrase("Trust meter: people split in {share:.0%} of {picks:,} picks", **fields)]
    rows = [("picks", "", "split", splits), ("picks", "", "steal", steals)]
    for measure in (BETWEEN_PEOPLE, AGAINST_THE_HOUSE):
        if counts := ledger[measure]:
            rows += [(measure.key, "", outcome, counts[outcome]) for outcome in _OUTCOMES]
    found = Figures(lines, rows, titles={SplitOrSteal.NAME: SplitOrSteal.TITLE})
    game = Phrase(SplitOrSteal.TITLE)

    def bars(measure: Measure, first: str, second: str) -> list[tuple[str, int, int, None]]:
        labels = Phrase("Both split"), first, second, Phrase("Both stole")
        rounds = [ledger[measure][outcome] for outcome in _OUTCOMES]
        return [(*each, sum(rounds), None) for each in zip(labels, rounds, strict=True)]

    return found.with_chart(
        Phrase("{game}: rounds between two people", game=game),
        Phrase(
            "If both split, each gains 2. Someone who steals alone gains 2 and the other nothing. "
            "If both steal, each loses 2. People choose, so theory gives no chances here."
        ),
        bars(
            BETWEEN_PEOPLE,
            Phrase("Only the first player stole"),
            Phrase("Only the second player stole"),
        ),
    ).with_chart(
        Phrase("{game}: rounds against the House", game=game),
        Phrase("The House is the computer, which keeps to one strategy for a whole game."),
        bars(AGAINST_THE_HOUSE, Phrase("Only the player stole"), Phrase("Only the House stole")),
    )
