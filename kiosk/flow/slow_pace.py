"""The slow pace, which runs the clock of the guests' screens at half speed.

Every deadline and animation is in play time, so no screen or game needs to know about it.
"""

from kiosk.core import Screen, ScreenUpdate, cues
from kiosk.core.play_clock import PlayClock
from kiosk.core.screen import NEVER
from kiosk.games.kit import throw
from kiosk.screens.attract.screen import IdleScreen

SPEED = 0.5
"""Seconds of play time in one real second."""

_IN_STEP = {
    cues.DICE_SHAKE: throw.RATTLE,
    cues.DICE_THROW: throw.FLIGHT + throw.SHORT,
    cues.SUSPENSE: throw.USUAL,
    cues.LONG_SUSPENSE: throw.LONG,
}
"""The sounds that follow a movement, each with the seconds for which the clock keeps its speed."""
_DRUM_ROLL = 2.0
"""The drum roll's length in seconds."""


class SlowPace:
    """Sets the speed of the play clock after each step, and keeps sounds in step with it."""

    def __init__(self, clock: PlayClock) -> None:
        self.clock = clock
        self._usual_until = NEVER
        """When the movement that has a sound ends, or `NEVER` if there is none."""
        self._drum_roll = NEVER
        """When to start a drum roll that has been put off, so that it ends with its countdown."""
        self._scene = ""

    @property
    def due(self) -> float:
        """The play time at which `follow` next has work."""
        return min(self._usual_until, self._drum_roll)

    def follow(self, screen: Screen, update: ScreenUpdate) -> None:
        """Set the speed for the screen that a step has led to, given the sounds that it plays."""
        now = update.now
        slow = update.settings.access.slow and screen.for_guests
        slow = slow and not isinstance(screen, IdleScreen)
        if not slow or now >= self._usual_until:
            self._usual_until = NEVER
        if screen.scene != self._scene or cues.CHOOSE in update.sounds:  # It has been skipped.
            self._drum_roll, self._scene = NEVER, screen.scene
        if slow and cues.DRUM_ROLL in update.sounds:
            update.sounds.remove(cues.DRUM_ROLL)
            self._drum_roll = now + _DRUM_ROLL * (1 - SPEED)
        elif now >= self._drum_roll:
            update.play(cues.DRUM_ROLL)
            self._drum_roll = NEVER
        for cue, seconds in _IN_STEP.items() if slow else ():
            if cue in update.sounds:
                self._usual_until = now + seconds
        speed = SPEED if slow and self._usual_until == NEVER else 1.0
        self.clock = self.clock.with_speed(speed, now)
