"""Taking credits back: which go first, what to hand back, and what the rest of a bundle costs."""

from collections.abc import Sequence
from fractions import Fraction
from typing import NamedTuple

from kiosk.core import replace
from kiosk.settings import bundle
from kiosk.settings.bundle import Bundle
from kiosk.storage.books import Books
from kiosk.storage.rows import FREE, Credit


class Refund(NamedTuple):
    """The rows that taking credits back would write, and the money that would leave the takings."""

    money: str
    taken: Sequence[Credit]
    repriced: Sequence[Credit] = ()
    """The rest of their bundle, played or not."""
    of: Bundle | None = None


def next_refund(books: Books, *, whole_bundle: bool = False) -> Refund | None:
    """Return the refund of the next waiting credit, or of all that are waiting of its bundle.

    That is the newest credit, with free ones first, and then earlier events'.
    """
    credit = min(
        reversed(books.waiting),
        key=lambda credit: (credit.price != FREE, credit.event == books.event_number),
        default=None,
    )
    return _refund(credit, books, whole_bundle) if credit else None


def last_sale(books: Books) -> Refund | None:
    """Return the refund of this event's newest paid credit that is waiting, with its bundle."""
    paid = [it for it in books.waiting if it.price != FREE and it.event == books.event_number]
    return _refund(paid[-1], books, whole_bundle=True) if paid else None


def _refund(credit: Credit, books: Books, whole_bundle: bool) -> Refund:
    if not (sold := bundle.from_books(credit.price)):
        return Refund(credit.price, [_taken(credit, credit.price, books)])
    rows = books.all_time.rows.credits
    kept = [it for it in rows if it.sale == credit.sale and it.state != "taken back"]
    leaving = [it for it in kept if it.state == "waiting"] if whole_bundle else [credit]
    kept = [it for it in kept if it not in leaving]
    money, price = _split(sold, credit.single, len(kept))
    nothing = _split(sold, credit.single, sold.goes)[0]
    taken = [_taken(it, nothing if at else money, books) for at, it in enumerate(leaving)]
    return Refund(money, taken, [replace(it, price=price) for it in kept], sold)


def _taken(credit: Credit, money: str, books: Books) -> Credit:
    return replace(credit, state="taken back", closed=books.event_number, price=money)


def _split(sold: Bundle, single: str, kept: int) -> tuple[str, str]:
    """Return the money to hand back if this many of a bundle are kept, and their booked price.

    They cost the `single` price each, up to the price of the bundle.
    """
    saved = bundle.in_goes(single, sold) - kept
    price = single if saved >= 0 else Bundle(kept, sold.price).booked
    return bundle.written(max(Fraction(0), saved), single), price
