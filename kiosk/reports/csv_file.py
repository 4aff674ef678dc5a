"""The CSV export: writing it, and reading it back even after a spreadsheet has saved it."""

import csv
import re
from collections.abc import Iterator
from decimal import Decimal
from io import StringIO
from pathlib import Path

from kiosk.reports import csv_names, guest_figures, spreadsheets, takings_check
from kiosk.reports.event_figures import Row
from kiosk.reports.report import Report
from kiosk.storage.errors import RecordsError

HEADER = ["event", "measure", "game", "item", "value"]
LARGEST_FILE = 16 * 2**20
"""The most bytes in an export that is read. A busy event takes 10,000, and 150 for a guest's go."""

_HEADER_LINE = re.compile(r'[\s"]*' + r'[ "]*([,;\t])[ "]*'.join(HEADER) + r"\b", re.IGNORECASE)
_CONTROL = re.compile(r"[\x00-\x1f\x7f-\x9f]")
_FORMULA = re.compile(r"\s*[=+@']|\s*-(?![\d.]+$)")
_MONTH = "j[aä]n|ene|f[eé][bv]|m[aä][riy]|a[bpv]r|ju[inl]|aug|ago|aoû|se[pt]|o[ck]t|nov|d[eéi][cz]"
_VALUE = re.compile(
    rf"#.*|true|false|(?=.*\d)((?:{_MONTH})[^\W\d]*|chf|eur|gbp|usd|kr|[ap]\.?m|[etr\W\d])++",
    re.IGNORECASE,
)
"""Matches a name that may be read as an error, a truth value, a number, a price or a date."""
_NUMBER = re.compile(r"-?\d{1,25}([.,]\d{1,25})?(e[-+]\d\d)?", re.ASCII)
_COUNT = re.compile(r"(-?\d{1,25})([.,]00?)?", re.ASCII)
_TYPED = (csv_names.HIGH_SCORE, csv_names.PAID, csv_names.PRIZES_GIVEN, csv_names.PRIZES_LEFT)
"""The measures whose items were typed by a player or an operator, apart from guests' names."""
_NAMED = (csv_names.STANDING, csv_names.CHAMPION)
_MAY_BE_NEGATIVE = (csv_names.PAID_BY_HOUR, csv_names.FREE, csv_names.HIGH_SCORE)
"""A credit can be taken back in a later hour or event than the one that it was added in."""
_USE_THE_ORIGINAL = "Use the file as the kiosk saved it"


def write(report: Report) -> str:
    """Return one row for each figure of each event, and then the rows that name the cabinet."""
    rows = [(at, row) for at, event in enumerate(report.events, 1) for row in event.csv_rows()]
    for cabinet, (rebuilds, writes) in report.cabinets.items():
        rows.append((len(report.events), Row(csv_names.CABINET, "", cabinet, writes)))
        if rebuilds:
            rows.append((len(report.events), Row(csv_names.REBUILDS, "", cabinet, rebuilds)))
    out = StringIO()
    plain = csv.writer(out, lineterminator="\n")
    quoted = csv.writer(out, lineterminator="\n", quoting=csv.QUOTE_NONNUMERIC)
    plain.writerow(HEADER)
    for event, (measure, game, item, value) in rows:
        cell = _name_as_text(item) if measure in _NAMED else as_text(item, typed=measure in _TYPED)
        texts = as_text(measure), as_text(game), cell
        # Some spreadsheets also split a line at any semicolon that is not in quotes.
        (quoted if ";" in "".join(texts) else plain).writerow((event, *texts, value))
    return out.getvalue()


def file_bytes(report: Report) -> bytes:
    """Return the export as a file holds it: after a BOM, without which Excel misreads UTF-8."""
    return write(report).encode("utf-8-sig", errors="replace")


def as_text(text: str, *, typed: bool = False) -> str:
    """Return a cell's text, after an apostrophe if a spreadsheet might not take it as text.

    That stops `=A1` from being a formula. What people have `typed` gets one unless it is only
    words, so that `007` and `£1` do not become numbers.
    """
    text = _CONTROL.sub(" ", text)
    not_words = text and not text.replace(" ", "").isalpha()
    return f"'{text}" if _FORMULA.match(text) or (typed and not_words) else text


def _name_as_text(name: str) -> str:
    """Return a guest's name, with an apostrophe only where it needs one, as in `'March 7`."""
    return f"'{name}" if _VALUE.fullmatch(name) else as_text(name)


def is_export(path: Path) -> bool:
    """Return whether a file starts as an export does."""
    with path.open("rb") as file:
        return bool(_HEADER_LINE.match(spreadsheets.decode(file.read(200), "ignore")))


def read(path: Path) -> list[tuple[int, Row]]:
    """Return an export's rows with their event numbers, less those in `csv_names.DERIVED`.

    Raises `RecordsError` with the file's name and the cause.
    """
    try:
        with path.open("rb") as file:
            return parse(file.read(LARGEST_FILE + 1))
    except OSError as error:
        raise RecordsError(f"{path} cannot be merged: {error.strerror}.") from None
    except (ValueError, csv.Error) as error:
        raise RecordsError(f"{path} cannot be merged: {error}.") from None


