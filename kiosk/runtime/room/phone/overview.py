"""Works out the `Overview` that the operator's page shows."""

from collections import Counter

from kiosk.core import ScreenContext
from kiosk.core.files import Picture
from kiosk.flow.manager import ScreenManager
from kiosk.games.game import player
from kiosk.games.registry import title_of
from kiosk.operator.notices import TROUBLES, notices
from kiosk.operator.pictures.prizes import matched
from kiosk.protocol.overview import LastSale, Overview, PictureSlot, ShownPicture, Stock, Unclaimed
from kiosk.protocol.requests import SetPrizes, SetUp
from kiosk.resources.language import _
from kiosk.runtime.room.phone import pictures, stall
from kiosk.settings.prizes import as_list, sizes
from kiosk.stall import credits, pacing, prizes, take_back
from kiosk.stall.measures import GOES
from kiosk.stall.takings import PriceList
from kiosk.storage.books import Books
from kiosk.storage.rows import CONSOLATION

_LATEST = 5
"""How many of the prizes that were given are listed."""


def at_rest(manager: ScreenManager, ctx: ScreenContext) -> bool:
    """Return whether any game is waiting for a press, and so has no die or reveal still to show."""
    if not (session := manager.session) or session.game.outcome:
        return True
    return session.at_rest(ctx) and not ctx.writing


def last_receipt(books: Books) -> int:
    """Return the number of the latest receipt, or 0 if there is none."""
    return books.changes.receipts[-1].number if books.changes.receipts else 0


def overview(manager: ScreenManager, ctx: ScreenContext) -> Overview:
    """Return the stall as it is now."""
    settings, ledger, shown = ctx.settings, ctx.books.event, ctx.files.pictures
    table, listed = settings.prizes, sizes(settings.prizes)
    left, won = prizes.left(listed, ledger), prizes.won(listed, ledger)
    copies = {size: copy.name for size, copy in matched(shown.prizes, table).copies.items()}
    refund = take_back.last_sale(ctx.books)
    offered = len(pacing.on_offer(settings, ledger, by_marks=True))
    typed_names = (*as_list(table.name), *[""] * len(listed))
    return Overview(
        receipts=last_receipt(ctx.books),
        at_rest=at_rest(manager, ctx),
        takings=_takings(ctx),
        goes=ledger[GOES].total(),
        credits=credits.available(ctx),
        on_sale=stall.on_sale(ctx),
        last_sale=LastSale(refund.taken[0].id, len(refund.taken), refund.money) if refund else None,
        notices=_notices(ctx),
        stock=tuple(
            Stock(it.name, prizes.title(it.name), left[at], left[at] + won[at], copies.get(at, ""))
            for at, it in enumerate(listed)
        ),
        unclaimed=tuple(
            Unclaimed(
                row.id,
                prizes.title(row.name),
                player(row.seat) if row.seat else "",
                title_of(row.game),
                copies.get(prizes.Win.of(row).size_now(ctx), ""),
            )
            for row in stall.left_behind(manager, ctx)
        ),
        given=tuple((it.number, prizes.title(it.name)) for it in prizes.latest(ledger, _LATEST)),
        on_course=offered >= sum(map(bool, left)) if table.hours and any(left) else None,
        set_up=SetUp(
            settings.booth.title,
            settings.credits.price,
            settings.credits.bundle,
            settings.link.name,
        ),
        prizes=SetPrizes(
            tuple(zip(typed_names, (it.stock for it in listed), strict=False)), table.consolation
        ),
        guests=settings.guests.enabled,
        logo=_shown(shown.logo, ctx) if shown.logo else None,
        slides=tuple(_shown(each, ctx) for each in shown.slides),
        prize_pictures=_prize_pictures(ctx),
    )


def _takings(ctx: ScreenContext) -> str:
    """Return the event's takings, or "" if no price is an amount of money."""
    paid = Counter[str]()
    for of_hour in credits.tally(ctx.books.event).paid.values():
        paid.update(of_hour)
    paid = paid or Counter({ctx.settings.credits.price: 0})
    return " + ".join(map(str, PriceList(paid).takings(paid)))


def _notices(ctx: ScreenContext) -> tuple[tuple[str, tuple[str, ...]], ...]:
    found = [(notice.title, notice.shown) for notice in notices(ctx)]
    if ctx.trouble:
        found.insert(0, (unsaved(TROUBLES[ctx.trouble]), ()))
    return tuple(found)


def unsaved(reason: str) -> str:
    """Return the warning that the records are not being saved, for this untranslated reason."""
    return _("The records are not being saved: {reason}.").format(reason=_(reason))


def _shown(picture: Picture, ctx: ScreenContext) -> ShownPicture:
    loaded = picture.name in ctx.files.pictures.loaded_names and not picture.tie
    return ShownPicture(picture.name, picture.copy.name, loaded)


def _prize_pictures(ctx: ScreenContext) -> tuple[PictureSlot, ...]:
    table = ctx.settings.prizes
    titles = {at: prizes.title(size.name) for at, size in enumerate(sizes(table))}
    if table.consolation:
        titles[CONSOLATION] = table.consolation
    found = ((size, title, pictures.of_prize(size, ctx)) for size, title in titles.items())
    return tuple(
        PictureSlot(size, title, _shown(own[-1], ctx) if own else None)
        for size, title, own in found
    )
