"""What Split or Steal adds to the report and the class results."""

import re
from collections import Counter

from kiosk.games.api import (
    ButtonKind,
    Column,
    Figures,
    Ledger,
    Measure,
    Page,
    Phrase,
    Tone,
    signed,
)
from kiosk.games.split_or_steal import rules
from kiosk.games.split_or_steal.counts import (
    AGAINST_THE_HOUSE,
    BETWEEN_PEOPLE,
    BY_ROUND,
    GAME,
    LAST_ROUND,
    OTHER_PAYOFFS,
    SPLITS,
    STEALS,
)
from kiosk.games.split_or_steal.match import BUTTONS
from kiosk.games.split_or_steal.rules import CLASSIC, Payoffs

_TITLE = "Split or Steal"
_PAYOFFS = re.compile("pay-offs" + r" (-?\d{1,9})" * 4)
_MERGED_PICKS = Measure("picks")
"""Where a ledger of merged exports has the picks, which is under the name of their rows."""
_OUTCOMES: dict[rules.Round, Tone] = {
    ("split", "split"): "blue",
    ("steal", "split"): "gold",
    ("split", "steal"): "gold",
    ("steal", "steal"): "red",
}


def figures(ledger: Ledger) -> Figures:
    """Return the share of splits, in all and by round, and the four outcomes."""
    splits = ledger[SPLITS].total() + ledger[_MERGED_PICKS]["split"]
    steals = ledger[STEALS].total() + ledger[_MERGED_PICKS]["steal"]
    lines = []
    if picks := splits + steals:
        fields = {"share": splits / picks, "picks": picks}
        lines = [Phrase("Trust meter: people split in {share:.0%} of {picks:,} picks", **fields)]
    rows = [("picks", "", "split", splits), ("picks", "", "steal", steals)]
    for measure in (BETWEEN_PEOPLE, AGAINST_THE_HOUSE):
        if counts := ledger[measure]:
            rows += [(measure.key, "", name, counts[name]) for name in map("-".join, _OUTCOMES)]
    for measure in (*BY_ROUND.values(), OTHER_PAYOFFS):
        rows += [(measure.key, "", *count) for count in sorted(ledger[measure].items())]
    game = Phrase(_TITLE)
    between = _outcomes(
        ledger[BETWEEN_PEOPLE],
        Phrase("Only the first player stole"),
        Phrase("Only the second player stole"),
    )
    against = _outcomes(
        ledger[AGAINST_THE_HOUSE], Phrase("Only the player stole"), Phrase("Only the House stole")
    )
    chosen = Phrase("People choose, so theory gives no chances here.")
    strategy = Phrase("The House is the computer, which keeps to one strategy for a whole game.")
    found = Figures(lines, rows, titles={GAME: _TITLE}).with_page(_by_round(ledger))
    for name, columns, title, heading, note in (
        (
            "outcomes",
            between,
            Phrase("{game}: rounds between two people", game=game),
            Phrase("The four outcomes"),
            chosen,
        ),
        (
            "house",
            against,
            Phrase("{game}: rounds against the House", game=game),
            Phrase("Against the House"),
            strategy,
        ),
    ):
        rounds = round(sum(column.value for column in columns))
        bars = ((column.label, round(column.value), rounds, None) for column in columns)
        found = found.with_chart(title, _joined(_payoff_note(ledger), note), bars)
        question = Phrase("What is best for you? And for both?")
        summary = Phrase(
            "Both split in {times:,} of {rounds:,} rounds", times=columns[0].value, rounds=rounds
        )
        found = found.with_page(Page(f"{GAME} {name}", heading, question, summary, columns))
    return found


def _outcomes(counts: Counter[str], first: str, second: str) -> tuple[Column, ...]:
    """Return a column for each outcome, given the labels of those with one steal."""
    labels = Phrase("Both split"), first, second, Phrase("Both stole")
    columns = []
    for label, (picks, tone) in zip(labels, _OUTCOMES.items(), strict=True):
        buttons: tuple[ButtonKind, ...] = BUTTONS[picks[0]], BUTTONS[picks[1]]
        columns.append(Column(label, counts["-".join(picks)], tone=tone, buttons=buttons))
    return tuple(columns)


def _by_round(ledger: Ledger) -> Page:
    """Return the page with the share of people's picks in each round that were splits."""
    splits = ledger[BY_ROUND["split"]]
    picks = splits + ledger[BY_ROUND["steal"]]
    columns = tuple(
        Column(
            name + "+" * (name == str(LAST_ROUND)),
            100 * splits[name] / picks[name],
            detail=Phrase("{times:,} of {tries:,}", times=splits[name], tries=picks[name]),
        )
        for name in map(str, range(1, LAST_ROUND + 1))
        if picks[name]
    )
    fields = {"share": splits.total() / (picks.total() or 1), "picks": picks.total()}
    return Page(
        f"{GAME} rounds",
        Phrase("How often we split, by round"),
        Phrase("Did we trust each other more, or less?"),
        Phrase("We split in {share:.0%} of {picks:,} picks", **fields),
        columns,
        unit="percent",
        keys=("", Phrase("Splits")),
        note=Phrase("Later rounds have fewer picks, as some matches have ended by then."),
    )


def _payoff_note(ledger: Ledger) -> str:
    """Return a sentence on each set of pay-offs in the ledger, with its rounds if not all."""
    found = filter(None, map(_PAYOFFS.fullmatch, others := ledger[OTHER_PAYOFFS]))
    played = Counter({Payoffs(*map(int, each.groups())): others[each[0]] for each in found})
    rounds = ledger[BETWEEN_PEOPLE].total() + ledger[AGAINST_THE_HOUSE].total()
    played[CLASSIC] = rounds - played.total()
    note = ""
    for payoffs, count in sorted((+played).items()):
        points = {name: signed(gain) for name, gain in payoffs._asdict().items()}
        sentence: str = Phrase(
            "If both split, each gets {split}. Someone who steals alone gets {steal}, and the "
            "other {robbed}. If both steal, each gets {clash}.",
            **points,
        )
        if count < rounds:
            sentence = _joined(sentence, Phrase("(Rounds: {count:,}.)", count=count))
        note = _joined(note, sentence)
    return note


def _joined(first: str, second: str) -> str:
    return Phrase("{first} {second}", first=first, second=second) if first else second
