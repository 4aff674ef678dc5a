"""Turns the phone's rows of prizes into settings, so that changing a size disturbs no other."""

from collections.abc import Mapping

from kiosk.core import ScreenContext, _
from kiosk.runtime.room.phone.reply import Refused
from kiosk.settings.prize_lists import Sources, in_order, lists_for, sources_of
from kiosk.settings.prizes import names_of
from kiosk.stall import prizes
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
    lists = lists_for(was, names, ctx.file_settings, ctx.settings) if follows else {}
    return lists | {"prizes.stock": stocks or 0, "prizes.name": tuple(names) or ""}
