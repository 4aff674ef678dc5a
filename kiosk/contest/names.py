"""Tidying and checking a guest's name."""

import unicodedata
from itertools import count

from kiosk.contest.contest import Contest
from kiosk.contest.ids import name_key
from kiosk.resources.language import _
from kiosk.storage.contest_rows import LONGEST_NAME, Guest


class BadName(ValueError):
    """A name cannot be used. The message is translated, and says why."""


def tidy(text: str) -> str:
    """Return a name with single spaces, and no control characters. Raises `BadName`."""
    letters = (" " if unicodedata.category(each) in ("Cc", "Cs") else each for each in text)
    name = " ".join(unicodedata.normalize("NFC", "".join(letters)).split())
    if not name:
        raise BadName(_("Type a name."))
    if len(name) > LONGEST_NAME:
        raise BadName(_("A name can have at most {count} letters.").format(count=LONGEST_NAME))
    return name


def named(name: str, contest: Contest) -> Guest | None:
    """Return the guest who has this name, whatever its case."""
    key = name_key(name)
    return next((guest for guest in contest.guests if name_key(guest.name) == key), None)


def unused(name: str, contest: Contest) -> str:
    """Return the name or, if a guest has it, the name with a number after it."""
    taken = {name_key(guest.name) for guest in contest.guests}
    numbered = (f"{name[: LONGEST_NAME - 6]} {number}" for number in count(2))
    if name_key(name) not in taken:
        return name
    return next(each for each in numbered if name_key(each) not in taken)
