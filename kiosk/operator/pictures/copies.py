"""Reduced copies of the pictures in a folder. Making one is slow, so each is made only once."""

import hashlib
import os
import stat
import struct
import subprocess
import sys
from collections.abc import Collection
from io import FileIO
from pathlib import Path
from typing import NamedTuple

from kiosk.core.files import Picture, Skipped
from kiosk.operator.pictures.finding import picture_names, stray_names
from kiosk.operator.pictures.names import identity, kind_of, shown
from kiosk.resources.language import N_
from kiosk.storage.atomic import replacing

LARGEST_FILE = 50 * 10**6
"""The size limit of a picture's file, in bytes."""
MOST_JPEG_PIXELS, MOST_OTHER_PIXELS = 70 * 10**6, 25 * 10**6
MOST_SLIDES, MOST_PRIZES = 50, 20
FULL_SIZE = 1300, 930
"""The most pixels along a copy's long and short sides, which is as many as a slide can fill."""
PRIZE_SIDE = 360
"""The most pixels along a side of the copy of a prize's picture."""
TIMEOUT = 60
"""Seconds in which a picture must be reduced."""

ENORMOUS = N_("It is too big. Save a smaller copy.")
UNSUPPORTED = N_("It is not a picture that the kiosk can read. Save it as JPEG or PNG.")
BROKEN = N_("It is damaged or cannot be read. Copy it again.")
NOT_A_FILE = N_("It is a link, or not an ordinary file.")
UNSTORED = N_("The kiosk’s own disk is full or read-only.")
SECOND_LOGO = N_("There is another logo.")
TOO_MANY = N_("There are too many slides.")
TOO_MANY_PRIZES = N_("There are too many pictures of prizes.")
SAME_NAME = N_("Another picture has the same name. Rename one of them.")
BLANK = N_("It is all transparent, so there is nothing to see.")
STRAY = N_("To show it, move it into a folder named slides, or name it logo or prize1.")
STRAY_FOLDER = N_("To show its pictures, move it into a folder named slides.")
AND_MORE = N_("It and the files after it are left out, as there are too many.")

_ROOM = {
    "logo": (1, SECOND_LOGO),
    "slide": (MOST_SLIDES, TOO_MANY),
    "prize": (MOST_PRIZES, TOO_MANY_PRIZES),
}
_REFUSALS = {
    b"enormous": ENORMOUS,
    b"unsupported": UNSUPPORTED,
    b"unstored": UNSTORED,
    b"blank": BLANK,
}
_MOST_TRIED = 2 * MOST_SLIDES + MOST_PRIZES
"""The most files that are opened."""
_MOST_NAMED = 100
"""The most skipped files that are named one by one."""
_PROGRAM = "kiosk.operator.pictures.reduce"
_IMPORT_ROOT = Path(__file__).parents[3]
"""The working folder for `reduce`. It holds this package, so no stray module is imported."""
_PROGRAM_VERSION = "2"
"""Part of each copy's name. Raise it when the program's output changes, to have copies remade."""
_PNG_SIZE, _PNG_END = struct.Struct(">16xII"), b"IEND\xaeB`\x82"


class Found(NamedTuple):
    """The pictures of one folder."""

    pictures: list[Picture]
    skipped: list[Skipped]
    fingerprint: str
    """A hash of the names and contents of its pictures, which changes when any does."""


class Unusable(Exception):
    """A picture cannot be used. The message is the untranslated reason."""


