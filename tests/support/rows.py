"""Changes that add rows to the current event, for tests that need no game to make them."""

from kiosk.storage.books import Books
from kiosk.storage.rows import Go, Prize


def prize(game="craps", state="given", **columns):
    """Return the change that adds a prize, which by default has been given."""
    return Books().put(Prize(event=1, game=game, state=state, **columns))


def played(seat=1, hour=1, count=1):
    """Return the change that adds goes that have been played."""
    return Books().put(Go(event=1, seat=seat, hour=hour, count=count, state="played"))
