"""Selling, undoing a sale, handing a prize over, and restocking."""

from collections import Counter

from kiosk.core import ROLL, ScreenContext, ScreenUpdate, _
from kiosk.core.buttons import BUNDLE, CREDIT
from kiosk.core.money import number
from kiosk.flow.manager import ScreenManager
from kiosk.operator import actions
from kiosk.operator.notices import TROUBLES
from kiosk.protocol.requests import HandOver, Restock, Sell, StallAction, UndoSale
from kiosk.runtime.room.phone.reply import Refused, Reply
from kiosk.screens.prize.screen import PrizeScreen
from kiosk.screens.rules.open_table import OpenTable
from kiosk.settings import bundle
from kiosk.settings.prizes import sizes
from kiosk.stall import prizes, take_back
from kiosk.stall.prizes import Win
from kiosk.storage.rows import Prize


def carry_out(action: StallAction, manager: ScreenManager, update: ScreenUpdate) -> Reply:
    """Do what is asked, or raise `Refused`."""
    match action:
        case Sell():
            return _sell(action, manager, update)
        case UndoSale():
            return _undo(action, manager, update)
        case HandOver():
            return _hand_over(action, manager, update)
        case Restock():
            return _restock(action, update)


def on_sale(ctx: ScreenContext) -> tuple[Sell, ...]:
    """Return the sale of one go, and that of any bundle. Free play has neither."""
    table = ctx.settings.credits
    if offer := bundle.on_sale(table):
        return Sell(table.price), Sell(offer.price, offer.goes)
    return (Sell(table.price),) if table.price else ()


def _sell(sale: Sell, manager: ScreenManager, update: ScreenUpdate) -> Reply:
    if sale not in on_sale(update):
        raise Refused(_("Not sold: the prices have changed."))
    if manager.testing_payments:
        raise Refused(_("Not sold: the wiring test is open at the cabinet."))
    if update.trouble and update.trouble != "overlay":
        raise Refused(_("Not sold: {reason}.").format(reason=_(TROUBLES[update.trouble])))
    manager.pay([CREDIT if sale.goes == 1 else BUNDLE], update)
    text = _("Sold 1 go for {price}.") if sale.goes == 1 else _("Sold {count} goes for {price}.")
    return Reply(text.format(count=sale.goes, price=sale.price))


def _undo(undo: UndoSale, manager: ScreenManager, update: ScreenUpdate) -> Reply:
    refund = take_back.last_sale(update.books)
    if not refund or undo.credit not in (credit.id for credit in refund.taken):
        raise Refused(_("Not undone: that sale has been played, or is no longer the last."))
    actions.give_refund(refund, update)
    if isinstance(manager.screen, OpenTable):  # Dice that are being shaken are no longer paid for.
        manager.show(manager.screen.drop(ROLL), update)
    return Reply(_("Undone. Hand back {money}.").format(money=refund.money))


def left_behind(manager: ScreenManager, ctx: ScreenContext) -> list[Prize]:
    """Return the unclaimed prizes, less those that their winners can still claim at the cabinet."""
    claimable = Counter(manager.flow.wins)
    if isinstance(screen := manager.in_progress, PrizeScreen) and screen.phase == "offered":
        claimable[screen.win] += 1
    if session := manager.session:
        ladder = session.game.prize_ladder
        claimable.update(session.rewards.wins if session.rewards else ladder.kept if ladder else ())
    rows = []
    for row in reversed(ctx.books.event.rows.prizes):
        if row.state == "unclaimed":
            claimable[Win.of(row)] -= 1
            rows += [row] * (claimable[Win.of(row)] < 0)
    return rows[::-1]


def _hand_over(action: HandOver, manager: ScreenManager, update: ScreenUpdate) -> Reply:
    row = next((row for row in left_behind(manager, update) if row.id == action.prize), None)
    if not row:
        raise Refused(_("That prize has already been dealt with."))
    if action.release:
        actions.release(Win.of(row), update, row.id)
        return Reply(_("It is back in stock."))
    given = actions.hand_over(Win.of(row), update, row.id)
    return Reply(_("Prize number {number}").format(number=given))


def _restock(action: Restock, update: ScreenUpdate) -> Reply:
    listed = sizes(update.settings.prizes)
    if action.size >= len(listed) or listed[action.size].name != action.name:
        raise Refused(_("The list of prizes has changed. Try again."))
    actions.restock(action.size, action.count, update)
    left = number(prizes.left(listed, update.books.event)[action.size])
    return Reply(_("{prize}: {left} left.").format(prize=prizes.title(action.name), left=left))
