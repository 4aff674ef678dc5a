"""The pictures in use: those beside the settings file, overridden by any that are loaded.

They are loaded from a stick or a phone. The newer edit wins: loaded pictures hold until those
beside the settings file change. Everything here is slow, and only one thread may use a library at a
time.
"""

import logging
from collections.abc import Collection, Iterable
from contextlib import suppress
from pathlib import Path
from tempfile import TemporaryDirectory

import msgspec

from kiosk.core.files import Picture, Pictures, PicturesPreview, Skipped, Tie
from kiosk.operator.pictures import shown
from kiosk.operator.pictures.copies import (
    FULL_SIZE,
    Found,
    Unusable,
    from_copy,
    no_room_for,
    read_file,
    read_folder,
)
from kiosk.operator.pictures.names import identity, kind_of, natural_order
from kiosk.operator.pictures.prizes import renamed, tied
from kiosk.resources.language import N_
from kiosk.settings.prize_lists import ListChange
from kiosk.storage.atomic import write_files

log = logging.getLogger(__name__)

LOST = N_("The kiosk’s copy of it is damaged. Load it from the stick again.")

_INDEX = "loaded.json"
_TIES = "ties.json"
"""The `Tie` of each picture beside the settings file that has one, by `_tie_key`."""
_CHECKED_SIZE = 64, 64
"""The size of a copy that is made only to show that its picture can be read. Small is quick."""


class _Index(msgspec.Struct):
    """The stored list of loaded pictures."""

    beside: str
    """The fingerprint that the pictures beside the settings file had when these were loaded."""
    copies: dict[str, str]
    """The file name of each picture's copy, by the picture's name."""


