"""The `Report`, and reading one from a cabinet's records, even while the kiosk is running."""

import logging
import sqlite3
from collections.abc import Iterator, Mapping, Sequence
from contextlib import contextmanager
from pathlib import Path
from typing import NamedTuple

import msgspec
from msgspec.structs import replace

from kiosk.contest import counted
from kiosk.contest.contest import NO_CONTEST, Contest
from kiosk.reports import csv_names
from kiosk.reports.event_figures import Entry, EventFigures, GameFigures, Row
from kiosk.reports.guest_figures import NO_GUESTS, GuestFigures
from kiosk.resources.phrase import Phrase
from kiosk.settings.schema import Settings
from kiosk.stall import credits, event_time, measures, prizes, tickets
from kiosk.stall.measures import CsvRow, Figures
from kiosk.storage import cabinet, contest_table, files, moves, tables
from kiosk.storage.books import Books, Ledger
from kiosk.storage.cabinet import Identity
from kiosk.storage.contest_rows import ContestRow, Guest, Keyed
from kiosk.storage.errors import RecordsError, is_damage, sqlite_code

log = logging.getLogger(__name__)


class Revision(NamedTuple):
    """Orders the exports of one cabinet: the later export has the greater revision."""

    rebuilds: int = 0
    writes: int = 0


class Part(NamedTuple):
    """One of the exports in a merged report: its cabinet, and its current event."""

    cabinet: str
    event: int
    figures: EventFigures


class Report(NamedTuple):
    """The whole report: every event's figures, from which the text, page and CSV are written."""

    heading: str
    events: Sequence[EventFigures]
    """Each event's figures, oldest first. Merged figures are one event."""
    all_time: EventFigures | None
    cabinets: Mapping[str, Revision]
    """The cabinets that the figures are from, by id."""
    parts: Sequence[Part] = ()
    """The exports that were merged, if any were."""
    moves_in: Path | None = None
    """The data folder, if it has moves for the second CSV."""
    whole: "Report | None" = None
    """The merge with any linked cabinets, for the page and the text. The CSV stays this one's."""
    names: Mapping[str, str] = {}
    """What linked cabinets are called, by id. An export holds no name."""

    def name_of(self, cabinet: str) -> str:
        """Return a cabinet's name, or its id if it has no name that tells it from the others."""
        name = self.names.get(cabinet, "")
        return name if name and [*self.names.values()].count(name) == 1 else cabinet


class _Earlier(NamedTuple):
    """What the disk has of an earlier event: its counts and scores, and its contest's rows."""

    ledger: Ledger
    contest: Sequence[ContestRow]


def read(
    folder: Path,
    figures: GameFigures,
    *,
    exporting: bool = False,
    contest: Contest = NO_CONTEST,
    settings: Settings | None = None,
) -> Report:
    """Return the report of the records in a data folder. Raises `RecordsError`.

    When `exporting`, it has the cabinet's id, which is made if there is none yet. `contest` has any
    linked cabinets' rows, with or without this one's. `settings` says which goes count in the
    current event, which is otherwise as the kiosk last counted them.
    """
    with opened(folder) as db:
        books = tables.read_books(db)
        earlier, has_moves = _earlier_events(db, books), moves.any_kept(db)
    identity = cabinet.identify(folder) if exporting else None
    report = _report(books, earlier, figures, identity, contest, settings)
    return report._replace(moves_in=folder if has_moves else None)


def of_running_kiosk(
    books: Books,
    folder: Path,
    figures: GameFigures,
    *,
    contest: Contest = NO_CONTEST,
    settings: Settings | None = None,
) -> Report:
    """Return the report of a running kiosk's books, including changes that are not on the disk.

    Only the moves, and earlier events' counts, scores and goes, are read from the disk. `contest`
    and `settings` are as in `read`.
    """
    earlier: dict[int, _Earlier] = {}
    has_moves = False
    try:
        with opened(folder) as db:
            earlier, has_moves = _earlier_events(db, books), moves.any_kept(db)
    except RecordsError as error:
        log.warning("The report has only the money and prizes of any earlier events. %s", error)
    report = _report(books, earlier, figures, cabinet.identify(folder), contest, settings)
    return report._replace(moves_in=folder if has_moves else None)


@contextmanager
def opened(folder: Path) -> Iterator[sqlite3.Connection]:
    """Yield a snapshot of the latest records in a folder. Any failure is a `RecordsError`."""
    try:
        if not (folder / files.STORE).exists():
            raise RecordsError("there are none yet. Play a game, or check --data-dir")
        if behind := files.is_behind(folder):
            log.warning("%s has lost its latest writes, so this is from its copy", files.STORE)
        with files.read_only(folder / (files.COPY if behind else files.STORE)) as db:
            yield db
    except (RecordsError, OSError, sqlite3.Error, msgspec.DecodeError, UnicodeError) as error:
        raise RecordsError(f"The records in {folder} cannot be read: {_why(error)}.") from None


def _earlier_events(db: sqlite3.Connection, books: Books) -> dict[int, _Earlier]:
    """Return each event whose counts the books lack, by its number."""
    numbers = (at for at in range(1, books.event_number) if not books.ledger(at).counts)
    return {
        at: _Earlier(tables.read_event(db, at), _of_event(contest_table.read(db, at), at))
        for at in numbers
    }


def _of_event(rows: Keyed, number: int) -> list[ContestRow]:
    """Return the rows of one event, without the lasting ones."""
    return [row for (event, _id), row in rows.items() if event == number - 1]


