"""The service pages for one guest: finding them, renaming, hiding and merging, and adding one."""

from collections.abc import Callable

from kiosk.contest.names import BadName
from kiosk.core import N_, Screen, ScreenContext, ScreenUpdate, _, cues
from kiosk.core.money import number
from kiosk.operator import guests as actions
from kiosk.screens.guests.words import brief, standing
from kiosk.screens.service.guests.asking import AskPage
from kiosk.screens.service.guests.final import ConfirmAction, Refused
from kiosk.screens.service.page import ListPage, Row, ServicePage


def find_guest(parent: ServicePage, update: ScreenUpdate) -> Screen:
    """Return the list of every guest, hidden or not, which leads to the chosen guest's page."""
    return AskPage.listing(
        parent, _("Which guest?"), lambda it, _update: GuestPage(parent=parent, guest=it), update
    )


def add_guest(parent: ServicePage, update: ScreenUpdate) -> Screen:
    """Return the page on which a new guest's name is spelt."""
    return _spelling(parent, actions.add)


def _spelling(parent: ServicePage, action: Callable[[str, ScreenUpdate], None]) -> Screen:
    def take(name: str, update: ScreenUpdate) -> Screen:
        try:
            action(name, update)
        except BadName:
            update.play(cues.REFUSE)
            return Refused(parent=parent, reason=_("That name is taken. Try another."))
        return parent

    return AskPage.spelling(parent, take)


class GuestPage(ListPage, frozen=True, kw_only=True):
    """What can be done to one guest. After a merge, it is the other guest's page."""

    TITLE = N_("Guests")

    guest: str

    def note(self, ctx: ScreenContext) -> str:
        if not (guest := ctx.contest.guest(self.guest)):
            return ""
        if guest.hidden:
            return _("{name} is hidden from the standings and every screen.").format(
                name=guest.name
            )
        if not (row := standing(guest.id, ctx)):
            return _("{name} has no score yet.").format(name=guest.name)
        text = _("{name}. Place: {place}. Points: {points}. Goes: {goes}.")
        return text.format(
            name=guest.name, place=row.place, points=number(row.points), goes=row.goes
        )

    def options(self, ctx: ScreenContext) -> list[Row]:
        if not (guest := ctx.contest.guest(self.guest)):
            return []
        return [
            Row("rename", _("Rename")),
            Row("hide", _("Show again") if guest.hidden else _("Hide")),
            *[Row("merge", _("Merge into another guest"))] * (len(ctx.contest.guests) > 1),
        ]

    def choose(self, option: str, update: ScreenUpdate) -> Screen:
        guest = update.contest.guest(self.guest)
        assert guest
        if option == "rename":
            return _spelling(self, self._rename)
        if option == "merge":
            return AskPage.listing(self, _("Merge into whom?"), self._merge, update, guest)
        actions.hide(guest, update, hidden=not guest.hidden)
        return self

    def _rename(self, name: str, update: ScreenUpdate) -> None:
        if guest := update.contest.guest(self.guest):
            actions.rename(guest, name, update)

    def _merge(self, other: str, ctx: ScreenContext) -> Screen:
        """Return the confirmation for merging this guest into another."""

        def meaning(ctx: ScreenContext) -> str:
            name, into = (
                brief(it.name) if it else "…" for it in map(ctx.contest.guest, (self.guest, other))
            )
            text = _("The goes and cards of {name} go to {other}. This cannot be undone.")
            return text.format(name=name, other=into)

        def merge(update: ScreenUpdate) -> None:
            guest, into = map(update.contest.guest, (self.guest, other))
            if guest and into:
                actions.merge(guest, into, update)

        return ConfirmAction(parent=self, title=_("Merge"), meaning=meaning, action=merge)
