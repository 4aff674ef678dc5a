"""The Guests page, with its settings and the confirmation for forgetting."""

from typing import ClassVar

from kiosk.core import N_, Screen, ScreenContext, ScreenUpdate, _, cues
from kiosk.core.money import number
from kiosk.operator import guests
from kiosk.screens.service.guests.final import CloseStandings, FinalPage
from kiosk.screens.service.guests.guest import add_guest, find_guest
from kiosk.screens.service.options import SettingPage
from kiosk.screens.service.page import ConfirmPage, ListPage, Row, ServicePage
from kiosk.screens.service.stick.pages import save_badges


class GuestsSwitch(SettingPage, frozen=True):
    """The page that switches guests on or off."""

    TITLE = N_("Guests play by name")
    KEY = "guests.enabled"
    VALUES = (False, True)

    def label(self, value: bool, ctx: ScreenContext) -> str:
        return _("On") if value else _("Off")

    def note(self, ctx: ScreenContext) -> str:
        return _("Each seat can say who is playing, and those goes count in the standings.")


class _CountingPage(SettingPage, frozen=True):
    """A page for one of the standings' two numbers, which linked cabinets share."""

    FIELD: ClassVar[str]
    """The number's name in `Counting`."""
    VALUES = (*range(1, 11), 15, 20, 100)

    def current(self, ctx: ScreenContext) -> int:
        return ctx.contest.counting(ctx.settings)._asdict()[self.FIELD]  # type: ignore[no-any-return]

    def note(self, ctx: ScreenContext) -> str:
        text = _("A guest’s points are the best {best} of their first {goes} goes, at any cabinet.")
        return text.format(**ctx.contest.counting(ctx.settings)._asdict())


class BestGoes(_CountingPage, frozen=True):
    """The page that sets how many goes are added up. It raises the other number if need be."""

    TITLE = N_("Best goes added up")
    KEY = "guests.best"
    FIELD = "best"

    def choose(self, option: str, update: ScreenUpdate) -> Screen:
        best = int(option)
        guests.set_counting(best, max(best, update.contest.counting(update.settings).goes), update)
        return self


class FirstGoes(_CountingPage, frozen=True):
    """The page that sets how many of a guest's first goes can count."""

    TITLE = N_("Goes for each guest")
    KEY = "guests.goes"
    FIELD = "goes"

    def choose(self, option: str, update: ScreenUpdate) -> Screen:
        guests.set_counting(update.contest.counting(update.settings).best, int(option), update)
        return self


class ForgetGuests(ConfirmPage, frozen=True):
    """The confirmation for forgetting, with a row for each thing that is deleted or kept."""

    TITLE = N_("Forget the guests")

    def note(self, ctx: ScreenContext) -> str:
        return _("This cannot be undone. Save the report first, if you want the standings.")

    def rows(self, ctx: ScreenContext) -> list[Row]:
        deleted, linked = _("Deleted"), ctx.link.phase != "off" or ctx.settings.link.broker
        return [
            *super().rows(ctx),
            Row("names", _("Names and cards"), deleted),
            Row("standings", _("Standings of every event"), deleted),
            *[Row("linked", _("The same at linked cabinets"), deleted)] * bool(linked),
            Row("damaged", _("Any damaged records set aside"), deleted),
            Row("kept", _("Takings, prizes and high scores"), _("Kept")),
            Row("files", _("Your guests.csv, badges and reports"), _("Kept")),
        ]

    def choose(self, option: str, update: ScreenUpdate) -> Screen:
        return self.confirm(update) if option == "yes" else self

    def confirm(self, update: ScreenUpdate) -> Screen:
        guests.forget_all(update)
        update.play(cues.READY)
        return Forgotten(parent=GuestsMenu(parent=self.parent and self.parent.parent))


class Forgotten(ServicePage, frozen=True):
    """The page that says whether the names have yet gone from the disk."""

    TITLE = ForgetGuests.TITLE

    def note(self, ctx: ScreenContext) -> str:
        return _not_erased(ctx) or _("The guests are forgotten. Delete your own guests.csv too.")


def _not_erased(ctx: ScreenContext) -> str:
    """Return a warning if names that have been forgotten may still be on the disk, or else ""."""
    if ctx.erasing and ctx.trouble:
        return _("The records cannot be written, so the names may still be on the disk.")
    return _("Erasing the names. Do not switch off.") if ctx.erasing else ""


_PAGES: dict[str, type[ServicePage]] = {
    "enabled": GuestsSwitch,
    "final": FinalPage,
    "close": CloseStandings,
    "best": BestGoes,
    "goes": FirstGoes,
    "forget": ForgetGuests,
}


class GuestsMenu(ListPage, frozen=True):
    """The list of what can be done about guests, less what does not apply."""

    TITLE = N_("Guests")

    def summary(self, ctx: ScreenContext) -> str:
        return number(len(ctx.contest.guests)) if ctx.settings.guests.enabled else _("Off")

    def note(self, ctx: ScreenContext) -> str:
        text = _("Guests: {guests}. In the standings: {playing}.")
        counts = len(ctx.contest.guests), len(ctx.contest.standings(ctx.settings))
        return _not_erased(ctx) or text.format(guests=number(counts[0]), playing=number(counts[1]))

    def options(self, ctx: ScreenContext) -> list[Row]:
        contest = ctx.contest
        offered = {
            "final": bool(contest.final),
            "close": not contest.final and bool(contest.standings(ctx.settings)),
        }
        rows = [
            Row(name, _(page.TITLE), page().summary(ctx))
            for name, page in _PAGES.items()
            if offered.get(name, True)
        ]
        listing = [Row("find", _("Rename, hide or merge")), Row("badges", _("Save the badges"))]
        rows[-1:-1] = [Row("add", _("Add a guest")), *listing * bool(contest.guests)]
        return rows

    def choose(self, option: str, update: ScreenUpdate) -> Screen:
        if other := {"add": add_guest, "find": find_guest, "badges": save_badges}.get(option):
            return other(self, update)
        return _PAGES[option](parent=self).opened(update)
