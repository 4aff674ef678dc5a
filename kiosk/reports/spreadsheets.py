"""What spreadsheets do to the files that they save. The exports and `guests.csv` both meet it."""

import codecs
import re

WORKBOOKS = (".xlsx", ".xlsm", ".xlsb", ".xls", ".ods", ".numbers")
"""The endings of spreadsheets' own files."""

GARBLED = re.compile(
    r"[ÂÃ][\x80-\xbf„–œŸ‰]|â[\u201a€]|ï»¿"  # On Windows
    r"|[¬√][^\x00-\x7f]|\u201aÇ|\u201aÄ[ôòúùìî]|Ôªø"  # On a Mac
    r"|\ufffd"
)
"""What `£`, `€`, accents and a BOM become when a spreadsheet opens UTF-8 as another encoding."""

_WIDE = codecs.BOM_UTF16_LE, codecs.BOM_UTF16_BE


def is_workbook(data: bytes) -> bool:
    """Return whether a file starts as a workbook, or any other ZIP file, does."""
    return data.startswith((b"PK\x03\x04", b"\xd0\xcf\x11\xe0"))


def has_bom(data: bytes) -> bool:
    """Return whether a file says which encoding it is in."""
    return data.startswith((codecs.BOM_UTF8, *_WIDE))


def decode(data: bytes, errors: str = "strict") -> str:
    """Return a file's text, which is UTF-8 unless its BOM says UTF-16."""
    return data.decode("utf-16" if data.startswith(_WIDE) else "utf-8-sig", errors)


def unwrapped(cell: str) -> str:
    """Return a cell without any `="…"` round it, which makes a spreadsheet keep it as text."""
    return cell[2:-1].strip() if cell.startswith('="') and cell[2:].endswith('"') else cell
