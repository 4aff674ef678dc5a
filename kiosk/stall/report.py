"""The books as text and as CSV, for `kiosk stats`. It only reads, so the kiosk may be running."""

import csv
import logging
import sqlite3
from collections.abc import Callable, Iterable, Iterator, Mapping
from pathlib import Path
from typing import TextIO

import msgspec

from kiosk.stall import measures
from kiosk.stall.measures import DICE_TOTALS, FAIR, GAMES, MILLISECONDS, PRESSES, PRIZES, ROUNDS
from kiosk.stall.prizes import unclaimed
from kiosk.storage import files, tables
from kiosk.storage.books import Ledger
from kiosk.storage.errors import RecordsError, is_damage, sqlite_code

log = logging.getLogger(__name__)

_BAR = 40
"""The width of the chart's longest bar, in characters."""


GameFigures = Iterable[Callable[[Ledger], measures.Figures]]
"""Each game's `Plugin.figures` function."""


def report(folder: Path, game_settings: GameFigures) -> str:
    """Return this event's books as text, then those of all time. Raises `RecordsError`."""
    events, all_time = _read(folder)
    this_event = _page(f"This event (number {len(events)})", events[-1], game_settings)
    return "\n".join([*this_event, "", *_page("All time", all_time, game_settings)])


def export_csv(folder: Path, game_settings: GameFigures, out: TextIO) -> None:
    """Write one row for each figure of each event. Raises `RecordsError`."""
    events, _ = _read(folder)
    writer = csv.writer(out, lineterminator="\n")
    writer.writerow(["event", "measure", "game", "item", "value"])
    for number, ledger in enumerate(events, 1):
        writer.writerows((number, *row) for row in _rows(ledger, game_settings))


def _read(folder: Path) -> tuple[list[Ledger], Ledger]:
    """Return each event's ledger, oldest first, and the all-time ledger."""
    try:
        if not (folder / files.STORE).exists():
            raise RecordsError("there are none yet. Play a game, or check --data-dir")
        if behind := files.is_behind(folder):
            log.warning("%s has lost its latest writes, so this is from its copy", files.STORE)
        with files.read_only(folder / (files.COPY if behind else files.STORE)) as db:
            books = tables.read_books(db)
            events = [tables.read_books(db, at + 1).event for at in range(books.event_number)]
    except (RecordsError, OSError, sqlite3.Error, msgspec.DecodeError, UnicodeError) as error:
        raise RecordsError(f"The records in {folder} cannot be read: {_why(error)}.") from None
    return events, books.all_time


def _why(error: Exception) -> str:
    """Return why the records cannot be read, with advice for the operator where there is some."""
    if is_damage(error):
        return "they are damaged. Starting the kiosk brings back the last good copy"
    if isinstance(error, PermissionError) or sqlite_code(error) == sqlite3.SQLITE_CANTOPEN:
        return "this user may not open them. Try again with sudo"
    return str(error)


def _page(heading: str, ledger: Ledger, game_settings: GameFigures) -> Iterator[str]:
    """Yield the lines of the report for one ledger."""
    minutes, seconds = divmod(round(ledger[MILLISECONDS].total() / 1000), 60)
    yield from (heading, "=" * len(heading))
    yield _line("Games", ledger[GAMES])
    yield _line("Rounds", ledger[ROUNDS])
    yield f"Time played: {minutes // 60:,} h {minutes % 60} min {seconds} s"
    yield _line("Presses", ledger[PRESSES])
    yield f"Prizes: {ledger[PRIZES].total():,}"
    if waiting := unclaimed(ledger):
        yield f"Unclaimed prizes: {len(waiting):,}"
    yield from (line for figures in game_settings for line in figures(ledger).lines)
    yield from (_line(label, ledger[measure]) for measure, label in measures.LABELS.items())
    for game in sorted(ledger[GAMES]):
        yield _line(f"Endings of {game}", ledger[measures.endings(game)])
    for game in sorted({score.game for score in ledger.scores}):
        yield from ("", f"High scores, {game}")
        for place, score in enumerate(ledger.top(game), 1):
            yield f"{place:4}. {score.initials or '---':3} {score.amount:11,}"
    yield from _chart(ledger[DICE_TOTALS])


def _line(label: str, counts: Mapping[str, int]) -> str:
    """Return a line with the total of these counts, and then each named count in brackets."""
    parts = ", ".join(f"{name} {count:,}" for name, count in sorted(counts.items()) if name)
    return f"{label}: {sum(counts.values()):,}" + (f" ({parts})" if parts else "")


def _chart(totals: Mapping[str, int]) -> Iterator[str]:
    """Yield a bar chart of the dice totals against their fair shares, if there are any throws."""
    if not (throws := sum(totals.values())):
        return
    scale = _BAR / max(max(totals.values()) / throws, *FAIR.values())
    yield from ("", f"Dice totals in {throws:,} throws (| marks the fair share)")
    yield f"{'Total':>5} {'Throws':>9} {'Share':>6} {'Fair':>6}"
    for total, fair in FAIR.items():
        share, mark = totals[total] / throws, round(fair * scale)
        bar = ("#" * round(share * scale)).ljust(mark)
        yield f"{total:>5} {totals[total]:9,} {share:6.1%} {fair:6.1%}  {bar[:mark]}|{bar[mark:]}"


def _rows(ledger: Ledger, game_settings: GameFigures) -> Iterator[measures.CsvRow]:
    """Yield the CSV rows for one event."""
    yield "seconds", "", "", ledger[MILLISECONDS].total() / 1000
    yield "prizes", "", "", ledger[PRIZES].total()
    if waiting := unclaimed(ledger):
        yield "unclaimed prizes", "", "", len(waiting)
    yield from (row for figures in game_settings for row in figures(ledger).rows)
    for measure in (GAMES, ROUNDS):
        yield from ((measure.key, game, "", count) for game, count in ledger[measure].items())
    for game in ledger[GAMES]:
        yield from (("endings", game, *ending) for ending in ledger[measures.endings(game)].items())
    for measure in (PRESSES, *measures.LABELS):
        yield from ((measure.key, "", *count) for count in ledger[measure].items())
    yield from (("dice total", "", total, ledger[DICE_TOTALS][total]) for total in FAIR)
    for game in sorted({score.game for score in ledger.scores}):
        yield from (("high score", game, _as_text(s.initials), s.amount) for s in ledger.top(game))


def _as_text(initials: str) -> str:
    """Return the initials, after an apostrophe unless they are empty or all letters.

    The apostrophe stops a spreadsheet from reading `=A1` as a formula, or `007` as a number.
    """
    return initials if initials.isalpha() or not initials else f"'{initials}"
