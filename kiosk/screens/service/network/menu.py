"""The service page that lists the ways to connect the room, and the one that names the cabinet."""

from typing import Any

from kiosk.core import N_, Screen, ScreenContext, ScreenUpdate, _
from kiosk.operator.network_notices import faults
from kiosk.screens.service.network.link import LinkPage
from kiosk.screens.service.network.page import first_fault
from kiosk.screens.service.network.web_pages import WebPages
from kiosk.screens.service.network.wifi import WifiPage
from kiosk.screens.service.options import SettingPage
from kiosk.screens.service.page import ListPage, Row, ServicePage
from kiosk.screens.service.pair.screen import PairPage, UnpairAll

_PLACES = N_("Bar"), N_("Door"), N_("Stage"), N_("Window"), N_("Corner"), N_("Upstairs")
_NUMBERED = 8


class CabinetName(SettingPage, frozen=True):
    """The list of names by which the board and the other cabinets can know this one."""

    TITLE = N_("This cabinet’s name")
    KEY = "link.name"

    def values(self, ctx: ScreenContext) -> tuple[Any, ...]:
        numbered = (_("Table {number}").format(number=n + 1) for n in range(_NUMBERED))
        given = ctx.file_settings.link.name, self.current(ctx)
        return tuple(dict.fromkeys(("", *map(_, _PLACES), *numbered, *given)))

    def label(self, value: Any, ctx: ScreenContext) -> str:
        return value or _("None")

    def note(self, ctx: ScreenContext) -> str:
        return _("The board shows it, and finalists are called to it.")

    def options(self, ctx: ScreenContext) -> list[Row]:
        taken = {peer.name: _("Another cabinet") for peer in ctx.link.peers if peer.name}
        rows = super().options(ctx)
        return [row._replace(value=row.value or taken.get(row.id, "")) for row in rows]


PAGES: dict[str, type[ServicePage]] = {
    "link": LinkPage,
    "name": CabinetName,
    "web": WebPages,
    "wifi": WifiPage,
    "pair": PairPage,
    "unpair": UnpairAll,
}
"""The pages in the order in which a room is set up, by the id of their row."""


class NetworkMenu(ListPage, frozen=True):
    """The list of the network's pages."""

    TITLE = N_("Connect the room")

    def summary(self, ctx: ScreenContext) -> str:
        if faults(ctx.network):
            return _("Not working")
        return _("On") if ctx.settings.networked or ctx.web else _("Off")

    def note(self, ctx: ScreenContext) -> str:
        return first_fault(ctx) or _(
            "Share one contest between cabinets, show it on a projector, and run it from a phone."
        )

    def options(self, ctx: ScreenContext) -> list[Row]:
        return [Row(name, _(page.TITLE), page().summary(ctx)) for name, page in PAGES.items()]

    def choose(self, option: str, update: ScreenUpdate) -> Screen:
        return PAGES[option](parent=self).opened(update)
