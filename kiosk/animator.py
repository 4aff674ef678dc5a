"""`Animator`, which gives a view the time, and works out when the next frame is needed."""

import math

FRAME = 1 / 62
"""Seconds between frames: a little under 1/60, so that vsync sets the pace where there is any."""


class Animator:
    """The clock of one frame, which a view reads as `stage.anim`.

    Times are in seconds, on the same clock as `ctx.now`. The screen is redrawn only when it would
    change, so animate with these methods: each schedules a frame for when its value changes, and
    reading `now` does not.
    """

    def __init__(
        self, now: float, *, reduced_motion: bool = False, moved: float | None = None
    ) -> None:
        self.now = now
        self.moved = now if moved is None else moved
        """The time that movements and `beat` use. It is up to two frames before `now`.

        A press is drawn at once, in an extra frame. Keeping the last frame's time for movements
        leaves that frame less to redraw, so the press shows sooner.
        """
        self.answering = False
        """Whether this frame is the first to show a press."""
        self.reduced_motion = reduced_motion
        """Whether movements skip to their ends and loops stand still."""
        self.next_frame = math.inf
        """When the next frame is needed: the first time that a value returned so far changes."""

    def reached(self, time: float) -> bool:
        """Return whether this time has come."""
        if self.now < time:
            self.next_frame = min(self.next_frame, time)
        return self.now >= time

    def within(self, start: float, seconds: float) -> bool:
        """Return whether it is `start` or later, but not yet `seconds` after it."""
        return self.reached(start) and not self.reached(start + seconds)

    def gauge(self, start: float, seconds: float) -> float:
        """Return a value that runs from 0 at `start` to 1 after `seconds`, and stays there.

        It ignores reduced motion, so use it for a gauge or a timer.
        """
        share = min(1.0, self._since(start) / seconds)
        if self.reached(start) and share < 1:
            self.next_frame = self.now
        return share

    def _since(self, start: float) -> float:
        return max(0.0, self.moved - start)

    def progress(self, start: float, seconds: float) -> float:
        """Return a value that runs from 0 at `start` to 1 after `seconds`, and stays there.

        Use it for a movement. With reduced motion it jumps to 1 at `start`.
        """
        return float(self.reached(start)) if self.reduced_motion else self.gauge(start, seconds)

    def count(self, period: float, start: float = 0.0) -> int:
        """Return how many whole periods have passed since `start`, even with reduced motion."""
        return self._periods(self.now, period, start)

    def _periods(self, time: float, period: float, start: float) -> int:
        periods = math.floor((time - start) / period + 1e-6)
        self.next_frame = min(self.next_frame, start + (periods + 1) * period)
        return periods

    def beat(self, period: float, start: float = 0.0) -> int:
        """Return `count`, or 0 with reduced motion. Use it for a decoration."""
        if self.reduced_motion:
            return 0
        return self._periods(max(self.moved, min(start, self.now)), period, start)

    def loop(self, start: float = 0.0) -> float:
        """Return the seconds since `start`, or 0 with reduced motion, for an endless movement."""
        if self.reduced_motion:
            return 0.0
        self.next_frame = self.now
        return self._since(start)
