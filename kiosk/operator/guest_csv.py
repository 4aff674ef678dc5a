"""Parsing the bytes of a `guests.csv`, as spreadsheets save it."""

import csv
import re
from collections.abc import Iterator, Sequence
from contextlib import suppress
from hashlib import blake2b
from io import StringIO
from itertools import islice
from typing import NamedTuple

from kiosk.contest import ids, names
from kiosk.core.guest_list import GuestList, Listed, Problem
from kiosk.operator.card_cells import BadCard, card_number
from kiosk.reports import spreadsheets
from kiosk.resources.language import N_
from kiosk.storage.contest_rows import LONGEST_NAME

MOST_GUESTS = 5000
LARGEST_FILE = 2 * 2**20
"""The most bytes in a list."""

_HEADINGS_WITHIN = 20
"""The number of rows in which the headings are looked for, as a title may be above them."""
_LINES_IN_A_ROW = 100
"""The most lines over which a row's quoted cells can run."""
_CARD_HEADING = re.compile(r"(card|fob)s?([ _-]?(number|no\.?|nr\.?|id|#))?")
_LIKE_A_CARD = re.compile(r"^[\W_]*\d[\d\W]{4,}(E\+\d+)?$|[,;\t|][\s\"'=]*\d{3}")
"""Matches a name that is only a long number, or has the next column's number joined to it."""
_TOTAL = re.compile(
    r"(grand |sub-?)?(totals?|sum|count|summe|gesamt(ergebnis)?|anzahl)( guests| général| general)?"
    r"[\W\d]*"
)
"""Matches the label of a row that adds up a sheet."""
_NUMBER = re.compile(r"\d[\d\W]{2,}\d")
_LOST_LETTERS = re.compile(r"\?(\?|[^\W\d])")
"""What plain CSV makes of letters that the computer's own encoding lacks."""

WORKBOOK = N_("This is a workbook. Save it as CSV UTF-8, named guests.csv.")
TOO_BIG = N_("Nothing is loaded. A list can have at most {guests} guests, in {size} MB.")
UNKNOWN_ENCODING = N_("This is not UTF-8 text. Save it as CSV UTF-8.")
WESTERN = N_("Read as Western European text. If that spells a name wrongly, save as CSV UTF-8.")
NO_HEADING = N_("There is no column headed name. Add a first row with name and card.")
TWO_HEADINGS = N_("Two columns are headed {heading}. Rename or delete one.")
NO_CARD_HEADING = N_("No cards are loaded, as no column is headed card. Add that heading.")
NO_GUESTS = N_("There are no guests under the headings.")
OPEN_QUOTE = N_("Left out: a quotation mark is not closed. Close it, or delete it.")
NO_COLUMN = N_("Left out: a cell has no heading. Add one, or put text with a comma in quotes.")
NO_NAME = N_("Left out: there is a card, but no name.")
CARD_AS_NAME = N_("Left out: the name looks like a card number. Check the columns.")
TOTAL = N_("Left out: this looks like a row of totals. If it is a guest, add an initial.")
LONG_NAME = N_("Left out: a name can have at most {count} letters.")
GARBLED = N_("Left out: a spreadsheet has spoiled its letters. Retype it, and save as CSV UTF-8.")
SAME_NAME = N_("Left out: line {line} has the same name. Add an initial to tell them apart.")
SAME_CARD = N_("Loaded without a card: {other}, on line {line}, has the same one.")


class _Refused(Exception):
    """Nothing can be loaded. Its argument is the `Problem`."""


class _Row(NamedTuple):
    """A row that is not blank. It has no cells if its quotes do not pair up."""

    line: int
    cells: Sequence[str]

    def cell(self, column: int | None) -> str:
        return self.cells[column] if column is not None and column < len(self.cells) else ""


class _Columns(NamedTuple):
    """The positions of the two columns that are read, and the headings of all."""

    name: int
    card: int | None
    headings: _Row


