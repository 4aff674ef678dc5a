"""Changing the list of prize sizes, so that the sizes that remain keep their settings."""

from collections.abc import Collection, Mapping, Sequence
from itertools import pairwise
from typing import NamedTuple

from msgspec.structs import replace

from kiosk.settings.catalogue import SETTINGS
from kiosk.settings.prizes import (
    DEFAULT_NAMES,
    HIGHEST_MARK,
    MOST_SIZES,
    PrizeSettings,
    as_list,
    for_size,
    names_of,
    sizes,
    usual_names,
)
from kiosk.settings.schema import Settings
from kiosk.storage.changes import ChoiceValue

USUAL_STOCKS = {1: (40,), 2: (30, 10), 3: (25, 10, 5)}
"""The stocks for each number of sizes, where the settings file gives none."""

Sources = Sequence[int | None]
"""For each size in a new list, its index in the old one, or None if it is new."""

_MARKS = "prizes.cash_out"
_UNCHOSEN = {"", *DEFAULT_NAMES, *usual_names(MOST_SIZES)}
"""The names that the kiosk gives, which depend on the number of sizes."""


class ListChange(NamedTuple):
    """The prizes before and after a change to their list, and where each size came from."""

    before: PrizeSettings
    now: PrizeSettings
    sources: Sources


def sources_of(rows: Mapping[int, str], old: Sequence[str]) -> Sources:
    """Return where these names come from: the size of that name, or else the one in their row."""
    named = {row: old.index(name) for row, name in rows.items() if name and name in old}
    free = {*range(len(old))} - {*named.values()}
    return [named.get(row, row if row in free else None) for row in rows]


def sources_between(before: PrizeSettings, now: PrizeSettings) -> Sources:
    """Return where the sizes come from, going by their names as they are shown."""
    return sources_of(dict(enumerate(names_of(now))), names_of(before))


def in_order(sources: Sources) -> bool:
    """Return whether the sizes that remain have kept their order."""
    return all(a < b for a, b in pairwise(was for was in sources if was is not None))


def last_listed(table: PrizeSettings) -> PrizeSettings:
    """Return the table or, if its prizes are off but still have names, one that lists those."""
    names = as_list(table.name)
    return table if sizes(table) or not any(names) else replace(table, stock=(1,) * len(names))


def lists_for(
    sources: Sources, names: Sequence[str], file: Settings, settings: Settings
) -> dict[str, ChoiceValue]:
    """Return those of the marks, pulses and tickets that must change to suit the new list.

    A new size has the values of the next larger one, or else of its place or the last one. One
    that is put back has the file's, unless those have been replaced.
    """
    listed = names_of(file.prizes)
    in_file = [listed.index(name) if name in listed else None for name in names]
    lists: dict[str, ChoiceValue] = {}
    for key in (_MARKS, "prizes.pulses", "tickets.per_prize"):
        old, given = (as_list(SETTINGS[key].get(each)) for each in (settings, file))
        new, from_file = list[int](), in_order(in_file) and {*old} <= {*given}
        for at, place in enumerate(in_file):
            kept = [was for was in sources[at:] if was is not None]
            if sources[at] is None and place is not None and from_file:
                new.append(for_size(given, place))
            elif kept or at < len(old):
                new.append(for_size(old, kept[0] if kept else at))
            else:
                new.append(new[-1])
        if key == _MARKS and (len(old) > 1 or not settings.prizes.hours):
            _part_marks(new, sources, settings)
        if new != [for_size(old, at) for at in range(max(len(old), len(new)))]:
            lists[key] = tuple(new)
    return lists


def _part_marks(marks: list[int], sources: Sources, settings: Settings) -> None:
    """Put each new size halfway between its neighbours or, if last, at twice the fixed profit."""
    bank = settings.table.starting_bank
    kept = {mark for mark, was in zip(marks, sources, strict=True) if was is not None}
    for at in (at for at, was in enumerate(sources) if was is None):
        below = marks[at - 1] if at else bank
        if below < marks[at] and marks[at] in kept:
            marks[at] = (below + marks[at] + 1) // 2
        elif bank < marks[at] <= below and not settings.prizes.hours:
            marks[at] = min(2 * below - bank, HIGHEST_MARK)


def resized(
    count: int, file: Settings, settings: Settings, taken: Collection[str]
) -> dict[str, ChoiceValue]:
    """Return the values, by key, that give the list this many sizes. No new one is in `taken`."""
    if count == len(sizes(settings.prizes)):
        return {}
    if not count:
        return {"prizes.stock": 0}
    before = last_listed(settings.prizes)
    typed = _names_for(count, names_of(before), names_of(file.prizes), taken)
    now = PrizeSettings(name=typed, stock=(1,) * count)
    sources, names = sources_between(before, now), names_of(now)
    return lists_for(sources, names, file, settings) | {
        "prizes.stock": _stocks(sources, names, file.prizes, settings.prizes),
        "prizes.name": typed if any(typed) else "",
    }


def _names_for(
    count: int, old: Sequence[str], in_file: Sequence[str], taken: Collection[str]
) -> tuple[str, ...]:
    """Return the setting that names this many sizes. The largest go, and the file's come back."""
    names = list(old)
    if names == [name for name in in_file if name in old]:
        back = [name for name in in_file if name not in old][: max(0, count - len(old))]
        names = [name for name in in_file if name in (*old, *back)]
    if len(names) < count or {*names} <= _UNCHOSEN:
        while names and names[-1] in _UNCHOSEN:
            names.pop()
    used = {*names, *(taken if count > len(old) else ())}
    new = [f"#{at + 1}" if name in used else "" for at, name in enumerate(usual_names(count))]
    return *names[:count], *new[len(names) :]


def _stocks(
    sources: Sources, names: Sequence[str], file: PrizeSettings, before: PrizeSettings
) -> tuple[int, ...]:
    """Return each size's own stock, or else the file's, or else the usual one."""
    in_file = {size.name: size.stock for size in sizes(file)}
    usual = as_list(file.stock) if len(sizes(file)) == len(names) else USUAL_STOCKS[len(names)]
    stocks = [in_file.get(name) or stock for name, stock in zip(names, usual, strict=True)]
    kept = {at: for_size(before.stock, was) for at, was in enumerate(sources) if was is not None}
    if any(kept.values()):
        stocks = [kept.get(at, stock) for at, stock in enumerate(stocks)]
    return tuple(stocks)
