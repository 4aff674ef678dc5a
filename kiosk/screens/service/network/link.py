"""The service pages that host the link between cabinets, join it, and leave it."""

from collections.abc import Callable

from kiosk.core import N_, Screen, ScreenContext, ScreenUpdate, _
from kiosk.operator import actions, network
from kiosk.operator.link_notices import PHASES, link_notices
from kiosk.operator.network import Values
from kiosk.operator.notices import shortened
from kiosk.screens.service.event import end_game_first, with_released_prizes
from kiosk.screens.service.network.country import CountryPage
from kiosk.screens.service.network.join_file import SaveJoinFile
from kiosk.screens.service.network.page import first_fault
from kiosk.screens.service.page import ConfirmPage, ListPage, Row, ServicePage
from kiosk.screens.service.stick.pages import Working
from kiosk.settings.room import LinkSettings, WifiSettings

_PRESENT = {True: PHASES["connected"], False: PHASES["off"]}


class LinkPage(ListPage, frozen=True):
    """The link's state, what can be done with it, and the other cabinets."""

    TITLE = N_("Link cabinets")

    def summary(self, ctx: ScreenContext) -> str:
        if not ctx.settings.link.on:
            return _("Off")
        if not ctx.link.connected:
            return _(PHASES["connecting" if ctx.link.phase in ("off", "connecting") else "off"])
        count = 1 + len(ctx.link.present)
        return _("Linked: {count}").format(count=count)

    def note(self, ctx: ScreenContext) -> str:
        if not ctx.settings.link.on:
            return _("Put a USB stick in. Host on one cabinet, then join on each of the others.")
        if fault := first_fault(ctx):
            return fault
        if ctx.link.connected and ctx.settings.link.host:
            return _("This cabinet is the host. Take its join file to each of the others.")
        if ctx.link.connected:
            return _("This cabinet is linked. Guests and results are shared.")
        why = (f"{title}. {more[0].splitlines()[0]}" for _id, title, more in link_notices(ctx.link))
        waiting = ctx.link.phase in ("off", "connecting") or ctx.network.wifi == "starting"
        return _(PHASES["connecting"]) if waiting else next(why)

    def options(self, ctx: ScreenContext) -> list[Row]:
        link, join = ctx.settings.link, Row("join", _("Join with the host’s stick"))
        if not link.on:
            return [Row("host", _(Host.TITLE)), join]
        if link.host:
            return [Row("save", _("Save the join file")), join, Row("leave", _("Stop hosting"))]
        return [join, Row("host", _(TakeOver.TITLE)), Row("leave", _(Leave.TITLE))]

    def rows(self, ctx: ScreenContext) -> list[Row]:
        peers = (
            Row(f"peer-{it.id}", shortened(it.name or it.id, 12), _(_PRESENT[it.present]))
            for it in (ctx.link.peers if ctx.settings.link.on else ())
        )
        return [*super().rows(ctx), *peers]

    def choose(self, option: str, update: ScreenUpdate) -> Screen:
        top, link = self.at_place(0), update.settings.link
        match option:
            case "host":
                return TakeOver(parent=top) if link.on and link.event else Host(parent=top)
            case "save":
                return SaveJoinFile(parent=self).opened(update)
            case "join":
                return Working(parent=top, job=network.read_join_file(update), then=top._offer)
            case "leave":
                return Leave(parent=top)
        return self

    def _offer(self, found: tuple[LinkSettings, WifiSettings]) -> ServicePage:
        return Join(parent=self, link=found[0], wifi=found[1])


