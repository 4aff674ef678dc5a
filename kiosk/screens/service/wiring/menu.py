"""The service pages that start the wiring set-up, confirm the outputs, and forget old pins."""

from kiosk.core import N_, Screen, ScreenContext, ScreenUpdate, _
from kiosk.operator import actions
from kiosk.screens.service.page import ConfirmPage, ListPage, Row
from kiosk.screens.service.wiring.buttons import FindButtons
from kiosk.screens.service.wiring.screen import check_first


def _unconfirmed(ctx: ScreenContext) -> list[int]:
    return [it.pin for it in ctx.header.unused if it.waiting] if ctx.header else []


class WiringMenu(ListPage, frozen=True):
    """The list of what can be done to the wiring, less what does not apply."""

    TITLE = N_("Learn the wiring")

    def summary(self, ctx: ScreenContext) -> str:
        return _("Outputs off") if _unconfirmed(ctx) else ""

    def options(self, ctx: ScreenContext) -> list[Row]:
        rows = (
            (Row("buttons", _("Find the buttons and lamps")), ctx.header and ctx.header.can_learn),
            (Row("confirm", _(ConfirmOutputs.TITLE)), _unconfirmed(ctx)),
            (Row("forget", _(ForgetPins.TITLE)), actions.old_button_pins(ctx)),
        )
        return [row for row, offered in rows if offered]

    def choose(self, option: str, update: ScreenUpdate) -> Screen:
        if option == "buttons":
            return FindButtons(parent=self.parent, since=update.now)
        return (ConfirmOutputs if option == "confirm" else ForgetPins)(parent=self.parent)


class ConfirmOutputs(ConfirmPage, frozen=True):
    """The confirmation for driving the lamps and the other outputs where they are set."""

    TITLE = N_("Switch the outputs on")

    def note(self, ctx: ScreenContext) -> str:
        return check_first(_unconfirmed(ctx))

    def confirm(self, update: ScreenUpdate) -> Screen:
        actions.confirm_outputs(update)
        return self.close(update)


class ForgetPins(ConfirmPage, frozen=True):
    """The confirmation for forgetting where buttons once were. Outputs then need confirming."""

    TITLE = N_("Forget old button pins")

    def note(self, ctx: ScreenContext) -> str:
        return check_first(actions.old_button_pins(ctx))

    def confirm(self, update: ScreenUpdate) -> Screen:
        actions.forget_old_button_pins(update)
        if update.header and update.header.can_learn:
            return FindButtons(parent=self.parent, since=update.now)
        return self.close(update)
