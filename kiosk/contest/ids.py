"""Ids for guests and cards. Each cabinet works out the same one, so no guest is enrolled twice."""

import unicodedata

from kiosk.storage.rows import new_id

BADGE = "badge "
"""What a badge's card id has before its guest's id."""
_BADGE_START, _ID_DIGITS = "77", 20
"""A badge's number is these digits and then its guest's id, which makes it longer than a fob's."""


def name_key(name: str) -> str:
    """Return the form in which names are compared, which ignores case and extra spaces."""
    return " ".join(unicodedata.normalize("NFKC", name).casefold().split())


def guest_id(name: str) -> str:
    """Return the id of a guest who is enrolled by name."""
    return _hash(f"name {name_key(name)}")


def card_id(number: str) -> str:
    """Return a card's id. Leading zeros make no difference, as spreadsheets drop them."""
    number = number.lstrip("0")
    start, rest = number[:-_ID_DIGITS], number[-_ID_DIGITS:]
    if start == _BADGE_START and rest.isdecimal() and int(rest) < 2**64:
        return f"{BADGE}{int(rest):016x}"
    return _hash(f"card {number}")


def badge_number(guest: str) -> str:
    """Return the number on the badge of the guest with this id. It needs no `Card` row."""
    return f"{_BADGE_START}{int(guest, 16):0{_ID_DIGITS}}"


def holder_id(card: str, secret: str) -> str:
    """Return the id of a guest who is enrolled by the unknown card with this id.

    Exports and badges have a guest's id, so it must not lead back to the number. Cabinets that
    share a `secret` work out the same one, even while they are cut off. With none it is random.
    """
    return _hash(f"holder {card} {secret}") if secret else new_id()


def event_id(name: str) -> str:
    """Return what stands for a linked event's name in topics and paths."""
    return _hash(f"event {name_key(name)}")


def _hash(text: str) -> str:
    from hashlib import blake2b  # It loads OpenSSL, which a booth without guests does not need.

    return blake2b(text.encode(errors="replace"), digest_size=8).hexdigest()
