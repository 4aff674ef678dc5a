"""The service pages that pair a phone, and that unpair them all."""

from kiosk.core import N_, ROLL, Button, Controls, Screen, _, cues, replace
from kiosk.core.buttons import direction_of, labels
from kiosk.core.money import number
from kiosk.core.screen import NEVER
from kiosk.core.screen_context import ScreenContext, ScreenUpdate
from kiosk.operator import actions
from kiosk.protocol.pairing import LASTS, Codes
from kiosk.screens.service.page import ConfirmPage, Row, ServicePage

PLAIN_HTTP = N_("This is plain HTTP on a local network. Use only a network that you trust.")


class PairPage(ServicePage, frozen=True, kw_only=True):
    """The codes that pair one phone. They work only while they are on the screen."""

    TITLE = N_("Pair a phone")

    codes: Codes | None = None
    """None once a phone has used them."""
    expires: float = NEVER
    host: int = 0
    """Which of the cabinet's addresses is shown."""

    def opened(self, update: ScreenUpdate) -> "PairPage":
        return replace(self, codes=Codes.new(), expires=update.now + LASTS)

    def used(self) -> "PairPage":
        """Return the page as it is once a phone has paired."""
        return replace(self, codes=None, expires=NEVER)

    def summary(self, ctx: ScreenContext) -> str:
        return _("Paired: {count}").format(count=number(len(ctx.books.phones)))

    def note(self, ctx: ScreenContext) -> str:
        return _(PLAIN_HTTP)

    def outcome(self, ctx: ScreenContext) -> str:
        """Return the words that are shown in place of the codes, or "" if those are shown."""
        if not self.codes:
            return _("The phone is paired.")
        if not ctx.web:
            return _("The web pages are not running. Switch them on, and wait a moment.")
        return ""

    def rows(self, ctx: ScreenContext) -> list[Row]:
        if not (self.codes and ctx.web):
            return [Row("outcome", self.outcome(ctx))]
        typed, address = self.codes.typed, ctx.web.url("/pair", self.host)
        scan = _("Scan this with a phone on the same network.")
        alone = _("This cabinet is on no network, so no phone can reach it.")
        return [
            Row("qr", scan if ctx.web.hosts else alone, f"{address}?code={self.codes.scanned}"),
            Row("address", _("No camera? Open this address:"), address),
            Row("code", _("Then type this code:"), f"{typed[:4]}-{typed[4:]}"),
        ]

    def controls(self, ctx: ScreenContext) -> Controls:
        others = self.codes and ctx.web and ctx.web.hosts[1:]
        label = N_("Other address")
        return (labels(ctx.stations, label, label) if others else {}) | super().controls(ctx)

    def press(self, button: Button, update: ScreenUpdate) -> Screen:
        if button == ROLL:
            return super().press(button, update)
        update.play(cues.MOVE)
        return replace(self, host=self.host + direction_of(button))

    @property
    def awaits_press(self) -> bool:
        return True

    def due(self, ctx: ScreenContext) -> float:
        return self.expires

    def tick(self, update: ScreenUpdate) -> Screen:
        return self.opened(update)


class UnpairAll(ConfirmPage, frozen=True):
    """The question before every phone is unpaired."""

    TITLE = N_("Unpair all phones")

    def summary(self, ctx: ScreenContext) -> str:
        return number(len(ctx.books.phones))

    def note(self, ctx: ScreenContext) -> str:
        return _("Each phone will have to be paired again. Unpair them?")

    def confirm(self, update: ScreenUpdate) -> Screen:
        actions.unpair_phones(update)
        return self.close(update)
