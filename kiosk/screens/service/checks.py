"""The service pages that test the wiring, sound and picture, and learn a USB encoder's buttons."""

from collections.abc import Collection, Mapping

from hardware.edges import Reading
from hardware.numbering import pin_name
from kiosk.animator import Animator
from kiosk.core import N_, ROLL, Button, Controls, Screen, _, cues, replace
from kiosk.core.buttons import BUNDLE, COIN, CREDIT, PAYMENTS, SERVICE, button_name, is_red, labels
from kiosk.core.screen import NEVER, StateFields
from kiosk.core.screen_context import ScreenContext, ScreenUpdate
from kiosk.operator import actions
from kiosk.screens.service.page import Row, ServicePage
from kiosk.settings.bundle import on_sale
from kiosk.settings.schema import Settings

_LEAVE_HOLD = 2.0
"""Seconds for which Roll must be held to leave the wiring test."""
_LAMP_STEP = 0.6
"""Seconds for which the wiring test lights each lamp."""


def _inputs(settings: Settings) -> list[Button]:
    """Return the inputs to test. The attendant's keys are among them only if they sell."""
    inputs: list[Button] = [*settings.buttons, SERVICE]
    if settings.pins.credit or (settings.credits.price and CREDIT in settings.key_names):
        inputs.append(CREDIT)
    if settings.pins.bundle or (on_sale(settings.credits) and BUNDLE in settings.key_names):
        inputs.append(BUNDLE)
    if settings.credits.pin:
        inputs.append(COIN)
    return inputs


class WiringPage(ServicePage, frozen=True, kw_only=True):
    """The wiring test, which shows each button's live readings and lights the lamps in turn."""

    NAME = "wiring"
    TITLE = N_("Wiring test")
    TESTS_PAYMENTS = True

    leaves: float = NEVER
    """When the page closes, if Roll is being held."""
    at_opening: Mapping[Button, Reading] = {}
    """Each button's reading when the page opened."""
    cards_at_opening: int = 0

    def opened(self, update: ScreenUpdate) -> "WiringPage":
        sensors = update.sensors
        return replace(self, at_opening=sensors.buttons(), cards_at_opening=sensors.cards_read)

    def cards(self, ctx: ScreenContext) -> int:
        """Return how many cards have been read since the page opened."""
        return ctx.sensors.cards_read - self.cards_at_opening

    def card_note(self, ctx: ScreenContext) -> str:
        """Return what the reader's row says, or "" if guests are off and no card has been read."""
        if self.cards(ctx):
            return _("A card was read")
        return _("Try a card or a badge") if ctx.settings.guests.enabled else ""

    def readings(self, ctx: ScreenContext) -> dict[Button, Reading]:
        """Return each button's reading, counted from when the page opened.

        Earlier presses, and a secret pick that is still held, are hidden.
        """
        readings, panel = {}, ctx.sensors.buttons()
        for button in _inputs(ctx.settings):
            now = panel.get(button, Reading())
            before = self.at_opening.get(button, Reading())
            presses, chatter = now.presses - before.presses, now.chatter - before.chatter
            if presses or not ctx.secret:
                readings[button] = Reading(now.down, presses, chatter, now.source)
            else:
                readings[button] = Reading(source=now.source)
        return readings

    def note(self, ctx: ScreenContext) -> str:
        """Return the instructions, or a hint that header and GPIO pin numbers have been mixed up.

        The hint is for the first button that could be mixed up and has not been pressed.
        """
        wires, hints = ctx.file_settings.wires, ctx.file_settings.header_pin_hints
        for button, reading in self.readings(ctx).items():
            key = "credits.pin" if button == COIN else f"pins.{button}"
            pin, meant = wires.get(key, 0), hints.get(key)
            if meant and not reading.presses and reading.source == pin_name(pin):
                text = _("{button} dead? If its wire is on header pin {pin}, set it to {gpio}.")
                return text.format(button=button_name(button), pin=pin, gpio=meant)
        return _("Press each button, and watch the lamps light in turn. Much chatter means wear.")

    def credits_note(self, ctx: ScreenContext) -> str:
        """Return what testing a payment does to the credits, or "" if there is none to test."""
        tested = set(PAYMENTS) & set(_inputs(ctx.settings))
        return _("Payments are only counted here, and add no credits.") if tested else ""

    def state_fields(self, ctx: ScreenContext) -> StateFields:
        readings = self.readings(ctx)
        return {
            "note": self.note(ctx),
            "credits_note": self.credits_note(ctx),
            "card_note": self.card_note(ctx),
            "cards": self.cards(ctx),
            "readings": {button: reading._asdict() for button, reading in readings.items()},
        }

    def controls(self, ctx: ScreenContext) -> Controls:
        return labels(ctx.stations, N_("Test"), N_("Test")) | {ROLL: N_("Hold to go back")}

    def lamps(self, ctx: ScreenContext, anim: Animator) -> Collection[Button]:
        buttons, readings = ctx.settings.buttons, self.readings(ctx)
        held = [button for button in buttons if readings[button].down]
        return held or [buttons[anim.count(_LAMP_STEP) % len(buttons)]]

    def press(self, button: Button, update: ScreenUpdate) -> Screen:
        update.play(cues.MOVE)
        return replace(self, leaves=update.now + _LEAVE_HOLD) if button == ROLL else self

    def drop(self, button: Button) -> Screen:
        return replace(self, leaves=NEVER) if button == ROLL else self

    def due(self, ctx: ScreenContext) -> float:
        return self.leaves

    def tick(self, update: ScreenUpdate) -> Screen:
        return self.close(update)


