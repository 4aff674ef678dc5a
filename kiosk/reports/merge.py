"""Adding up the exports of several cabinets into one report."""

import logging
from collections import Counter
from collections.abc import Iterable, Mapping, Sequence
from dataclasses import replace
from decimal import Decimal
from hashlib import sha256
from pathlib import Path
from typing import NamedTuple

from kiosk.reports import csv_file, csv_names, guest_figures
from kiosk.reports.event_figures import Entry, EventFigures, GameFigures, Row
from kiosk.reports.report import Part, Report, Revision, figures_for
from kiosk.resources.phrase import Phrase
from kiosk.stall import measures
from kiosk.stall.measures import Figures, row_measure
from kiosk.storage.books import PLACES, Ledger, ranked
from kiosk.storage.cabinet import id_from
from kiosk.storage.changes import Score
from kiosk.storage.errors import RecordsError

log = logging.getLogger(__name__)

_Rows = list[tuple[str, int, Row]]
"""Rows, each with the cabinet and the event that it is from."""


class _Export(NamedTuple):
    """One file. It has several cabinets if it was itself made by merging."""

    path: Path
    cabinets: dict[str, Revision]
    rows: list[tuple[int, Row]]
    digest: bytes
    """A hash of its figures, which saving it from a spreadsheet does not change."""

    @property
    def name(self) -> str:
        """Its cabinet's id, and how many more cabinets it has."""
        others = len(self.cabinets) - 1
        return min(self.cabinets) + (f" and {others} more" if others else "")

    @property
    def event(self) -> int:
        """The number of its current event."""
        return max(event for event, _row in self.rows)

    @property
    def paid(self) -> list[tuple[int, Row]]:
        """Its rows of paid credits, in order."""
        return sorted(each for each in self.rows if each[1].measure == csv_names.PAID_BY_HOUR)

    def current(self) -> _Rows:
        """Return the rows of its current event."""
        latest = self.event
        return [(self.name, event, row) for event, row in self.rows if event == latest]


def merge(paths: Iterable[Path], figures: GameFigures) -> Report:
    """Add up the current event of each cabinet's latest export. Raises `RecordsError`.

    The order of the paths makes no difference.
    """
    return merge_rows({path: csv_file.read(path) for path in paths}, figures)


def merge_rows(files: Mapping[Path, list[tuple[int, Row]]], figures: GameFigures) -> Report:
    """Do the same for exports that have been read."""
    exports, figures = _latest([_load(*each) for each in files.items()]), list(figures)
    parts = [Part(each.name, each.event, _add_up(each.current(), ())) for each in exports]
    for export, part in zip(exports, parts, strict=True):
        if part.event > 1 and not part.figures.total(csv_names.ROUNDS):
            log.warning("%s: nothing was played in its current event, %d", export.path, part.event)
    cabinets = {name: revision for each in exports for name, revision in each.cabinets.items()}
    current = _add_up([row for each in exports for row in each.current()], figures)
    contest = (item for each in exports for item in _contest_items(each))
    current = replace(current, guests=guest_figures.merged(contest))
    for export, part in zip(exports, parts, strict=True):
        _check_currencies(export.path, part.figures, current)
    all_time = None
    if any(part.event > 1 for part in parts):
        all_time = _add_up([(each.name, *row) for each in exports for row in each.rows], figures)
    heading = Phrase("This event, on {count:,} cabinets", count=len(cabinets))
    if len(cabinets) == 1:
        heading = Phrase("This event, on 1 cabinet")
    return Report(heading, [current], all_time, cabinets, parts)


def _contest_items(export: _Export) -> list[str]:
    """Return the items of the current event's `CONTEST` rows, and warn if they have been lost."""
    rows = [row for _cabinet, _event, row in export.current()]
    items = [row.item for row in rows if row.measure == csv_names.CONTEST]
    if not items and any(row.measure == csv_names.STANDING for row in rows):
        log.warning(
            "%s: its standings are left out, as it has lost its contest rows. "
            "Use the file as the kiosk saved it",
            export.path,
        )
    return items


def _check_currencies(path: Path, own: EventFigures, merged: EventFigures) -> None:
    """Warn if merging changes the currency that a price such as `50c` is counted in."""
    for price, amount in own.prices.amounts.items():
        if amount.currency not in ("", merged.prices.amounts[price].currency):
            log.warning("%s: its price %s is not counted in %s", path, price, amount.currency)


def _load(path: Path, read: list[tuple[int, Row]]) -> _Export:
    """Sort out an export's rows. One that has no id is given one that depends on its figures."""
    rows, writes, rebuilds = [], {}, {}
    for event, row in read:
        if row.measure == csv_names.CABINET:
            writes[row.item] = int(row.value)
        elif row.measure == csv_names.REBUILDS:
            rebuilds[row.item] = int(row.value)
        else:
            rows.append((event, row))
    plain = sorted((event, *row[:3], float(row.value)) for event, row in rows)
    digest = sha256(repr(plain).encode()).digest()
    cabinets = {name: Revision(rebuilds.get(name, 0), count) for name, count in writes.items()}
    if not cabinets:
        log.warning(
            "%s has no cabinet id: it is from an older version, or has lost its last rows. "
            "It counts as a cabinet of its own, and a later export will not replace it",
            path,
        )
    return _Export(path, cabinets or {id_from(digest): Revision()}, rows, digest)


