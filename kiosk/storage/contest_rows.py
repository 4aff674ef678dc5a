"""The rows of the guests' contest, which linked cabinets share.

Any cabinet may write a row again. Of the rows with one id, that with the greatest `order` counts,
so cabinets that have the same rows agree, in whatever order the rows arrived.
"""

from collections.abc import Mapping
from typing import Annotated, ClassVar

from msgspec import Meta, Struct

LONGEST_NAME = 40
"""The most characters in a guest's name."""

Id = Annotated[str, Meta(max_length=64)]
Count = Annotated[int, Meta(ge=0, le=2**63 - 1)]
RoomTime = Annotated[int, Meta(ge=0, le=2**53)]
"""Milliseconds on a clock that each cabinet puts forward to the latest row that it has seen."""


class _Row(Struct, frozen=True, kw_only=True, gc=False, omit_defaults=True):
    """The fields that every row has. Each kind's `tag` is stored, and so must never change."""

    LASTING: ClassVar[bool] = False
    """Whether the row is kept for later events."""

    id: Id
    at: RoomTime = 0
    """When it was written."""
    cabinet: Id = ""
    """The id of the cabinet that wrote it."""

    @property
    def order(self) -> tuple[int, str]:
        return self.at, self.cabinet


class Guest(_Row, frozen=True, kw_only=True, tag="guest"):
    """Someone who plays under their name."""

    LASTING = True

    name: Annotated[str, Meta(max_length=LONGEST_NAME)]
    hidden: bool = False
    """Whether the operator has taken them out of the standings, and their name off every screen."""
    same_as: Id = ""
    """The id of the guest that they have been merged into."""
    to_ask: bool = False
    """Whether an unknown card enrolled them under a stand-in name, and they have not been asked."""


class Card(_Row, frozen=True, kw_only=True, tag="card"):
    """A fob or a badge. Its id is a hash of its number, which is not stored."""

    LASTING = True

    guest: Id


class GuestGo(_Row, frozen=True, kw_only=True, tag="go"):
    """What a guest scored in one go."""

    guest: Id
    game: Id
    began: RoomTime
    points: Count | None
    """None if the result has been withdrawn, as when a cash-out is taken back."""
    leftover: bool = False
    """Whether its guest has been given a prize that was left over."""
    start: Count = 0
    """The starting bank that its points are from, or 0 if that is not known."""


class Scoring(_Row, frozen=True, kw_only=True, tag="scoring"):
    """The operator's choice of which goes count. It overrides the settings at every cabinet."""

    id: Id = "scoring"
    best: Annotated[int, Meta(ge=1, le=100)]
    goes: Annotated[int, Meta(ge=1, le=100)]


class Final(_Row, frozen=True, kw_only=True, tag="final"):
    """The closing of the standings, and the final that follows it."""

    id: Id = "final"
    closed: RoomTime = 0
    """When the standings were closed, or 0 if they are open again. Later goes do not count."""
    host: Id = ""
    """The id of the cabinet at which the final is played."""
    host_name: Annotated[str, Meta(max_length=20)] = ""
    """That cabinet's name, if it has one."""
    seats: Annotated[int, Meta(ge=0, le=4)] = 0
    waits: bool = True
    """Whether the call waits for the goes that were under way at the closing."""
    absent: tuple[Id, ...] = ()
    """The guests who were called and did not come, in the order in which they were replaced."""
    players: Annotated[tuple[Id, ...], Meta(max_length=4)] = ()
    """The guest who has taken each seat, from the first, or "" for a seat that is empty."""
    started: bool = False
    stars: Annotated[tuple[Count, ...], Meta(max_length=4)] = ()
    """The stars with which each seat ended the match, cats included. A leaver has none."""
    ranking: Annotated[tuple[Annotated[int, Meta(ge=1, le=4)], ...], Meta(max_length=4)] = ()
    """The guests' seats, best first, once the match has been decided."""
    crowning: bool = False
    """Whether it has been decided, and its cabinet has yet to name the champion."""


class StillPlaying(_Row, frozen=True, kw_only=True, tag="playing"):
    """The guests at one cabinet whose goes began before the closing, and have not ended."""

    closed: RoomTime
    """The time of that closing."""
    guests: Annotated[tuple[Id, ...], Meta(max_length=4)] = ()


class Forgetting(_Row, frozen=True, kw_only=True, tag="forgetting"):
    """The operator's order to delete what these cabinets have written about guests so far."""

    cabinets: tuple[Id, ...]
    goes: tuple[Id, ...] = ()
    """The ids of later goes to delete, which a cabinet recorded before it heard of the order."""

    def covers(self, row: "ContestRow") -> bool:
        """Return whether it deletes this row."""
        if isinstance(row, Forgetting | Scoring):
            return False
        return (row.at <= self.at and row.cabinet in self.cabinets) or row.id in self.goes


ContestRow = Guest | Card | GuestGo | Scoring | Final | StillPlaying | Forgetting
Keyed = Mapping[tuple[int | None, str], ContestRow]
"""Rows by their event and id. The event counts as in `Changes`, and is None for a lasting row."""


def forgettings(rows: Keyed) -> list[Forgetting]:
    """Return the `Forgetting`s among the rows, of any event."""
    return [row for row in rows.values() if isinstance(row, Forgetting)]


def added(earlier: Keyed, later: Keyed, shift: int) -> Keyed:
    """Return the rows after the later ones, whose events are `shift` further on, are written."""
    if not later:
        return earlier
    rows = dict(earlier)
    for (event, row_id), row in later.items():
        if isinstance(row, Forgetting):
            rows = {key: each for key, each in rows.items() if not row.covers(each)}
        rows[None if event is None else event + shift, row_id] = row
    return rows
