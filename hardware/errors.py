"""GPIO errors that an operator can fix."""


class GpioError(Exception):
    """The pins cannot be used. The message gives the cause and the fix."""


class HeldThroughLgpio(GpioError):
    """A pin is busy in a program that uses lgpio, as a running kiosk does."""
