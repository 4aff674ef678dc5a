"""The server's limits on size, time and rate. docs/phone.md states them."""

import time
from collections.abc import Callable
from copy import copy
from typing import NamedTuple

from kiosk.web.link.token_bucket import TokenBucket

KIB, MIB = 2**10, 2**20

MOST_BOARDS = 300
"""How many boards can be open at once."""

LONGEST_HEADER = 4 * KIB
"""The bytes in a request's first line, and in each of its headers."""
MOST_HEADERS = 50
LONGEST_PUBLIC_BODY = KIB
LONGEST_FORM = 16 * KIB
MOST_UPLOADS = 4
"""How many files can be on their way at once."""

SEND_WITHIN = 10.0
"""Seconds for a request's headers to arrive, and then for a form."""
STALL = 30.0
"""Seconds for which an upload may stand still."""


class Rate(NamedTuple):
    """A number of things that may happen at once, and the seconds between any more."""

    burst: int
    every: float


PUBLIC = Rate(5000, 1 / 200)
"""Requests from one address. A board makes about 25 as it opens."""
PAIRED = Rate(500, 1 / 50)
"""Requests from one paired phone."""
WRONG_CODES = Rate(10, 6)
"""Wrong codes from one address, after which it cannot type one. It can still scan one."""

_MOST_COUNTED = 2048


class RateLimit:
    """A token bucket for each of the latest few thousand senders."""

    def __init__(self, rate: Rate, clock: Callable[[], float] = time.monotonic) -> None:
        self._rate, self._clock = rate, clock
        self._buckets: dict[str, TokenBucket] = {}

    def allows(self, sender: str) -> bool:
        """Return whether a sender has a turn left."""
        return sender not in self._buckets or copy(self._buckets[sender]).take(self._clock())

    def take(self, sender: str) -> bool:
        """Use up one of a sender's turns, and return whether there was one."""
        bucket = self._buckets.pop(sender, None) or TokenBucket(*self._rate)
        self._buckets[sender] = bucket
        if len(self._buckets) > _MOST_COUNTED:
            del self._buckets[next(iter(self._buckets))]
        return bucket.take(self._clock())
