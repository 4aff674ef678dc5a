"""How a game's test fails: with a `GameError`, or with the game's own exception."""

import logging
from collections.abc import Iterator
from contextlib import contextmanager


class GameError(AssertionError):
    """A game broke a rule of the game API. The message names the game and the method."""


class _Raiser(logging.Handler):
    """Raises each exception that is logged, and a `GameError` for a picture that is left out."""

    def __init__(self, game: str) -> None:
        super().__init__(logging.WARNING)
        self._game = game

    def emit(self, record: logging.LogRecord) -> None:
        if record.exc_info and record.exc_info[1]:
            raise record.exc_info[1]
        if record.name.startswith("kiosk.graphics"):
            raise GameError(f"{self._game}: {record.getMessage()}")


@contextmanager
def without_recovery(game: str) -> Iterator[None]:
    """Raise the errors that the kiosk would otherwise log and recover from."""
    log, handler = logging.getLogger("kiosk"), _Raiser(game)
    level, disabled = log.level, logging.root.manager.disable
    log.addHandler(handler)
    log.setLevel(min(log.getEffectiveLevel(), logging.WARNING))
    logging.disable(logging.NOTSET)
    try:
        yield
    finally:
        logging.disable(disabled)
        log.setLevel(level)
        log.removeHandler(handler)