class SoundAndPicture(ServicePage, frozen=True):
    """The test card, which plays music. Red plays an effect, and blue a spoken line."""

    NAME = "test-card"
    TITLE = N_("Sound and picture")
    FRAMED = True
    MUSIC = cues.ATTRACT

    def note(self, ctx: ScreenContext) -> str:
        return _("You should hear music, and see all four sides of the white frame.")

    def controls(self, ctx: ScreenContext) -> Controls:
        return labels(ctx.stations, N_("Effect"), N_("Voice")) | super().controls(ctx)

    def press(self, button: Button, update: ScreenUpdate) -> Screen:
        if button == ROLL:
            update.say()
            return super().press(button, update)
        if is_red(button):
            update.play(cues.WIN)
        else:
            update.play(cues.MOVE)
            update.say(cues.CALL_ELEVEN)
        return self


class LearnButtons(ServicePage, frozen=True, kw_only=True):
    """The page that asks for each USB button in turn. It saves the mapping once all are known."""

    NAME = "learn"
    TITLE = N_("Learn USB buttons")

    controls_learned: tuple[str, ...] = ()
    """The USB control for each button so far, in the order of `settings.buttons`."""

    def opened(self, update: ScreenUpdate) -> "LearnButtons":
        update.sensors.set_learning(True)
        return self

    def note(self, ctx: ScreenContext) -> str:
        button = ctx.settings.buttons[len(self.controls_learned)]
        return _("Press this button now: {button}").format(button=button_name(button))

    def rows(self, ctx: ScreenContext) -> list[Row]:
        learned = dict(zip(ctx.settings.buttons, self.controls_learned, strict=False))
        return [
            Row(each, button_name(each), learned.get(each, "")) for each in ctx.settings.buttons
        ]

    def controls(self, ctx: ScreenContext) -> Controls:
        return {}

    def lamps(self, ctx: ScreenContext, anim: Animator) -> Collection[Button]:
        return [ctx.settings.buttons[len(self.controls_learned)]]

    def idle_timeout(self, ctx: ScreenContext) -> float:
        return ctx.settings.timeouts.idle + 60

    def due(self, ctx: ScreenContext) -> float:
        return ctx.now if ctx.sensors.learned() else NEVER

    def tick(self, update: ScreenUpdate) -> Screen:
        control = update.sensors.learned()
        assert control
        if control in self.controls_learned:
            update.play(cues.REFUSE)
            return self.opened(update)
        update.play(cues.JOIN)
        learned = (*self.controls_learned, control)
        if len(learned) < len(update.settings.buttons):
            return replace(self, controls_learned=learned).opened(update)
        actions.map_usb_controls(learned, update)
        return self.close(update)

    def close(self, update: ScreenUpdate) -> Screen:
        self.abandon(update)
        return super().close(update)

    def abandon(self, update: ScreenUpdate) -> None:
        update.sensors.set_learning(False)