def _latest(exports: list[_Export]) -> list[_Export]:
    """Return each cabinet's latest export, sorted by id. Raises `RecordsError` on a conflict."""
    holders: dict[str, _Export] = {}
    kept = []
    for export in sorted(
        exports,
        key=lambda each: (-len(each.cabinets), max(each.cabinets.values()), each.digest),
        reverse=True,
    ):
        rivals = {name: holders[name] for name in export.cabinets if name in holders}
        other = next(iter(rivals.values()), None)
        if not other:
            kept.append(export)
            holders |= dict.fromkeys(export.cabinets, export)
        elif export.cabinets == other.cabinets and export.paid != other.paid:
            raise RecordsError(
                f"{export.path} and {other.path} are from the same cabinet and equally new, but "
                "their paid credits differ. Leave out the one that is wrong."
            )
        elif all(
            name in rivals and revision <= rivals[name].cabinets[name]
            for name, revision in export.cabinets.items()
        ):
            log.info(
                "%s is left out, as %s is the same cabinet and no older", export.path, other.path
            )
        else:
            raise RecordsError(
                f"{export.path} is itself a merge, and shares a cabinet with {other.path}. "
                "Give each cabinet's own export instead."
            )
    return sorted(kept, key=lambda each: each.name)


def _add_up(rows: _Rows, figures: GameFigures) -> EventFigures:
    """Return figures with the sums of these rows, and the best of their high scores."""
    sums: dict[tuple[str, str, str], Decimal] = {}
    for _cabinet, _event, (measure, game, item, value) in rows:
        if measure not in (csv_names.HIGH_SCORE, csv_names.SCORES_BANK, *csv_names.OF_GUESTS):
            sums[measure, game, item] = sums.get((measure, game, item), 0) + Decimal(value)
    scores = _high_scores(rows)
    summed = [Row(*key, sums[key]) for key in sorted(sums, key=_order)]
    return EventFigures(summed, scores, _game_figures(summed, scores, figures))


def _high_scores(rows: _Rows) -> dict[str, list[Entry]]:
    """Return each game's table, scaled to the largest starting bank."""
    banks = {
        (cabinet, event, row.game): (int(row.value), row.item == csv_names.SCALED)
        for cabinet, event, row in rows
        if row.measure == csv_names.SCORES_BANK
    }
    scores = [
        Score(cabinet, game, int(value), item, *banks.get((cabinet, event, game), (0, False)))
        for cabinet, event, (measure, game, item, value) in rows
        if measure == csv_names.HIGH_SCORE
    ]
    tables: dict[str, list[Entry]] = {}
    for it in ranked(scores):
        entry = Entry(it.initials, it.amount, it.id, it.start, it.scaled)
        tables.setdefault(it.game, []).append(entry)
    return {game: tables[game][:PLACES] for game in sorted(tables)}


def _order(key: tuple[str, str, str]) -> tuple[object, ...]:
    """Return a sorting key for a row, in which item 2 comes before item 10.

    Prizes all have the same key, and so stay as the exports list them, smallest first.
    """
    measure, game, item = key
    if measure in (csv_names.PRIZES_GIVEN, csv_names.PRIZES_LEFT):
        item = ""
    return measure, game, item.zfill(20) if item.isdecimal() else item


def _game_figures(
    rows: Sequence[Row], scores: dict[str, list[Entry]], figures: GameFigures
) -> list[Figures]:
    """Return the games' lines and charts for the summed rows.

    A row that no installed game accounts for is listed as a line, so that it is not lost.
    """
    counts: dict[str, Counter[str]] = {}
    for measure, game, item, value in rows:
        if measure in (csv_names.GAMES, csv_names.ROUNDS):
            game, item = "", game
        counts.setdefault(row_measure(measure, game).key, Counter())[item] += int(value)
    best = [Score("", game, it.amount, it.initials) for game in scores for it in scores[game]]
    ledger = Ledger(counts, ranked(best))

    shared = csv_names.COUNTS | csv_names.DURATIONS | {measure.key for measure in measures.LABELS}
    sums = {row[:3]: row.value for row in rows}
    unused = {key: value for key, value in sums.items() if key[0] not in shared and value}
    found = []
    for own in figures_for(ledger, figures):
        values = {(measure, game, str(item)): value for measure, game, item, value in own.rows}
        if values and all(sums.get(key, 0) == value for key, value in values.items()):
            found.append(own)
            unused = {key: value for key, value in unused.items() if key not in values}
        else:
            found.append(Figures(titles=own.titles))
    lines = [f"{', '.join(filter(None, key))}: {value:,}" for key, value in unused.items()]
    return [*found, Figures(lines)]
