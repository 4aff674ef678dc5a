"""Text shaping: splitting a line into pieces that are rendered whole, and ordering them.

Each Latin, Greek or Cyrillic letter is a piece by itself. A word in any other script is one piece,
so that the font library can join and reorder its letters.
"""

import re
from collections.abc import Sequence
from unicodedata import bidirectional, category, mirrored, name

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
_REVEAL = {chr(0xE0000 + ord(char)): char for char in "<0123456789>"}
"""Unicode's tag characters, which have no effect on direction, and the ASCII that each copies."""
_HIDE = str.maketrans({char: tag for tag, char in _REVEAL.items()})
_END = "|"
"""What stands for a line's end. It is neutral, like a space, but leaves the last label in place."""
_LABEL = r"<(\d+)>|>(\d+)<"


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


def screen_order(lines: Sequence[Sequence[str]]) -> list[list[tuple[int, str]]]:
    """Return each line's pieces from left to right, each with its index in that line.

    The lines are ordered as one paragraph, by the Unicode bidirectional algorithm, so where a text
    wraps does not change its direction. Brackets in right-to-left text are mirrored.
    """
    from bidi import get_display  # Few kiosks have right-to-left text, and start-up time counts.

    places = [
        (row, at, piece) for row, line in enumerate(lines) for at, piece in enumerate((*line, _END))
    ]
    # python-bidi returns only a string. So each piece goes in as its first character and a label,
    # such as <12>, in invisible characters that move with it. A label may come back reversed.
    labelled = (
        _stand_in(piece) + f"<{number}>".translate(_HIDE)
        for number, (_row, _at, piece) in enumerate(places)
    )
    shown = str(get_display("".join(labelled)))
    labels = "".join(_REVEAL.get(char, "") for char in shown)
    numbers = (int(ahead or back[::-1]) for ahead, back in re.findall(_LABEL, labels))
    chars = (char for char in shown if char not in _REVEAL)
    ordered: list[list[tuple[int, str]]] = [[] for _line in lines]
    for number, char in zip(numbers, chars, strict=True):
        row, at, piece = places[number]
        if at < len(lines[row]):
            ordered[row].append((at, char + piece[1:] if mirrored(char) else piece))
    return ordered


def _stand_in(piece: str) -> str:
    """Return a character with a piece's direction, which is not a label, a tab or a line break."""
    return "\u2060" if bidirectional(piece[0]) in ("B", "S", "BN") else piece[0]