class Library:
    """The pictures of the folder `beside`, if there is one. Copies are kept in `cache`."""

    def __init__(self, beside: Path | None, cache: Path, size: tuple[int, int] = FULL_SIZE) -> None:
        self._folder, self._cache, self._size = beside, cache, size
        self._beside = Found([], [], "")
        self._loaded: list[Picture] = []
        self._lost: list[Skipped] = []
        """The loaded pictures whose copies are missing or cut short."""
        self.pictures = Pictures()
        """The pictures in use. Any thread may read this."""

    def read(self, prizes: Collection[str] = ()) -> None:
        """Read the folder and the loaded pictures, and delete the copies that neither needs.

        `prizes` are the names of the stall's prizes, which their pictures may be named after.
        """
        try:
            if self._folder:
                self._beside = read_folder(
                    self._folder, self._cache, self._size, prizes, is_stick=False
                )
        except OSError as error:
            log.warning("The pictures in %s cannot be read: %s", self._folder, error.strerror)
            return
        for name, reason in self._beside.skipped:
            log.warning("The picture %s is skipped. %s", name, reason)
        with suppress(OSError, msgspec.DecodeError):
            ties = msgspec.json.decode((self._cache / _TIES).read_bytes(), type=dict[str, Tie])
            self._tie(ties)
        with suppress(OSError, msgspec.DecodeError):
            index = msgspec.json.decode((self._cache / _INDEX).read_bytes(), type=_Index)
            if index.beside == self._beside.fingerprint:
                found = {it: from_copy(it, self._cache / index.copies[it]) for it in index.copies}
                self._loaded = list(_latest(filter(None, found.values())).values())
                self._lost = [Skipped(name, LOST) for name in found if not found[name]]
            else:
                log.info("The pictures beside the settings have changed, and replace a stick's")
                (self._cache / _INDEX).unlink()
        self._publish()

    def preview(self, stick: Path, prizes: Collection[str] = ()) -> PicturesPreview:
        """Reduce a stick's pictures, and return what loading them would change."""
        found = read_folder(stick, self._cache, self._size, prizes, is_stick=True)
        in_use = self._in_use()
        added: list[Picture] = []
        replacing, skipped = [], found.skipped
        for picture in found.pictures:
            if old := in_use.get(identity(picture.name)):
                replacing += [picture] * (old.copy != picture.copy)
            elif reason := no_room_for(picture.name, [*in_use.values(), *added]):
                skipped.append(Skipped(picture.name, reason))
            else:
                added.append(picture)
        return PicturesPreview(tuple(added), tuple(replacing), tuple(skipped))

    def load(self, preview: PicturesPreview) -> None:
        """Put a preview's pictures into use. Raises `OSError`, and then changes nothing."""
        self._keep([*self._loaded, *preview.added, *preview.replacing])

    def add(self, name: str, file: Path, replaced: Collection[str] = ()) -> None:
        """Load one file under this name, and forget those `replaced`. Raises `Unusable` too."""
        others = [it for key, it in self._in_use().items() if key != identity(name)]
        if reason := no_room_for(name, others):
            raise Unusable(reason)
        picture = read_file(name, file, self._cache, self._size)
        self._keep([*(each for each in self._loaded if each.name not in replaced), picture])

    def remove(self, name: str) -> None:
        """Forget the loaded picture with this name, if there is one. Raises `OSError`."""
        if any(each.name == name for each in self._loaded):
            self._keep([each for each in self._loaded if each.name != name])

    def move_prizes(self, change: ListChange) -> None:
        """Keep each picture with its prize. Raises `OSError`."""
        if beside := tied(_of_prizes(self._beside.pictures), change):
            ties = {_tie_key(each): each.tie for each in beside if each.tie}
            write_files({self._cache / _TIES: msgspec.json.encode(ties)})
            self._tie(ties)
        if loaded := _of_prizes(self._loaded):
            self._keep([*(it for it in self._loaded if it not in loaded), *renamed(loaded, change)])
        else:
            self._publish()

    def _tie(self, ties: dict[str, Tie]) -> None:
        pictures = [each._replace(tie=ties.get(_tie_key(each))) for each in self._beside.pictures]
        self._beside = self._beside._replace(pictures=pictures)

    def _keep(self, pictures: list[Picture]) -> None:
        """Store these as the loaded pictures."""
        loaded = list(_latest(pictures).values())
        index = _Index(self._beside.fingerprint, {it.name: it.copy.name for it in loaded})
        write_files({self._cache / _INDEX: msgspec.json.encode(index)})
        self._loaded = loaded
        self._publish()

    def remove_loaded(self) -> None:
        """Go back to the pictures beside the settings file. Raises `OSError`."""
        (self._cache / _INDEX).unlink(missing_ok=True)
        self._loaded, self._lost = [], []
        self._publish()

    def _in_use(self) -> dict[str, Picture]:
        return _latest([*self._beside.pictures, *self._loaded])

    def _publish(self) -> None:
        """Set `pictures`, and delete the copies that are no longer needed."""
        in_use, replaced = self._in_use(), _latest(self._loaded)
        slides = (each for each in in_use.values() if kind_of(each.name) == "slide")
        skipped = (*self._beside.skipped, *self._lost)
        self.pictures = Pictures(
            in_use.get("logo"),
            tuple(sorted(slides, key=lambda each: natural_order(each.name))),
            tuple(each for each in skipped if identity(each.name) not in replaced),
            len(self._loaded) + sum(identity(each.name) not in replaced for each in self._lost),
            tuple(_of_prizes(in_use.values())),
            tuple(each.name for each in self._loaded),
        )
        needed = {each.copy for each in (*self._beside.pictures, *self._loaded)}
        shown.store(self.pictures, self._cache)
        with suppress(OSError):
            for copy in set(self._cache.glob("?" * 32 + ".png*")) - needed:
                copy.unlink()


def _of_prizes(pictures: Iterable[Picture]) -> list[Picture]:
    return [each for each in pictures if kind_of(each.name) == "prize"]


def _tie_key(picture: Picture) -> str:
    """Return a key that changes if the picture is renamed or replaced."""
    return f"{picture.copy.stem} {picture.name}"


def _latest(pictures: Iterable[Picture]) -> dict[str, Picture]:
    """Return pictures by their `identity`, where a later one replaces an earlier.

    One with a tie is never replaced, as its name may now be that of another prize's picture.
    """
    latest: dict[str, Picture] = {}
    for picture in pictures:
        key = _tie_key(picture) if picture.tie else identity(picture.name)
        latest.pop(key, None)  # So that it takes the later place too.
        latest[key] = picture
    return latest


def check(folder: Path, prizes: Collection[str] = ()) -> Pictures:
    """Return which of a folder's pictures can be shown, and which not. No copies are kept."""
    with TemporaryDirectory() as scratch:
        library = Library(folder, Path(scratch), _CHECKED_SIZE)
        library.read(prizes)
        return library.pictures
