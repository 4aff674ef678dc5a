"""`Cabinet`, a booth on mock pins whose buttons and lamps may be soldered anywhere."""

from contextlib import ExitStack, nullcontext
from unittest.mock import patch

from gpiozero.pins.mock import MockFactory, MockPin

from hardware.errors import GpioError
from hardware.numbering import HEADER_PIN
from kiosk.runtime.header import gpio_for
from tests.booth import Booth, settings_with


class SolderedPin(MockPin):
    """A pin that tells its board when it is driven or pulled up, and that can be held low."""

    def _set_function(self, value):
        if value == "output":
            self.factory.driven.add(self._number)
        super()._set_function(value)

    def _set_pull(self, value):
        super()._set_pull(value)
        if value == "up":
            self.factory.pulled_up.add(self._number)
            if self._number in self.factory.low:
                self.drive_low()


class Board(MockFactory):
    """Mock pins, of which `low` are held low from outside and `busy` belong to a driver."""

    def __init__(self, low=(), busy=()):
        super().__init__(pin_class=SolderedPin)
        self.low, self.busy = set(low), set(busy)
        self.driven, self.pulled_up = set(), set()

    def pin(self, name):
        if name in self.busy:
            raise GpioError(f"GPIO {name} is busy")
        return super().pin(name)

    @property
    def outputs(self):
        """The pins that are outputs now."""
        free = HEADER_PIN.keys() - self.busy
        return {number for number in free if self.pin(number).function == "output"}


class Cabinet(Booth):
    """A booth that is played by GPIO number, through the real backend."""

    def __init__(self, *, folder, low=(), busy=(), size=(1280, 720), **tables):
        self.now, self.board, self._patches = 0.0, Board(low, busy), ExitStack()
        for target, stand_in in (
            ("gpiozero.pins.mock.monotonic", lambda: self.now),
            ("hardware.gpio.pin_factory", lambda _given: nullcontext(self.board)),
        ):
            self._patches.enter_context(patch(target, stand_in))
        backends = [gpio_for(settings_with(**tables), pi=True)]
        super().__init__(size=size, folder=folder, backends=backends, **tables)
        self._options = {"folder": folder, "low": low, "busy": busy, "size": size, **tables}

    def contact(self, number, *, closed):
        """Close or open a button that is soldered between this GPIO and ground."""
        (self.board.low.add if closed else self.board.low.discard)(number)
        pin = self.board.pin(number)
        if pin.function == "input" and pin.pull == "up":
            (pin.drive_low if closed else pin.drive_high)()

    def touch(self, *numbers, seconds=0.1):
        """Press and release the button on each GPIO in turn."""
        for number in numbers:
            self.contact(number, closed=True)
            self.wait(seconds)
            self.contact(number, closed=False)
            self.wait(0.1)

    @property
    def in_force(self):
        return self.app.services.autosave.settings

    @property
    def shining(self):
        """The outputs that are high."""
        return {number for number in self.board.outputs if self.board.pin(number).state}

    def close(self):
        super().close()
        self._patches.close()
