"""The use of each pin on the Pi's header, by BCM number."""

from collections.abc import Mapping
from typing import NamedTuple

from hardware.edges import COIN, Button


class Layout(NamedTuple):
    """What each pin is used for."""

    buttons: Mapping[Button, int]
    lamps: Mapping[Button, int]
    prize: int | None
    coin: int | None
    inhibit: int | None = None
    dispenser: tuple[int, int] | None = None
    """A ticket dispenser's enable and notch pins."""
    unknown: tuple[int, ...] = ()
    """Pins to listen to for `Gpio.gestures`. One that cannot be used is left out."""

    @property
    def inputs(self) -> Mapping[Button, int]:
        return self.buttons if self.coin is None else {**self.buttons, COIN: self.coin}

    @property
    def output_pins(self) -> list[int]:
        """The outputs, and the notch line that goes with a dispenser's."""
        others = (pin for pin in (self.prize, self.inhibit) if pin is not None)
        return [*self.lamps.values(), *others, *(self.dispenser or ())]

    @property
    def pins(self) -> list[int]:
        """The pins that have a known use."""
        return [*self.inputs.values(), *self.output_pins]
