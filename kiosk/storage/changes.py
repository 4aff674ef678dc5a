"""Changes to the records, as rows.

Adding two `Changes` gives the effect of one after the other. The books in memory, the queue for the
disk and the changes that the backup copy lacks are all such sums, and `tables.write` stores the
same rows.
"""

from collections import Counter
from collections.abc import Mapping
from typing import Literal, NamedTuple

from msgspec import Struct, json
from msgspec.structs import replace

from kiosk.storage import contest_rows
from kiosk.storage.contest_rows import ContestRow, Count
from kiosk.storage.rows import Numbered, Row
from kiosk.storage.scaling import scaled

HIGHEST_SCORE = 2**63 - 1
"""SQLite's largest integer. A higher score is stored as this."""
MOST_SCORES = 1000
"""The most scores that one `Changes` holds, which bounds memory while the disk is unavailable."""
MOST_MOVES = 5000
"""The most moves that one `Changes` holds, for the same reason. The latest are kept."""
MOST_RECEIPTS = 500
"""How many of the latest receipts are kept."""

ChoiceValue = bool | int | float | str | tuple[int | str, ...]


class Score(Struct, frozen=True):
    """A player's final score in one game."""

    id: str
    game: str
    amount: int
    initials: str = ""
    start: Count = 0
    """The starting bank that the amount is from, or 0 if it is no bank or that is not known."""
    scaled: bool = False
    """Whether this is a copy that has been scaled from another bank. It is never stored."""

    def scaled_to(self, bank: int) -> "Score":
        """Return the score as it would be from this starting bank."""
        if not bank or self.start in (0, bank):
            return self
        amount = min(scaled(self.amount, self.start, bank), HIGHEST_SCORE)
        return replace(self, amount=amount, start=bank, scaled=True)


class Choice(Struct, frozen=True):
    """A setting chosen in the service menu, and what the settings file said at the time."""

    key: str
    value: ChoiceValue
    in_file: ChoiceValue


class Receipt(NamedTuple):
    """The record that a request from a phone has been handled, so that it is not handled again."""

    number: int
    """Its place among all the receipts, from 1."""
    id: str
    done: bool
    """Whether the request was carried out, and not refused."""
    text: str
    """The answer, unless that could name a guest."""


class Changes(Struct, frozen=True, kw_only=True):
    """Rows to add or replace. Events are numbered from 0, which is the current event."""

    new_events: int = 0
    """The number of events to start."""
    counts: Mapping[tuple[int, str, str], int] = {}
    """Amounts to add, by event, measure and name."""
    removed: frozenset[str] = frozenset()
    """The ids of scores to delete, before `scores` are added."""
    scores: Mapping[str, tuple[int, Score]] = {}
    """Each score with its event, by id, in the order of arrival."""
    rows: Mapping[str, Row] = {}
    """Credits, goes and prizes by id, in the order of arrival.

    In these rows, the current event is number 1.
    """

    moves: tuple[Numbered, ...] = ()
    """Bets and picks to add, in the order of arrival."""

    contest: contest_rows.Keyed = {}
    """Guests, their cards and their goes, to add or replace."""

    phones: tuple[str, ...] | None = None
    """The hashes of all the paired phones' keys, or None to leave them as they are."""
    receipts: tuple[Receipt, ...] = ()
    """Receipts to add, in order."""

    choices: Mapping[str, Choice | None] = {}
    """Service-menu choices, by the setting's key. None deletes the choice."""
    columns: Mapping[Literal["controls", "checkpoint"], str | bytes | None] = {}
    """New values for the one row of the `booth` table."""
    urgent: bool = False
    """Whether these changes count as written only once the backup copy has them too."""

    writes: int = 0
    """The number of `Store.record` calls that are summed here. The total orders two stores."""

    def __add__(self, later: "Changes") -> "Changes":
        counts, scores, shift = dict(self.counts), dict(self.scores), self.new_events
        for (event, measure, name), amount in later.counts.items():
            key = event + shift, measure, name
            counts[key] = counts.get(key, 0) + amount
        for score_id in later.removed:
            scores.pop(score_id, None)
        for score_id, (event, score) in later.scores.items():
            scores[score_id] = scores[score_id][0] if score_id in scores else event + shift, score
        while len(scores) > MOST_SCORES:
            del scores[_least_needed(scores)]
        rows = {row.id: row.shifted(shift) for row in later.rows.values()}
        moves = tuple(move._replace(event=move.event + shift) for move in later.moves)
        return Changes(
            new_events=shift + later.new_events,
            counts=counts,
            removed=self.removed | later.removed,
            scores=scores,
            rows={**self.rows, **rows} if rows else self.rows,
            moves=(self.moves + moves)[-MOST_MOVES:],
            contest=contest_rows.added(self.contest, later.contest, shift),
            phones=self.phones if later.phones is None else later.phones,
            receipts=(self.receipts + later.receipts)[-MOST_RECEIPTS:],
            choices={**self.choices, **later.choices},
            columns={**self.columns, **later.columns},
            urgent=self.urgent or later.urgent,
            writes=self.writes + later.writes,
        )


def _least_needed(scores: dict[str, tuple[int, Score]]) -> str:
    """Return the id of the lowest score in the longest table from one starting bank."""
    newest_first = [((event, it.game, it.start), it) for event, it in reversed(scores.values())]
    lengths = Counter(table for table, _score in newest_first)
    return min(newest_first, key=lambda it: (-lengths[it[0]], it[1].amount))[1].id


NOTHING = Changes()
NEW_EVENT = Changes(new_events=1)
"""The change that starts a new event with an empty ledger. The old event's records remain."""


def put_score(score: Score) -> Changes:
    """Return the change that adds a score, or gives initials to one that is already stored."""
    return Changes(scores={score.id: (0, replace(score, amount=min(score.amount, HIGHEST_SCORE)))})


def remove_score(score_id: str) -> Changes:
    """Return the change that removes a score from every high-score table."""
    return Changes(removed=frozenset([score_id]))


def put_contest(*rows: ContestRow) -> Changes:
    """Return the change that stores rows of the contest as they are, with their own times."""
    return Changes(contest={(None if row.LASTING else 0, row.id): row for row in rows}, urgent=True)


def put_choice(key: str, choice: Choice | None) -> Changes:
    """Return the change that stores a service-menu choice. None reverts to the settings file."""
    return Changes(choices={key: choice})


def put_controls(controls: Mapping[str, str]) -> Changes:
    """Return the change that replaces the whole mapping of the USB encoders."""
    return Changes(columns={"controls": json.encode(controls).decode()})


def put_checkpoint(saved_game: bytes | None) -> Changes:
    """Return the change that stores the game in progress, or None when there is none."""
    return Changes(columns={"checkpoint": saved_game})
