"""What a request's handler returns or raises."""

from typing import NamedTuple


class Reply(NamedTuple):
    """Translated words that say what has been done, and anything else to read."""

    text: str
    details: tuple[str, ...] = ()


class Refused(ValueError):
    """A request is not carried out. Its arguments are the translated reason, and any details."""
