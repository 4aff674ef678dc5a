"""The font files, and which letters each one has."""

import unicodedata
from functools import cache
from pathlib import Path

import font_source_sans_pro
import fontpkg_lilita_one
import pygame

SIGN = str(fontpkg_lilita_one.ROOT / "files" / "LilitaOne-Regular.ttf")
"""Western European letters only."""
HEAVY = str(Path(font_source_sans_pro.font_directory, "SourceSansPro-Black.ttf"))
BOLD = str(Path(font_source_sans_pro.font_directory, "SourceSansPro-Bold.ttf"))
"""These two have the same Latin, Greek and Cyrillic letters."""

MEASURED_AT = 200
_IN_NO_FONT = "\U0010ffff"


@cache
def reference(file: str) -> pygame.Font:
    """The font at the size at which it is measured."""
    pygame.font.init()
    return pygame.Font(file, MEASURED_AT)


def is_a_font(file: str) -> bool:
    try:
        reference(file).size("a")  # pygame opens any file, and fails only on using it.
    except (OSError, pygame.error):
        return False
    return True


def is_invisible(char: str) -> bool:
    """Spaces, joiners and variation selectors need no shape."""
    return char.isspace() or unicodedata.category(char) == "Cf" or "\ufe00" <= char <= "\ufe0f"


@cache
def has(file: str, char: str) -> bool:
    """SDL_ttf gives a missing letter the font's own box or gap, so this compares it with that."""
    font = reference(file)
    if is_invisible(char):
        return True
    if not char.isprintable():
        return False
    if font.metrics(char) != font.metrics(_IN_NO_FONT):
        return True
    return bool(font.size(char)[0]) and _pixels(font, char) != _pixels(font, _IN_NO_FONT)


def _pixels(font: pygame.Font, char: str) -> bytes:
    return pygame.image.tobytes(font.render(char, True, "white"), "RGBA")


def missing(text: str, extra: str) -> list[str]:
    """The characters that neither the kiosk's fonts have, nor the operator's `extra` one."""
    chars = dict.fromkeys(unicodedata.normalize("NFC", text))
    return [char for char in chars if not (has(BOLD, char) or (extra and has(extra, char)))]


def describe(char: str) -> str:
    """Names a character, for a message on a screen that may be unable to draw it."""
    name = f"U+{ord(char):04X} {unicodedata.name(char, '')}".strip()
    return f"{char} ({name})" if char.isprintable() else name
