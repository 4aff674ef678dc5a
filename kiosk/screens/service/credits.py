"""The service page for adding a credit, taking one back, and clearing part of one."""

from kiosk.core import N_, Screen, ScreenContext, ScreenUpdate, _
from kiosk.core.money import number
from kiosk.operator import actions
from kiosk.screens.service.page import ListPage, Row
from kiosk.stall import credits
from kiosk.storage.rows import FREE


def any_waiting(ctx: ScreenContext) -> bool:
    """Return whether a credit, or part of one, is waiting."""
    return bool(ctx.books.waiting or credits.pulses_waiting(ctx.books))


def in_words(count: int, ctx: ScreenContext) -> str:
    """Return a number of credits, and whether part of another is waiting."""
    part = credits.pulses_waiting(ctx.books)
    return _("{count}, and part of one").format(count=number(count)) if part else number(count)


def _part_of_a_credit(ctx: ScreenContext) -> str:
    """Return the pulses that do not yet make a credit, in words, or "" if there are none."""
    if not (pulses := credits.pulses_waiting(ctx.books)):
        return ""
    return _("{count} of {needed} pulses").format(count=pulses, needed=ctx.settings.credits.pulses)


class CreditsPage(ListPage, frozen=True):
    """The credits that are waiting to be played, with the rows that change them."""

    TITLE = N_("Credits")

    def summary(self, ctx: ScreenContext) -> str:
        return number(credits.available(ctx))

    def note(self, ctx: ScreenContext) -> str:
        waiting = in_words(credits.available(ctx), ctx)
        return _("Waiting to be played: {count}").format(count=waiting)

    def options(self, ctx: ScreenContext) -> list[Row]:
        price, part = ctx.settings.credits.price, _part_of_a_credit(ctx)
        adding = [
            Row("add-paid", _("Add a paid credit"), price),
            Row("add-free", _("Add a free credit")),
        ]
        return [
            *adding * bool(price),
            Row("take-back", _("Take a credit back"), self._next_to_take_back(ctx)),
            *[Row("clear-part", _("Clear part of a credit"), part)] * bool(part),
        ]

    def _next_to_take_back(self, ctx: ScreenContext) -> str:
        """Return that credit's price, which is the money to hand back, and any earlier event."""
        if not (credit := credits.next_to_take_back(ctx.books)):
            return ""
        price = _("Free") if credit.price == FREE else credit.price
        event = _("Event {number}").format(number=credit.event)
        return price if credit.event == ctx.books.event_number else f"{price} • {event}"

    def choose(self, option: str, update: ScreenUpdate) -> Screen:
        if option == "take-back":
            actions.take_credit_back(update)
        elif option == "clear-part":
            actions.clear_part_of_a_credit(update)
        else:
            actions.add_credit(update, paid=option == "add-paid")
        return self
