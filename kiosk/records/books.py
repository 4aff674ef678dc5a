"""The books as the screens read them: running counts and the best scores, held in memory."""

from collections import Counter
from collections.abc import Iterable, Mapping

from msgspec import Struct, json
from msgspec.structs import replace

from kiosk.records.changes import Change, Count
from kiosk.records.entries import Choice, Mapped, NewEvent, Score, Unchoose, Unscore, Win

FAIR = {total: (6 - abs(total - 7)) / 36 for total in range(2, 13)}
"""The share of throws that fair dice give each total."""
PLACES = 10
"""The length of a high-score table."""
RESERVE = 50
"""Scores held for each table, so that the next best moves up at once when one is removed."""


class Ledger(Struct, frozen=True):
    """The figures for one event, or for all time."""

    counts: Mapping[str, Mapping[str, int]] = {}
    """By measure, then by name."""
    scores: Mapping[str, tuple[Score, ...]] = {}
    """By game, best first."""

    @property
    def games(self) -> Counter[str]:
        return self._count("games")

    @property
    def rounds(self) -> Counter[str]:
        return self._count("rounds")

    @property
    def seconds(self) -> float:
        return self._count("milliseconds").total() / 1000

    @property
    def presses(self) -> Counter[str]:
        return self._count("presses")

    @property
    def totals(self) -> dict[int, int]:
        thrown = self._count("totals")
        return {total: thrown[str(total)] for total in FAIR}

    @property
    def splits(self) -> int:
        return self._count("splits").total()

    @property
    def steals(self) -> int:
        return self._count("steals").total()

    @property
    def prizes(self) -> int:
        return self._count("prizes").total()

    @property
    def unclaimed(self) -> Counter[Win]:
        """The prizes that have been won, and neither given nor released."""
        held = +self._count("unclaimed")
        return Counter({json.decode(win, type=Win): count for win, count in held.items()})

    def endings(self, game: str) -> Counter[str]:
        return self._count(f"endings of {game}")

    def top(self, game: str) -> tuple[Score, ...]:
        """The high-score table. Of equal scores, the earlier comes first."""
        return self.scores.get(game, ())[:PLACES]

    def _count(self, measure: str) -> Counter[str]:
        return Counter(self.counts.get(measure))

    def _holds(self, score: Score) -> bool:
        return any(held.id == score.id for held in self.scores.get(score.game, ()))

    def _adding(self, count: Count) -> "Ledger":
        names = dict(self.counts.get(count.measure, {}))
        names[count.name] = names.get(count.name, 0) + count.amount
        counts = {**self.counts, count.measure: {name: n for name, n in names.items() if n}}
        return Ledger({measure: names for measure, names in counts.items() if names}, self.scores)

    def _ranking(self, score: Score) -> "Ledger":
        ranked = sorted((*self.scores.get(score.game, ()), score), key=lambda held: -held.amount)
        return Ledger(self.counts, {**self.scores, score.game: tuple(ranked[:RESERVE])})

    def _signing(self, score: Score) -> "Ledger":
        if not self._holds(score):
            return self
        signed = tuple(
            replace(held, initials=score.initials) if held.id == score.id else held
            for held in self.scores[score.game]
        )
        return Ledger(self.counts, {**self.scores, score.game: signed})

    def _removing(self, gone: Unscore) -> "Ledger":
        left = {
            game: rest
            for game, scores in self.scores.items()
            if (rest := tuple(held for held in scores if held.id != gone.id))
        }
        return Ledger(self.counts, left)


class Books(Struct, frozen=True):
    """`Books()` is empty."""

    event_number: int = 1
    event: Ledger = Ledger()
    all_time: Ledger = Ledger()
    choices: Mapping[str, Choice] = {}
    controls: Mapping[str, str] = {}

    def after(self, changes: Iterable[Change]) -> "Books":
        books = self
        for change in changes:
            books = books._after(change)
        return books

    def _after(self, change: Change) -> "Books":
        ledgers = self.event, self.all_time
        match change:
            case Count():
                return self._with(ledger._adding(change) for ledger in ledgers)
            case Score() if any(ledger._holds(change) for ledger in ledgers):
                return self._with(ledger._signing(change) for ledger in ledgers)
            case Score():
                return self._with(ledger._ranking(change) for ledger in ledgers)
            case Unscore():
                return self._with(ledger._removing(change) for ledger in ledgers)
            case NewEvent():
                return replace(self, event_number=self.event_number + 1, event=Ledger())
            case Choice(key):
                return replace(self, choices={**self.choices, key: change})
            case Unchoose(key):
                return replace(self, choices={k: v for k, v in self.choices.items() if k != key})
            case Mapped(controls):
                return replace(self, controls=dict(controls))
        return self

    def _with(self, ledgers: Iterable[Ledger]) -> "Books":
        event, all_time = ledgers
        return replace(self, event=event, all_time=all_time)
