"""Turns the phone's rows of prizes into settings, so that changing a size disturbs no other."""

from collections.abc import Mapping

from kiosk.core import ScreenContext, _
from kiosk.runtime.room.phone.reply import Refused
from kiosk.settings.prizes import PrizeSettings, as_list, for_size, sizes
from kiosk.settings.schema import Settings
from kiosk.stall import prizes
from kiosk.storage.changes import ChoiceValue


def values(rows: Mapping[int, tuple[str, int]], ctx: ScreenContext) -> dict[str, ChoiceValue]:
    """Return the settings for these names and stocks, which are by their row in the form.

    When a size is added or removed, the others keep their fixed marks, pulses and tickets. Raises
    `Refused` if the books could not follow the change.
    """
    old = [size.name for size in sizes(ctx.settings.prizes)]
    names = [name for name, _stock in rows.values()]
    stocks = tuple(stock for _name, stock in rows.values())
    # Each row's index in the old list is that of its name, or else its own.
    sources = [old.index(name) if name in old else row for row, (name, _stock) in rows.items()]
    in_order, moved = sources == sorted(sources), sources != list(range(len(sources)))
    removed = bool(rows) and in_order and not set(range(len(old))) <= set(sources)
    if removed:
        # The default names depend on the number of sizes, so they are written out.
        old_name = dict(enumerate(old))
        names = [name or old_name.get(at, "") for name, at in zip(names, sources, strict=True)]
        if moved and not set(names) <= set(old):
            raise Refused(_("Remove a prize and save, before you add or rename another."))
        if any(win.name not in names for win in prizes.unclaimed(ctx.books.event)):
            raise Refused(_("Hand over the unclaimed prizes before you remove one."))
    lists = _lists_for(sources, ctx.settings) if removed or (in_order and moved) else {}
    return lists | {"prizes.stock": stocks or 0, "prizes.name": tuple(names) or ""}


def moves(rows: Mapping[int, tuple[str, int]], before: PrizeSettings) -> dict[int, int]:
    """Return the new index of each size that remains, by its old one. A name outranks a row."""
    old = {size.name: at for at, size in enumerate(sizes(before)) if size.name}
    listed = [(at, row, name) for at, (row, (name, _stock)) in enumerate(rows.items())]
    by_row = {row: at for at, row, name in listed if name not in old}
    return by_row | {old[name]: at for at, _row, name in listed if name in old}


def _lists_for(sources: list[int], settings: Settings) -> dict[str, ChoiceValue]:
    """Return the marks, pulses and tickets of the sizes at these indexes, where those are lists."""
    old = {
        "prizes.cash_out": settings.prizes.cash_out,
        "prizes.pulses": settings.prizes.pulses,
        "tickets.per_prize": settings.tickets.per_prize,
    }
    new = {
        key: [for_size(value, at) for at in sources]
        for key, value in old.items()
        if len(as_list(value)) > 1
    }
    marks = new.get("prizes.cash_out", [])
    for at in range(len(marks) - 1):
        below = marks[at - 1] if at else settings.table.starting_bank
        if below < marks[at] == marks[at + 1]:  # A new size goes halfway between its neighbours.
            marks[at] = (below + marks[at] + 1) // 2
    return {key: tuple(each) for key, each in new.items()}
