"""The two numbers of each pin: its GPIO (BCM) number, and its physical position on the header."""

_POSITIONS = "3 5 7 29 31 26 24 21 19 23 32 33 8 10 36 11 12 35 38 40 15 16 18 22 37 13"

HEADER_PIN = dict(enumerate(map(int, _POSITIONS.split()), start=2))
"""The position on the header, by GPIO number."""
GPIO_AT = {position: gpio for gpio, position in HEADER_PIN.items()}
"""The GPIO number, by position on the header. Power, ground and the two ID pins are left out."""

PULLED_UP = range(9)
"""The GPIOs that a Pi pulls up from power-on. It pulls the others down."""
SERIAL = 14, 15
"""The GPIOs of the serial port, which rest high if the firmware or the kernel uses it."""


def pin_name(gpio: int) -> str:
    """Return a label with both of a pin's numbers, such as `GPIO 17, pin 11`."""
    return f"GPIO {gpio}, pin {HEADER_PIN.get(gpio, '?')}"
