"""The `[prizes]` table of the settings."""

from typing import Annotated

from msgspec import Struct

from kiosk.settings.fields import Pin, about


class PrizeSettings(Struct, frozen=True):
    """Real prizes. To offer them, set a stock and at least one way to win."""

    cash_out: Annotated[
        int, about("The cash-out that wins, above the starting bank; 0 is off.", ge=0, le=10**9)
    ] = 0
    stock: Annotated[int, about("How many prizes there are for an event.", ge=0, le=100_000)] = 0
    pin: Annotated[
        Pin | None, about("A GPIO pin to pulse for a bell or a dispenser; 25 is free.")
    ] = None
    pin_active_high: Annotated[bool, about("True if the pulse is high, false if low.")] = True
    pulse_seconds: Annotated[float, about("How long the pulse lasts.", ge=0.01, le=10)] = 0.5
