"""A token bucket, which lets occasional work happen at once and spaces out constant work."""


class TokenBucket:
    """Allows `burst` turns in a row, and then one every so many seconds."""

    def __init__(self, burst: int, every: float) -> None:
        self._burst, self._every = burst, every
        self._full_at = 0.0

    def take(self, now: float) -> bool:
        """Use up a turn, if there is one, and return whether there was."""
        full_at = max(self._full_at, now) + self._every
        if allowed := full_at <= now + self._burst * self._every:
            self._full_at = full_at
        return allowed
