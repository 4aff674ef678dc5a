"""Hands a settings file to tomllib one statement at a time, so that each mistake has its line."""

import re
import tomllib
from collections.abc import Iterator
from typing import Any, NamedTuple

LONGEST_LINE = 1000
"""Characters, apart from a comment."""
LONGEST_VALUE = 100
"""Lines."""

_DEEPEST = 3
"""A table, a station and a colour."""
_UNFINISHED = "at end of document"


class Statement(NamedTuple):
    line: int
    text: str
    values: dict[tuple[str, ...], object] | None
    """What it sets, by the names that lead to each value. None if it cannot be read."""


def statements(text: str) -> Iterator[Statement]:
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
        elif heading is not None:  # Under a heading that cannot be read, nothing can be judged.
            yield Statement(start + 1, first, {heading + names: it for names, it in values.items()})


def too_long(line: str) -> bool:
    return len(line) > LONGEST_LINE and not re.match(r"[^#]{0,500}\s#", line)


def _read(lines: list[str], start: int) -> tuple[dict[str, Any] | None, int]:
    """The statement that starts on this line, and the line after it."""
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
    try:
        return tomllib.loads(text)
    except tomllib.TOMLDecodeError as error:
        if _UNFINISHED in str(error):
            raise
        from kiosk.settings import tidy

        return tomllib.loads(tidy.statement(text) + "\n")


def _end_of_list(lines: list[str], start: int) -> int:
    """Skips the rest of a list with a mistake in it, whose other lines would each be one more."""
    end = start + 1
    if re.search(r"=\s*\[[^\]]*$", lines[start][:LONGEST_LINE]):
        while end < len(lines) and not re.search(r"=|^\s*\[", lines[end]):
            end += 1
    return end


def _flattened(value: object, names: tuple[str, ...]) -> Iterator[tuple[tuple[str, ...], object]]:
    if isinstance(value, dict) and value and len(names) < _DEEPEST:
        for name, inner in value.items():
            yield from _flattened(inner, (*names, name))
    else:
        yield names, value
