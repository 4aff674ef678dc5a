"""The stock of prizes: reserving one for its winner, and then giving or releasing it.

Prizes are counted under their size's place in the list and its name, so that the counts still
apply if the operator changes the list during an event.
"""

from collections import Counter
from collections.abc import Iterator, Sequence
from functools import lru_cache

from msgspec import Struct, json
from msgspec.structs import asdict

from kiosk.core import Update, _, cues
from kiosk.core.context import Command
from kiosk.settings.prizes import DEFAULT_NAMES, PrizeSettings, Size, sizes
from kiosk.settings.schema import Settings
from kiosk.stall.measures import PRIZES
from kiosk.storage.books import Books, Ledger, Measure
from kiosk.storage.changes import NEW_EVENT, Changes

CONSOLATION = -1
"""The `size` of a consolation, which has no stock and is never reserved."""

_UNCLAIMED = Measure("unclaimed", urgent=True)
"""Reserved prizes, by their `Win` as JSON."""
_CONSOLATIONS = Measure("consolations")
_GIVEN = Measure("prizes by size", urgent=True)
"""Prizes given, by `_key`. Those given before there were sizes are only in `PRIZES`."""
_RESTOCKED, _REMOVED = Measure("prizes restocked"), Measure("prizes removed")
"""The operator's changes to the stock, by `_key`."""
_LISTED = Measure("prize stock")
"""A copy of the settings: one more than each size's stock, so that 0 is kept, by `_key`."""


class Win(Struct, frozen=True, order=True):
    """A player's claim to a prize. `bank` is 0 in a game that is not played for money."""

    game: str
    station: int
    bank: int = 0
    size: int = 0
    """The prize's place in the list of sizes, or `CONSOLATION`."""
    name: str = ""

    def hold(self) -> Changes:
        """Return the change that reserves a prize from the stock for this winner."""
        return _UNCLAIMED.add(self._stored())

    def release(self) -> Changes:
        """Return the change that cancels the reservation."""
        return _UNCLAIMED.add(self._stored(), -1)

    def _stored(self) -> str:
        """Return its JSON. An unnamed prize is written as it was before there were sizes."""
        fields = asdict(self)
        if not (self.size or self.name):
            del fields["size"], fields["name"]
        return json.encode(fields).decode()

    def prize(self, settings: Settings) -> Size:
        """Return the size that it now counts as, under the name that it was won by."""
        listed = sizes(settings.prizes)
        if self.size == CONSOLATION or not listed:
            return Size(self.name, stock=0, floor=0, pulses=int(self.size != CONSOLATION))
        size = listed[place(self.size, self.name, listed)]
        return size._replace(name=self.name or size.name)


def title(name: str) -> str:
    """Return a prize's name as it is shown. The operator's own names are not translated."""
    return _(name) if name in DEFAULT_NAMES else name or _("Prize")


def place(size: int, name: str, listed: Sequence[Size]) -> int:
    """Return where a prize belongs in the present list: by its name, or else by its old place."""
    named = [at for at, each in enumerate(listed) if each.name == name]
    return min(named or range(len(listed)), key=lambda at: abs(at - size))


def _key(size: int, name: str) -> str:
    return json.encode((size, name)).decode()


def _counts(ledger: Ledger, measure: Measure) -> Iterator[tuple[int, str, int]]:
    """Yield the size, name and count of each `_key` in a measure."""
    for key, count in ledger[measure].items():
        yield *json.decode(key, type=tuple[int, str]), count


def _given(ledger: Ledger) -> Iterator[tuple[int, str, int]]:
    if unsized := ledger[PRIZES].total() - ledger[_GIVEN].total():
        yield 0, "", unsized
    yield from sorted(_counts(ledger, _GIVEN))


def _by_size(counts: Iterator[tuple[int, str, int]], listed: Sequence[Size]) -> list[int]:
    totals = [0] * len(listed)
    for size, name, count in counts if listed else ():
        totals[place(size, name, listed)] += count
    return totals


def unclaimed(ledger: Ledger) -> list[Win]:
    """Return the prizes that have been won, and neither given nor released."""
    return sorted(json.decode(win, type=Win) for win in ledger[_UNCLAIMED].elements())


