"""What a winner is told about the tickets that their prize pays."""

from kiosk.core import ScreenContext, _
from kiosk.stall import tickets
from kiosk.stall.prizes import Win, tickets_for


def ticket_advice(win: Win, ctx: ScreenContext, *, claimed: bool) -> str:
    """Return what to do about a prize's tickets, or "" if it pays none."""
    if not (count := tickets_for(win, ctx)):
        return ""
    if not claimed:
        return _("Press Roll for your tickets: {count}").format(count=count)
    owed = min(count, tickets.owed(ctx.books))  # Any more are owed to earlier winners.
    if owed and tickets.stopped(ctx.books):
        return _("Tickets still to come: {count}. Call the attendant.").format(count=owed)
    if owed:
        return _("Here come your tickets: {paid} of {count}").format(paid=count - owed, count=count)
    return _("Take your tickets: {count}").format(count=count)
