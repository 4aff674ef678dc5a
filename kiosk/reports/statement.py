"""Reading a cabinet's records into the figures that are reported. The kiosk may be running."""

import logging
import sqlite3
from collections.abc import Iterator, Mapping, Sequence
from contextlib import contextmanager
from pathlib import Path
from typing import NamedTuple

import msgspec
from msgspec.structs import replace

from kiosk.reports import sheet
from kiosk.reports.sheet import Entry, GameFigures, Row, Sheet
from kiosk.stall import credits, event_time, measures, prizes
from kiosk.stall.measures import CsvRow, Figures
from kiosk.storage import cabinet, files, tables
from kiosk.storage.books import Books, Ledger
from kiosk.storage.cabinet import Identity
from kiosk.storage.errors import RecordsError, is_damage, sqlite_code

log = logging.getLogger(__name__)


class Revision(NamedTuple):
    """How far a cabinet's records have got. Of two exports, the later has the greater revision."""

    rebuilds: int = 0
    writes: int = 0


class Part(NamedTuple):
    """One export's share of merged figures: its cabinet, and its current event."""

    cabinet: str
    event: int
    sheet: Sheet


class Statement(NamedTuple):
    """Everything that the text, the web page and the CSV are made from."""

    heading: str
    events: Sequence[Sheet]
    """Each event's figures, oldest first. Merged figures are one event."""
    all_time: Sheet | None
    cabinets: Mapping[str, Revision]
    """The cabinets that the figures are from, by id."""
    parts: Sequence[Part] = ()
    """The exports that were merged, if any were."""


def read(folder: Path, figures: GameFigures, *, exporting: bool = False) -> Statement:
    """Return the figures of the records in a data folder. Raises `RecordsError`.

    When `exporting`, they carry the cabinet's id, which is made if there is none yet.
    """
    with _opened(folder) as db:
        books = tables.read_books(db)
        earlier = _earlier_events(db, books)
    return _statement(books, earlier, figures, cabinet.identify(folder) if exporting else None)


def of_running_kiosk(books: Books, folder: Path, figures: GameFigures) -> Statement:
    """Return the figures of a kiosk's books as they are in memory, written to the disk or not.

    The disk is needed only for the games of events that were over before the books were read.
    """
    earlier = {}
    try:
        with _opened(folder) as db:
            earlier = _earlier_events(db, books)
    except RecordsError as error:
        log.warning("The report has only the money and prizes of any earlier events. %s", error)
    return _statement(books, earlier, figures, cabinet.identify(folder))


@contextmanager
def _opened(folder: Path) -> Iterator[sqlite3.Connection]:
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


def _earlier_events(db: sqlite3.Connection, books: Books) -> dict[int, Ledger]:
    """Return the counts and scores of each event whose counts the books lack, by its number."""
    numbers = (at for at in range(1, books.event_number) if not books.ledger(at).counts)
    return {number: tables.read_event(db, number) for number in numbers}


def _statement(
    books: Books, earlier: Mapping[int, Ledger], figures: GameFigures, identity: Identity | None
) -> Statement:
    figures, sheets = list(figures), []
    for number in range(1, books.event_number + 1):
        ledger = books.ledger(number)
        ledger = replace(earlier.get(number, ledger), rows=ledger.rows)
        sheets.append(_sheet(ledger, figures, prizes.left_by_name(ledger)))
    return Statement(
        f"This event (number {len(sheets)})",
        sheets,
        _sheet(books.all_time, figures, prizes_left={}),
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
    """Return each game's figures for a ledger, in a form that can be read more than once."""
    found = (of_game(ledger) for of_game in figures)
    return [each._replace(lines=list(each.lines), rows=list(each.rows)) for each in found]


def _sheet(ledger: Ledger, figures: GameFigures, prizes_left: Mapping[str, int]) -> Sheet:
    own = figures_for(ledger, figures)
    rows = [*_play_rows(ledger, own), *(row for row in _stall_rows(ledger) if row[3])]
    rows += _prize_rows(ledger, prizes_left)
    games = sorted({score.game for score in ledger.scores})
    return Sheet(
        [Row(measure, game, str(item), value) for measure, game, item, value in rows],
        {game: [Entry(each.initials, each.amount) for each in ledger.top(game)] for game in games},
        own,
    )


def _play_rows(ledger: Ledger, own: list[Figures]) -> Iterator[CsvRow]:
    """Yield the rows for the games that were played."""
    yield sheet.SECONDS, "", "", ledger[measures.MILLISECONDS].total() / 1000
    yield sheet.PRIZES, "", "", ledger[measures.PRIZES].total()
    if waiting := prizes.unclaimed(ledger):
        yield sheet.UNCLAIMED, "", "", len(waiting)
    yield from (row for figures in own for row in figures.rows)
    for name, measure in ((sheet.GAMES, measures.GAMES), (sheet.ROUNDS, measures.ROUNDS)):
        yield from ((name, game, "", count) for game, count in ledger[measure].items())
    for game in ledger[measures.GAMES]:
        yield from ((sheet.ENDINGS, game, *each) for each in ledger[measures.endings(game)].items())
    for measure in (measures.PRESSES, *measures.LABELS):
        yield from ((measure.key, "", *count) for count in ledger[measure].items())
    totals = ledger[measures.DICE_TOTALS]
    yield from ((sheet.DICE_TOTAL, "", total, totals[total]) for total in measures.FAIR)


def _stall_rows(ledger: Ledger) -> Iterator[CsvRow]:
    """Yield the rows for goes and credits."""
    yield sheet.RUNNING_SECONDS, "", "", event_time.seconds(ledger)
    for name, measure in ((sheet.GOES, measures.GOES), (sheet.GOES_BY_HOUR, measures.GOES_BY_HOUR)):
        counts = ledger[measure]
        yield from ((name, "", item, counts[item]) for item in sorted(counts, key=int))
    tally = credits.tally(ledger)
    yield sheet.FREE, "", "", tally.free
    yield sheet.REFUNDED, "", "", tally.refunded
    yield sheet.TAKEN_BACK, "", "", tally.taken_back
    yield sheet.CLEARED, "", "", tally.cleared
    yield sheet.CLEARED_PULSES, "", "", tally.cleared_pulses
    yield sheet.FREE_PLAY_PULSES, "", "", tally.free_play_pulses
    for hour, paid in sorted(tally.paid.items()):
        for price, count in sorted(paid.items()):
            yield sheet.PAID_BY_HOUR, "", f"hour {hour}: {price}", count


def _prize_rows(ledger: Ledger, left: Mapping[str, int]) -> Iterator[CsvRow]:
    """Yield the rows for named prizes, the stock and consolations."""
    given = prizes.given_by_name(ledger)
    yield from ((sheet.PRIZES_GIVEN, "", name, count) for name, count in given.items() if name)
    yield from ((sheet.PRIZES_LEFT, "", name, count) for name, count in left.items())
    if consolations := prizes.consolations(ledger):
        yield sheet.CONSOLATIONS, "", "", consolations
