"""Credits: adding and clearing them. `goes` spends and returns them, and `take_back` undoes them.

A credit's row keeps the event, hour and price of its payment, so whatever later happens to it
changes only that event's takings. The credits of a bundle share all three.
"""

from collections import Counter
from collections.abc import Sequence
from fractions import Fraction
from typing import NamedTuple

from kiosk.core import Context, ScreenContext, ScreenUpdate, Update, replace
from kiosk.settings import bundle
from kiosk.settings.bundle import Bundle
from kiosk.settings.schema import CreditSettings
from kiosk.stall import event_time
from kiosk.storage.books import Books, Ledger, Measure
from kiosk.storage.rows import FREE, TOWARDS_A_BUNDLE, Credit, new_id

_PULSES = Measure("coin pulses", urgent=True)
"""Pulses from the coin acceptor that do not yet make a credit. They outlast an event."""

_CLEARED_PULSES = Measure("cleared pulses", urgent=True)
_FREE_PLAY_PULSES = Measure("pulses in free play", urgent=True)


class Tally(NamedTuple):
    """An event's credits. Those that were taken back are left out of `paid` and `free`."""

    paid: dict[int, Counter[str]]
    """The number paid at each price, by the hour of the event."""

    free: int
    refunded: int
    taken_back: int
    """Those taken back during the event, whichever event they were added in."""

    cleared: int
    cleared_pulses: int
    free_play_pulses: int


def tally(ledger: Ledger) -> Tally:
    """Return the credits in a ledger."""
    rows, added, closed = ledger.rows, Counter[tuple[int, str]](), Counter[str]()
    for credit in rows.credits:
        if rows.event in (None, credit.event) and credit.state != "taken back":
            added[credit.hour, credit.price] += credit.count
        if rows.event in (None, credit.closed):
            closed[credit.state] += credit.count
    paid: dict[int, Counter[str]] = {}
    for (hour, price), count in added.items():
        if count and price != FREE:
            paid.setdefault(hour, Counter())[price] = count
    given_back = (go for go in rows.goes if go.state == "given back")
    return Tally(
        paid,
        free=sum(count for (_hour, price), count in added.items() if price == FREE),
        refunded=sum(go.count for go in given_back if go.price is not None),
        taken_back=closed["taken back"],
        cleared=closed["cleared"],
        cleared_pulses=ledger[_CLEARED_PULSES].total(),
        free_play_pulses=ledger[_FREE_PLAY_PULSES].total(),
    )


def available(ctx: ScreenContext) -> int:
    """Return the number of credits that can be spent, which leaves out any not yet on the disk."""
    return max(0, len(ctx.books.waiting) - ctx.unstored_credits)


def lacking(people: int, ctx: ScreenContext) -> int:
    """Return how many more credits these people need before they can play. Free play needs none."""
    return max(0, people - available(ctx)) if ctx.settings.credits.price else 0


def owed(count: int, ctx: Context) -> Fraction:
    """Return the least that buys this many more credits, as a multiple of the price of one go.

    It allows for any bundle, and for the coins that have gone in.
    """
    table = ctx.settings.credits
    if not table.pin:
        return bundle.cheapest(count, table)
    singles = len(_towards_a_bundle(ctx))
    paid = singles + Fraction(pulses_waiting(ctx.books), table.pulses)
    # Coins pay for more than they have given only if the settings have changed since.
    return max(bundle.cheapest(singles + count, table) - paid, Fraction(1, table.pulses))


def pulses_waiting(books: Books) -> int:
    """Return the coin pulses that make only part of a credit."""
    return books.all_time[_PULSES].total()


def add(price: str, update: ScreenUpdate, sale: str = "") -> None:
    """Add one credit, which was paid for at this price or is `FREE`."""
    update.record(update.books.put(_new(price, sale, update.books)))
    update.unstored_credits += 1


