"""What the cabinet that holds the final records about it, as it goes along."""

from collections.abc import Iterable

from kiosk.contest.final import Finalist
from kiosk.core import ScreenContext, ScreenUpdate, replace
from kiosk.storage.changes import put_contest
from kiosk.storage.contest_rows import Final


def held_here(ctx: ScreenContext) -> Final | None:
    """Return the final, if it is to be played at this cabinet and has not been decided."""
    final = ctx.contest.final
    return final if final and final.host == ctx.cabinet and not final.ranking else None


def store(final: Final, update: ScreenUpdate) -> None:
    """Record a changed final, dated just after the version that it was made from.

    So whatever the operator has done since at another cabinet, such as taking the final over,
    still counts when a host that was cut off is linked again.
    """
    update.record(put_contest(replace(final, at=final.at + 1, cabinet=update.cabinet)))


def with_players(final: Final, seated: Iterable[Finalist]) -> Final:
    """Return the final with only these guests in their seats."""
    ids = {each.seat: each.guest.id for each in seated}
    return replace(final, players=tuple(ids.get(seat + 1, "") for seat in range(final.seats)))
