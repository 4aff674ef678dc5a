"""Turns the phone's rows of prizes into settings, so that changing a size disturbs no other."""

from collections.abc import Mapping, Sequence

from kiosk.core import ScreenContext, _
from kiosk.runtime.room.phone.reply import Refused
from kiosk.settings.prize_lists import Sources, in_order, lists_for, sources_of
from kiosk.settings.prizes import names_of, sizes, usual_names
from kiosk.stall import event_time, prizes
from kiosk.storage.changes import ChoiceValue

Rows = Mapping[int, tuple[str, int]]
"""Each prize's name and stock, by its row in the form."""


def sources(rows: Rows, ctx: ScreenContext) -> Sources:
    """Return where each prize was in the present list."""
    names = {row: name for row, (name, _stock) in rows.items()}
    return sources_of(names, names_of(ctx.settings.prizes))


def values(rows: Rows, ctx: ScreenContext) -> dict[str, ChoiceValue]:
    """Return the settings for these rows.

    When a size is added or removed, the others keep their fixed marks, pulses and tickets. Raises
    `Refused` if the books could not follow the change.
    """
    old, was = names_of(ctx.settings.prizes), sources(rows, ctx)
    names = [name for name, _stock in rows.values()]
    stocks = tuple(stock for _name, stock in rows.values())
    follows = bool(rows and old) and in_order(was) and was != list(range(len(old)))
    if follows and not set(range(len(old))) <= set(was):
        # The default names depend on the number of sizes, so they are written out.
        names = [
            name or ("" if at is None else old[at]) for name, at in zip(names, was, strict=True)
        ]
        if was != list(range(len(was))) and not set(names) <= set(old):
            raise Refused(_("Remove a prize and save, before you add or rename another."))
        if any(win.name not in names for win in prizes.unclaimed(ctx.books.event)):
            raise Refused(_("Hand over the unclaimed prizes before you remove one."))
    if _takes_a_name(names, was, ctx):
        raise Refused(_("Give each prize its own name."))
    lists = lists_for(was, names, ctx.file_settings, ctx.settings) if follows else {}
    return lists | {"prizes.stock": stocks or 0, "prizes.name": tuple(names) or ""}


def _takes_a_name(names: Sequence[str], was: Sources, ctx: ScreenContext) -> bool:
    """Return whether an unnamed row would share another's name, or take that name's counts."""
    listed, ledger = sizes(ctx.settings.prizes), ctx.books.event
    left, begun = prizes.left(listed, ledger), event_time.seconds(ledger)
    places = {it.name: at for at, it in enumerate(listed)}
    taken = {name: at for name, at in places.items() if begun or left[at] != listed[at].stock}
    taken |= {old: places[now] for old, now in prizes.former_names(ledger).items() if now in places}
    rows = zip(names, usual_names(len(names)), was, strict=True)
    unnamed = ((usual, at) for name, usual, at in rows if usual and not name)
    return any(usual in names or taken.get(usual, at) != at for usual, at in unnamed)
