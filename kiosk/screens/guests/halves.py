"""Splitting a list in two again and again, so that red and blue reach any item in a few presses."""

from collections.abc import Sequence
from functools import lru_cache
from itertools import takewhile
from unicodedata import combining, normalize

from kiosk.contest.ids import name_key


@lru_cache(1024)  # Each press splits a list that may have hundreds of names.
def sort_key(name: str) -> str:
    """Return the form by which names are put in order, which ignores case and accents."""
    key = normalize("NFD", name_key(name))
    return key if key.isascii() else "".join(char for char in key if not combining(char))


def _shared(one: str, other: str) -> int:
    """Return how many letters two keys share at their start."""
    return len(list(takewhile(lambda pair: pair[0] == pair[1], zip(one, other, strict=False))))


def split_at(keys: Sequence[str]) -> int:
    """Return where to split two or more sorted keys.

    It is where the fewest letters tell the parts apart, among the places that cost no extra press.
    """
    most = 1 << (len(keys) - 1).bit_length() - 1
    return min(
        range(len(keys) - most, most + 1),
        key=lambda at: (_shared(keys[at - 1], keys[at]), abs(2 * at - len(keys))),
    )


def ranges(red: Sequence[str], blue: Sequence[str]) -> tuple[str, str]:
    """Return headings for two neighbouring runs of sorted names, such as `A – La` and `Le – Z`."""
    keys = [sort_key(name) for name in (red[0], red[-1], blue[0], blue[-1])]
    if keys[2][:1] <= "z" < keys[3][:1]:  # Another script's letter could be taken for a Latin one.
        keys[3] = "z"
    outer, inner = _shared(keys[0], keys[3]) + 1, _shared(keys[1], keys[2]) + 1
    starts = [
        key[:length].title().strip()
        for key, length in zip(keys, (outer, inner, inner, outer), strict=True)
    ]
    return " – ".join(dict.fromkeys(starts[:2])), " – ".join(dict.fromkeys(starts[2:]))
