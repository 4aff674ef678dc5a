"""Turns the phone's rows of prizes into settings, so that removing a size disturbs no other."""

from collections.abc import Mapping

from kiosk.core import _
from kiosk.runtime.room.phone.reply import Refused
from kiosk.settings.prizes import as_list, sizes
from kiosk.settings.schema import Settings
from kiosk.storage.changes import ChoiceValue


def values(rows: Mapping[int, tuple[str, int]], before: Settings) -> dict[str, ChoiceValue]:
    """Return the settings for these names and stocks, which are by their row in the form.

    A size that moves up the list keeps its name, its mark, its pulses and its tickets. Raises
    `Refused` if it is renamed too, as its count of prizes won could then not be found.
    """
    old = [size.name for size in sizes(before.prizes)]
    names = [name for name, _stock in rows.values()]
    places = [old.index(it) if it in old else row for row, it in zip(rows, names, strict=True)]
    kept = [place for place in places if place < len(old)]
    found: dict[str, ChoiceValue] = {}
    if kept == sorted(set(kept)) != [*range(len(kept))]:
        for at, place in enumerate(places):
            if at < place < len(old) and names[at] not in ("", old[place]):
                raise Refused(_("Remove a prize and save, before you rename another."))
            names[at] = names[at] or "".join(old[place : place + 1])
        lists = {
            "prizes.cash_out": as_list(before.prizes.cash_out),
            "prizes.pulses": as_list(before.prizes.pulses),
            "tickets.per_prize": as_list(before.tickets.per_prize),
        }
        found = {key: tuple(it[: at + 1][-1] for at in kept) for key, it in lists.items() if it[1:]}
    stocks = tuple(stock for _name, stock in rows.values())
    return found | {"prizes.stock": stocks or 0, "prizes.name": tuple(names) or ""}
