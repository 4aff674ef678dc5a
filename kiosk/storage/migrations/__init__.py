"""Upgrades of the store and its saved game. This is the only code that knows an old format.

To change either format, raise `tables.VERSION`, add a module here for the step from the version
before, and list it in `STEPS`. A step uses SQL and plain JSON, and none of the kiosk's classes, so
that it still works when those have changed again.
"""

from collections.abc import Callable
from sqlite3 import Connection
from typing import NamedTuple

from kiosk.storage.migrations import to_2, to_2_saved_game, to_3, to_4


class Step(NamedTuple):
    """The upgrade from one version to the next. It must give the same ids each time it is run."""

    records: Callable[[Connection], None]
    saved_game: Callable[[Connection], None] = lambda _db: None


STEPS = {
    1: Step(to_2.upgrade, to_2_saved_game.upgrade),
    2: Step(to_3.upgrade),
    3: Step(to_4.upgrade),
}
"""Each step, by the version that it starts from."""


def upgrade(db: Connection, version: int, *, with_game: bool) -> None:
    """Run every step from this version on, within the caller's transaction.

    The saved game is upgraded too, or else dropped.
    """
    for start in range(version, max(STEPS) + 1):
        STEPS[start].records(db)
        if with_game:
            STEPS[start].saved_game(db)
        db.execute(f"PRAGMA user_version = {start + 1}")
    if not with_game:
        db.execute("UPDATE booth SET checkpoint = NULL")
