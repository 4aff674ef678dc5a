"""The runs of taps that open "More", for a guest who cannot hold a button or press two at once.

Each tap still does what it always does. "More" opens only if the run is followed by a rest, and
the taps are then taken back.
"""

from collections import deque
from typing import NamedTuple

from kiosk.core import ROLL, Button, Screen, ScreenContext
from kiosk.core.buttons import ButtonKind, kind_of, station_of
from kiosk.core.screen import LONG_AGO, NEVER
from kiosk.flow.choices import has_more

COLOURS: tuple[ButtonKind, ...] = ("red", "red", "blue", "blue") * 2
"""The run at a station. Any shorter one is a usual way to place bets."""
ROLLS: tuple[ButtonKind, ...] = ("roll",) * 3
"""The run for secret picks, in which Roll does nothing, and red and blue would make a pick."""
REST = 1.5
"""Seconds without a press that must follow a run."""
_LONGEST_GAP = 5.0
"""The most seconds between two taps of a run."""
_STILL_TAPPING = 1.0
"""Seconds after any other press of Roll in which a run of `ROLLS` cannot start."""


class Request(NamedTuple):
    """A run that has been completed."""

    button: Button
    """Its last button."""
    before: Screen
    """The screen before its first tap."""
    opens: float = NEVER
    """When "More" opens. The rest starts once the button is released."""


def code_for(screen: Screen, ctx: ScreenContext) -> tuple[ButtonKind, ...]:
    """Return the run that would open "More" on this screen, if there is one."""
    if not any(has_more(screen, station) for station in screen.occupied):
        return ()
    if not screen.secret:
        return COLOURS
    return () if ROLL in screen.controls(ctx) else ROLLS


class TapCodes:
    """Each station's progress through `COLOURS`, and Roll's through `ROLLS`."""

    def __init__(self) -> None:
        self.request: Request | None = None
        self._taps: dict[int, deque[tuple[ButtonKind, Screen]]] = {}
        """Each station's latest taps, with the screen before each."""
        self._last: dict[int, float] = {}
        """When each station was last pressed. Roll is station 0."""
        self._rolls = 0
        """The taps of Roll in this run, or 0 if the last press was not part of one."""

    @property
    def due(self) -> float:
        """When "More" opens, unless something is pressed first."""
        return self.request.opens if self.request else NEVER

    def press(self, button: Button, screen: Screen, ctx: ScreenContext) -> None:
        """Note that a button went down on this screen."""
        station = station_of(button)
        gap, self._last[station] = ctx.now - self._last.get(station, LONG_AGO), ctx.now
        if button == ROLL:
            self._roll(gap, screen, ctx)
            return
        self._rolls = 0
        if self.request and station_of(self.request.button) in (0, station):
            self.request = None
        taps = self._taps.setdefault(station, deque(maxlen=len(COLOURS)))
        if gap > _LONGEST_GAP or (taps and taps[-1][1].name != screen.name):
            taps.clear()
        if screen.secret or not has_more(screen, station):
            taps.clear()
            return
        taps.append((kind_of(button), screen))
        if tuple(kind for kind, _before in taps) == COLOURS:
            self.request = Request(button, taps[0][1])

    def _roll(self, gap: float, screen: Screen, ctx: ScreenContext) -> None:
        self.cancel()
        if not screen.secret or code_for(screen, ctx) != ROLLS:
            self._rolls = 0
        elif 0 < self._rolls < len(ROLLS) and gap <= _LONGEST_GAP:
            self._rolls += 1
        else:
            self._rolls = int(gap > _STILL_TAPPING)
        if self._rolls == len(ROLLS):
            self.request = Request(ROLL, screen)

    def release(self, button: Button, now: float) -> None:
        """Note that a button came up."""
        if self.request and self.request.button == button:
            self.request = self.request._replace(opens=now + REST)

    def cancel(self) -> None:
        """Forget every run, because play has moved on and its taps cannot be taken back."""
        self.request = None
        self._taps.clear()

    def take(self, screen: Screen) -> tuple[tuple[int, ...], Screen | None]:
        """End the rest. Return the stations that get "More", and any screen to go back to."""
        assert self.request
        before, station = self.request.before, station_of(self.request.button)
        self.cancel()
        asking = (station,) if station else sorted(screen.occupied)
        stations = tuple(each for each in asking if has_more(screen, each))
        if not stations or (before.name, before.scene) != (screen.name, screen.scene):
            return (), None
        return stations, before if station else None
