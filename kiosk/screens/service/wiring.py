"""The service pages that start the wiring set-up, confirm the outputs, and forget old pins."""

from collections.abc import Iterable

from hardware.numbering import pin_name
from kiosk.core import N_, Context, Screen, Update, _, replace
from kiosk.screens.service.page import ConfirmPage, ListPage, Row, ServicePage
from kiosk.settings.wiring import Unused


def why_unused(wire: Unused) -> str:
    """Return why a wire is not in use, and what to do. It is not for "unconfirmed" ones."""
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


def check_first(pins: Iterable[int]) -> str:
    """Return what to check before these pins may be driven."""
    numbers = ", ".join(map(str, sorted(pins)))
    return _("Say yes only if no button is wired to {pins}.").format(pins=f"GPIO {numbers}")


def _unconfirmed(ctx: Context) -> list[int]:
    return [it.pin for it in ctx.header.unused if it.waiting] if ctx.header else []


def _old_button_pins(ctx: Context) -> frozenset[int]:
    """Return the pins that have read as a button, and are no longer an input."""
    inputs = {*ctx.settings.button_pins.values(), ctx.settings.credits.pin}
    return ctx.header.wiring.button_pins - inputs if ctx.header else frozenset()


def _set_up(parent: ServicePage | None, update: Update) -> Screen:
    from kiosk.screens.wiring.buttons import FindButtons  # Few runs need it.

    return FindButtons(parent=parent, since=update.now)


class WiringMenu(ListPage, frozen=True):
    """The list of what can be done to the wiring, less what does not apply."""

    TITLE = N_("Learn the wiring")

    def summary(self, ctx: Context) -> str:
        return _("Outputs off") if _unconfirmed(ctx) else ""

    def options(self, ctx: Context) -> list[Row]:
        rows = (
            (Row("buttons", _("Find the buttons and lamps")), ctx.header and ctx.header.can_learn),
            (Row("confirm", _(ConfirmOutputs.TITLE)), _unconfirmed(ctx)),
            (Row("forget", _(ForgetPins.TITLE)), _old_button_pins(ctx)),
        )
        return [row for row, offered in rows if offered]

    def choose(self, option: str, update: Update) -> Screen:
        if option == "buttons":
            return _set_up(self.parent, update)
        return (ConfirmOutputs if option == "confirm" else ForgetPins)(parent=self.parent)


class ConfirmOutputs(ConfirmPage, frozen=True):
    """The confirmation for driving the lamps and the other outputs where they are set."""

    TITLE = N_("Switch the outputs on")

    def note(self, ctx: Context) -> str:
        return check_first(_unconfirmed(ctx))

    def confirm(self, update: Update) -> Screen:
        assert update.header
        update.header.keep(replace(update.header.wiring, offer=False, confirmed=True))
        return self.close(update)


class ForgetPins(ConfirmPage, frozen=True):
    """The confirmation for forgetting where buttons once were. Outputs then need confirming."""

    TITLE = N_("Forget old button pins")

    def note(self, ctx: Context) -> str:
        return check_first(_old_button_pins(ctx))

    def confirm(self, update: Update) -> Screen:
        header = update.header
        assert header
        kept = header.wiring.button_pins - _old_button_pins(update)
        header.keep(replace(header.wiring, confirmed=False, button_pins=kept))
        return _set_up(self.parent, update) if header.can_learn else self.close(update)
