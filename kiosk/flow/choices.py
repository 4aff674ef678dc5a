"""What a guest can choose on a screen, as a list for a highlight to step through."""

from collections.abc import Sequence
from typing import NamedTuple

from kiosk.core import N_, ROLL, Button, Screen, ScreenContext
from kiosk.core.button_labels import LEAVE
from kiosk.core.buttons import pair
from kiosk.games.game import JOIN
from kiosk.games.kit.throw import HOLD_TO_SHAKE
from kiosk.screens.guests.seats import NamedSeats, station_of_player


class Choice(NamedTuple):
    """One thing to do: a tap of a button, one of a screen's `tap_actions`, or the kiosk's own."""

    label: str
    """Its untranslated name."""
    station: int = 0
    button: Button | None = None
    action: str = ""


MORE, CLOSE = Choice(N_("More…")), Choice(N_("Close"))
YOUR_NAME = N_("Your name")


def leave(station: int) -> Choice:
    """Return the choice that asks to leave."""
    return Choice(LEAVE, station)


def naming(screen: Screen, stations: Sequence[int], ctx: ScreenContext) -> list[Choice]:
    """Return the choice that opens the list of guests, for each of these stations that may."""
    if not isinstance(screen, NamedSeats):
        return []
    return [Choice(YOUR_NAME, station) for station in stations if screen.open_at(station, ctx)]


def has_more(screen: Screen, station: int) -> bool:
    """Return whether a station is offered "More". At "Play again?", red leaves with one tap."""
    return screen.may_leave(station) and screen.name != "again"


def more(screen: Screen, stations: Sequence[int], ctx: ScreenContext) -> list[Choice]:
    """Return what these stations could do by holding buttons."""
    found: list[Choice] = []
    for station in stations:
        if has_more(screen, station):
            actions = screen.tap_actions(station, ctx).items()
            found += [Choice(label, station, action=name) for name, label in actions]
            found.append(leave(station))
    return found


def for_one_switch(screen: Screen, ctx: ScreenContext) -> list[Choice]:
    """Return all that the first player can do now, or nothing if Roll alone does it all."""
    station, controls = station_of_player(min(screen.occupied), ctx), screen.controls(ctx)
    on_roll, (red, blue) = controls.get(ROLL), pair(station)
    found = []
    if on_roll:
        found.append(Choice(N_("Throw") if on_roll == HOLD_TO_SHAKE else on_roll, button=ROLL))
    for button in (red,) if controls.get(red) == JOIN else (red, blue):
        if (label := controls.get(button)) and label != on_roll:
            found.append(Choice(label, station, button))
    others = more(screen, [station], ctx) if found else []
    found += [MORE] if others[1:] else others
    found += naming(screen, [station], ctx) if found else []
    return [] if on_roll and not found[1:] else found
