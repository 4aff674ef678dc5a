"""The two numbers that each pin has: its GPIO (BCM) number, and its place on the header."""

_PLACES = "3 5 7 29 31 26 24 21 19 23 32 33 8 10 36 11 12 35 38 40 15 16 18 22 37 13"

HEADER_PIN = dict(enumerate(map(int, _PLACES.split()), start=2))
"""By GPIO number."""
GPIO_AT = {place: gpio for gpio, place in HEADER_PIN.items()}
"""By place on the header. Power, ground and the two ID pins are left out."""


def pin_name(gpio: int) -> str:
    """Both numbers, as in `GPIO 17, pin 11`."""
    return f"GPIO {gpio}, pin {HEADER_PIN.get(gpio, '?')}"
