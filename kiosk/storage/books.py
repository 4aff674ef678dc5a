"""The records as screens read them: counts and high scores, for this event and for all time."""

from collections import Counter, defaultdict
from collections.abc import Container, Mapping
from functools import cached_property
from typing import NamedTuple

from msgspec import Struct, json

from kiosk.storage.changes import NOTHING, Changes, Choice, Score

PLACES = 10
"""The length of a high-score table."""


class Measure(NamedTuple):
    """Something that is counted, such as games played. It has a separate count for each name."""

    key: str
    """Its name in the database, which must never change."""
    urgent: bool = False
    """Whether a count is written to the backup copy at once, so that recovery cannot lose it."""

    def add(self, name: str = "", amount: int = 1) -> Changes:
        """Return the change that adds to one of its counts."""
        return Changes(counts={(0, self.key, name): amount}, urgent=self.urgent)


class Ledger(Struct, frozen=True):
    """The counts and scores of one event, or of all time."""

    counts: Mapping[str, Counter[str]]
    scores: tuple[Score, ...]
    """The scores of every game, best first. Of equal scores, the earlier comes first."""

    def __getitem__(self, measure: Measure) -> Counter[str]:
        """Return a measure's counts by name, as in `ledger[GAMES]["craps"]`."""
        return +self.counts.get(measure.key, Counter())

    def top(self, game: str) -> tuple[Score, ...]:
        """Return a game's high-score table."""
        return tuple(score for score in self.scores if score.game == game)[:PLACES]


class Books:
    """All counts and scores in memory: a read-only view of `rows` applied to an empty store."""

    def __init__(self, rows: Changes = NOTHING) -> None:
        self.rows = rows
        self.event_number = rows.new_events + 1

    def after(self, *changes: Changes) -> "Books":
        """Return the books with these changes made."""
        return Books(sum(changes, self.rows))

    @cached_property
    def event(self) -> Ledger:
        """The ledger of the current event."""
        return self._ledger([self.rows.new_events])

    @cached_property
    def all_time(self) -> Ledger:
        """The ledger of all events together."""
        return self._ledger(range(-1, self.event_number))

    @cached_property
    def choices(self) -> Mapping[str, Choice]:
        """The settings chosen in the service menu, by key."""
        return {key: choice for key, choice in self.rows.choices.items() if choice}

    @cached_property
    def controls(self) -> Mapping[str, str]:
        """The USB control that was learned for each button."""
        return json.decode(self.rows.columns.get("controls") or "{}", type=dict[str, str])

    @property
    def checkpoint(self) -> bytes | None:
        """The game in progress, as it was last stored."""
        saved_game = self.rows.columns.get("checkpoint")
        return saved_game if isinstance(saved_game, bytes) else None

    def _ledger(self, events: Container[int]) -> Ledger:
        """Return the totals of these events. In rows read from disk, -1 is all other events."""
        counts = defaultdict[str, Counter[str]](Counter)
        for (event, measure, name), amount in self.rows.counts.items():
            if event in events:
                counts[measure][name] += amount
        scores = (score for event, score in self.rows.scores.values() if event in events)
        return Ledger(dict(counts), tuple(sorted(scores, key=lambda score: -score.amount)))
