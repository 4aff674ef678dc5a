"""What an operator can do to guests. Each records its changes in the step's update."""

from msgspec.structs import replace

from kiosk.contest import ids, names
from kiosk.contest.names import BadName
from kiosk.core import ScreenUpdate, _
from kiosk.storage.contest_rows import Forgetting, Guest, Scoring
from kiosk.storage.rows import new_id


def add(name: str, update: ScreenUpdate) -> None:
    """Enrol a guest. Raises `BadName`."""
    name = _free(name, None, update)
    usual = ids.guest_id(name)
    update.amend_contest(Guest(id=new_id() if update.contest.guest(usual) else usual, name=name))


def rename(guest: Guest, name: str, update: ScreenUpdate) -> None:
    """Change a guest's name. Raises `BadName`."""
    update.amend_contest(replace(guest, name=_free(name, guest, update), to_ask=False))


def _free(text: str, guest: Guest | None, update: ScreenUpdate) -> str:
    """Return a tidy name that no other guest has."""
    name = names.tidy(text)
    if names.named(name, update.contest) not in (None, guest):
        raise BadName(_("There is already a guest called {name}.").format(name=name))
    return name


def hide(guest: Guest, update: ScreenUpdate, *, hidden: bool = True) -> None:
    """Take a guest out of the standings, or put them back. Their goes are kept."""
    update.amend_contest(replace(guest, hidden=hidden))


def merge(guest: Guest, into: Guest, update: ScreenUpdate) -> None:
    """Give one guest's goes and cards to another, whose name stays."""
    if guest.id != into.id:
        update.amend_contest(replace(guest, same_as=into.id))


def set_counting(best: int, goes: int, update: ScreenUpdate) -> None:
    """Choose which goes count, at every linked cabinet. Each number is from 1 to 100."""
    update.amend_contest(Scoring(best=min(best, goes), goes=goes))


def forget_all(update: ScreenUpdate) -> None:
    """Delete every guest, with their cards and goes, here and at the linked cabinets."""
    cabinets = {update.cabinet, *(row.cabinet for row in update.contest.rows())}
    update.amend_contest(Forgetting(id=new_id(), cabinets=tuple(sorted(cabinets))))
