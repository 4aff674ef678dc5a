"""Notices: problems that the operator should know about, but that do not stop play."""

from typing import NamedTuple

from kiosk.core import N_, ROLL, Button, Context, Controls, Screen, Update, _, cues, replace
from kiosk.core.buttons import direction_of, labels
from kiosk.core.caching import keeps_last
from kiosk.core.context import Header
from kiosk.core.screen import StateFields
from kiosk.games.faults import FAULTS, Fault
from kiosk.games.registry import prizes_cannot_be_won, title_of
from kiosk.screens.service.page import ServicePage
from kiosk.screens.service.stick_changes import shortened
from kiosk.screens.service.wiring.menu import why_unused
from kiosk.stall.prizes import run_out

_prizes_cannot_be_won = keeps_last(prizes_cannot_be_won)


class Notice(NamedTuple):
    """One problem, with a translated title and a page of text for each of its details."""

    id: str
    title: str
    details: tuple[str, ...]


def notices(ctx: Context) -> list[Notice]:
    """Return the notices that apply."""
    found = []
    if mistakes := ctx.source.mistakes:
        found.append(Notice("settings", _("The last settings that worked are in use"), mistakes))
    for game in ctx.source.absent_games:
        title = _("The settings name a game that is not installed: {game}").format(game=game)
        detail = _("Its settings are ignored. Install it again, or take it out of kiosk.toml.")
        found.append(Notice(f"absent-{game}", title, (detail,)))
    if ctx.recovered:
        detail = _("The last good copy is in use, and the latest scores may be missing.")
        found.append(Notice("records", _("The records were damaged"), (detail,)))
    found += map(_about_a_fault, FAULTS.values())
    if _prizes_cannot_be_won(ctx.settings):
        detail = _("Under [prizes], set a way to win, such as cash_out, for a game on the menu.")
        found.append(Notice("prizes", _("There are prizes, but no way to win one"), (detail,)))
    if skipped := ctx.sensors.files.pictures.skipped:
        details = tuple(f"{shortened(name, 40)}: {_(reason)}" for name, reason in skipped)
        found.append(Notice("pictures", _("A picture cannot be shown"), details))
    if ctx.settings.credits.price and run_out(ctx.settings, ctx.books):
        detail = _("Restock in the service menu, or tell people before they play.")
        found.append(Notice("run-out", _("The prizes have run out"), (detail,)))
    if ctx.under_voltage:
        detail = _("Use the official supply, and give the lamps one of their own.")
        found.append(Notice("power", _("The power supply has been too weak"), (detail,)))
    return found + _about_wiring(ctx.header) if ctx.header else found


def _about_a_fault(fault: Fault) -> Notice:
    where = ".".join(filter(None, (fault.game, fault.method)))
    title = _("{game}: an error in {method}").format(game=title_of(fault.game), method=where)
    if fault.off_menu:
        detail = _("The game is off the menu until the kiosk restarts.")
    else:
        detail = _("Any go that it stopped was refunded. If it happens again, switch the game off.")
    return Notice(f"fault-{where}", title, (f"{detail}\n{where}: {fault.error}",))


def _about_wiring(header: Header) -> list[Notice]:
    found = []
    if any(wire.why == "unconfirmed" for wire in header.unused):
        title = _("Lamps and prize output are off until you confirm them")
        detail = _("In the service menu, choose Learn the wiring.")
        found.append(Notice("unconfirmed", title, (detail,)))
    if details := tuple(why_unused(it) for it in header.unused if it.why != "unconfirmed"):
        found.append(Notice("unused", _("A wire is switched off"), details))
    if header.unsaved:
        detail = _("It holds until the kiosk stops. The memory card may be full or worn out.")
        found.append(Notice("unsaved", _("The wiring could not be saved"), (detail,)))
    return found


class NoticesPage(ServicePage, frozen=True, kw_only=True):
    """The page that shows the notices, one detail at a time."""

    NAME = "notices"
    TITLE = N_("Notices")

    cursor: int = 0

    def pages(self, ctx: Context) -> list[tuple[str, str]]:
        """Return every detail, each with its notice's title."""
        return [(each.title, detail) for each in notices(ctx) for detail in each.details]

    def state_fields(self, ctx: Context) -> StateFields:
        return {"message": "\n".join(detail for _title, detail in self.pages(ctx))}

    def controls(self, ctx: Context) -> Controls:
        stations = ctx.stations if len(self.pages(ctx)) > 1 else ()
        return labels(stations, N_("Previous"), N_("Next")) | super().controls(ctx)

    def press(self, button: Button, update: Update) -> Screen:
        if button == ROLL:
            return super().press(button, update)
        update.play(cues.MOVE)
        return replace(self, cursor=(self.cursor + direction_of(button)) % len(self.pages(update)))