def parse(data: bytes) -> list[tuple[int, Row]]:
    """Return the rows in a file's bytes. Raises `ValueError` with the cause."""
    if spreadsheets.is_workbook(data):
        raise ValueError("it is a workbook or a ZIP file. Save it as CSV")
    start = spreadsheets.decode(data[:200], "ignore")
    if not (header := _HEADER_LINE.match(start)):
        if _HEADER_LINE.search(start):
            _refuse_garbled(start)
        raise ValueError(f"it is not an export, whose first line is {','.join(HEADER)}")
    if len(data) > LARGEST_FILE:
        raise ValueError(f"it is over {LARGEST_FILE // 2**20} MB, too big for an export")
    try:
        text = spreadsheets.decode(data)
    except UnicodeError:
        raise ValueError("it is not in UTF-8. Save it as 'CSV UTF-8'") from None
    _refuse_garbled(text)
    rows, totals = [], []
    for line, cells in _lines(text, header[1]):
        try:
            event, measure, game, item, value = _fields(cells)
            if measure in csv_names.DERIVED:
                totals.append(takings_check.Total(line, event, measure, item, value))
            else:
                rows.append((event, Row(measure, game, item, _value(measure, value))))
        except ValueError as error:
            raise ValueError(f"line {line} {error}") from None
    if fault := takings_check.disagreement(rows, totals):
        raise ValueError(f"{fault}. A spreadsheet may have changed it. {_USE_THE_ORIGINAL}")
    if all(row.measure in (csv_names.CABINET, csv_names.REBUILDS) for _event, row in rows):
        raise ValueError(f"it has no figures. {_USE_THE_ORIGINAL}")
    return rows


def _refuse_garbled(text: str) -> None:
    """Raise `ValueError` if a spreadsheet has opened the text in the wrong encoding."""
    for number, line in enumerate(text.splitlines(), 1):
        if found := spreadsheets.GARBLED.search(line):
            raise ValueError(
                f"line {number} has {found[0]!r}, as a spreadsheet did not open it as UTF-8. "
                f"{_USE_THE_ORIGINAL}"
            )


def _lines(text: str, separator: str) -> Iterator[tuple[int, list[str]]]:
    """Yield the number and the cells of each line after the header, unless it is blank."""
    reader = csv.reader(StringIO(text.lstrip(), newline=""), delimiter=separator)
    next(reader)
    for cells in reader:
        if len(cells) == 1:  # A spreadsheet that expects semicolons puts a whole line in one cell.
            cells = next(csv.reader([_CONTROL.sub(" ", cells[0])]), [])
        cells = [_CONTROL.sub(" ", cell).strip() for cell in cells]
        if any(cells):
            yield reader.line_num, cells


def _fields(cells: list[str]) -> tuple[int, str, str, str, str]:
    """Return a line's event, measure, game, item and value. Raises `ValueError`."""
    if len(cells) < len(HEADER) or any(cells[len(HEADER) :]):
        raise ValueError(f"has {len(cells)} columns, and not {len(HEADER)}")
    measure, game, item = (cell.removeprefix("'") for cell in cells[1:4])
    if [cell.lower() for cell in cells[: len(HEADER)]] == HEADER:
        raise ValueError("starts a second export. Give each as a file of its own")
    if not re.fullmatch(r"[1-9]\d{0,5}", cells[0]):
        raise ValueError(f"has {cells[0][:30]!r} where an event's number should be")
    measure = measure.replace("\xa0", " ")
    if measure.lower() in (csv_names.PAID_BY_HOUR, *csv_names.DERIVED, *csv_names.OF_GUESTS):
        measure = measure.lower()
    elif measure not in _TYPED:
        item = item.replace("\xa0", " ")
    if measure == csv_names.GOES_BY_HOUR and not re.fullmatch(r"[1-9]\d{0,8}", item):
        raise ValueError(f"has {item[:30]!r} where an hour should be")
    if measure == csv_names.PAID_BY_HOUR and not csv_names.HOUR_AND_PRICE.fullmatch(item):
        raise ValueError(f"has {item[:30]!r} where an hour and a price should be")
    if measure == csv_names.CONTEST:
        guest_figures.decode(item)
    return int(cells[0]), measure, game, item, cells[4]


def _value(measure: str, text: str) -> int | Decimal:
    """Return the number in a row of this measure. Raises `ValueError`."""
    if whole := _COUNT.fullmatch(text):
        if text.startswith("-") and measure in csv_names.COUNTS and measure not in _MAY_BE_NEGATIVE:
            raise ValueError(f"has {text}, but a count cannot be negative")
        return int(whole[1])
    if measure not in csv_names.WHOLE and _NUMBER.fullmatch(text):
        return Decimal(text.replace(",", "."))
    raise ValueError(
        f"has {text[:30]!r} where a plain number should be. A spreadsheet may have rounded it, "
        f"grouped its thousands or made it a date. {_USE_THE_ORIGINAL}"
    )
