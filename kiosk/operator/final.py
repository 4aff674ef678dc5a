"""What an operator can do about the final, at any linked cabinet. An action may raise `NotNow`."""

from kiosk.contest import final as finals
from kiosk.core import ScreenContext, ScreenUpdate, _, replace
from kiosk.games import faults
from kiosk.games.registry import installed
from kiosk.storage.changes import put_contest
from kiosk.storage.contest_rows import Final, Guest

_LEAD = 1000
"""The fewest milliseconds by which an operator's version of the final is later than the last.

The host's own versions are each one later than the last, so a host that has been cut off cannot
undo what the operator has done meanwhile.
"""


class NotNow(ValueError):
    """An action does not apply at the moment. The message is translated, and says why."""


def why_not_here(ctx: ScreenContext) -> str:
    """Return why the final cannot be played at this cabinet, in translated words, or ""."""
    if not ctx.contest.standings(ctx.settings):
        return _("No guest has a score yet.")
    if finals.GAME not in installed().plugins or faults.is_off_menu(finals.GAME):
        return _("Party cannot be played at this cabinet.")
    return ""


def close_standings(update: ScreenUpdate) -> None:
    """Close the standings, and call the leaders to this cabinet. Goes under way still count."""
    if not update.contest.final:
        _store(_held_here(Final(closed=update.room_time), update), update)


def open_standings(update: ScreenUpdate) -> None:
    """Open the standings again. Goes since the closing now count, and any title is withdrawn."""
    if update.contest.final:
        _store(Final(), update)


def take_over(update: ScreenUpdate) -> None:
    """Move the final to this cabinet. A match that has started elsewhere is given up."""
    final = _undecided(update)
    moved = Final(closed=final.closed, absent=final.absent, waits=final.waits and not final.started)
    _store(_held_here(moved, update), update)


def replace_absentee(guest: Guest, update: ScreenUpdate) -> None:
    """Give the seat of a guest who is called to the next in line."""
    final = _calling(update)
    if guest.id in (each.guest.id for each in finals.finalists(update.contest, update.settings)):
        _store(replace(final, absent=(*final.absent, guest.id)), update)


def call_again(update: ScreenUpdate) -> None:
    """Start the call afresh, with empty seats and no absentees. A match in progress is given up."""
    _store(replace(_undecided(update), absent=(), players=(), started=False), update)


def stop_waiting(update: ScreenUpdate) -> None:
    """Let the final start without waiting for the goes that were under way at the closing."""
    _store(replace(_calling(update), waits=False), update)


def _held_here(final: Final, ctx: ScreenContext) -> Final:
    if reason := why_not_here(ctx):
        raise NotNow(reason)
    name = ctx.settings.link.name
    return replace(final, host=ctx.cabinet, host_name=name, seats=len(ctx.stations))


def _undecided(ctx: ScreenContext) -> Final:
    if not (final := ctx.contest.final):
        raise NotNow(_("The standings are still open."))
    if final.ranking:
        raise NotNow(_("The final is over."))
    return final


def _calling(ctx: ScreenContext) -> Final:
    if (final := _undecided(ctx)).started:
        raise NotNow(_("The final is being played."))
    return final


def _store(final: Final, update: ScreenUpdate) -> None:
    before = update.contest.final
    at = max(update.room_time, update.contest.latest + 1, before.at + _LEAD if before else 0)
    update.record(put_contest(replace(final, at=at, cabinet=update.cabinet)))
