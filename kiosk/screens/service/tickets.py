"""The service pages for the ticket dispenser: paying what is owed, testing, and writing off."""

from kiosk.core import N_, Screen, ScreenContext, ScreenUpdate, _
from kiosk.core.money import number
from kiosk.operator import actions
from kiosk.operator.notices import TICKET_STOPS
from kiosk.screens.service.page import ConfirmPage, ListPage, Row
from kiosk.stall import tickets


def in_use(ctx: ScreenContext) -> bool:
    """Return whether there is a dispenser, or anything left over from one."""
    return bool(ctx.file_settings.tickets.enable_pin or tickets.owed(ctx.books))


class TicketsPage(ListPage, frozen=True):
    """The tickets that are owed and the state of the dispenser, with the rows that work it."""

    TITLE = N_("Tickets")

    def summary(self, ctx: ScreenContext) -> str:
        owed = tickets.owed(ctx.books)
        return _("Owed: {count}").format(count=number(owed)) if owed else ""

    def note(self, ctx: ScreenContext) -> str:
        if stop := tickets.stopped(ctx.books):
            return _(TICKET_STOPS[stop])
        paid = tickets.tally(ctx.books.event).paid
        return _("Tickets given in this event: {count}").format(count=number(paid))

    def options(self, ctx: ScreenContext) -> list[Row]:
        tally = tickets.tally(ctx.books.event)
        label = _("Stop feeding") if tickets.paying(ctx.books) else _("Feed the tickets owed")
        return [
            Row("pay", label, number(tally.owed)),
            Row("test", _("Feed a test ticket"), _("Fed: {count}").format(count=tally.tested)),
            Row("write-off", _(WriteOff.TITLE)),
        ]

    def choose(self, option: str, update: ScreenUpdate) -> Screen:
        if option == "test":
            actions.feed_test_ticket(update)
        elif option == "write-off":
            actions.hold_tickets(update)
            return WriteOff(parent=self) if tickets.owed(update.books) else self
        elif tickets.paying(update.books):
            actions.hold_tickets(update)
        else:
            actions.pay_tickets(update)
        return self


class WriteOff(ConfirmPage, frozen=True):
    """The confirmation for cancelling the tickets that are owed."""

    TITLE = N_("Write off the tickets owed")

    def note(self, ctx: ScreenContext) -> str:
        text = _("Tickets owed: {count}. Say yes if you gave them by hand, or nobody is waiting.")
        return text.format(count=number(tickets.owed(ctx.books)))

    def confirm(self, update: ScreenUpdate) -> Screen:
        actions.write_off_tickets(update)
        return self.close(update)
