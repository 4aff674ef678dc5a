"""What a picture's name says: what it is for, what it replaces, and its place in order."""

import re
import unicodedata
from collections.abc import Collection
from typing import Literal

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

SLIDES = ("slide", "sponsor")
"""How the name of a slide starts, or that of a folder of slides."""
CONSOLATION_WORD = "consolation"
SMALL = "small smallest little pequeno pequena petit klein kleiner"
MEDIUM = "medium middle mediano mediana moyen mittel mittlerer"
LARGE = "large largest big biggest top grand grande gros gross grosser"
PLACES = (
    "1st first primer 1er premier erster",
    "2nd second segundo 2e deuxieme zweiter",
    "3rd third tercer 3e troisieme dritter",
)
"""The words of "first prize" and so on, which count down from the largest."""
_RANKS = {*" ".join((SMALL, MEDIUM, LARGE, *PLACES)).split()}
_PRIZE = re.compile(r"prizes?|premios?|prix|lots?|preise?|gewinne?")
_CONSOLATION = re.compile(r"consol[ai][tc]ion(prize)?|consuelo|trost(preis)?")


def words_of(text: str) -> tuple[str, ...]:
    """Return the words and numbers of a name, without case, accents or the word for a prize."""
    return tuple(word for word in _all_words(text) if not _PRIZE.fullmatch(word))


def _all_words(text: str) -> list[str]:
    spaced = unicodedata.normalize("NFKD", re.sub(r"(?<=[a-z])(?=[A-Z])", " ", text)).casefold()
    plain = "".join(char for char in spaced if not unicodedata.combining(char))
    found = re.findall(r"\d+(?:(?:st|nd|rd|er|e)(?![a-z]))?|[^\W\d_]+", plain)
    return [CONSOLATION_WORD if _CONSOLATION.fullmatch(it) else it.lstrip("0") for it in found]


def prize_words(name: str) -> tuple[str, ...]:
    """Return the words in the name of a prize's picture that say which prize it is of."""
    return words_of(_stem(name))


def _stem(name: str) -> str:
    stem = name.rpartition("/")[2]
    while PICTURE.search(stem):
        stem = PICTURE.sub("", stem)
    return stem


def names_a_prize(name: str, prizes: Collection[str]) -> bool:
    """Return whether a file's name is one of these prizes', or says that it is of a prize.

    It may start with "prize" or "consolation", or be like "small prize", in any of the languages.
    """
    first = next((word for word in _all_words(_stem(name)) if word not in _RANKS), "")
    if first == CONSOLATION_WORD or _PRIZE.fullmatch(first):
        return True
    letters = "".join(prize_words(name))
    return bool(letters) and any(letters == "".join(words_of(prize)) for prize in prizes)


def is_prize_folder(name: str) -> bool:
    """Return whether a folder's name says that it holds the pictures of the prizes."""
    return bool(_PRIZE.fullmatch(name.strip().lower()))


def kind_of(name: str) -> Literal["logo", "slide", "prize"]:
    """Return what a picture that has been found is for."""
    return "logo" if is_logo(name) else "slide" if name.lower().startswith(SLIDES) else "prize"


def is_logo(name: str) -> bool:
    """Return whether a picture is a logo. Windows makes it easy to name one `logo.png.png`."""
    return name.lower().partition(".")[0] == "logo"


def shown(name: str) -> str:
    """Return a file's name as the operator is shown it, with each accent joined to its letter."""
    spaced = re.sub(r"[^\S\x00-\x1f]", " ", unicodedata.normalize("NFC", name))
    return "".join(char if char.isprintable() else "?" for char in spaced)


def identity(name: str) -> str:
    """Return a key for a picture's name. A picture replaces any other that has the same key."""
    if kind_of(name) == "prize":
        return " ".join(("prize:", *prize_words(name)))
    return "logo" if is_logo(name) else _folded(name)


def natural_order(name: str) -> tuple[list[str | int], str]:
    """Return a sort key that ignores case, and puts `slide2` before `slide10`."""
    parts = re.split(r"([0-9]+)", _folded(DOCUMENT.sub("", PICTURE.sub("", name))))
    return [int(part) if at % 2 else part for at, part in enumerate(parts)], name


def _folded(name: str) -> str:
    """Return a name without what varies between computers: case, and Unicode's spellings."""
    return unicodedata.normalize("NFKC", unicodedata.normalize("NFKD", name).casefold())
