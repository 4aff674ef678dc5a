"""Measures frames and presses, and lowers the detail for as long as frames run late."""

from collections import deque

from kiosk.host.performance import Detail, Performance

_LATE = 1.5
"""A frame is late if it takes this many of the display's refreshes, so that one was missed."""
_WATCHED, _TOO_MANY = 24, 8
"""The detail is lowered when this many of the last so many frames of animation were late."""
FIRST_TRY, LAST_TRY = 10.0, 320.0
"""Seconds after which more detail is tried again. The wait doubles each time that it fails."""


class Pace:
    """The timings for the Health page, and the `detail` that the machine can keep up with."""

    def __init__(self) -> None:
        self.detail = Detail.FULL
        self.moving = False
        """Whether the last frame asked for the next at once."""
        self.work: deque[float] = deque(maxlen=600)
        self.presses: deque[float] = deque(maxlen=100)
        self._intervals: deque[float] = deque(maxlen=600)
        self._late: deque[bool] = deque(maxlen=_WATCHED)
        self._last_frame = self._changed = 0.0
        self._patience = FIRST_TRY
        self._trying = False
        """Whether the last change was to more detail."""

    def begin_frame(self, now: float, refresh: float) -> None:
        """Note a frame that shows movements as at `now`. `refresh` is the display's period."""
        interval, self._last_frame = now - self._last_frame, now
        if not self.moving:  # Only between animations, or particles would appear in mid-air.
            if self.detail < Detail.FULL and now >= self._changed + self._patience:
                self._change(+1, now)
        elif interval > 0:
            self._intervals.append(interval)
            self._late.append(interval > _LATE * refresh)
            if sum(self._late) >= _TOO_MANY and self.detail > Detail.LEAST:
                failed = self._trying and now < self._changed + LAST_TRY
                self._patience = min(2 * self._patience, LAST_TRY) if failed else self._patience
                self._change(-1, now)

    def _change(self, step: int, now: float) -> None:
        if now > self._changed + 2 * LAST_TRY:
            self._patience = FIRST_TRY
        self.detail, self._changed, self._trying = Detail(self.detail + step), now, step > 0
        self._late.clear()

    def performance(self) -> Performance:
        """Return the recent timings."""
        return Performance(
            sorted(self._intervals), sorted(self.work), sorted(self.presses), self.detail
        )
