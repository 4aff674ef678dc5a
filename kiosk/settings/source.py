"""Where the settings in force came from."""

from pathlib import Path
from typing import NamedTuple


class Source(NamedTuple):
    path: Path | None = None
    """None for the defaults."""
    mistakes: tuple[str, ...] = ()
    """What is wrong with the file, if the last settings that worked are in use instead."""
