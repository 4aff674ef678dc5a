"""Animation follows the clock. Whatever asks the time here also books its next frame."""

import math


class Animator:
    """The time of one frame. Afterwards, `next_frame` is when the next one would differ."""

    def __init__(self, now: float, *, reduced_motion: bool = False) -> None:
        self.now = now
        self.reduced_motion = reduced_motion
        """Reduced motion: movements are skipped to their ends, and loops stand still."""
        self.next_frame = math.inf

    def reached(self, time: float) -> bool:
        if self.now < time:
            self.next_frame = min(self.next_frame, time)
        return self.now >= time

    def within(self, start: float, seconds: float) -> bool:
        return self.reached(start) and not self.reached(start + seconds)

    def elapsed(self, start: float, seconds: float) -> float:
        """From 0 at `start` to 1 after `seconds`, for a gauge that reduced motion keeps."""
        if self.within(start, seconds):
            self.next_frame = self.now
        return min(1.0, max(0.0, (self.now - start) / seconds))

    def progress(self, start: float, seconds: float) -> float:
        """From 0 at `start` to 1 after `seconds`, for a movement."""
        return float(self.reached(start)) if self.reduced_motion else self.elapsed(start, seconds)

    def count(self, period: float, start: float = 0.0) -> int:
        """How many whole periods have passed."""
        periods = math.floor((self.now - start) / period + 1e-6)
        self.reached(start + (periods + 1) * period)
        return periods

    def beat(self, period: float, start: float = 0.0) -> int:
        """Like `count`, for a decoration."""
        return 0 if self.reduced_motion else self.count(period, start)

    def loop(self, start: float = 0.0) -> float:
        """Seconds since `start`, for a movement that has no end."""
        if self.reduced_motion:
            return 0.0
        self.next_frame = self.now
        return self.now - start
