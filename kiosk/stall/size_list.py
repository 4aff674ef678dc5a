"""The event's copy of the list of prize sizes, which follows sizes that are renamed or removed.

Prizes are counted under their size's place in the list and its name, so that the counts still
apply if the operator changes the list during an event.
"""

import json
from collections import Counter
from collections.abc import Iterable, Iterator, Sequence
from functools import lru_cache

from kiosk.core import Update
from kiosk.core.caching import keeps_last
from kiosk.settings.prize_lists import Sources, in_order, sources_of
from kiosk.settings.prizes import MOST_SIZES, PrizeSettings, Size, sizes
from kiosk.storage.books import Books, Ledger, Measure
from kiosk.storage.changes import NEW_EVENT, Changes
from kiosk.storage.rows import CONSOLATION

Count = tuple[int, str, int]
"""A size's place in the list, its name, and a number of prizes."""


def for_each_size(key: str) -> tuple[Measure, ...]:
    """Return a measure for each place in the list of sizes. Its counts are by the size's name."""
    return tuple(Measure(f"{key} of size {at}") for at in range(MOST_SIZES))


_LISTED = for_each_size("prize stock")
"""Each size's stock as the settings give it, plus 1, so that a stock of 0 still has a count."""
_SWITCHED_OFF = for_each_size("switched-off prizes")
"""What `_LISTED` was when the prizes were last switched off."""
_FORMER_NAMES = Measure("former prize names")
"""What became of each name that has left the list. An item is a pair of `_renames`, as JSON."""


def counts(ledger: Ledger, measures: Sequence[Measure]) -> Iterator[Count]:
    for size, measure in enumerate(measures):
        yield from ((size, name, count) for name, count in ledger[measure].items())


def _place(size: int, name: str, listed: Sequence[Size]) -> int:
    """Return a prize's index in the current list of sizes, found by name or else by old index."""
    named = [at for at, each in enumerate(listed) if each.name == name]
    return min(named or range(len(listed)), key=lambda at: abs(at - size))


def place_in_stock(size: int, name: str, listed: Sequence[Size], ledger: Ledger) -> int | None:
    """Return the index of the size whose stock a prize comes from, or None if that was removed."""
    renames = _renames(ledger)
    name_now = renames.get(name, name)
    if not listed or name_now is None or name_now in renames:  # Or renamed, and then removed.
        return None
    return _place(size, name_now, listed)


def renamed(names: Iterable[str], ledger: Ledger) -> dict[str, str]:
    """Return the present name for each of these whose size is still listed under another."""
    renames = _renames(ledger)
    return {name: now for name in names if (now := renames.get(name)) and now not in renames}


def place_now(size: int, name: str, listed: Sequence[Size], ledger: Ledger) -> int:
    """Return a prize's index in this list or, if its size was removed, the nearest index."""
    return _place(size, _renames(ledger).get(name) or name, listed)


def copy_stock(update: Update) -> Sources:
    """Copy the sizes' names and stocks into the event's counts, for reports made without settings.

    If this step has already recorded a change, other than a new event, the copy waits for the next
    step. Reading the changed books now would mean summing them again. If sizes have been added or
    removed, and the rest are in the same order, return where each came from.
    """
    if update.changes and NEW_EVENT not in update.changes:
        return []
    if not (changes := _uncopied(update.settings.prizes, update.books)):
        return []
    listed, before = sizes(update.settings.prizes), _last_names(update.books.event)
    update.record(*changes)
    sources = _sources(listed, before)
    return sources if before and sources != [*range(len(before))] and in_order(sources) else []


def _sources(listed: Sequence[Size], before: Sequence[str]) -> Sources:
    return sources_of({at: it.name for at, it in enumerate(listed)}, before)


def _last_names(ledger: Ledger) -> list[str]:
    """Return the names in the event's last list, even if the prizes have been switched off."""
    last = sorted(counts(ledger, _LISTED)) or sorted(counts(ledger, _SWITCHED_OFF))
    return [name for _at, name, _count in last]


def _set_counts(measures: Sequence[Measure], new: Iterable[Count], ledger: Ledger) -> list[Changes]:
    changes = Counter({(at, name): count for at, name, count in new})
    changes.subtract({(at, name): count for at, name, count in counts(ledger, measures)})
    return [measures[at].add(name, change) for (at, name), change in changes.items() if change]


@lru_cache(1)
def _uncopied(table: PrizeSettings, books: Books) -> tuple[Changes, ...]:
    """Return the changes that would make the books' copy of the stock match the settings."""
    stocks = [(at, size.name, size.stock + 1) for at, size in enumerate(sizes(table))]
    if not (copy := _set_counts(_LISTED, stocks, books.event)):
        return ()
    if not stocks:
        copy += _set_counts(_SWITCHED_OFF, counts(books.event, _LISTED), books.event)
    former = Counter(map(json.dumps, _renames_after(sizes(table), books.event).items()))
    former.subtract(books.event[_FORMER_NAMES])
    return *copy, *(_FORMER_NAMES.add(pair, change) for pair, change in former.items() if change)


@keeps_last
def _renames(ledger: Ledger) -> dict[str, str | None]:
    """Return the last name for each that has left the list, or None if its size was removed."""
    return dict(map(json.loads, ledger[_FORMER_NAMES]))


def _renames_after(listed: Sequence[Size], ledger: Ledger) -> dict[str, str | None]:
    """Return the `_renames` once this list has replaced the last copy.

    A name that has gone was renamed if a new one has its place, and otherwise its size was removed.
    """
    old, new = _last_names(ledger), [size.name for size in listed]
    became = dict(zip(_sources(listed, old), new, strict=True))
    gone = {name: became.get(at) for at, name in enumerate(old) if new and name not in new}
    earlier = _unrecorded_renames(ledger) | _renames(ledger)
    renamed = {name: now for name, now in gone.items() if now is not None}
    followed = {name: renamed[now] for name, now in earlier.items() if now in renamed}
    return {name: now for name, now in (earlier | followed | gone).items() if name not in new}


def _unrecorded_renames(ledger: Ledger) -> dict[str, str | None]:
    """Return the renames that older versions did not record, going by the prizes' places."""
    listed = copied(ledger)
    rows = (row for row in ledger.rows.prizes if listed and row.size != CONSOLATION)
    now = {it.name: listed[_place(it.size, it.name, listed)].name for it in rows}
    return {name: new for name, new in now.items() if new != name}


def copied(ledger: Ledger) -> list[Size]:
    """Return the sizes' names and stocks, as they were last copied into an event's counts."""
    return [Size(name, count - 1, 0, 0) for _at, name, count in sorted(counts(ledger, _LISTED))]
