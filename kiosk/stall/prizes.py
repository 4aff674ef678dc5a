"""The stock of prizes: reserving one for its winner, and then giving or releasing it."""

from collections import Counter
from collections.abc import Iterable, Sequence
from functools import lru_cache

from msgspec import Struct

from kiosk.core import Context, ScreenContext, ScreenUpdate, Update, _, replace
from kiosk.core.caching import keeps_last
from kiosk.core.screen_context import Command
from kiosk.settings.prizes import DEFAULT_NAMES, PrizeSettings, Size, for_size, sizes
from kiosk.settings.schema import Settings
from kiosk.stall import size_list, tickets
from kiosk.stall.measures import PRIZES
from kiosk.storage.books import Books, Ledger
from kiosk.storage.rows import CONSOLATION as CONSOLATION
from kiosk.storage.rows import Prize

_RESTOCKED, _REMOVED = (
    size_list.for_each_size("prizes restocked"),
    size_list.for_each_size("prizes removed"),
)
"""The operator's changes to the stock."""


class Win(Struct, frozen=True, order=True):
    """A player's claim to a prize. `bank` is 0 in a game that is not played for money."""

    game: str
    station: int
    bank: int = 0
    size: int = 0
    """The prize's place in the list of sizes, or `CONSOLATION`."""

    name: str = ""

    @classmethod
    def of(cls, row: Prize) -> "Win":
        """Return the claim to the prize in a row."""
        return cls(row.game, row.seat, row.bank, row.size, row.name)

    def size_now(self, ctx: Context) -> int:
        """Return this prize's place in the current list of sizes, which may have changed."""
        if self.size == CONSOLATION or not (listed := sizes(ctx.settings.prizes)):
            return self.size
        return size_list.place_now(self.size, self.name, listed, ctx.books.event)

    def prize(self, ctx: Context) -> Size:
        """Return this prize's `Size` in the current settings, under the name it had when won."""
        listed = sizes(ctx.settings.prizes)
        if self.size == CONSOLATION or not listed:
            return Size(self.name, stock=0, floor=0, pulses=int(self.size != CONSOLATION))
        size = listed[self.size_now(ctx)]
        return size._replace(name=self.name or size.name)


def title(name: str) -> str:
    """Return a prize's name as it is shown. The operator's own names are not translated."""
    return _(name) if name in DEFAULT_NAMES else name or _("Prize")


def left_of(size: int, name: str, listed: Sequence[Size], ledger: Ledger) -> int:
    """Return how many of a prize can still be won. It may be from an earlier list of sizes."""
    at = size_list.place_in_stock(size, name, listed, ledger)
    return 0 if at is None else left(listed, ledger)[at]


def _prizes(ledger: Ledger, *states: str) -> list[Prize]:
    """Return the rows of the prizes in these states, without the consolations."""
    return [it for it in ledger.rows.prizes if it.state in states and it.size != CONSOLATION]


def _counted(rows: Iterable[Prize]) -> list[size_list.Count]:
    return [(row.size, row.name, row.count) for row in rows]


def _by_size(
    counts: Iterable[size_list.Count], listed: Sequence[Size], ledger: Ledger
) -> list[int]:
    totals = [0] * len(listed)
    for size, name, count in counts:
        if (at := size_list.place_in_stock(size, name, listed, ledger)) is not None:
            totals[at] += count
    return totals


def former_names(ledger: Ledger) -> dict[str, str]:
    """Return the present names of the renamed sizes, by the old names that still hold counts.

    A new size with one of those names would take the counts.
    """
    won = _counted(_prizes(ledger, "given", "unclaimed"))
    counts = *won, *size_list.counts(ledger, (*_RESTOCKED, *_REMOVED))
    return size_list.renamed((name for _size, name, _count in counts), ledger)


def unclaimed(ledger: Ledger) -> list[Win]:
    """Return the prizes that have been won, and neither given nor released."""
    return sorted(map(Win.of, _prizes(ledger, "unclaimed")))


def left_behind(ctx: ScreenContext) -> list[Win]:
    """Return the unclaimed prizes, without those of players who may still climb to a better one."""
    rows = _prizes(ctx.books.event, "unclaimed")
    newest = {row.seat: row for row in rows if row.seat in ctx.keeping_prizes}
    return sorted(Win.of(row) for row in rows if row is not newest.get(row.seat))


def latest(ledger: Ledger, count: int) -> list[Prize]:
    """Return the last few prizes that were given, the latest first."""
    numbered = (row for row in _prizes(ledger, "given") if row.number)
    return sorted(numbered, key=lambda row: -row.number)[:count]


def given(listed: Sequence[Size], ledger: Ledger) -> list[int]:
    """Return how many of each size have been given."""
    return _by_size(_counted(_prizes(ledger, "given")), listed, ledger)


def won(listed: Sequence[Size], ledger: Ledger) -> list[int]:
    """Return how many of each size have been given or reserved."""
    return _by_size(_counted(_prizes(ledger, "given", "unclaimed")), listed, ledger)


