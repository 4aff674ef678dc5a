"""Where the settings in force came from."""

from pathlib import Path
from typing import NamedTuple


class Source(NamedTuple):
    """The settings file in use, and any mistakes in it."""

    path: Path | None = None
    """The file's path, or None if the defaults are in use."""
    mistakes: tuple[str, ...] = ()
    """What is wrong with the file, if the last settings that worked are in use instead."""

    absent_games: tuple[str, ...] = ()
    """The games that the file names, but that are not installed."""