def _new(price: str, sale: str, books: Books) -> Credit:
    hour = event_time.hour(books.event)
    return Credit(event=books.event_number, hour=hour, price=price, sale=sale)


def add_bundle(sold: Bundle, update: ScreenUpdate, including: Sequence[Credit] = ()) -> None:
    """Add the credits of a bundle. Waiting credits that it is `including` become part of it."""
    books, sale = update.books, new_id()
    first = replace(_new(sold.booked, sale, books), single=update.settings.credits.price)
    added = sold.goes - len(including)
    ids = *(credit.id for credit in including), *(new_id() for _each in range(added))
    update.record(books.put(*(replace(first, id=each) for each in ids)))
    update.unstored_credits += added


def add_pulse(update: ScreenUpdate) -> Bundle | None:
    """Count a pulse from the coin acceptor, and add what it pays for. Return any bundle made."""
    update.record((_PULSES if update.settings.credits.price else _FREE_PLAY_PULSES).add())
    return _spend_pulses(update)


def add_for_spare_pulses(update: ScreenUpdate) -> None:
    """Add any credit that the waiting pulses pay for, as they may once the price has fallen."""
    if pulses_waiting(update.books) >= update.settings.credits.pulses:
        _spend_pulses(update)


def _spend_pulses(update: ScreenUpdate) -> Bundle | None:
    table, sold = update.settings.credits, None
    while (offer := for_coins(table)) and (over := -pulses_to_bundle(offer, update)) >= 0:
        # There is money over only if the settings have changed since some of it went in.
        singles = _towards_a_bundle(update)
        spare = min(over // table.pulses, len(singles))
        left = over - spare * table.pulses
        update.record(_PULSES.add(amount=left - pulses_waiting(update.books)))
        add_bundle(sold := offer, update, singles[: len(singles) - spare])
    while table.price and pulses_waiting(update.books) >= table.pulses:
        update.record(_PULSES.add(amount=-table.pulses))
        add(table.price, update, TOWARDS_A_BUNDLE if offer else "")
    return sold


def for_coins(table: CreditSettings) -> Bundle | None:
    """Return the bundle on sale, if coins can pay exactly its price."""
    offer = bundle.on_sale(table)
    return offer if offer and bundle.pulses(table, offer).denominator == 1 else None


def pulses_to_bundle(offer: Bundle, ctx: Context) -> int:
    """Return how many more pulses would pay for the bundle that is `for_coins`."""
    table = ctx.settings.credits
    paid = len(_towards_a_bundle(ctx)) * table.pulses + pulses_waiting(ctx.books)
    return int(bundle.pulses(table, offer)) - paid


def _towards_a_bundle(ctx: Context) -> list[Credit]:
    """Return the credits that coins have bought at this price and event, since play started."""
    wanted = TOWARDS_A_BUNDLE, ctx.settings.credits.price, ctx.books.event_number
    return [it for it in ctx.books.waiting if (it.sale, it.price, it.event) == wanted]


def stop_adding_up(update: Update) -> None:
    """Keep the credits that are waiting out of any bundle that later coins make."""
    books = update.books
    if singles := [replace(it, sale="") for it in books.waiting if it.sale == TOWARDS_A_BUNDLE]:
        update.record(books.put(*singles))


def next_to_spend(books: Books) -> Credit | None:
    """Return the oldest waiting credit, with this event's first, and paid ones before free."""
    return min(
        books.waiting,
        key=lambda credit: (credit.event != books.event_number, credit.price == FREE),
        default=None,
    )


def clear(update: Update) -> None:
    """Remove the waiting credits. Their payments stay in the takings."""
    books = update.books
    cleared = (replace(it, state="cleared", closed=books.event_number) for it in books.waiting)
    update.record(books.put(*cleared))


def clear_pulses(update: Update) -> None:
    """Remove any part of a credit."""
    if pulses := pulses_waiting(update.books):
        update.record(_PULSES.add(amount=-pulses), _CLEARED_PULSES.add(amount=pulses))