@keeps_last  # A frame asks once for each size.
def _balances(listed: Sequence[Size], ledger: Ledger) -> list[int]:
    """Return what is left of each size, which is below 0 if its stock has been set too low."""
    added, removed = (
        _by_size(size_list.counts(ledger, each), listed, ledger) for each in (_RESTOCKED, _REMOVED)
    )
    gone = won(listed, ledger)
    return [size.stock + added[at] - removed[at] - gone[at] for at, size in enumerate(listed)]


def left(listed: Sequence[Size], ledger: Ledger) -> list[int]:
    """Return how many of each size can still be won. Reserved prizes are not among them."""
    return [max(0, count) for count in _balances(listed, ledger)]


def in_stock(settings: Settings, books: Books) -> int:
    """Return how many prizes can still be won, of all sizes."""
    return _in_stock(settings.prizes, books)


@lru_cache(1)  # Cached, as every step of the loop asks for it.
def _in_stock(table: PrizeSettings, books: Books) -> int:
    return sum(left(sizes(table), books.event))


def run_out(settings: Settings, books: Books) -> bool:
    """Return whether the event had prizes, and has none left."""
    return bool(sizes(settings.prizes)) and not in_stock(settings, books)


def restock(size: int, count: int, update: Update) -> None:
    """Add to what is left of a size for this event or, with a negative count, take from it."""
    listed = sizes(update.settings.prizes)
    balance = _balances(listed, update.books.event)[size]
    if change := max(0, max(0, balance) + count) - balance:
        measures = _RESTOCKED if change > 0 else _REMOVED
        update.record(measures[size].add(listed[size].name, abs(change)))


def given_by_name(ledger: Ledger) -> dict[str, int]:
    """Return the prizes given, by name, smallest first. An unnamed prize is ""."""
    totals: Counter[str] = Counter()
    for _size, name, count in sorted(_counted(_prizes(ledger, "given"))):
        totals[name] += count
    return dict(totals)


def left_by_name(ledger: Ledger) -> dict[str, int]:
    """Return the prizes that can still be won in one event, by name, smallest first."""
    listed, totals = size_list.copied(ledger), Counter[str]()
    for size, count in zip(listed, left(listed, ledger), strict=True):
        totals[size.name] += count
    return dict(totals)


def consolations(ledger: Ledger) -> int:
    """Return how many consolations have been given."""
    return sum(
        it.count for it in ledger.rows.prizes if (it.size, it.state) == (CONSOLATION, "given")
    )


def how_often(share: float) -> str:
    """Return a chance in words for the operator, such as `42 in 100 games`."""
    if share < 0.005:
        return _("hardly ever")
    return _("{games} in 100 games").format(games=round(100 * share))


def award(win: Win, update: Update, *, price: str | None = None, score: str = "") -> None:
    """Reserve a prize from the stock for its winner, or count a consolation as given.

    `price` is that of the go, and `score` the id of the high score that a leftover goes to.
    """
    books, consolation = update.books, win.size == CONSOLATION
    row = Prize(
        event=books.event_number,
        game=win.game,
        seat=win.station,
        bank=win.bank,
        size=win.size,
        name=win.name,
        price=price,
        score=score,
        state="given" if consolation else "unclaimed",
    )
    update.record(books.put(row, urgent=not consolation))


def _reserved(win: Win, books: Books, row_id: str = "") -> list[Prize]:
    """Return a win's newest unclaimed row, or that with this id, in a list that may be empty."""
    rows = (row for row in books.event.rows.prizes if row_id in ("", row.id))
    return [row for row in rows if row.state == "unclaimed" and Win.of(row) == win][-1:]


def exchange(held: Win, better: Win, update: Update) -> None:
    """Put a reserved prize back into stock, and reserve another in its place."""
    for row in _reserved(held, update.books):
        changed = replace(row, bank=better.bank, size=better.size, name=better.name)
        update.record(update.books.put(changed))


def is_unclaimed(win: Win, books: Books) -> bool:
    """Return whether a win is still unclaimed. The operator may have given or released it."""
    return win.size == CONSOLATION or bool(_reserved(win, books))


def tickets_for(win: Win, ctx: ScreenContext) -> int:
    """Return the tickets that a prize pays. They are owed even while the dispenser is off."""
    table = ctx.settings.tickets
    if not ctx.file_settings.tickets.enable_pin:
        return 0
    if win.size == CONSOLATION:
        return table.per_consolation
    return for_size(table.per_prize, win.size_now(ctx))


def give(win: Win, update: ScreenUpdate, row_id: str = "") -> int:
    """Record a reserved prize as given, dispense it, and return its number. A consolation has 0."""
    books, (name, _stock, _floor, pulses) = update.books, win.prize(update)
    update.commands += [Command.PULSE] * pulses
    tickets.earn(tickets_for(win, update), update)
    number = 0 if win.size == CONSOLATION else books.event[PRIZES].total() + 1
    for row in _reserved(win, books, row_id):
        update.record(books.put(replace(row, state="given", number=number, name=name)))
    return number


def release(win: Win, update: Update, row_id: str = "") -> None:
    """Put a reserved prize back into stock."""
    for row in _reserved(win, update.books, row_id):
        update.record(update.books.put(replace(row, state="released")))
