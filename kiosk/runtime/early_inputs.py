"""Opens the inputs straight after the title, so that presses and coins queue during the start.

Keys need nothing here, as SDL queues them from when the window opens.
"""

from ast import literal_eval
from contextlib import suppress

from pygame.joystick import JoystickType

from hardware.encoder import open_joysticks
from hardware.errors import GpioError
from hardware.gpio import Gpio


class EarlyInputs:
    """The joysticks and the input pins, opened as at the last start, before any setting is read.

    No output's pin is touched. Nor is any pin at all without a plan, because an input's pull-up
    could then run a dispenser.
    """

    def __init__(self, plan: str) -> None:
        """`plan` is the `header.input_plan` of a start with the same settings and wiring, or ""."""
        self._plan = plan
        self._joysticks: list[JoystickType] = []
        self._gpio: Gpio | None = None
        # The plan is only a cache, and opening the rest of the pins meets any error again.
        with suppress(GpioError, SyntaxError, TypeError, ValueError):
            usb, options = literal_eval(plan)
            if usb:
                self._joysticks = open_joysticks()
            if options:
                self._gpio = Gpio(**options)
                self._gpio.open_inputs()

    def gpio_if_right(self, plan: str) -> Gpio | None:
        """Return the pins with their queued edges, or release them if this start's plan differs."""
        if plan != self._plan:
            self.close()
        return self._gpio

    def close(self) -> None:
        """Release the pins."""
        if self._gpio:
            self._gpio.close()
            self._gpio = None
