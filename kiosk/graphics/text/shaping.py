"""Text shaping: splitting a line into pieces that are rendered whole, and ordering them.

Each Latin, Greek or Cyrillic letter is a piece by itself. A word in any other script is one piece,
so that the font library can join and reorder its letters.
"""

from collections.abc import Sequence
from itertools import groupby
from unicodedata import bidirectional, category, name

_SEPARATE_LETTERS = ("LATIN", "GREEK", "CYRILLIC")
_SCRIPT_TAGS = {
    "GUJARATI": "Gujr",
    "GURMUKHI": "Guru",
    "KANNADA": "Knda",
    "KHMER": "Khmr",
    "LAO": "Laoo",
    "LATIN": "Latn",
    "MALAYALAM": "Mlym",
    "MYANMAR": "Mymr",
    "NKO": "Nkoo",
    "ORIYA": "Orya",
    "SYRIAC": "Syrc",
    "TAMIL": "Taml",
    "TIBETAN": "Tibt",
}
"""The ISO 15924 tags that matter to shaping, and are not the first four letters of the name."""
_MIRRORED = dict(zip("()[]<>«»", ")(][><»«", strict=True))


def _script(char: str) -> str:
    return name(char, "LATIN").split()[0]


def script_tag(piece: str) -> str:
    """Return the ISO 15924 tag of a piece's script, such as `Arab`."""
    return _SCRIPT_TAGS.get(script := _script(piece[0]), script[:4].title().ljust(4, "x"))


def right_to_left(piece: str) -> bool:
    """Return whether a piece is written from right to left."""
    return bidirectional(piece[0]) in ("R", "AL")


def pieces(text: str) -> Sequence[str]:
    """Split text into pieces. ASCII text is returned as it is, as each character is a piece."""
    if text.isascii():
        return text
    found: list[str] = []
    for char in text:
        if found and _joins(found[-1], char):
            found[-1] += char
        else:
            found.append(char)
    return found


def _joins(piece: str, char: str) -> bool:
    """Return whether a character belongs to the piece before it."""
    if category(char)[0] == "M" or char in "\u200c\u200d":
        return not piece.isspace()
    script = _script(char)
    same_word = char.isalpha() and piece[0].isalpha() and script == _script(piece[0])
    return same_word and script not in _SEPARATE_LETTERS


def left_to_right(line: Sequence[str]) -> list[tuple[int, str]]:
    """Return each piece with its index in the line, in screen order from left to right.

    The first letter sets the line's direction. Numbers run left to right, and anything else follows
    its neighbours if they agree, and otherwise the line.
    """
    if not any(map(right_to_left, line)):
        return list(enumerate(line))
    backwards = next(
        right_to_left(piece) for piece in line if piece[0].isalpha() or right_to_left(piece)
    )
    strong = [right_to_left(it) or (False if it[0].isalnum() else None) for it in line]
    rtl = []
    for at, way in enumerate(strong):
        before = next((each for each in reversed(strong[:at]) if each is not None), backwards)
        after = next((each for each in strong[at:] if each is not None), backwards)
        rtl.append(way if way is not None else before if before == after else backwards)
    runs = []
    for way, run in groupby(enumerate(line), key=lambda each: rtl[each[0]]):
        placed = list(run)
        runs.append([(at, _MIRRORED.get(it, it)) for at, it in placed[::-1]] if way else placed)
    return [each for run in (runs[::-1] if backwards else runs) for each in run]
