"""Which prize each picture is of, going by its name and the settings."""

from collections.abc import Mapping
from functools import lru_cache
from pathlib import Path
from typing import NamedTuple

from kiosk.core.files import Picture, Skipped
from kiosk.operator.pictures.names import (
    CONSOLATION_WORD,
    LARGE,
    MEDIUM,
    PLACES,
    SMALL,
    prize_words,
    words_of,
)
from kiosk.resources.language import N_
from kiosk.settings.prizes import PrizeSettings, as_list, sizes
from kiosk.storage.rows import CONSOLATION

NO_SUCH_PRIZE = N_("No prize has that name or number. Name it prize1 for the smallest, and so on.")


class Matched(NamedTuple):
    """The copy of each size's picture, if it has one, and the pictures that are of no prize."""

    copies: Mapping[int, Path]
    skipped: tuple[Skipped, ...]


def names_in(table: PrizeSettings) -> tuple[str, ...]:
    """Return the names that the operator has given to prizes. A picture may have one as its own."""
    return *as_list(table.name), table.consolation


@lru_cache(2)  # Cached, as every frame asks for it.
def matched(pictures: tuple[Picture, ...], table: PrizeSettings) -> Matched:
    """Match pictures to the prizes. Of two for one prize, the later is used.

    While the stall has no prizes, or no consolation, their pictures are unused but not skipped.
    """
    copies, skipped = {}, []
    for picture in pictures:
        size = size_of(picture.name, table)
        if size is None:
            skipped += [Skipped(picture.name, NO_SUCH_PRIZE)] * bool(sizes(table))
        elif size != CONSOLATION or table.consolation:
            copies[size] = picture.copy
    return Matched(copies, tuple(skipped))


def size_of(name: str, table: PrizeSettings) -> int | None:
    """Return the size of prize that a picture with this name is of, if any."""
    names = {at: size.name for at, size in enumerate(sizes(table))}
    return _size(prize_words(name), names, table.consolation)


def file_name_for(size: int, table: PrizeSettings) -> str | None:
    """Return a name for a picture of this size of prize, or None if there is no such size."""
    own = (each.name.replace("/", " ") for each in sizes(table)[size : size + 1])
    stems = [CONSOLATION_WORD] if size == CONSOLATION else [f"prize{size + 1}", *own]
    names = (f"prizes/{stem}.png" for stem in stems)
    return next((name for name in names if size_of(name, table) == size), None)


def _size(words: tuple[str, ...], names: dict[int, str], consolation: str) -> int | None:
    """Return the size that a picture's words mean: by the prize's name, its number or its size."""
    if CONSOLATION_WORD in words:
        return CONSOLATION
    if not words:
        return 0 if len(names) == 1 else None
    named = {size: words_of(name) for size, name in (names | {CONSOLATION: consolation}).items()}
    for size, name in named.items():
        if "".join(name) == "".join(words):
            return size
    last = len(names) - 1
    meanings = {SMALL: 0, MEDIUM: 1 if last == 2 else -1, LARGE: last}
    meanings |= {place: last - at for at, place in enumerate(PLACES)}
    meanings |= {str(size + 1): size for size in names}
    for found in (
        [size for size, name in named.items() if name and {*name} <= {*words}],
        [size for size, name in named.items() if {*words} <= {*name}],
        [size for said, size in meanings.items() if size in names and {*words} & {*said.split()}],
    ):
        if len({*found}) == 1:
            return found[0]
    return None
