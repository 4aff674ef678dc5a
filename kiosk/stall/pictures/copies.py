"""Reduced copies of the pictures in a folder. Making one is slow, so each is made only once."""

import hashlib
import os
import stat
import struct
import subprocess
import sys
from io import FileIO
from pathlib import Path
from typing import NamedTuple

from kiosk.core.files import Picture, Skipped
from kiosk.resources.language import N_
from kiosk.stall.pictures.names import is_logo, picture_names

LARGEST_FILE = 50 * 10**6
"""The size limit of a picture's file, in bytes."""
MOST_JPEG_PIXELS, MOST_OTHER_PIXELS = 70 * 10**6, 25 * 10**6
MOST_SLIDES = 50
FULL_SIZE = 1300, 930
"""The most pixels along a copy's long and short sides, which is as many as a slide can fill."""
TIMEOUT = 60
"""Seconds in which a picture must be reduced."""

ENORMOUS = N_("It is too big. Save a smaller copy.")
UNSUPPORTED = N_("It is not a picture that the kiosk can read. Save it as JPEG or PNG.")
BROKEN = N_("It is damaged or cannot be read. Copy it again.")
NOT_A_FILE = N_("It is a link, or not an ordinary file.")
UNSTORED = N_("The kiosk’s own disk is full or read-only.")
SECOND_LOGO = N_("There is another logo.")
TOO_MANY = N_("There are too many slides.")

_REFUSALS = {b"enormous": ENORMOUS, b"unsupported": UNSUPPORTED, b"unstored": UNSTORED}
_MOST_TRIED = 2 * MOST_SLIDES
"""The most files that are tried, and so named if they are skipped."""
_PROGRAM = Path(__file__).with_name("reduce.py")
_PNG_SIZE, _PNG_END = struct.Struct(">16xII"), b"IEND\xaeB`\x82"


class Found(NamedTuple):
    """The pictures of one folder."""

    pictures: list[Picture]
    skipped: list[Skipped]
    fingerprint: str
    """A hash of the names and contents of all of them, which changes when any does."""


class _Refused(Exception):
    """A picture cannot be used. The message is the untranslated reason."""


def read_folder(folder: Path, cache: Path, size: tuple[int, int], *, follow_links: bool) -> Found:
    """Return a folder's pictures, with copies up to `size` in `cache`. Raises `OSError`."""
    pictures: list[Picture] = []
    skipped, fingerprint = [], hashlib.sha256()
    for name in picture_names(folder, follow_links=follow_links)[:_MOST_TRIED]:
        shown = "".join(char if char.isprintable() else "?" for char in name)
        fingerprint.update(f"{shown}\0".encode())
        try:
            if reason := no_room_for(name, pictures):
                raise _Refused(reason)
            with _open(folder / name, follow_links) as file:
                digest = hashlib.file_digest(file, "sha256").hexdigest()[:32]
                fingerprint.update(digest.encode())
                pictures.append(_copied(shown, file, cache / f"{digest}.png", size))
        except _Refused as refusal:
            skipped.append(Skipped(shown, str(refusal)))
        except (OSError, subprocess.TimeoutExpired):
            skipped.append(Skipped(shown, BROKEN))
    return Found(pictures, skipped, fingerprint.hexdigest())


def no_room_for(name: str, pictures: list[Picture]) -> str | None:
    """Return why a picture of this name cannot join these, or None if it can."""
    logos = sum(is_logo(each.name) for each in pictures)
    if is_logo(name):
        return SECOND_LOGO if logos else None
    return TOO_MANY if len(pictures) - logos >= MOST_SLIDES else None


def from_copy(name: str, copy: Path) -> Picture | None:
    """Return the picture that has this copy, or None if the copy is missing or cut short."""
    try:
        with copy.open("rb") as file:
            w, h = _PNG_SIZE.unpack(file.read(_PNG_SIZE.size))
            file.seek(-len(_PNG_END), os.SEEK_END)
            return Picture(name, copy, w / h) if file.read() == _PNG_END and w * h else None
    except (OSError, struct.error):
        return None


def _open(path: Path, follow_links: bool) -> FileIO:
    status = path.stat(follow_symlinks=follow_links)
    if not stat.S_ISREG(status.st_mode):
        raise _Refused(NOT_A_FILE)
    if status.st_size > LARGEST_FILE:
        raise _Refused(ENORMOUS)
    return FileIO(path)


def _copied(name: str, original: FileIO, copy: Path, size: tuple[int, int]) -> Picture:
    """Return the picture, first making its copy if there is none."""
    if picture := from_copy(name, copy):
        return picture
    original.seek(0)
    limits = MOST_JPEG_PIXELS, MOST_OTHER_PIXELS, *size
    try:
        copy.parent.mkdir(parents=True, exist_ok=True)
        with copy.open("wb") as output:
            ended = subprocess.run(
                [sys.executable, "-P", _PROGRAM, *map(str, limits)],
                stdin=original,
                stdout=output,
                stderr=subprocess.PIPE,
                timeout=TIMEOUT,
            )
            os.fsync(output.fileno())
    except OSError:
        raise _Refused(UNSTORED) from None
    if picture := from_copy(name, copy):
        return picture
    raise _Refused(_REFUSALS.get(ended.stderr.partition(b"\n")[0].strip(), BROKEN))
