"""Keeps the Pi's pins in step with the settings, the learned wiring and the current screen."""

from collections.abc import Callable
from pathlib import Path
from typing import Any

from msgspec.structs import replace

from hardware.edges import ATTENDANTS, COIN, SERVICE, Gesture
from hardware.gpio import Gpio
from hardware.layout import Layout
from hardware.numbering import HEADER_PIN
from kiosk.settings.schema import Settings
from kiosk.settings.wiring import in_use, without_stale
from kiosk.storage.wiring import AS_SET, Wiring, WiringWriter, read_wiring

CLOSE_WITHIN = 2.0
"""The most seconds that closing waits for the disk."""


def gpio_for(settings: Settings, *, pi: bool) -> Gpio | None:
    """Return the backend for the pins, if they are used."""
    return Gpio(**options) if (options := _options(settings, pi=pi)) else None


def input_plan(settings: Settings, folder: Path, *, pi: bool) -> str:
    """Return the text from which `EarlyInputs` opens the inputs. A new card's has no pins."""
    wiring = read_wiring(folder) or AS_SET
    options = None if wiring.offer else _options(in_use(settings, wiring).settings, pi=pi)
    return repr((settings.cabinet.input == "usb", options))


def _options(settings: Settings, *, pi: bool) -> dict[str, Any] | None:
    """Return the arguments for `Gpio`, or None if the pins are not used."""
    device = settings.cabinet.device(pi=pi)
    layout = _layout(settings, device)
    if device != "gpio" and (not pi or (device == "keyboard" and not layout.pins)):
        return None
    return {
        "buttons": layout.buttons,
        "lamps": layout.lamps,
        "prize": layout.prize,
        "coin": layout.coin,
        "inhibit": layout.inhibit,
        "dispenser": layout.dispenser,
        "buttons_active_low": settings.cabinet.buttons_active_low,
        "lamps_active_high": settings.cabinet.lamps_active_high,
        "prize_active_high": settings.prizes.pin_active_high,
        "coin_active_low": settings.credits.pin_active_low,
        "notch_active_low": settings.tickets.notch_active_low,
        "inhibit_relay": settings.credits.inhibit_relay,
    }


def _layout(settings: Settings, device: str) -> Layout:
    """Return what each pin is used for.

    Beside a USB encoder, a Pi's pins still serve all but the guests' buttons. Beside a keyboard,
    they serve only payments. Those are read with or without a price, as the menu can set one.
    """
    buttons = settings.button_pins
    coin, inhibit = settings.credits.pin, settings.credits.inhibit_pin
    if device != "gpio":
        kept = (SERVICE, *ATTENDANTS) if device == "usb" else ATTENDANTS
        buttons = {button: pin for button, pin in buttons.items() if button in kept}
    if device == "keyboard":
        return Layout(buttons, {}, None, coin, inhibit)
    enable, notch = settings.tickets.enable_pin, settings.tickets.notch_pin
    dispenser = (enable, notch) if enable and notch else None
    return Layout(buttons, settings.lamp_pins, settings.prizes.pin, coin, inhibit, dispenser)


class LiveHeader:
    """The wiring in use, which it stores and applies to a backend. It implements `Header`.

    Create it before the backend opens its pins, so that no output is driven that should not be.
    """

    def __init__(
        self, gpio: Gpio, file: Settings, folder: Path | None, wake: Callable[[], None]
    ) -> None:
        self._gpio, self._file, self._wake = gpio, file, wake
        self._device = file.cabinet.device(pi=True)
        self._writer = WiringWriter(folder)
        stored = read_wiring(folder) if folder else None
        self._tracking = stored is not None
        """Whether presses in play are noted. They are not on a kiosk that goes by its settings."""
        self.wiring = stored or AS_SET
        self.settings, self.unused = in_use(file, self.wiring)
        self.keep(without_stale(file, self.wiring))
        self._listening = self.offering
        self._rewire()

    @property
    def can_learn(self) -> bool:
        return self._device == "gpio"

    @property
    def offering(self) -> bool:
        """Whether the kiosk should start with the offer to learn the wiring."""
        return self.wiring.offer and self.can_learn

    @property
    def unsaved(self) -> bool:
        return self._writer.failed

    @property
    def gestures(self) -> list[Gesture]:
        return self._gpio.gestures

    def keep(self, wiring: Wiring) -> None:
        if wiring != self.wiring:
            self.wiring, self._tracking = wiring, True
            self.settings, self.unused = in_use(self._file, wiring)
            self._writer.save(wiring)

    def follow(self, *, listening: bool, playing: bool) -> None:
        """Note the pins that have read as buttons, and set the pins up for the current screen.

        A game shows that the buttons work, so it ends the offer at later starts.
        """
        heard = self._gpio.heard
        if (self._tracking or self._listening) and not heard <= self.wiring.button_pins:
            self.keep(replace(self.wiring, button_pins=self.wiring.button_pins | heard))
        heard.clear()
        if playing and self.wiring.offer:
            self.keep(replace(self.wiring, offer=False))
        if listening != self._listening or (self.wiring is not self._applied and self._at_rest()):
            self._listening = listening
            self._rewire()

    def close(self) -> None:
        """Finish storing the wiring."""
        self._writer.flush(CLOSE_WITHIN)

    def _at_rest(self) -> bool:
        """Return whether the pins can be reopened without cutting off a press or a coin."""
        held = {button for button, reading in self._gpio.readings().items() if reading.down}
        return held <= self._gpio.faulty | {COIN} and not self._gpio.taking_coins

    def _rewire(self) -> None:
        self._applied = self.wiring
        layout = _layout(self.settings, self._device)
        if self._listening:
            paying = {button: pin for button, pin in layout.buttons.items() if button in ATTENDANTS}
            layout = layout._replace(buttons=paying, lamps={})
            # A pull-up could run a dispenser or let coins in, even while those outputs are off.
            # A notch line could be taken for a button.
            file, tickets = self._file, self._file.tickets
            wires = file.prizes.pin, file.credits.inhibit_pin, tickets.enable_pin, tickets.notch_pin
            no_pull = set(wires) - set(self.settings.button_pins.values())
            free = HEADER_PIN.keys() - layout.pins - no_pull
            layout = layout._replace(unknown=tuple(sorted(free)))
        self._gpio.rewire(layout, self._wake)
