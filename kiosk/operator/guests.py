"""What an operator can do to guests. Each records its changes in the step's update."""

from msgspec.structs import replace

from kiosk.contest import ids, names
from kiosk.contest.names import BadName
from kiosk.core import ScreenUpdate, _
from kiosk.storage.changes import put_contest
from kiosk.storage.contest_rows import Forgetting, Guest, GuestGo, Scoring, forgettings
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
    cabinets |= {peer.id for peer in update.link.peers}
    update.amend_contest(Forgetting(id=new_id(), cabinets=tuple(sorted(cabinets))))


def adopt_forgettings(update: ScreenUpdate) -> None:
    """Carry out, in this cabinet's own store, each `Forgetting` that only others have stored.

    Goes that were recorded here for those guests in the meantime are deleted too.
    """
    stored = {order.id for order in forgettings(update.books.changes.contest)}
    if not (new := [order for order in update.contest.forgettings if order.id not in stored]):
        return
    update.record(*map(put_contest, new))
    goes = (row for row in update.books.contest_rows if isinstance(row, GuestGo))
    covered = any(update.cabinet in order.cabinets for order in new)
    if covered and (late := tuple(go.id for go in goes if not update.contest.guest(go.guest))):
        update.amend_contest(Forgetting(id=new_id(), cabinets=(), goes=late))
