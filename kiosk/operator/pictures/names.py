"""What a picture's name says: whether it is the logo, what it replaces, and its place in order."""

import re
import unicodedata

PICTURE = re.compile(
    r"\.(png|apng|jpe?g|jpe|jfif|webp|gif|bmp|hei[cf]|avif|jxl|jp2|tiff?|ico|tga|svgz?|[ew]mf"
    r"|dng|cr[23]|nef|arw|eps|psd|xcf|ai|cdr)$",
    re.IGNORECASE,
)
"""The endings of pictures, including kinds that cannot be shown and so must be named as skipped."""
DOCUMENT = re.compile(
    r"\.(pdf|pp[st][xm]?|odp|odg|key|docx?|odt|pages|pub|zip|lnk|url|mp4|m4v|mov|avi|webm|wmv)$",
    re.IGNORECASE,
)
"""The endings of other files in which people bring an advert or a logo."""


def is_logo(name: str) -> bool:
    """Return whether a picture is a logo. Windows makes it easy to name one `logo.png.png`."""
    return name.lower().partition(".")[0] == "logo"


def shown(name: str) -> str:
    """Return a file's name as the operator is shown it, with each accent joined to its letter."""
    spaced = re.sub(r"[^\S\x00-\x1f]", " ", unicodedata.normalize("NFC", name))
    return "".join(char if char.isprintable() else "?" for char in spaced)


def identity(name: str) -> str:
    """Return a key for a picture's name. A picture replaces any other that has the same key."""
    return "logo" if is_logo(name) else _folded(name)


def natural_order(name: str) -> tuple[list[str | int], str]:
    """Return a sort key that ignores case, and puts `slide2` before `slide10`."""
    parts = re.split(r"([0-9]+)", _folded(DOCUMENT.sub("", PICTURE.sub("", name))))
    return [int(part) if at % 2 else part for at, part in enumerate(parts)], name


def _folded(name: str) -> str:
    """Return a name without what varies between computers: case, and Unicode's spellings."""
    return unicodedata.normalize("NFKC", unicodedata.normalize("NFKD", name).casefold())
