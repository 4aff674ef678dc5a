"""What a guest needs from their next go to move up the standings."""

from collections.abc import Sequence
from typing import NamedTuple

from kiosk.contest.standings import Counting, Standing
from kiosk.storage.scaling import scaled


class Goal(NamedTuple):
    """A guest's next go."""

    go: int
    """Its number, from 1."""
    beat: int
    """The score that it must exceed to pass the `rival` or, without one, to add any points."""
    rival: Standing | None
    """The nearest guest who is ahead or level. There is none for a guest who leads alone."""


def standing_of(guest_id: str, standings: Sequence[Standing]) -> Standing | None:
    """Return the row of the guest with this id, if they have had a go."""
    return next((row for row in standings if row.guest.id == guest_id), None)


def goal(
    own: Standing | None, standings: Sequence[Standing], counting: Counting, bank: int
) -> Goal | None:
    """Return the goal of the guest with this row in a go from this bank, if they have one left."""
    points, best, had = (own.points, own.best, own.goes) if own else (0, (), 0)
    if had >= counting.goes:
        return None
    kept = sum(best[: counting.best - 1])  # Once there are enough, the worst makes way.
    rivals = (row for row in reversed(standings) if row is not own and row.points >= points)
    rival = next(rivals, None)
    beat = (rival.points if rival else points) - kept
    return Goal(had + 1, scaled(beat, standings[0].bank if standings else 0, bank), rival)
