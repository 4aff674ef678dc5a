"""Tracking the hold of a station's red and blue together, which asks to leave.

A tap of both together asks for the list of guests instead. It needs a pause before and after,
so that someone who is mashing the buttons never gets the list.
"""

from dataclasses import dataclass

from kiosk.core import Button, Screen
from kiosk.core.buttons import station_of
from kiosk.core.screen import LONG_AGO, NEVER

HOLD = 2.0
"""Seconds for which both buttons must be held."""
_TOGETHER, _TAPPED = 0.2, 0.8
"""The most seconds between the two presses of a tap of both, and for which both are then down."""
_QUIET_BEFORE, _QUIET_AFTER = 0.6, 0.35
"""The seconds before such a tap with at most one press at its station, and after it with none."""


@dataclass(slots=True)
class _Hold:
    """One station's held buttons."""

    held: set[str]
    before: Screen | None
    """The screen before the first press, to go back to. None once the press cannot be undone."""
    since: float = NEVER
    """When the second button went down."""
    presses: tuple[float, ...] = (LONG_AGO,) * 4
    """The times of the station's last four presses."""
    at_first: Screen | None = None
    """`before` as it was at the first press. It is None if that press joined the game."""
    list_opens: float = NEVER
    """When the list of guests opens, if both have just been tapped."""


class LeaveHolds:
    """Each station's progress towards a hold to leave."""

    def __init__(self) -> None:
        self._holds: dict[int, _Hold] = {}

    def press(self, button: Button, screen: Screen, now: float) -> None:
        """Note that a station's button went down on this screen."""
        station = station_of(button)
        hold = self._holds.setdefault(station, _Hold(set(), None))
        hold.presses, hold.list_opens = (*hold.presses[1:], now), NEVER
        hold.held.add(button)
        hold.before = hold.before or (screen if screen.may_leave(station) else None)
        hold.at_first = hold.before if len(hold.held) == 1 else hold.at_first
        hold.since = now if len(hold.held) == 2 else NEVER

    def tap_of_both(self, button: Button, now: float) -> Screen | None:
        """If this release ends a tap of red and blue together, return the screen before that."""
        hold = self._holds.get(station_of(button))
        if not (hold and hold.at_first) or len(hold.held) < 2:
            return None
        earlier, _previous, first, second = hold.presses
        tapped = second - first <= _TOGETHER and now - second <= _TAPPED
        return hold.before if tapped and first - earlier >= _QUIET_BEFORE else None

    def ask_for_list(self, station: int, now: float) -> None:
        """Start the pause after a station's tap of both."""
        self._holds[station].list_opens = now + _QUIET_AFTER

    @property
    def list_due(self) -> float:
        """When the first such pause ends."""
        return min((hold.list_opens for hold in self._holds.values()), default=NEVER)

    def take_list(self) -> int:
        """Return the station whose pause ends first, and forget its tap."""
        station = min(self._holds, key=lambda each: self._holds[each].list_opens)
        self._holds[station].list_opens = NEVER
        return station

    def release(self, button: Button) -> None:
        """Note that a button came up, which cancels its station's hold."""
        if hold := self._holds.get(station_of(button)):
            hold.held.discard(button)
            hold.before = None

    def cancel(self, *, unless_on: Screen | None = None, except_station: int = 0) -> None:
        """Cancel the holds in progress, because play has moved on.

        It keeps the hold at `except_station`, and that of any station that may still leave on the
        screen `unless_on`.
        """
        for station, hold in self._holds.items():
            if station != except_station and not (unless_on and unless_on.may_leave(station)):
                hold.before, hold.list_opens = None, NEVER

    def cancel_unseated(self, before: Screen, after: Screen) -> None:
        """Cancel the hold of each station that could leave before a tick, and cannot after it."""
        for station, hold in self._holds.items():
            if before.may_leave(station) and not after.may_leave(station):
                hold.before = None

    @property
    def active_hold(self) -> tuple[float, int, Screen] | None:
        """The oldest hold of both buttons: when it began, its station, and the screen before it."""
        holds = [
            (hold.since, station, hold.before)
            for station, hold in self._holds.items()
            if hold.before and hold.since < NEVER
        ]
        return min(holds, default=None)
