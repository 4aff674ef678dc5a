"""Which prize each picture is of, going by its name and the settings."""

from collections.abc import Mapping, Sequence
from functools import lru_cache
from pathlib import Path
from typing import NamedTuple

from kiosk.core.files import Picture, Skipped, Tie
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
from kiosk.settings.prize_lists import ListChange
from kiosk.settings.prizes import PrizeSettings, as_list, names_of, sizes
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
    So is one that is tied to a prize that has been removed.
    """
    copies, skipped = {}, []
    for picture in pictures:
        size = size_of(picture, table)
        if size is None:
            if sizes(table) and _tied_to(picture, table) is None:
                skipped.append(Skipped(picture.name, NO_SUCH_PRIZE))
        elif size != CONSOLATION or table.consolation:
            copies[size] = picture.copy
    return Matched(copies, tuple(skipped))


def size_of(picture: Picture, table: PrizeSettings) -> int | None:
    """Return the size of prize that a picture is of, if any."""
    if (prize := _tied_to(picture, table)) is None:
        return _size_named(picture.name, table)
    return names_of(table).index(prize) if prize in names_of(table) else None


def _tied_to(picture: Picture, table: PrizeSettings) -> str | None:
    return picture.tie.prize if picture.tie and picture.tie.listed == names_of(table) else None


def _size_named(name: str, table: PrizeSettings) -> int | None:
    return _size(prize_words(name), dict(enumerate(names_of(table))), table.consolation)


def renamed(pictures: Sequence[Picture], change: ListChange) -> list[Picture]:
    """Return the pictures with names that suit the new list, less those of removed prizes."""
    if _named_for_new_list(pictures, change):
        return list(pictures)
    kept = []
    for picture in pictures:
        size, name = size_of(picture, change.before), picture.name
        if size in (None, CONSOLATION):
            kept.append(picture)
        elif size in change.sources:
            if size_of(picture, change.now) != (place := change.sources.index(size)):
                name = file_name_for(place, change.now) or name
            kept.append(picture._replace(name=name))
    return kept


def tied(pictures: Sequence[Picture], change: ListChange) -> list[Picture]:
    """Return the pictures, each tied to the prize that it was of, even if that has been removed."""
    if _named_for_new_list(pictures, change):
        return [picture._replace(tie=None) for picture in pictures]
    listed = names_of(change.now)
    names: dict[int | None, str] = dict(enumerate(names_of(change.before)))
    names |= {was: listed[at] for at, was in enumerate(change.sources) if was is not None}
    prizes = (names.get(size_of(it, change.before), _tied_to(it, change.before)) for it in pictures)
    return [
        picture._replace(tie=None if prize is None else Tie(prize, listed))
        for picture, prize in zip(pictures, prizes, strict=True)
    ]


def _named_for_new_list(pictures: Sequence[Picture], change: ListChange) -> bool:
    """Return whether their names give each a prize of its own in the new list, but not before."""
    old = {
        size_of(it, change.before) if (prize := _tied_to(it, change.before)) is None else prize
        for it in pictures
    }
    new = {_size_named(it.name, change.now) for it in pictures}
    return len(old - {None}) < len(pictures) == len(new - {None})


def file_name_for(size: int, table: PrizeSettings) -> str | None:
    """Return a name for a picture of this size of prize, or None if there is no such size."""
    own = (each.name.replace("/", " ") for each in sizes(table)[size : size + 1])
    stems = [CONSOLATION_WORD] if size == CONSOLATION else [f"prize{size + 1}", *own]
    names = (f"prizes/{stem}.png" for stem in stems)
    return next((name for name in names if _size_named(name, table) == size), None)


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
