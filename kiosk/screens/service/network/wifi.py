"""The service pages for the cabinet's own hotspot, or the Wi-Fi that it has joined."""

from kiosk.core import N_, Screen, ScreenContext, ScreenUpdate, _
from kiosk.operator import actions, network
from kiosk.operator.network_notices import FAULTS
from kiosk.screens.service.network.country import CountryPage
from kiosk.screens.service.network.page import Code, CodePage, first_fault
from kiosk.screens.service.page import ConfirmPage, Row


class WifiPage(CodePage, frozen=True):
    """The switch for the hotspot, and the code with which a phone or a projector joins."""

    TITLE = N_("Wi-Fi")

    def summary(self, ctx: ScreenContext) -> str:
        if ctx.network.wifi in FAULTS:
            return _("Not working")
        words = {"off": _("Off"), "hotspot": _("Own hotspot"), "join": _("Joined")}
        return words[ctx.settings.wifi.mode]

    def note(self, ctx: ScreenContext) -> str:
        if not ctx.network.sets_wifi:
            return _(FAULTS["not-installed"][1])
        if ctx.settings.wifi.mode == "off":
            return _(
                "With no router, the cabinet can make a network for about seven devices. "
                "It leaves any other Wi-Fi meanwhile."
            )
        if ctx.network.wifi == "up":
            return _("Scan to join. If a phone says that there is no internet, choose to stay.")
        return first_fault(ctx, (ctx.network.wifi, "unwritable")) or _("Starting. Wait a moment.")

    def code(self, ctx: ScreenContext) -> Code | None:
        if (wifi := ctx.settings.wifi).mode == "off" or not (wifi.name and wifi.key):
            return None
        facts = Row("name", _("Network"), wifi.name), Row("key", _("Wi-Fi key"), wifi.key)
        return Code(network.wifi_code(wifi), facts)

    def options(self, ctx: ScreenContext) -> list[Row]:
        wifi = ctx.settings.wifi
        if wifi.mode == "off":
            return [Row("on", _("Switch the hotspot on"))] * ctx.network.sets_wifi
        country = Row("country", _(CountryPage.TITLE), wifi.country.upper())
        if wifi.mode == "join":
            return [Row("off", _("Leave this network")), country]
        return [Row("off", _("Switch off")), country, Row("new-key", _(NewKey.TITLE))]

    def choose(self, option: str, update: ScreenUpdate) -> Screen:
        if option == "new-key":
            return NewKey(parent=self)
        if option == "off":
            actions.change_settings(network.wifi_off(update.settings.wifi), update)
            return self.at_place(0)
        then = self._switch_on if option == "on" else self._set_country
        return CountryPage(parent=self, then=then).opened(update)

    def _switch_on(self, country: str, update: ScreenUpdate) -> Screen:
        actions.change_settings(network.hotspot(update.settings.wifi, country), update)
        return self.at_place(-1)

    def _set_country(self, country: str, update: ScreenUpdate) -> Screen:
        actions.change_settings({"wifi.country": country}, update)
        return self


class NewKey(ConfirmPage, frozen=True):
    """The question before the hotspot's key is changed."""

    TITLE = N_("Make a new key")

    def note(self, ctx: ScreenContext) -> str:
        return _("Every phone must join again, and every linked cabinet needs a new join file.")

    def confirm(self, update: ScreenUpdate) -> Screen:
        actions.change_settings(network.new_key(), update)
        return self.close(update)
