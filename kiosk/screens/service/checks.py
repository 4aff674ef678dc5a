"""Trying out the cabinet: its wiring, its sound and picture, and a USB encoder's buttons."""

from collections.abc import Collection, Mapping

from hardware.edges import Reading
from hardware.numbering import pin_name
from kiosk.animator import Animator
from kiosk.core import N_, ROLL, Button, Context, Controls, Screen, Update, _, cues, replace
from kiosk.core.buttons import SERVICE, is_red, labels, station_of
from kiosk.core.screen import NEVER, StateFields
from kiosk.screens.service.page import Row, ServicePage
from kiosk.storage.changes import put_controls

_LEAVE = 2.0
_LAMP_WALK = 0.6


def button_name(button: Button) -> str:
    if station := station_of(button):
        name = _("Player {number} red") if is_red(button) else _("Player {number} blue")
        return name.format(number=station)
    return _("Roll") if button == ROLL else _("Service")


class WiringPage(ServicePage, frozen=True, kw_only=True):
    NAME = "wiring"
    TITLE = N_("Wiring test")

    leaves: float = NEVER
    at_opening: Mapping[Button, Reading] = {}

    def opened(self, update: Update) -> "WiringPage":
        return replace(self, at_opening=update.sensors.buttons())

    def readings(self, ctx: Context) -> dict[Button, Reading]:
        """Each button since the page opened. Earlier presses, and a pick still held, are secret."""
        readings, panel = {}, ctx.sensors.buttons()
        for button in (*ctx.settings.buttons, SERVICE):
            now = panel.get(button, Reading())
            before = self.at_opening.get(button, Reading())
            presses, chatter = now.presses - before.presses, now.chatter - before.chatter
            if presses or not ctx.secret:
                readings[button] = Reading(now.down, presses, chatter, now.source)
            else:
                readings[button] = Reading(source=now.source)
        return readings

    def note(self, ctx: Context) -> str:
        """Suggests a mix-up of pin numbers for the first button that fits and has not answered."""
        on_pins = ctx.settings.button_pins
        for button, reading in self.readings(ctx).items():
            pin = on_pins.get(button, 0)
            meant = ctx.settings.mix_ups.get(f"pins.{button}")
            if meant and not reading.presses and reading.source == pin_name(pin):
                text = _("{button} dead? If its wire is on header pin {pin}, set it to {gpio}.")
                return text.format(button=button_name(button), pin=pin, gpio=meant)
        return _("Press each button, and watch the lamps light in turn. Much chatter means wear.")

    def state_fields(self, ctx: Context) -> StateFields:
        readings = self.readings(ctx)
        return {
            "note": self.note(ctx),
            "readings": {button: reading._asdict() for button, reading in readings.items()},
        }

    def controls(self, ctx: Context) -> Controls:
        return labels(ctx.stations, N_("Test"), N_("Test")) | {ROLL: N_("Hold to go back")}

    def lamps(self, ctx: Context, anim: Animator) -> Collection[Button]:
        buttons, readings = ctx.settings.buttons, self.readings(ctx)
        held = [button for button in buttons if readings[button].down]
        return held or [buttons[anim.count(_LAMP_WALK) % len(buttons)]]

    def press(self, button: Button, update: Update) -> Screen:
        update.play(cues.MOVE)
        return replace(self, leaves=update.now + _LEAVE) if button == ROLL else self

    def drop(self, button: Button) -> Screen:
        return replace(self, leaves=NEVER) if button == ROLL else self

    def due(self, ctx: Context) -> float:
        return self.leaves

    def tick(self, update: Update) -> Screen:
        return self.close(update)


class SoundAndPicture(ServicePage, frozen=True):
    NAME = "test-card"
    TITLE = N_("Sound and picture")
    MUSIC = cues.ATTRACT

    def note(self, ctx: Context) -> str:
        return _("You should hear music, and see all four sides of the white frame.")

    def controls(self, ctx: Context) -> Controls:
        return labels(ctx.stations, N_("Effect"), N_("Voice")) | super().controls(ctx)

    def press(self, button: Button, update: Update) -> Screen:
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
    """Asks for each button in turn. The mapping changes only once all are known."""

    NAME = "learn"
    TITLE = N_("Learn USB buttons")

    controls_learned: tuple[str, ...] = ()

    def opened(self, update: Update) -> "LearnButtons":
        update.sensors.listen(True)
        return self

    def note(self, ctx: Context) -> str:
        button = ctx.settings.buttons[len(self.controls_learned)]
        return _("Press this button now: {button}").format(button=button_name(button))

    def rows(self, ctx: Context) -> list[Row]:
        learned = dict(zip(ctx.settings.buttons, self.controls_learned, strict=False))
        return [
            Row(each, button_name(each), learned.get(each, "")) for each in ctx.settings.buttons
        ]

    def controls(self, ctx: Context) -> Controls:
        return {}

    def lamps(self, ctx: Context, anim: Animator) -> Collection[Button]:
        return [ctx.settings.buttons[len(self.controls_learned)]]

    def idle_timeout(self, ctx: Context) -> float:
        return ctx.settings.timeouts.idle + 60

    def due(self, ctx: Context) -> float:
        return ctx.now if ctx.sensors.learned() else NEVER

    def tick(self, update: Update) -> Screen:
        control = update.sensors.learned()
        assert control
        if control in self.controls_learned:
            update.play(cues.REFUSE)
            return self.opened(update)
        update.play(cues.JOIN)
        learned = (*self.controls_learned, control)
        if len(learned) < len(update.settings.buttons):
            return replace(self, controls_learned=learned).opened(update)
        update.record(put_controls(dict(zip(update.settings.buttons, learned, strict=True))))
        return self.close(update)

    def close(self, update: Update) -> Screen:
        self.abandon(update)
        return super().close(update)

    def abandon(self, update: Update) -> None:
        update.sensors.listen(False)
