"""Trying out the cabinet: its wiring, its sound and picture, and a USB encoder's buttons."""

from collections.abc import Collection, Mapping

from hardware.edges import Reading
from hardware.numbering import pin_name
from kiosk.flow.buttons import ROLL, SERVICE, Controls, is_red, labels, station_of
from kiosk.flow.screen import NEVER, Facts, Screen
from kiosk.flow.tempo import Tempo
from kiosk.flow.turn import Moment, Turn
from kiosk.language import N_, _
from kiosk.records.entries import Mapped
from kiosk.screens.service.page import Row, ServicePage

_LEAVE = 2.0
_LAMP_WALK = 0.6


def button_name(button: str) -> str:
    if station := station_of(button):
        name = _("Player {number} red") if is_red(button) else _("Player {number} blue")
        return name.format(number=station)
    return _("Roll") if button == ROLL else _("Service")


class Wiring(ServicePage, frozen=True, kw_only=True):
    NAME = "wiring"
    TITLE = N_("Wiring test")

    leaves: float = NEVER
    at_opening: Mapping[str, Reading] = {}

    def opened(self, turn: Turn) -> "Wiring":
        return self.but(at_opening=turn.gauges.buttons())

    def readings(self, moment: Moment) -> dict[str, Reading]:
        """Each button since the page opened. Earlier presses, and a pick still held, are secret."""
        readings, panel = {}, moment.gauges.buttons()
        for button in (*moment.settings.buttons, SERVICE):
            now = panel.get(button, Reading())
            before = self.at_opening.get(button, Reading())
            presses, chatter = now.presses - before.presses, now.chatter - before.chatter
            if presses or not moment.secret:
                readings[button] = Reading(now.down, presses, chatter, now.source)
            else:
                readings[button] = Reading(source=now.source)
        return readings

    def note(self, moment: Moment) -> str:
        """Suggests a mix-up of pin numbers for the first button that fits and has not answered."""
        on_pins = moment.settings.button_pins
        for button, reading in self.readings(moment).items():
            pin = on_pins.get(button, 0)
            meant = moment.settings.mix_ups.get(f"pins.{button}")
            if meant and not reading.presses and reading.source == pin_name(pin):
                text = _("{button} dead? If its wire is on header pin {pin}, set it to {gpio}.")
                return text.format(button=button_name(button), pin=pin, gpio=meant)
        return _("Press each button, and watch the lamps light in turn. Much chatter means wear.")

    def facts(self, moment: Moment) -> Facts:
        readings = self.readings(moment)
        return {
            "note": self.note(moment),
            "readings": {button: reading._asdict() for button, reading in readings.items()},
        }

    def controls(self, moment: Moment) -> Controls:
        return labels(moment.stations, N_("Test"), N_("Test")) | {ROLL: N_("Hold to go back")}

    def lamps(self, moment: Moment, tempo: Tempo) -> Collection[str]:
        buttons, readings = moment.settings.buttons, self.readings(moment)
        held = [button for button in buttons if readings[button].down]
        return held or [buttons[tempo.count(_LAMP_WALK) % len(buttons)]]

    def press(self, button: str, turn: Turn) -> Screen:
        turn.play("move")
        return self.but(leaves=turn.now + _LEAVE) if button == ROLL else self

    def drop(self, button: str) -> Screen:
        return self.but(leaves=NEVER) if button == ROLL else self

    def due(self, moment: Moment) -> float:
        return self.leaves

    def tick(self, turn: Turn) -> Screen:
        return self.close(turn)


class SoundAndPicture(ServicePage, frozen=True):
    NAME = "test-card"
    TITLE = N_("Sound and picture")
    MUSIC = "attract"

    def note(self, moment: Moment) -> str:
        return _("You should hear music, and see all four sides of the white frame.")

    def controls(self, moment: Moment) -> Controls:
        return labels(moment.stations, N_("Effect"), N_("Voice")) | super().controls(moment)

    def press(self, button: str, turn: Turn) -> Screen:
        if button == ROLL:
            turn.say()
            return super().press(button, turn)
        if is_red(button):
            turn.play("win")
        else:
            turn.play("move")
            turn.say("call-eleven")
        return self


class LearnButtons(ServicePage, frozen=True, kw_only=True):
    """Asks for each button in turn. The mapping changes only once all are known."""

    NAME = "learn"
    TITLE = N_("Learn USB buttons")

    controls_learned: tuple[str, ...] = ()

    def opened(self, turn: Turn) -> "LearnButtons":
        turn.gauges.listen(True)
        return self

    def note(self, moment: Moment) -> str:
        button = moment.settings.buttons[len(self.controls_learned)]
        return _("Press this button now: {button}").format(button=button_name(button))

    def rows(self, moment: Moment) -> list[Row]:
        learned = dict(zip(moment.settings.buttons, self.controls_learned, strict=False))
        return [
            Row(each, button_name(each), learned.get(each, "")) for each in moment.settings.buttons
        ]

    def controls(self, moment: Moment) -> Controls:
        return {}

    def lamps(self, moment: Moment, tempo: Tempo) -> Collection[str]:
        return [moment.settings.buttons[len(self.controls_learned)]]

    def patience(self, moment: Moment) -> float:
        return moment.settings.timeouts.idle + 60

    def due(self, moment: Moment) -> float:
        return moment.now if moment.gauges.learned() else NEVER

    def tick(self, turn: Turn) -> Screen:
        control = turn.gauges.learned()
        assert control
        if control in self.controls_learned:
            turn.play("refuse")
            return self.opened(turn)
        turn.play("join")
        learned = (*self.controls_learned, control)
        if len(learned) < len(turn.settings.buttons):
            return self.but(controls_learned=learned).opened(turn)
        turn.keep(Mapped(dict(zip(turn.settings.buttons, learned, strict=True))))
        return self.close(turn)

    def close(self, turn: Turn) -> Screen:
        self.abandon(turn)
        return super().close(turn)

    def abandon(self, turn: Turn) -> None:
        turn.gauges.listen(False)