def read_folder(
    folder: Path, cache: Path, size: tuple[int, int], prizes: Collection[str], *, is_stick: bool
) -> Found:
    """Return a folder's pictures, with copies up to `size` in `cache`. Raises `OSError`."""
    pictures: dict[str, Picture] = {}
    skipped, fingerprint = [], hashlib.sha256()
    names = picture_names(folder, follow_links=not is_stick, prizes=prizes)
    for name in names[:_MOST_TRIED]:
        fingerprint.update("".join(it if it.isprintable() else "?" for it in name).encode() + b"\0")
        try:
            if reason := no_room_for(name, list(pictures.values())):
                raise Unusable(reason)
            with _open(folder / name, follow_links=not is_stick) as file:
                digest = _digest(file)
                fingerprint.update(digest.encode())
                picture = _copied(shown(name), file, cache, digest, size)
            if pictures.setdefault(identity(picture.name), picture).copy != picture.copy:
                raise Unusable(SAME_NAME)
        except Unusable as refusal:
            skipped.append(Skipped(shown(name), str(refusal)))
        except (OSError, subprocess.TimeoutExpired):
            skipped.append(Skipped(shown(name), BROKEN))
    skipped += (Skipped(shown(name), TOO_MANY) for name in names[_MOST_TRIED:])
    for name in stray_names(folder, is_drive=is_stick or os.path.ismount(folder), prizes=prizes):
        skipped.append(Skipped(shown(name), STRAY_FOLDER if name.endswith("/") else STRAY))
    if len(skipped) > _MOST_NAMED + 1:
        skipped[_MOST_NAMED:] = [Skipped(skipped[_MOST_NAMED].name, AND_MORE)]
    return Found(list(pictures.values()), skipped, fingerprint.hexdigest())


def read_file(name: str, path: Path, cache: Path, size: tuple[int, int]) -> Picture:
    """Return a file as the picture with this name, with a copy in `cache`. Raises `Unusable`."""
    try:
        with _open(path, follow_links=False) as file:
            return _copied(name, file, cache, _digest(file), size)
    except (OSError, subprocess.TimeoutExpired):
        raise Unusable(BROKEN) from None


def _digest(file: FileIO) -> str:
    return hashlib.file_digest(file, "sha256").hexdigest()[:32]


def _copy_name(digest: str, is_prize: bool) -> str:
    """Return the file name of the copy of a picture whose contents have this hash."""
    key = f"{_PROGRAM_VERSION} {digest}" + " prize" * is_prize
    return hashlib.sha256(key.encode()).hexdigest()[:32] + ".png"


def no_room_for(name: str, pictures: list[Picture]) -> str | None:
    """Return why a picture of this name cannot be added to these, or None if it can."""
    kind = kind_of(name)
    most, reason = _ROOM[kind]
    return reason if sum(kind_of(each.name) == kind for each in pictures) >= most else None


def from_copy(name: str, copy: Path) -> Picture | None:
    """Return the picture that has this copy, or None if the copy is missing or cut short."""
    try:
        with copy.open("rb") as file:
            w, h = _PNG_SIZE.unpack(file.read(_PNG_SIZE.size))
            file.seek(-len(_PNG_END), os.SEEK_END)
            return Picture(name, copy, w / h) if file.read() == _PNG_END and w * h else None
    except (OSError, struct.error):
        return None


def _open(path: Path, *, follow_links: bool) -> FileIO:
    status = path.stat(follow_symlinks=follow_links)
    if stat.S_ISDIR(status.st_mode):
        # If this is a folder that cannot be read, report that as the reason.
        next(path.iterdir(), None)
    if not stat.S_ISREG(status.st_mode):
        raise Unusable(NOT_A_FILE)
    if status.st_size > LARGEST_FILE:
        raise Unusable(ENORMOUS)
    return FileIO(path)


def _copied(
    name: str, original: FileIO, cache: Path, digest: str, size: tuple[int, int]
) -> Picture:
    """Return the picture, first making its copy if there is none."""
    is_prize = kind_of(name) == "prize"
    copy = cache / _copy_name(digest, is_prize)
    if picture := from_copy(name, copy):
        return picture
    original.seek(0)
    if is_prize:
        size = (min(PRIZE_SIDE, *size),) * 2
    limits = MOST_JPEG_PIXELS, MOST_OTHER_PIXELS, *size, int(is_prize)
    try:
        copy.parent.mkdir(parents=True, exist_ok=True)
        with replacing(copy) as [draft], draft.open("xb") as output:
            ended = subprocess.run(
                [sys.executable, "-m", _PROGRAM, *map(str, limits)],
                cwd=_IMPORT_ROOT,
                stdin=original,
                stdout=output,
                stderr=subprocess.PIPE,
                timeout=TIMEOUT,
            )
    except OSError:
        raise Unusable(UNSTORED) from None
    if picture := from_copy(name, copy):
        return picture
    raise Unusable(_REFUSALS.get(ended.stderr.partition(b"\n")[0].strip(), BROKEN))
