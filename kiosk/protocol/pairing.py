"""The codes that pair a phone. The kiosk makes them, and only their hashes leave its screen."""

import os
from typing import NamedTuple

from msgspec import Struct

LASTS = 120.0
"""Seconds for which a pair of codes can be used."""
MOST_PHONES = 10
"""Pairing one more than this unpairs the phone that was paired first."""
TYPED_LETTERS, SCANNED_LETTERS = 8, 26
"""The lengths of the two codes, which are 40 and 130 bits."""

_ALPHABET = "0123456789ABCDEFGHJKMNPQRSTVWXYZ"
_LOOKALIKES = str.maketrans("OIL", "011", "- ")


class Codes(NamedTuple):
    """A long code for the QR code, and a short one to type. Using either uses up both."""

    scanned: str
    typed: str

    @classmethod
    def new(cls) -> "Codes":
        return cls(_random(SCANNED_LETTERS), _random(TYPED_LETTERS))

    @property
    def hashes(self) -> tuple[str, ...]:
        return tuple(map(hashed, self))


class Pairing(Struct, frozen=True, tag=True):
    """The hashes of the paired phones' keys, and of any codes that are on the screen."""

    phones: tuple[str, ...] = ()
    codes: tuple[str, ...] = ()


def _random(length: int) -> str:
    return "".join(_ALPHABET[byte % len(_ALPHABET)] for byte in os.urandom(length))


def tidy(typed: str) -> str:
    """Return a code as it was made, whatever its case, spaces and letters that look alike."""
    return typed.strip().upper().translate(_LOOKALIKES)


def hashed(secret: str) -> str:
    """Return the hash of a code or of a phone's key."""
    from hashlib import sha256  # It loads OpenSSL, which a lone cabinet does not need.

    return sha256(secret.encode(errors="replace")).hexdigest()
