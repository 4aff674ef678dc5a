"""Getting a card's number back from what a spreadsheet has made of it."""

import re
import unicodedata

from kiosk.reports import spreadsheets
from kiosk.resources.language import N_

_LONGEST = 64
_KEPT_DIGITS = 15
"""How many significant digits a spreadsheet keeps of a number."""

_SPACED = re.compile(r"\d+([ -]\d+)*", re.ASCII)
_GROUPED = re.compile(r"(\d{1,3}([,.'’ ])(?:\d{2,3}\2)*\d{3})([.,]0{1,2})?", re.ASCII)
_DECIMAL = re.compile(r"(\d+)[.,]0+", re.ASCII)
_SCIENTIFIC = re.compile(r"(\d)(?:[.,](\d+))?e\+?(\d{1,2})", re.ASCII | re.IGNORECASE)

SHORTENED = N_(
    "Loaded without a card: a spreadsheet has shortened its number. Format the column as Text, "
    "and retype it."
)
ROUNDED = N_(
    "Loaded without a card: a spreadsheet may have rounded its long number. Retype it with a "
    "space in the middle."
)
NOT_A_NUMBER = N_("Loaded without a card: write only the digits that the reader types.")


class BadCard(ValueError):
    """A cell has no usable number. The message is untranslated, and does not repeat the cell."""


def card_number(cell: str) -> str:
    """Return the digits in a cell, or "" if it is blank. Raises `BadCard`."""
    if len(cell) > 4 * _LONGEST:
        raise BadCard(NOT_A_NUMBER)
    text = unicodedata.normalize("NFKC", spreadsheets.unwrapped(cell)).lstrip("'’").strip()
    if not text.strip("-–"):
        return ""
    as_number = text
    if found := _SCIENTIFIC.fullmatch(text):
        as_number = found[1] + (found[2] or "")
        whole, rest = as_number[: int(found[3]) + 1], as_number[int(found[3]) + 1 :]
        if len(whole) <= int(found[3]) or rest.strip("0"):
            raise BadCard(SHORTENED)
        as_number = whole
    elif found := _GROUPED.fullmatch(text) or _DECIMAL.fullmatch(text):
        as_number = found[1]
    elif not _SPACED.fullmatch(text):
        raise BadCard(NOT_A_NUMBER)
    digits = re.sub(r"\D", "", as_number)
    if not digits.strip("0") or len(digits) > _LONGEST:
        raise BadCard(NOT_A_NUMBER)
    kept_as_text = cell.startswith(("'", "’", "=", "0")) or not (found or text.isdecimal())
    if len(digits) > _KEPT_DIGITS and not digits[_KEPT_DIGITS:].strip("0") and not kept_as_text:
        raise BadCard(ROUNDED)
    return digits
