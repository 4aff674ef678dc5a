"""Turns this cabinet's records and settings into the parts that it shares."""

import platform
from collections.abc import Collection
from contextlib import suppress
from pathlib import Path
from zlib import crc32

from kiosk.games.registry import game_figures, games_with_scores
from kiosk.protocol.link_format import EXPORT, SCORES, About, printable
from kiosk.reports import linked
from kiosk.web.hub import Hub
from kiosk.web.link.replica import Replica
from kiosk.web.link.token_bucket import TokenBucket

_SERIAL_NUMBER = Path("/sys/firmware/devicetree/base/serial-number")
_EXPORTS_AT_ONCE, _THEN_EVERY = 10, 10.0
_PER_WRITE, _PER_REBUILD = 10**3, 10**13
"""The revisions that are allowed for each write to the store, and for each rebuild of it."""


def source_of(hub: Hub) -> str:
    """Return the name under which the cabinet publishes, or "" if no kiosk has used its folder.

    A copy of the folder has the same id but another name, so neither overwrites the other's rows.
    """
    if not hub.identity:
        return ""
    place = [platform.node().encode()]
    with suppress(OSError):
        place.append(b"%d" % hub.folder.stat().st_ino)
        place.append(_SERIAL_NUMBER.read_bytes())
    return f"{hub.identity.id}_{crc32(b' '.join(place)):08x}"


def about(hub: Hub) -> About:
    """Return what the cabinet says about itself, less who was away."""
    settings = hub.settings
    best, goes = hub.contest.counting(settings)
    return About(printable(settings.link.name), (best, goes))


class OwnParts:
    """Offers the parts to a replica whenever they may have changed."""

    def __init__(self, hub: Hub, replica: Replica, number: int) -> None:
        self._hub, self._replica = hub, replica
        self.number = number
        """As in `EventNotes`."""
        self._books: object = None
        self._rows: object = None
        self._exported: object = None
        self._exports = TokenBucket(_EXPORTS_AT_ONCE, _THEN_EVERY)

    def follow(self, present: Collection[str], now: float) -> None:
        """Offer what has changed. `present` is the other cabinets that are connected."""
        hub, replica, books = self._hub, self._replica, self._hub.books
        if not hub.identity:
            return
        if began := self.number not in (0, books.event_number):
            replica.begin_event(present)
        self.number = books.event_number
        if books is not self._books:
            replica.count_from(
                hub.identity.rebuilds * _PER_REBUILD + books.changes.writes * _PER_WRITE
            )
            if (rows := books.contest_rows) != self._rows:
                replica.offer_rows(rows)
            tables = map(books.event.top, games_with_scores(books.event))
            replica.offer(SCORES, scores=tuple(score for top in tables for score in top))
            self._books, self._rows = books, rows
        replica.offer_about(about(hub))
        due = books is not self._exported and not books.counts_unshown
        if due and (began or self._exports.take(now)):
            replica.offer(EXPORT, export=linked.export(books, hub.identity, game_figures()))
            self._exported = books
