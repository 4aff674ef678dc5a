"""Finding a folder's logo, slides and prizes, and the pictures whose names make them none."""

import re
from collections.abc import Collection, Iterator
from itertools import islice
from pathlib import Path

from kiosk.operator.pictures.names import (
    DOCUMENT,
    PICTURE,
    SLIDES,
    is_logo,
    is_prize_folder,
    names_a_prize,
    natural_order,
)

_HINT = re.compile(r"logo|slide|sponsor|advert", re.IGNORECASE)
_SYSTEM = re.compile(
    r"\..*|~\$.*|__macosx|\$recycle\.bin|system volume information|lost\.dir"
    r"|thumbs\.db|desktop\.ini|icon\r|.*\.txt",
    re.IGNORECASE | re.DOTALL,
)
"""The names to ignore: notes, and the files that operating systems add to folders."""
_MOST_SEARCHED = 2000
"""The most files that are looked at in a folder that is not one of slides."""


def picture_names(folder: Path, *, follow_links: bool, prizes: Collection[str] = ()) -> list[str]:
    """Return the paths from `folder` of the pictures to use, in order. Raises `OSError`.

    `prizes` are the names of the stall's prizes.
    """
    found: list[Path] = []
    for path in (path for path in _inside(folder) if _is_named_for_use(path, prizes)):
        if not _is_folder(path):
            found += [path] * bool(_may_hold_picture(path) or not path.suffix)
        elif follow_links or not path.is_symlink():
            found += _files(path, follow_links, set())
    return sorted((path.relative_to(folder).as_posix() for path in found), key=natural_order)


def stray_names(folder: Path, *, is_drive: bool, prizes: Collection[str] = ()) -> list[str]:
    """Return the pictures whose names do not say what they are for. Raises `OSError`.

    A folder of them is listed once, as `name/`. Unless `folder` is the top of a drive, it may hold
    unrelated work, so its subfolders and PNGs (such as a replay's screenshots) are listed only if
    their names suggest a logo or an advert.
    """
    found = []
    for path in _inside(folder):
        if _is_named_for_use(path, prizes) or path.is_symlink():
            continue
        hinted = _HINT.search(path.name)
        if _is_folder(path):
            files = islice(_files(path, False, set()), _MOST_SEARCHED)
            if (hinted or is_drive) and any(PICTURE.search(each.name) for each in files):
                found.append(f"{path.name}/")
        elif hinted:
            found += [path.name] * _may_hold_picture(path)
        elif PICTURE.search(path.name) and (is_drive or path.suffix.lower() != ".png"):
            found.append(path.name)
    return sorted(found, key=natural_order)


def _inside(folder: Path) -> list[Path]:
    return [path for path in sorted(folder.iterdir()) if not _SYSTEM.fullmatch(path.name)]


def _is_named_for_use(path: Path, prizes: Collection[str]) -> bool:
    if path.name.lower().startswith(SLIDES):
        return True
    if _is_folder(path):
        return is_prize_folder(path.name)
    return is_logo(path.name) or bool(
        PICTURE.search(path.name) and names_a_prize(path.name, prizes)
    )


def _may_hold_picture(path: Path) -> bool:
    return bool(PICTURE.search(path.name) or DOCUMENT.search(path.name))


def _is_folder(path: Path) -> bool:
    """Return whether a path is a folder, other than a document that a Mac stores as one."""
    try:
        return path.is_dir() and not _may_hold_picture(path)
    except OSError:  # One unreadable entry must not hide the folder's other pictures.
        return False


def _files(folder: Path, follow_links: bool, seen: set[Path]) -> Iterator[Path]:
    """Yield the files at any depth in a folder, and each folder that cannot be entered."""
    if (real := folder.resolve()) in seen:
        return
    seen.add(real)
    try:
        paths = _inside(folder)
    except OSError:
        yield folder
        return
    for path in paths:
        if _is_folder(path) and (follow_links or not path.is_symlink()):
            yield from _files(path, follow_links, seen)
        else:
            yield path
