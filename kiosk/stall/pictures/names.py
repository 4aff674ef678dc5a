"""Which files of a folder are the logo and the slides, and their order."""

import re
from collections.abc import Iterator
from pathlib import Path

_SUFFIXES = re.compile(
    r"\.(png|jpe?g|jfif|webp|gif|bmp|hei[cf]|avif|tiff?|dng|svg|eps|psd|pdf|pptx?)$", re.IGNORECASE
)
"""The endings of pictures, including kinds that cannot be shown and so must be named as skipped."""


def picture_names(folder: Path, *, follow_links: bool) -> list[str]:
    """Return the paths from `folder` of its logos and slides, in order. Raises `OSError`."""
    return sorted(filter(_SUFFIXES.search, _candidates(folder, follow_links)), key=natural_order)


def _candidates(folder: Path, follow_links: bool) -> Iterator[str]:
    for path in folder.iterdir():
        name = path.name.lower()
        if name == "slides" and (follow_links or not path.is_symlink()) and path.is_dir():
            inside = (each.name for each in path.iterdir())
            yield from (f"{path.name}/{each}" for each in inside if not each.startswith("."))
        elif is_logo(name) or name.startswith(("slide", "sponsor")):
            yield path.name


def is_logo(name: str) -> bool:
    """Return whether a picture is a logo. Windows makes it easy to name one `logo.png.png`."""
    return name.lower().startswith("logo.")


def identity(name: str) -> str:
    """Return what a picture's name shares with that of any picture that replaces it."""
    return "logo" if is_logo(name) else name.casefold()


def natural_order(name: str) -> tuple[list[str | int], str]:
    """Return a sort key that ignores case, and puts `slide2` before `slide10`."""
    parts = re.split(r"([0-9]+)", _SUFFIXES.sub("", name).casefold())
    return [int(part) if at % 2 else part for at, part in enumerate(parts)], name
