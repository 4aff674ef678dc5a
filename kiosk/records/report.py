"""The books as text and as CSV, for `kiosk stats`. It only reads, so the kiosk may be running."""

import csv
import logging
import sqlite3
from collections.abc import Iterator, Mapping
from pathlib import Path
from typing import TextIO

import msgspec

from kiosk.records import files, tables
from kiosk.records.books import FAIR, Ledger
from kiosk.records.errors import RecordsError
from kiosk.records.faults import is_damage, sqlite_code

log = logging.getLogger(__name__)

_BAR = 40
"""The width of the chart's longest bar."""


def report(folder: Path) -> str:
    """This event's books, then those of all time. Raises `RecordsError`."""
    events, all_time = _read(folder)
    this_event = _page(f"This event (number {len(events)})", events[-1])
    return "\n".join([*this_event, "", *_page("All time", all_time)])


def export_csv(folder: Path, out: TextIO) -> None:
    """One row for each figure of each event. Raises `RecordsError`."""
    events, _ = _read(folder)
    writer = csv.writer(out, lineterminator="\n")
    writer.writerow(["event", "measure", "game", "item", "value"])
    for number, ledger in enumerate(events, 1):
        writer.writerows((number, *row) for row in _rows(ledger))


def _read(folder: Path) -> tuple[list[Ledger], Ledger]:
    try:
        if not (folder / files.STORE).exists():
            raise RecordsError("there are none yet. Play a game, or check --data-dir")
        if (path := files.latest(folder)).name == files.COPY:
            log.warning("%s has lost its latest writes, so this is from its copy", files.STORE)
        with files.reading(path) as db:
            books = tables.read_books(db)
            earlier = [tables.read_ledger(db, event) for event in range(1, books.event_number)]
    except (RecordsError, OSError, sqlite3.Error, msgspec.DecodeError, UnicodeError) as error:
        raise RecordsError(f"The records in {folder} cannot be read: {_why(error)}.") from None
    return [*earlier, books.event], books.all_time


def _why(error: Exception) -> str:
    if is_damage(error):
        return "they are damaged. Starting the kiosk brings back the last good copy"
    if isinstance(error, PermissionError) or sqlite_code(error) == sqlite3.SQLITE_CANTOPEN:
        return "this user may not open them. Try again with sudo"
    return str(error)


def _page(heading: str, ledger: Ledger) -> Iterator[str]:
    minutes, seconds = divmod(round(ledger.seconds), 60)
    yield from (heading, "=" * len(heading))
    yield _line("Games", ledger.games)
    yield _line("Rounds", ledger.rounds)
    yield f"Time played: {minutes // 60:,} h {minutes % 60} min {seconds} s"
    yield _line("Presses", ledger.presses)
    yield f"Prizes: {ledger.prizes:,}"
    if unclaimed := ledger.unclaimed.total():
        yield f"Unclaimed prizes: {unclaimed:,}"
    if picks := ledger.splits + ledger.steals:
        yield f"Trust meter: people split in {ledger.splits / picks:.0%} of {picks:,} picks"
    for game in sorted(ledger.games):
        yield _line(f"Endings of {game}", ledger.endings(game))
    for game in sorted(ledger.scores):
        yield from ("", f"High scores, {game}")
        for place, score in enumerate(ledger.top(game), 1):
            yield f"{place:4}. {score.initials or '---':3} {score.amount:11,}"
    yield from _chart(ledger.totals)


def _line(label: str, counts: Mapping[str, int]) -> str:
    parts = ", ".join(f"{name} {count:,}" for name, count in sorted(counts.items()))
    return f"{label}: {sum(counts.values()):,}" + (f" ({parts})" if parts else "")


def _chart(totals: Mapping[int, int]) -> Iterator[str]:
    if not (throws := sum(totals.values())):
        return
    scale = _BAR / max(max(totals.values()) / throws, *FAIR.values())
    yield from ("", f"Dice totals in {throws:,} throws (| marks the fair share)")
    yield f"{'Total':>5} {'Throws':>9} {'Share':>6} {'Fair':>6}"
    for total, fair in FAIR.items():
        share, mark = totals[total] / throws, round(fair * scale)
        bar = ("#" * round(share * scale)).ljust(mark)
        yield f"{total:5} {totals[total]:9,} {share:6.1%} {fair:6.1%}  {bar[:mark]}|{bar[mark:]}"


def _rows(ledger: Ledger) -> Iterator[tuple[str, str, object, float]]:
    yield "seconds", "", "", ledger.seconds
    yield "prizes", "", "", ledger.prizes
    if unclaimed := ledger.unclaimed.total():
        yield "unclaimed prizes", "", "", unclaimed
    yield "picks", "", "split", ledger.splits
    yield "picks", "", "steal", ledger.steals
    for measure, by_game in (("games", ledger.games), ("rounds", ledger.rounds)):
        yield from ((measure, game, "", count) for game, count in by_game.items())
    for game in ledger.games:
        yield from (("endings", game, *ending) for ending in ledger.endings(game).items())
    yield from (("presses", "", *presses) for presses in ledger.presses.items())
    yield from (("dice total", "", *total) for total in ledger.totals.items())
    for game in ledger.scores:
        for score in ledger.top(game):
            yield "high score", game, _as_text(score.initials), score.amount


def _as_text(initials: str) -> str:
    """An apostrophe stops a spreadsheet from reading `=A1` as a formula, or `007` as a number."""
    return initials if initials.isalpha() or not initials else f"'{initials}"
