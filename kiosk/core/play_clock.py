"""`PlayClock`, which converts between real time and the time that screens and games see."""

from typing import NamedTuple


class PlayClock(NamedTuple):
    """Play time as a function of real time. They are the same until the slow pace is used."""

    speed: float = 1.0
    """Seconds of play time in one real second."""
    play_start: float = 0.0
    real_start: float = 0.0
    """Both times, as they were when the speed last changed."""

    def to_play(self, real: float) -> float:
        """Return the play time at this real time."""
        return self.play_start + (real - self.real_start) * self.speed

    def to_real(self, play: float) -> float:
        """Return the real time at this play time, if the speed does not change meanwhile."""
        return self.real_start + (play - self.play_start) / self.speed

    def with_speed(self, speed: float, now: float) -> "PlayClock":
        """Return a clock that goes on from the play time `now` at this speed."""
        return self if speed == self.speed else PlayClock(speed, now, self.to_real(now))