def parse(data: bytes) -> tuple[GuestList, dict[str, int]]:
    """Return the list in a file's bytes, and the line of each guest by their id."""
    try:
        text, western = _text(data)
        columns, rows = _table(text)
    except _Refused as refusal:
        return GuestList(problems=refusal.args), {}
    reading = _Reading(columns)
    for row in rows:
        reading.add(row)
    guests, problems = tuple(reading.by_id.values()), reading.problems
    if _has_unheaded_cards(columns, rows):
        problems.append(Problem(NO_CARD_HEADING, columns.headings.line))
    if western and (doubtful := next((it for it in guests if not it.name.isascii()), None)):
        problems.append(Problem(WESTERN, reading.lines[doubtful.id], doubtful.name))
    digest = blake2b(repr(sorted((it.id, it.card) for it in guests)).encode(), digest_size=8)
    return GuestList(guests, tuple(problems), digest.hexdigest()), reading.lines


def _too_big() -> _Refused:
    return _Refused(Problem(TOO_BIG, fields={"guests": MOST_GUESTS, "size": LARGEST_FILE >> 20}))


def _text(data: bytes) -> tuple[str, bool]:
    """Return a file's text, and whether it was read as Windows-1252, which is only a guess."""
    if spreadsheets.is_workbook(data):
        raise _Refused(Problem(WORKBOOK))
    if len(data) > LARGEST_FILE:
        raise _too_big()
    if b"\0" not in data or spreadsheets.has_bom(data):
        with suppress(UnicodeError):
            return spreadsheets.decode(data), False
        if not spreadsheets.has_bom(data):
            with suppress(UnicodeError):
                return data.decode("cp1252"), True
    raise _Refused(Problem(UNKNOWN_ENCODING))


def _table(text: str) -> tuple[_Columns, list[_Row]]:
    """Return the columns, and the rows under their headings."""
    lines = StringIO(text, newline="").readlines()
    stated = re.match(r'\s*"?sep=([^\w\s"]|\t)', text, re.IGNORECASE)
    # Semicolons come first because a spreadsheet that uses them does not quote the commas in a
    # single column.
    for separator in (stated[1] if stated else "") + ";,\t|":
        rows = _rows(lines, separator)
        for row in islice(rows, _HEADINGS_WITHIN):
            if columns := _columns(row):
                below = list(islice(rows, MOST_GUESTS + 1))
                if len(below) > MOST_GUESTS:
                    raise _too_big()
                if not below:
                    raise _Refused(Problem(NO_GUESTS, row.line))
                return columns, below
    raise _Refused(Problem(NO_HEADING, 2 if stated else 1))


def _rows(lines: Sequence[str], separator: str) -> Iterator[_Row]:
    """Yield the rows. A stray quotation mark spoils only its own line."""
    at, blank = 0, f"{separator} \r\n"
    while at < len(lines):
        first, at = at, at + 1
        if not lines[first].strip(blank):
            continue
        onwards = lines[first : first + _LINES_IN_A_ROW]
        reader = csv.reader(onwards, delimiter=separator, skipinitialspace=True, strict=True)
        try:
            cells = next(reader)
            at = first + reader.line_num
        except csv.Error:
            cells = _loosely(lines[first], separator)
        cells = [cell.strip(" \t\r\n\xa0\ufeff\u200b") for cell in cells]
        if any(cells) or not cells:
            yield _Row(first + 1, cells)


def _loosely(line: str, separator: str) -> list[str]:
    """Return the cells of a line with text after a closing quote, or none if a quote is open."""
    with suppress(csv.Error):
        if line.count('"') % 2 == 0:
            return next(csv.reader([line], delimiter=separator, skipinitialspace=True))
    return []


