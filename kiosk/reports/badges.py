"""The guests' badges, as one web page that prints on A4 sheets and refers to no other file."""

import re
import unicodedata
from collections.abc import Iterable
from pathlib import Path
from typing import NamedTuple

from kiosk.contest import ids
from kiosk.reports import templating
from kiosk.settings.schema import BoothSettings
from kiosk.storage import atomic
from kiosk.storage.contest_rows import Guest

FILE = "badges.html"
PER_SHEET = 10

_USUAL_ID = re.compile(r"[0-9a-f]{16}")
_QUIET = 12
"""The white space on each side of a barcode, in widths of its thinnest bar."""


class _Badge(NamedTuple):
    """A name with its CSS class, and a barcode as an SVG path that is one unit high."""

    name: str
    size: str
    bars: str
    width: int


def wearers(guests: Iterable[Guest]) -> list[Guest]:
    """Return the guests who get a badge, by name. The hidden and the unnamed get none."""
    shown = (it for it in guests if not (it.hidden or it.to_ask) and _USUAL_ID.fullmatch(it.id))
    return sorted(shown, key=lambda guest: unicodedata.normalize("NFKD", ids.name_key(guest.name)))


def html(guests: Iterable[Guest], booth: BoothSettings) -> str:
    """Return the page, with the booth's title and language. Pass it `Contest.guests`, or some."""
    badges = [
        _Badge(guest.name, _size(guest.name), *_barcode(ids.badge_number(guest.id)))
        for guest in wearers(guests)
    ]
    sheets = [badges[at : at + PER_SHEET] for at in range(0, len(badges), PER_SHEET)]
    return templating.render("badges.html", booth, sheets=sheets)


def save(guests: Iterable[Guest], booth: BoothSettings, path: Path) -> Path:
    """Write the page to a file, or as `FILE` in a folder, and return its path."""
    path = path / FILE if path.is_dir() else path
    atomic.write_files({path: html(guests, booth).encode(errors="replace")})
    return path


def _size(name: str) -> str:
    """Return the class of the largest letters in which a name is sure to fit."""
    wide = sum(
        it.isupper() or it in "mw" or unicodedata.east_asian_width(it) in "WF" for it in name
    )
    length = len(name) + wide
    return "large" if length <= 13 else "medium" if length <= 30 else "small"


def _barcode(number: str) -> tuple[str, int]:
    """Return a Code 128 barcode's path and width."""
    from barcode import Code128  # Slow to import, as it loads Pillow.

    [modules] = Code128(number).build()
    bars = ((bar.start() + _QUIET, len(bar[0])) for bar in re.finditer("1+", modules))
    return "".join(f"M{x} 0h{w}v1h-{w}z" for x, w in bars), len(modules) + 2 * _QUIET