def _report(
    books: Books,
    earlier: Mapping[int, _Earlier],
    figures: GameFigures,
    identity: Identity | None,
    contest: Contest,
    settings: Settings | None,
) -> Report:
    figures, events, contest = list(figures), [], contest.after(books.contest_rows)
    everyone = NO_CONTEST.after(row for row in contest.rows() if isinstance(row, Guest))
    for number in range(1, books.event_number + 1):
        own = books.ledger(number)
        ledger, rows = earlier.get(number) or (own, _of_event(books.changes.contest, number))
        ledger = replace(ledger, rows=own.rows)
        noted = counted.as_noted(ledger, settings or Settings())
        if number < books.event_number:
            guests = GuestFigures(everyone.after(rows), noted, mergeable=False)
        else:
            guests = GuestFigures(contest, settings or noted)
        events.append(event_figures(ledger, figures, prizes.left_by_name(ledger), guests))
    return Report(
        Phrase("This event (number {number})", number=len(events)),
        events,
        event_figures(books.all_time, figures, prizes_left={}),
        {identity.id: Revision(identity.rebuilds, books.changes.writes)} if identity else {},
    )


def _why(error: Exception) -> str:
    """Return why the records cannot be read, with advice for the operator where there is some."""
    if is_damage(error):
        return "they are damaged. Starting the kiosk brings back the last good copy"
    if isinstance(error, PermissionError) or sqlite_code(error) == sqlite3.SQLITE_CANTOPEN:
        return "this user may not open them. Try again with sudo"
    return str(error)


def figures_for(ledger: Ledger, figures: GameFigures) -> list[Figures]:
    """Return each game's figures for a ledger, with their lines and rows as lists."""
    found = (of_game(ledger) for of_game in figures)
    return [each._replace(lines=list(each.lines), rows=list(each.rows)) for each in found]


def event_figures(
    ledger: Ledger,
    figures: GameFigures,
    prizes_left: Mapping[str, int],
    guests: GuestFigures = NO_GUESTS,
) -> EventFigures:
    """Return the figures of one ledger."""
    own = figures_for(ledger, figures)
    rows = [*_play_rows(ledger, own), *(row for row in _stall_rows(ledger) if row[3])]
    rows += _prize_rows(ledger, prizes_left)
    games = sorted({score.game for score in ledger.scores})
    return EventFigures(
        [Row(measure, game, str(item), value) for measure, game, item, value in rows],
        {
            game: [
                Entry(it.initials, it.amount, "", it.start, it.scaled) for it in ledger.top(game)
            ]
            for game in games
        },
        own,
        guests,
    )


def _play_rows(ledger: Ledger, own: list[Figures]) -> Iterator[CsvRow]:
    """Yield the rows for the games that were played."""
    yield csv_names.SECONDS, "", "", ledger[measures.MILLISECONDS].total() / 1000
    yield csv_names.PRIZES, "", "", ledger[measures.PRIZES].total()
    if waiting := prizes.unclaimed(ledger):
        yield csv_names.UNCLAIMED, "", "", len(waiting)
    yield from (row for figures in own for row in figures.rows)
    for name, measure in ((csv_names.GAMES, measures.GAMES), (csv_names.ROUNDS, measures.ROUNDS)):
        yield from ((name, game, "", count) for game, count in ledger[measure].items())
    for game in ledger[measures.GAMES]:
        yield from (
            (csv_names.ENDINGS, game, *each) for each in ledger[measures.endings(game)].items()
        )
    for measure in (measures.PRESSES, *measures.LABELS):
        yield from ((measure.key, "", *count) for count in ledger[measure].items())
    totals = ledger[measures.DICE_TOTALS]
    yield from ((csv_names.DICE_TOTAL, "", total, totals[total]) for total in measures.FAIR)


def _stall_rows(ledger: Ledger) -> Iterator[CsvRow]:
    """Yield the rows for goes and credits."""
    yield csv_names.RUNNING_SECONDS, "", "", event_time.seconds(ledger)
    for name, measure in (
        (csv_names.GOES, measures.GOES),
        (csv_names.GOES_BY_HOUR, measures.GOES_BY_HOUR),
    ):
        counts = ledger[measure]
        yield from ((name, "", item, counts[item]) for item in sorted(counts, key=int))
    tally = credits.tally(ledger)
    yield csv_names.FREE, "", "", tally.free
    yield csv_names.REFUNDED, "", "", tally.refunded
    yield csv_names.TAKEN_BACK, "", "", tally.taken_back
    yield csv_names.CLEARED, "", "", tally.cleared
    yield csv_names.CLEARED_PULSES, "", "", tally.cleared_pulses
    yield csv_names.FREE_PLAY_PULSES, "", "", tally.free_play_pulses
    for hour, paid in sorted(tally.paid.items()):
        for price, count in sorted(paid.items()):
            yield csv_names.PAID_BY_HOUR, "", f"hour {hour}: {price}", count


def _prize_rows(ledger: Ledger, left: Mapping[str, int]) -> Iterator[CsvRow]:
    """Yield the rows for named prizes, the stock, consolations and tickets."""
    given = prizes.given_by_name(ledger)
    yield from ((csv_names.PRIZES_GIVEN, "", name, count) for name, count in given.items() if name)
    yield from ((csv_names.PRIZES_LEFT, "", name, count) for name, count in left.items())
    if consolations := prizes.consolations(ledger):
        yield csv_names.CONSOLATIONS, "", "", consolations
    counts = zip(csv_names.TICKETS, tickets.tally(ledger), strict=True)
    yield from ((name, "", "", count) for name, count in counts if count)
