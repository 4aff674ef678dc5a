"""The `[tickets]` table of the settings."""

from typing import Annotated

from msgspec import Meta, Struct
from msgspec.structs import force_setattr

from kiosk.settings.fields import Pin, about
from kiosk.settings.prizes import MOST_SIZES, as_list

ENABLE, NOTCH = "tickets.enable_pin", "tickets.notch_pin"
"""The keys of the dispenser's two wires."""

_Tickets = Annotated[int, Meta(ge=0, le=200)]


class TicketSettings(Struct, frozen=True):
    """A ticket dispenser with enable and notch lines, such as a Deltronic DL-1275.

    Set both pins. It pays as each prize is claimed, so set [prizes] too.
    """

    enable_pin: Annotated[
        Pin | None, about("A GPIO pin that is high while the motor must run; 25 is free.")
    ] = None
    notch_pin: Annotated[
        Pin | None, about("A GPIO pin for the signal of each ticket's notch; 15 is free.")
    ] = None
    notch_active_low: Annotated[bool, about("True if a notch is low, false if high.")] = True
    per_prize: Annotated[
        _Tickets | Annotated[tuple[_Tickets, ...], Meta(min_length=1, max_length=MOST_SIZES)],
        about("The tickets that a prize pays. For several sizes write a list, smallest first."),
    ] = 1
    per_consolation: Annotated[_Tickets, about("The tickets that a consolation pays.")] = 0
    jam_seconds: Annotated[
        float, about("How long the motor may run with no notch before it stops.", ge=0.3, le=30)
    ] = 1.0

    def __post_init__(self) -> None:
        values = as_list(self.per_prize)
        force_setattr(self, "per_prize", values if len(values) > 1 else values[0])
