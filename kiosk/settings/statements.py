"""Parsing of a settings file one TOML statement at a time, so that each mistake has its line."""

import re
import tomllib
from collections.abc import Iterator
from decimal import Decimal
from typing import Any, NamedTuple

LONGEST_LINE = 1000
"""The most characters in a line, not counting a comment."""
LONGEST_VALUE = 100
"""The most lines that one value may span."""

_DEEPEST = 3
"""The most parts in a key: a table, a station and a colour, as in `pins.p1.red`."""
_UNFINISHED = "at end of document"
"""The part of tomllib's error message that means a value may continue on the next line."""


class Statement(NamedTuple):
    """A table heading or an assignment, with the number and the text of its first line."""

    line: int
    text: str
    values: dict[tuple[str, ...], object] | None
    """The values that it sets, by the parts of each key. None if it cannot be parsed."""


def statements(text: str) -> Iterator[Statement]:
    """Yield each statement in the text, including those that cannot be parsed."""
    lines, end = re.split(r"\r\n?|\n", text), 0
    heading: tuple[str, ...] | None = ()
    while end < len(lines):
        start, end = end, end + 1
        first = lines[start].strip()
        if not first or first.startswith("#"):
            continue
        parsed, end = _read(lines, start)
        values = None if parsed is None else dict(_flattened(parsed, ()))
        if first.startswith("["):
            heading = next(iter(values)) if values else None
            yield Statement(start + 1, first, values)
        elif values is None:
            yield Statement(start + 1, first, None)
        elif heading is not None:  # Keys under an unparsable heading cannot be checked.
            yield Statement(start + 1, first, {heading + names: it for names, it in values.items()})


def too_long(line: str) -> bool:
    """Return whether a line is over `LONGEST_LINE`, other than because of a comment."""
    return len(line) > LONGEST_LINE and not re.match(r"[^#]{0,500}\s#", line)


def _read(lines: list[str], start: int) -> tuple[dict[str, Any] | None, int]:
    """Parse the statement at `start`. Return its values, or None, and the next line's index."""
    for end in range(start + 1, min(start + LONGEST_VALUE, len(lines)) + 1):
        if too_long(lines[end - 1]):
            break
        if end > start + 1 and not re.search(r"""[\]}'"]""", lines[end - 1]):
            continue  # Nothing on this line could end the value.
        text = "\n".join(line[:LONGEST_LINE] for line in lines[start:end]) + "\n"
        try:
            return _loads(text), end
        except (ValueError, RecursionError) as error:
            if _UNFINISHED not in str(error):
                break
    return None, _end_of_list(lines, start)


def _loads(text: str) -> dict[str, Any]:
    """Parse one statement as TOML, tidying it and trying again if it has a syntax error.

    A decimal keeps its digits, so that `price = 0.50` can be read as it was typed.
    """
    try:
        return tomllib.loads(text, parse_float=Decimal)
    except tomllib.TOMLDecodeError as error:
        if _UNFINISHED in str(error):
            raise
        from kiosk.settings import tidy

        return tomllib.loads(tidy.statement(text) + "\n", parse_float=Decimal)


def _end_of_list(lines: list[str], start: int) -> int:
    """Return the index of the line after a bad statement.

    The rest of a multi-line list is skipped, or each of its lines would be another mistake.
    """
    end = start + 1
    if re.search(r"=\s*\[[^\]]*$", lines[start][:LONGEST_LINE]):
        while end < len(lines) and not re.search(r"=|^\s*\[", lines[end]):
            end += 1
    return end


def _flattened(value: object, names: tuple[str, ...]) -> Iterator[tuple[tuple[str, ...], object]]:
    """Yield each value in nested tables, with the parts of its key."""
    if isinstance(value, dict) and value and len(names) < _DEEPEST:
        for name, inner in value.items():
            yield from _flattened(inner, (*names, name))
    else:
        yield names, value