class Host(ListPage, frozen=True):
    """The choice of the network on which to host. Hosting ends by saving the join file."""

    TITLE = N_("Host on this cabinet")

    def note(self, ctx: ScreenContext) -> str:
        return _("The host passes results between the cabinets, so leave it switched on.")

    def options(self, ctx: ScreenContext) -> list[Row]:
        if not ctx.network.sets_wifi or ctx.settings.wifi.mode != "off":
            return [Row("yes", _("Host, and save the join file"))]
        return [
            Row("hotspot", _("Use this cabinet’s own Wi-Fi"), _("No router")),
            Row("yes", _("Use the network that it is on"), _("Router")),
        ]

    def choose(self, option: str, update: ScreenUpdate) -> Screen:
        if option == "hotspot":
            return CountryPage(parent=self, then=self._with_hotspot).opened(update)
        return self._host({}, update)

    def _with_hotspot(self, country: str, update: ScreenUpdate) -> Screen:
        return self._host(network.hotspot(update.settings.wifi, country), update)

    def _host(self, wifi: Values, update: ScreenUpdate) -> Screen:
        then = SaveJoinFile(parent=self.parent).opened
        return OldResults(parent=self, values=network.host() | wifi, then=then).if_needed(update)


class Join(ConfirmPage, frozen=True, kw_only=True):
    """The question before a join file is used."""

    TITLE = N_("Join the link")

    link: LinkSettings
    wifi: WifiSettings

    def note(self, ctx: ScreenContext) -> str:
        if self.wifi.mode == "off":
            return _("This cabinet must be on the same network as the host. Join?")
        if ctx.network.sets_wifi:
            text = _("This cabinet leaves any other Wi-Fi for {name}. Join?")
        else:
            text = _("Connect this computer to the Wi-Fi {name} in its own settings. Join?")
        return text.format(name=shortened(self.wifi.name, 24))

    def confirm(self, update: ScreenUpdate) -> Screen:
        values = network.join(self.link, self.wifi, update)
        return OldResults(parent=self, values=values, then=self.close).if_needed(update)


class OldResults(ListPage, frozen=True, kw_only=True):
    """The offer to start a new event, so that earlier results are not shared with the room."""

    TITLE = N_("Start a new event")

    cursor: int = -1
    """It starts on Back, so that a double press decides nothing."""
    values: Values
    """The settings that link the cabinet. They are chosen once the offer is answered."""
    then: Callable[[ScreenUpdate], Screen]

    def if_needed(self, update: ScreenUpdate) -> Screen:
        """Return this page or, if there is nothing to ask, go on as if it had been answered."""
        another = self.values["link.event"] != update.settings.link.event
        return self if another and network.has_results(update) else self.choose("keep", update)

    def note(self, ctx: ScreenContext) -> str:
        if self.item(ctx).id == "keep":
            return _("This cabinet already has results. If they are kept, they count in the room.")
        text = _(
            "This cabinet already has results. A new event puts them away, ends any game, and "
            "resets the books and prize stock."
        )
        return with_released_prizes(text, ctx)

    def options(self, ctx: ScreenContext) -> list[Row]:
        new = end_game_first(ctx) or Row("new", _("Start a new event"))
        return [new, Row("keep", _("Keep these results"))]

    def choose(self, option: str, update: ScreenUpdate) -> Screen:
        if option == "end-game":
            actions.end_game(update)
            return self.at_place(-1)
        if option == "new":
            actions.start_event(update, keep_credits=True)
        actions.change_settings(self.values, update)
        return self.then(update)


class TakeOver(ConfirmPage, frozen=True):
    """The question before a linked cabinet becomes the host."""

    TITLE = N_("Become the host")

    def note(self, ctx: ScreenContext) -> str:
        return _(
            "Do this only if the host is off or has stopped hosting. No result is lost, and the "
            "other cabinets follow by themselves."
        )

    def confirm(self, update: ScreenUpdate) -> Screen:
        actions.change_settings(network.take_over(update.settings), update)
        return self.close(update)


class Leave(ConfirmPage, frozen=True):
    """The question before the cabinet leaves the link."""

    TITLE = N_("Leave the link")

    def note(self, ctx: ScreenContext) -> str:
        if ctx.settings.link.host:
            return _("The other cabinets play on alone, until one of them becomes the host.")
        return _("This cabinet keeps its own results. It can join again with the host’s stick.")

    def confirm(self, update: ScreenUpdate) -> Screen:
        actions.change_settings(network.leave(update.settings), update)
        return self.close(update)