def given(listed: Sequence[Size], ledger: Ledger) -> list[int]:
    """Return how many of each size have been given."""
    return _by_size(_given(ledger), listed)


def won(listed: Sequence[Size], ledger: Ledger) -> list[int]:
    """Return how many of each size have been given or reserved."""
    held = _by_size(((win.size, win.name, 1) for win in unclaimed(ledger)), listed)
    return [sum(counts) for counts in zip(given(listed, ledger), held, strict=True)]


def _balances(listed: Sequence[Size], ledger: Ledger) -> list[int]:
    """Return what is left of each size, which is below 0 if its stock has been set too low."""
    added, removed = (_by_size(_counts(ledger, each), listed) for each in (_RESTOCKED, _REMOVED))
    gone = won(listed, ledger)
    return [size.stock + added[at] - removed[at] - gone[at] for at, size in enumerate(listed)]


def left(listed: Sequence[Size], ledger: Ledger) -> list[int]:
    """Return how many of each size can still be won. Reserved prizes are not among them."""
    return [max(0, count) for count in _balances(listed, ledger)]


def in_stock(settings: Settings, books: Books) -> int:
    """Return how many prizes can still be won, of all sizes."""
    return _in_stock(settings.prizes, books)


@lru_cache(1)  # It is asked for in every step of the loop.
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
        measure = _RESTOCKED if change > 0 else _REMOVED
        update.record(measure.add(_key(size, listed[size].name), abs(change)))


def copy_stock(update: Update) -> None:
    """Keep the sizes' names and stocks in the event's counts, for reports that have no settings.

    A step that has recorded something leaves this to the next, unless it has started an event,
    since reading its books would mean adding them up again.
    """
    if update.changes and NEW_EVENT not in update.changes:
        return
    if changes := _uncopied(update.settings.prizes, update.books):
        update.record(*changes)


@lru_cache(1)
def _uncopied(table: PrizeSettings, books: Books) -> tuple[Changes, ...]:
    """Return the changes that would make the books' copy of the stock match the settings."""
    changes = Counter({_key(at, size.name): size.stock + 1 for at, size in enumerate(sizes(table))})
    changes.subtract(books.event[_LISTED])
    return tuple(_LISTED.add(key, change) for key, change in changes.items() if change)


def given_by_name(ledger: Ledger) -> dict[str, int]:
    """Return the prizes given, by name, smallest first. An unnamed prize is ""."""
    totals: Counter[str] = Counter()
    for _size, name, count in _given(ledger):
        totals[name] += count
    return dict(totals)


def left_by_name(ledger: Ledger) -> dict[str, int]:
    """Return the prizes that can still be won in one event, by name, smallest first."""
    listed = [Size(name, count - 1, 0, 0) for _at, name, count in sorted(_counts(ledger, _LISTED))]
    totals: Counter[str] = Counter()
    for size, count in zip(listed, left(listed, ledger), strict=True):
        totals[size.name] += count
    return dict(totals)


def consolations(ledger: Ledger) -> int:
    """Return how many consolations have been given."""
    return ledger[_CONSOLATIONS].total()


def how_often(share: float) -> str:
    """Return a chance in words for the operator, such as `42 in 100 games`."""
    if share < 0.005:
        return _("hardly ever")
    return _("{games} in 100 games").format(games=round(100 * share))


def give(win: Win, update: Update) -> int:
    """Record a prize or a consolation as given, and return its number within the event."""
    if win.size == CONSOLATION:
        update.record(_CONSOLATIONS.add())
        return consolations(update.books.event)
    key = _key(win.size, win.prize(update.settings).name)
    update.record(win.release(), PRIZES.add(win.game), _GIVEN.add(key))
    return update.books.event[PRIZES].total()


def dispense(win: Win, update: Update) -> None:
    """Pulse the prize pin. Call this once the change from `give` has been written."""
    update.play(cues.PRIZE)
    if update.trouble in (None, "overlay"):  # An unrecorded claim could be made again.
        update.commands += [Command.PULSE] * win.prize(update.settings).pulses
