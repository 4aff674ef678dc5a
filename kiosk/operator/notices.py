"""Notices: problems that the operator should know about, but that do not stop play."""

from itertools import starmap
from typing import NamedTuple

from hardware.numbering import pin_name
from kiosk.core import N_, ScreenContext, _
from kiosk.core.caching import keeps_last
from kiosk.core.screen_context import Header
from kiosk.games.faults import FAULTS, Fault
from kiosk.games.registry import prizes_cannot_be_won, title_of
from kiosk.operator.guest_notices import guest_notices
from kiosk.operator.link_notices import link_notices
from kiosk.operator.network_notices import network_notices
from kiosk.operator.pictures.prizes import matched
from kiosk.settings import bundle
from kiosk.settings.wiring import Unused
from kiosk.stall import tickets
from kiosk.stall.prizes import run_out

TROUBLES = {
    "full": N_("the disk is full"),
    "read-only": N_("the disk is read-only"),
    "newer": N_("they belong to a newer version"),
    "failed": N_("the disk is not answering"),
    "overlay": N_("the overlay file system is on"),
}
"""The untranslated reason why scores are not being saved, for each kind of storage trouble."""
TICKET_STOPS: dict[tickets.Stop, str] = {
    "empty": N_("The dispenser is empty, or its notch line is stuck. Refill it."),
    "jam": N_("No ticket came out. Check for a jam, then the dispenser’s power and leads."),
    "absent": N_("The dispenser is not in use. Check its pins, and switch the outputs on."),
    "disk": N_("No ticket is fed while the records cannot be saved."),
    "held": N_("The dispenser is waiting for you."),
}
"""The untranslated reason why tickets are not being paid, for each kind of stop."""
_prizes_cannot_be_won = keeps_last(prizes_cannot_be_won)


class Notice(NamedTuple):
    """One problem, with a translated title and a page of text for each of its details."""

    id: str
    title: str
    details: tuple[str, ...]
    """These are logged, so they must not name a guest."""
    with_names: tuple[str, ...] = ()
    """The same details with guests' names, if they are about guests."""

    @property
    def shown(self) -> tuple[str, ...]:
        """The details as the operator reads them."""
        return self.with_names or self.details


def notices(ctx: ScreenContext) -> list[Notice]:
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
    pictures = ctx.files.pictures
    if skipped := pictures.skipped + matched(pictures.prizes, ctx.settings.prizes).skipped:
        details = tuple(f"{shortened(name, 40)}: {_(reason)}" for name, reason in skipped)
        found.append(Notice("pictures", _("A picture cannot be shown"), details))
    if bundle.parse(price := ctx.settings.credits.price):
        detail = _(
            "Each payment gives one go, and no takings. Under [credits], write "
            'bundle = "{price}", and set price to that of one go.'
        )
        found.append(Notice("price", _("The price is a bundle"), (detail.format(price=price),)))
    if ctx.settings.credits.price and run_out(ctx.settings, ctx.books):
        detail = _("Restock in the service menu, or tell people before they play.")
        found.append(Notice("run-out", _("The prizes have run out"), (detail,)))
    if stop := tickets.stopped(ctx.books):
        found += _about_tickets(stop, ctx)
    found += starmap(Notice, guest_notices(ctx))
    found += starmap(Notice, network_notices(ctx.network))
    found += starmap(Notice, link_notices(ctx.link))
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


def _about_tickets(stop: tickets.Stop, ctx: ScreenContext) -> list[Notice]:
    if owed := tickets.owed(ctx.books):
        title = _("Tickets owed: {count}").format(count=owed)
        cure = _("Choose Tickets in the service menu to feed them or write them off.")
    elif ctx.file_settings.tickets.enable_pin:
        title = _("The ticket dispenser has stopped")
        cure = _("Choose Tickets in the service menu to feed a test ticket.")
    else:
        return []
    return [Notice(f"tickets-{stop}", title, (f"{_(TICKET_STOPS[stop])}\n{cure}",))]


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


def why_unused(wire: Unused) -> str:
    """Return why a wire is not in use, and what to do. Do not pass an "unconfirmed" wire."""
    if wire.why == "refusing":
        text = _(
            "The coin acceptor refuses every coin until the outputs are confirmed. In the service "
            "menu, choose Learn the wiring, and then Switch the outputs on."
        )
    elif wire.why == "button":
        text = _(
            "{setting} is off: {pin} has read as a button, and driving a button is a short "
            'circuit. Set another pin, or "none". If you have rewired, choose Learn the wiring, '
            "and then Forget old button pins."
        )
    else:
        text = _("{setting} is off: another wire has {pin}. Set another pin.")
    return text.format(setting=wire.key, pin=pin_name(wire.pin))


def shortened(name: str, most: int) -> str:
    """Return a name or a path in at most this many characters, leaving out its middle."""
    return name if len(name) <= most else f"{name[: most // 3]}…{name[most // 3 + 1 - most :]}"
