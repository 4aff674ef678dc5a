"""The report of a linked cabinet, which covers the whole event, and its export for the others."""

import csv
import logging
from dataclasses import replace
from pathlib import Path

from kiosk.contest.contest import NO_CONTEST
from kiosk.protocol import link_cache
from kiosk.protocol.link_format import ABOUT, EXPORT, Message, cabinet_of, printable
from kiosk.protocol.paths import link_folder
from kiosk.reports import csv_file, merge, report
from kiosk.reports.event_figures import EventFigures, GameFigures
from kiosk.reports.report import Report, Revision, event_figures
from kiosk.settings.room import LinkSettings
from kiosk.settings.schema import Settings
from kiosk.stall import prizes
from kiosk.storage import cabinet, tables
from kiosk.storage.books import Books
from kiosk.storage.cabinet import Identity
from kiosk.storage.errors import RecordsError

log = logging.getLogger(__name__)


def export(books: Books, identity: Identity, figures: GameFigures) -> str:
    """Return the CSV of the current event, without the guests, for the other cabinets."""
    current = event_figures(books.event, figures, prizes.left_by_name(books.event))
    revision = Revision(identity.rebuilds, books.changes.writes)
    return _csv(current, books.event_number, identity.id, revision)


def _csv(current: EventFigures, number: int, name: str, revision: Revision) -> str:
    events = [*[EventFigures([], {})] * (number - 1), EventFigures(current.rows, current.scores)]
    return csv_file.write(Report("", events, None, {name: revision}))


def with_others(
    own: Report, folder: Path, link: LinkSettings | None, figures: GameFigures
) -> Report:
    """Return a cabinet's report with its `whole`, if the cache has other cabinets' exports.

    `link` is as in `link_cache.current`.
    """
    number, identity = len(own.events), cabinet.stored(folder)
    messages = _latest_last(folder, link, number, EXPORT)
    texts = {cabinet_of(message.source): message.export for message in messages if message.export}
    if not identity or not texts.keys() - {identity.id}:
        return own
    texts[identity.id] = _csv(own.events[-1], number, identity.id, Revision())
    exports = {}
    for name, text in texts.items():
        try:
            exports[Path(name)] = csv_file.parse(text.encode(errors="replace"))
        except (ValueError, csv.Error) as error:
            log.warning("The figures of cabinet %s cannot be merged: %s", name, error)
    if Path(identity.id) not in exports:
        return own
    try:
        whole = merge.merge_rows(exports, figures)
    except RecordsError as error:
        log.warning("The report leaves out the other cabinets. %s", error)
        return own
    current = replace(whole.events[-1], guests=own.events[-1].guests)
    abouts = _latest_last(folder, link, number, ABOUT)
    names = {cabinet_of(it.source): it.about.name for it in abouts if it.about}
    if link:
        names[identity.id] = printable(link.name)
    return own._replace(whole=whole._replace(events=[current], all_time=None, names=names))


def _latest_last(folder: Path, link: LinkSettings | None, number: int, part: str) -> list[Message]:
    """Return the cache's current messages of one part, in the order of their revisions."""
    return sorted(link_cache.current(folder, link, number, part), key=lambda it: it.revision)


def read(
    folder: Path, figures: GameFigures, *, exporting: bool, settings: Settings | None
) -> Report:
    """Return `report.read`'s report, with what the cache has of the other cabinets."""
    link, contest = settings.link if settings else None, NO_CONTEST
    if link_folder(folder).exists():
        with report.opened(folder) as db:
            number = tables.read_books(db).event_number
        contest = link_cache.load(folder, link, number).sources.contest
    own = report.read(folder, figures, exporting=exporting, contest=contest, settings=settings)
    return with_others(own, folder, link, figures)
