"""Recording guests' goes for the standings."""

from collections.abc import Container, Mapping

from kiosk.core import ScreenUpdate, replace
from kiosk.core.state import State
from kiosk.games.game import Game
from kiosk.games.outcome import Outcome
from kiosk.storage.changes import HIGHEST_SCORE, put_contest
from kiosk.storage.contest_rows import GuestGo
from kiosk.storage.rows import new_id


class Entry(State, frozen=True):
    """A guest's go that has begun. It is saved with its game, so its id outlasts a power cut."""

    id: str
    guest: str
    began: int
    """The room's time at its first throw or reveal."""
    points: int | None = None
    """What has been recorded for it, if anything."""

    @classmethod
    def begin(cls, guest: str, update: ScreenUpdate) -> "Entry":
        return cls(new_id(), guest, update.room_time)


Entries = dict[int, Entry]
"""Entries by their players' numbers."""


def recorded(
    entries: Mapping[int, Entry],
    game: Game,
    outcome: Outcome | None,
    ended: Container[int],
    update: ScreenUpdate,
) -> Entries:
    """Record the points of the players whose goes have `ended`, and withdraw any of the others'.

    Nothing is written for an entry that is up to date.
    """
    after, settings = dict(entries), update.for_game(game.prize_ladder).settings
    for seat, entry in entries.items():
        points = None
        if outcome and seat in ended:
            scored = game.standings_points(seat, outcome, settings)
            points = max(0, min(round(scored), HIGHEST_SCORE))
        if points != entry.points:
            # The room's clock can fall back in a restart, and a later go must still begin later.
            after[seat] = replace(entry, points=points, began=min(entry.began, update.room_time))
            _write(after[seat], game.NAME, settings.table.starting_bank, update)
    return after


def keep_copies(guest_id: str, update: ScreenUpdate) -> None:
    """Store a guest's rows that other cabinets wrote, so that this store can name its goes."""
    rows = update.contest.merged_through(guest_id)
    if foreign := [row for row in rows if row.cabinet != update.cabinet]:
        update.record(put_contest(*foreign))


def _write(entry: Entry, game: str, start: int, update: ScreenUpdate) -> None:
    """Store a go, unless its guest has been forgotten."""
    if not update.contest.guest(entry.guest):
        return
    keep_copies(entry.guest, update)
    update.amend_contest(
        GuestGo(
            id=entry.id,
            guest=entry.guest,
            game=game,
            began=entry.began,
            points=entry.points,
            start=start,
        )
    )
