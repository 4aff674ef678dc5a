"""The service page that switches the web pages on, and gives the board's address."""

from kiosk.core import N_, Screen, ScreenContext, ScreenUpdate, _, replace
from kiosk.core.screen import StateFields
from kiosk.operator import actions, network
from kiosk.screens.service.network.page import Code, CodePage, first_fault
from kiosk.screens.service.page import Row
from kiosk.screens.service.pair.screen import PLAIN_HTTP

NO_NETWORK = N_("This cabinet is on no network. Plug in a cable, or switch Wi-Fi on.")
_FAULTS = "unwritable", "web-stopped", "pages-port"


class WebPages(CodePage, frozen=True, kw_only=True):
    """The switch for the board and the operator's page."""

    TITLE = N_("Board and web pages")

    host: int = 0
    """Which of the cabinet's addresses is shown."""

    def summary(self, ctx: ScreenContext) -> str:
        if first_fault(ctx, _FAULTS):
            return _("Not working")
        return _("On") if ctx.web or network.pages_are_on(ctx) else _("Off")

    def note(self, ctx: ScreenContext) -> str:
        if fault := first_fault(ctx, _FAULTS):
            return fault
        if ctx.web:
            return _(PLAIN_HTTP if ctx.web.hosts else NO_NETWORK)
        if network.pages_are_on(ctx):
            return _("Starting. Wait a moment.")
        return _("Anyone on the network can then see the board. Only a paired phone can do more.")

    def code(self, ctx: ScreenContext) -> Code | None:
        if not ctx.web:
            return None
        address = ctx.web.url("/board", self.host)
        return Code(address, (Row("address", _("Open this on the projector:"), address),))

    def state_fields(self, ctx: ScreenContext) -> StateFields:
        code = self.code(ctx)
        return super().state_fields(ctx) | {"address": code.text if code else ""}

    def options(self, ctx: ScreenContext) -> list[Row]:
        rows = []
        if ctx.settings.web.enabled and not ctx.network.always_pages:
            rows.append(Row("off", _("Switch off")))
        elif not network.pages_are_on(ctx):
            rows.append(Row("on", _("Switch on")))
        if ctx.web and ctx.web.hosts[1:]:
            rows.append(Row("other", _("Other address")))
        return rows

    def choose(self, option: str, update: ScreenUpdate) -> Screen:
        if option == "other":
            return replace(self, host=self.host + 1)
        actions.change_settings({"web.enabled": option == "on"}, update)
        return self.at_place(-1 if option == "on" else 0)
