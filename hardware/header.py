"""Access to the Pi's 40-pin header through lgpio. Import it only through `hardware.factory`."""

import os
from collections.abc import Iterable
from pathlib import Path
from typing import Any

import lgpio
from gpiozero.pins.lgpio import LGPIOFactory, LGPIOPin

from hardware.errors import GpioError, HeldThroughLgpio

DEVICES = Path("/dev")
LABELS = ("pinctrl-rp1", "pinctrl-bcm2711", "pinctrl-bcm2835")
"""The kernel's labels for the header's GPIO chip, on the different models of Pi."""
LGPIO_CONSUMER = "lg"
"""The name that the kernel gives as the holder of a pin claimed through lgpio."""


class HeaderPin(LGPIOPin):  # type: ignore[misc]
    """gpiozero's lgpio pin, with a glitch-free start as an output and with timed pulses."""

    def output_with_state(self, state: bool) -> None:
        """Make the pin an output that starts at this level.

        gpiozero would drive the pin low first, which can fire an active-low dispenser.
        """
        lgpio.gpio_claim_output(self.factory._handle, self._number, int(state))

    def send_wave(self, steps: Iterable[tuple[bool, float]]) -> None:
        """Hold each level for its seconds, after any earlier wave.

        lgpio times it on its own thread, which runs even if Python hangs.
        """
        wave = [lgpio.pulse(level, 1, round(seconds * 1e6)) for level, seconds in steps]
        lgpio.tx_wave(self.factory._handle, self._number, wave)

    def stop_wave(self, level: bool) -> None:
        """Drop every wave, and rest at this level. lgpio does so only when the pin is freed."""
        lgpio.gpio_free(self.factory._handle, self._number)
        self.output_with_state(level)


class HeaderFactory(LGPIOFactory):  # type: ignore[misc]
    """gpiozero's lgpio factory, on the right chip, with errors that an operator can act on."""

    def __init__(self) -> None:
        super().__init__(chip=_find_chip())
        self.pin_class = HeaderPin

    @property
    def alive(self) -> bool:
        """Whether the thread that delivers every edge is still running."""
        return bool(lgpio._notify_thread.is_alive())

    def pin(self, name: int) -> Any:
        """Claim a pin. If it is busy, raise a GpioError that names its holder."""
        try:
            return super().pin(name)
        except lgpio.error as error:
            if error.value != lgpio.error_text(lgpio.GPIO_BUSY):
                raise
            *_, consumer = lgpio.gpio_get_line_info(self._handle, name)
            raise _busy(name, consumer) from error


def _busy(number: int, consumer: str) -> GpioError:
    if consumer == LGPIO_CONSUMER:
        return HeldThroughLgpio(
            f"GPIO {number} is busy: another program holds it through lgpio, perhaps a second "
            "kiosk. Stop that program, or choose another pin in the settings."
        )
    return GpioError(
        f"GPIO {number} is busy: {consumer or 'a driver'} holds it. Stop that program, switch "
        "that driver off in config.txt, or choose another pin in the settings."
    )


def _find_chip() -> int:
    """Return the number of the header's chip, which differs between boards and between kernels."""
    refused = None
    for device in sorted(DEVICES.glob("gpiochip[0-9]*")):
        number = int(device.name.removeprefix("gpiochip"))
        try:
            if _label(number) in LABELS:
                return number
        except lgpio.error:
            refused = refused or device
    if refused is None:
        raise GpioError(
            "The Pi's GPIO chip is missing. If it does not appear in a moment, restart the Pi; "
            "on any other computer, use --input keyboard."
        )
    if os.access(refused, os.R_OK | os.W_OK):
        raise GpioError(f"{refused} cannot be opened. Restart the Pi, or run the installer again.")
    raise GpioError(
        f"No permission to open {refused}. Add this user to the gpio group "
        "(sudo adduser USER gpio), then restart the Pi."
    )


def _label(chip: int) -> str:
    handle = lgpio.gpiochip_open(chip)
    try:
        *_, label = lgpio.gpio_get_chip_info(handle)
    finally:
        lgpio.gpiochip_close(handle)
    return str(label)
