"""Ids for guests and cards. Each cabinet works out the same one, so no guest is enrolled twice."""

import unicodedata


def name_key(name: str) -> str:
    """Return the form in which names are compared, which ignores case and extra spaces."""
    return " ".join(unicodedata.normalize("NFKC", name).casefold().split())


def guest_id(name: str) -> str:
    """Return the id of a guest who is enrolled by name."""
    return _hash(f"name {name_key(name)}")


def card_id(number: str) -> str:
    """Return a card's id. Leading zeros make no difference, as spreadsheets drop them."""
    return _hash(f"card {number.lstrip('0')}")


def holder_id(card: str) -> str:
    """Return the id of a guest who is enrolled by the unknown card with this id."""
    return _hash(f"holder {card}")


def _hash(text: str) -> str:
    from hashlib import blake2b  # It loads OpenSSL, which a booth without guests does not need.

    return blake2b(text.encode(errors="replace"), digest_size=8).hexdigest()
