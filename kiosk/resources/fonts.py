"""The fonts, and checks on which characters a font can draw."""

import unicodedata
from functools import cache

import pygame

from kiosk.resources.font_files import BOLD as BOLD
from kiosk.resources.font_files import HEAVY as HEAVY
from kiosk.resources.font_files import SIGN as SIGN
from kiosk.resources.font_files import STAR_FONT as STAR_FONT

STAR = "★"
"""The sign on amounts in the family wording. None of the other fonts has it."""

MEASURED_AT = 200
"""The font size at which text is measured."""
_IN_NO_FONT = "\U0010ffff"


@cache
def measuring_font(file: str) -> pygame.Font:
    """Return the font at the size `MEASURED_AT`, for measuring text."""
    pygame.font.init()
    return pygame.Font(file, MEASURED_AT)


def is_a_font(file: str) -> bool:
    """Return whether pygame can use this file as a font."""
    try:
        measuring_font(file).size("a")  # pygame opens any file, and fails only on using it.
    except (OSError, pygame.error):
        return False
    return True


def is_invisible(char: str) -> bool:
    """Return whether a character needs no glyph, like a space, joiner or variation selector."""
    return char.isspace() or unicodedata.category(char) == "Cf" or "\ufe00" <= char <= "\ufe0f"


@cache
def has(file: str, char: str) -> bool:
    """Return whether the font can draw this character.

    SDL_ttf draws a missing character as the font's own box or gap, so this compares the character
    with one that no font has.
    """
    font = measuring_font(file)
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
    """Return the characters that are in neither the kiosk's fonts nor the operator's `extra`."""
    chars = dict.fromkeys(unicodedata.normalize("NFC", text).replace(STAR, ""))
    return [char for char in chars if not (has(BOLD, char) or (extra and has(extra, char)))]


def describe(char: str) -> str:
    """Return a character with its code point and name, for a screen that may lack its glyph."""
    name = f"U+{ord(char):04X} {unicodedata.name(char, '')}".strip()
    return f"{char} ({name})" if char.isprintable() else name
