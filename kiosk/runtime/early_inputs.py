"""Opens the inputs straight after the title, so that presses and coins queue during the start.

Keys need nothing here, as SDL queues them from when the window opens.
"""

from contextlib import suppress
from pathlib import Path

from msgspec.structs import replace

from hardware.board import on_a_pi
from hardware.encoder import open_joysticks
from hardware.errors import GpioError
from hardware.gpio import Gpio
from kiosk.runtime.header import gpio_for
from kiosk.settings.schema import Settings
from kiosk.settings.wiring import in_use
from kiosk.storage.wiring import AS_SET, read_wiring


class EarlyInputs:
    """The joysticks and the input pins, opened before the settings have been checked in full.

    No output's pin is touched. Nor is any pin at all if the settings' pins are in doubt or the
    wiring has yet to be learned, because an input's pull-up could then run a dispenser.
    """

    def __init__(self, settings: Settings, folder: Path, *, pins: bool) -> None:
        """`settings` is a `preview` of the file, and `pins` whether its pins can be trusted."""
        self._settings = settings
        self._joysticks = open_joysticks() if settings.cabinet.input == "usb" else []
        self._gpio = _as_wired(settings, folder) if pins else None
        if self._gpio:
            with suppress(GpioError):  # Opening the rest of the pins meets it again, and says so.
                self._gpio.open_inputs()

    def gpio_if_right(self, checked: Settings | None) -> Gpio | None:
        """Return the pins with their queued edges, or release them if the settings were wrong.

        `checked` is None if the file has mistakes.
        """
        if not checked or replace(checked, game_settings={}) != self._settings:
            self.close()
        return self._gpio

    def close(self) -> None:
        """Release the pins."""
        if self._gpio:
            self._gpio.close()
            self._gpio = None


def _as_wired(settings: Settings, folder: Path) -> Gpio | None:
    """Return the back end for the learned wiring, unless the kiosk is about to learn it."""
    wiring = read_wiring(folder) or AS_SET
    return None if wiring.offer else gpio_for(in_use(settings, wiring).settings, pi=on_a_pi())
