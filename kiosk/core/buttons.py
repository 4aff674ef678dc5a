"""Helpers that look up buttons by station and colour, and label them. Stations count from 1."""

from collections.abc import Iterable

from hardware.edges import BUNDLE as BUNDLE
from hardware.edges import BUTTONS
from hardware.edges import COIN as COIN
from hardware.edges import CREDIT as CREDIT
from hardware.edges import PAYMENTS as PAYMENTS
from hardware.edges import ROLL as ROLL
from hardware.edges import SERVICE as SERVICE
from hardware.edges import Button as Button
from hardware.edges import ButtonKind as ButtonKind
from kiosk.resources.language import N_, _

Controls = dict[Button, str]
"""The buttons that do something now, each with its untranslated label. All others are refused."""


_NAMES: dict[Button, str] = {
    ROLL: N_("Roll"),
    SERVICE: N_("Service"),
    CREDIT: N_("Credit button"),
    BUNDLE: N_("Bundle button"),
    COIN: N_("Coin acceptor"),
}


def red(station: int) -> Button:
    """Return a station's red button."""
    return BUTTONS[2 * station - 1]


def blue(station: int) -> Button:
    """Return a station's blue button."""
    return BUTTONS[2 * station]


def pair(station: int) -> tuple[Button, Button]:
    """Return a station's red and blue buttons, in that order."""
    return red(station), blue(station)


def station_buttons(button: Button) -> tuple[Button, ...]:
    """Return both buttons of this button's station, or the button alone if it has no station."""
    return pair(station) if (station := station_of(button)) else (button,)


def panel_order(stations: int) -> list[Button]:
    """Return the players' buttons from left to right, with Roll in the middle."""
    row = [button for station in range(1, stations + 1) for button in pair(station)]
    row.insert((stations + 1) // 2 * 2, ROLL)
    return row


def station_of(button: Button) -> int:
    """Return the button's station, or 0 for Roll and the operator's buttons."""
    return int(button[1]) if "." in button else 0


def kind_of(button: Button) -> ButtonKind:
    """Return whether the button is red, blue, Roll, or else the operator's, as "service" is."""
    if not station_of(button):
        return ROLL if button == ROLL else SERVICE
    return "red" if button.endswith("red") else "blue"


def station_name(station: int) -> str:
    """Return a station's translated name in the wiring, such as `Player 1`."""
    return _("Player {number}").format(number=station)


def button_name(button: Button) -> str:
    """Return a button's translated name, such as `Player 1 red`."""
    if station := station_of(button):
        name = _("Player {number} red") if is_red(button) else _("Player {number} blue")
        return name.format(number=station)
    return _(_NAMES[button])


def is_red(button: Button) -> bool:
    return kind_of(button) == "red"


def direction_of(button: Button) -> int:
    """Return the direction in which the button moves through a list: -1 for red, 1 for blue."""
    return -1 if is_red(button) else 1


def labels(stations: Iterable[int], on_red: str = "", on_blue: str = "") -> Controls:
    """Return controls with the same two labels at each of these stations.

    An empty label leaves its button out.
    """
    return {
        button: label
        for station in stations
        for button, label in zip(pair(station), (on_red, on_blue), strict=True)
        if label
    }
