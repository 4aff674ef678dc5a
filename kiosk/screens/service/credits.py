"""The service page for adding credits, taking them back, and clearing part of one."""

from kiosk.core import N_, Screen, ScreenContext, ScreenUpdate, _
from kiosk.core.money import number
from kiosk.operator import actions
from kiosk.screens.service.page import ListPage, Row
from kiosk.settings.bundle import on_sale
from kiosk.stall import credits, take_back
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


def _to_hand_back(refund: take_back.Refund | None, ctx: ScreenContext) -> str:
    """Return the money to hand back, and the event that it was paid in if that is over."""
    if not refund:
        return ""
    money, paid_in = _("Free") if refund.money == FREE else refund.money, refund.taken[0].event
    event = _("Event {number}").format(number=paid_in)
    return money if paid_in == ctx.books.event_number else f"{money} • {event}"


class CreditsPage(ListPage, frozen=True):
    """The credits that are waiting to be played, with the rows that change them."""

    TITLE = N_("Credits")

    def summary(self, ctx: ScreenContext) -> str:
        return number(credits.available(ctx))

    def note(self, ctx: ScreenContext) -> str:
        waiting = in_words(credits.available(ctx), ctx)
        text = _("Waiting to be played: {count}").format(count=waiting)
        refund = take_back.next_refund(ctx.books)
        if refund and refund.of and self.item(ctx).id == "take-back":
            rule = _("This is from {bundle}. The rest cost {price} each, up to the bundle’s price.")
            return f"{text}. {rule.format(bundle=refund.of.shown, price=refund.taken[0].single)}"
        return text

    def options(self, ctx: ScreenContext) -> list[Row]:
        price, offer = ctx.settings.credits.price, on_sale(ctx.settings.credits)
        rows = [Row("add-paid", _("Add a paid credit"), price)] * bool(price)
        if offer:
            rows.append(Row("add-bundle", _("Sell a bundle"), offer.shown))
        rows += [Row("add-free", _("Add a free credit"))] * bool(price)
        one, rest = (take_back.next_refund(ctx.books, whole_bundle=it) for it in (False, True))
        rows.append(Row("take-back", _("Take a credit back"), _to_hand_back(one, ctx)))
        if rest and len(rest.taken) > 1:
            label = _("Take back {count} of a bundle").format(count=len(rest.taken))
            rows.append(Row("take-back-bundle", label, _to_hand_back(rest, ctx)))
        if part := _part_of_a_credit(ctx):
            rows.append(Row("clear-part", _("Clear part of a credit"), part))
        return rows

    def choose(self, option: str, update: ScreenUpdate) -> Screen:
        if option == "take-back":
            actions.take_credit_back(update)
        elif option == "take-back-bundle":
            actions.take_credit_back(update, whole_bundle=True)
            return self.on_row("back", update)  # Another row may have taken this one's place.
        elif option == "add-bundle":
            actions.sell_bundle(update)
        elif option == "clear-part":
            actions.clear_part_of_a_credit(update)
        else:
            actions.add_credit(update, paid=option == "add-paid")
        return self