def _columns(row: _Row) -> _Columns | None:
    """Return the columns, if this is the row of headings."""
    headings = [ids.name_key(cell).rstrip(":") for cell in row.cells]
    of_names = [at for at, heading in enumerate(headings) if heading == "name"]
    if not of_names:
        return None
    of_cards = [at for at, heading in enumerate(headings) if heading == "card"] or [
        at for at, heading in enumerate(headings) if _CARD_HEADING.fullmatch(heading)
    ]
    for heading, found in (("name", of_names), ("card", of_cards)):
        if len(found) > 1:
            raise _Refused(Problem(TWO_HEADINGS, row.line, fields={"heading": heading}))
    return _Columns(of_names[0], of_cards[0] if of_cards else None, row)


class _Reading:
    """The guests and the problems in the rows so far."""

    def __init__(self, columns: _Columns) -> None:
        self._columns = columns
        self._by_card: dict[str, Listed] = {}
        self.by_id: dict[str, Listed] = {}
        self.lines: dict[str, int] = {}
        self.problems: list[Problem] = []

    def add(self, row: _Row) -> None:
        """Take a row's guest and card, or note why not."""
        typed = spreadsheets.unwrapped(row.cell(self._columns.name))

        def note(reason: str, **fields: object) -> None:
            self.problems.append(Problem(reason, row.line, _to_show(typed), fields))

        if reason := self._why_left_out(row, typed):
            return note(reason, count=LONGEST_NAME)
        if not typed or _columns_again(row, self._columns):
            return None
        try:
            name = names.tidy(typed)
        except names.BadName:
            return note(LONG_NAME, count=LONGEST_NAME)
        card, spoiled = "", ""
        try:
            number = card_number(row.cell(self._columns.card))
            card = number and ids.card_id(number)
        except BadCard as error:
            spoiled = str(error)
        guest = Listed(ids.guest_id(name), name, card)
        if namesake := self.by_id.get(guest.id):
            repeated = card and card == namesake.card
            return None if repeated else note(SAME_NAME, line=self.lines[guest.id])
        if spoiled:
            note(spoiled)
        elif holder := self._by_card.get(card):
            note(SAME_CARD, other=holder.name, line=self.lines[holder.id])
            guest = guest._replace(card="")
        elif card:
            self._by_card[card] = guest
        self.by_id[guest.id], self.lines[guest.id] = guest, row.line
        return None

    def _why_left_out(self, row: _Row, name: str) -> str:
        """Return why a row's cells cannot be trusted, or "" if they can."""
        columns = self._columns
        if not row.cells:
            return OPEN_QUOTE
        if _TOTAL.fullmatch(ids.name_key(name[:LONGEST_NAME])):
            return TOTAL
        if _LIKE_A_CARD.search(name[: 4 * LONGEST_NAME]):
            return CARD_AS_NAME
        if name and any(row.cells[len(columns.headings.cells) :]):
            return NO_COLUMN
        if not name and row.cell(columns.card):
            return NO_NAME
        return GARBLED if spreadsheets.GARBLED.search(name) or _LOST_LETTERS.search(name) else ""


def _has_unheaded_cards(columns: _Columns, rows: Sequence[_Row]) -> bool:
    """Return whether there is no column of cards, but one with a blank heading has long numbers."""
    blank = [at for at, heading in enumerate(columns.headings.cells) if not heading]
    cells = (row.cells[at][:40] for row in rows for at in blank[:9] if at < len(row.cells))
    return columns.card is None and any(map(_LIKE_A_CARD.search, cells))


def _columns_again(row: _Row, columns: _Columns) -> bool:
    """Return whether a row repeats the headings, as when two lists have been pasted together."""
    return row.cell(columns.name).casefold() == columns.headings.cell(columns.name).casefold()


def _to_show(name: str) -> str:
    """Return a name for a message: one short line, without anything that may be a card number."""
    line = " ".join("".join(it if it.isprintable() else " " for it in name[:200]).split())
    line = _NUMBER.sub("…", line)
    if not any(map(str.isalpha, line)) and "…" in line:
        return ""
    return line if len(line) <= LONGEST_NAME else f"{line[: LONGEST_NAME - 1]}…"
