"""Drawing the columns of a page of class results."""

from collections.abc import Callable, Iterable

from kiosk.core.money import short
from kiosk.graphics import Box, Colour, Stage, shapes, theme
from kiosk.graphics.colours import darker, lighter
from kiosk.graphics.text.renderer import SIGN
from kiosk.reports.translator import Translator
from kiosk.resources.phrase import Phrase
from kiosk.stall.class_results import Column, Page, Tone

TONES: dict[Tone, Colour] = {
    "red": theme.red,
    "gold": theme.gold,
    "blue": theme.blue,
    "green": theme.mint,
    "pink": theme.rose,
    "grey": darker(theme.mist, 0.3),
}

_WIDEST = 210
_VALUE = 64
"""The height of the number over a bar."""
_LOWEST = 26
"""The height of the lowest bar with round corners."""
_LEGIBLE = 36
"""The height that a member's number needs."""
_MOST_NAMED = 100
"""The most members that a page names. With more, it has plain bars."""
_MANY = 1000
"""The count from which a page shows shares."""


def bar(stage: Stage, box: Box, colour: Colour, *, simulated: bool = False) -> None:
    """Draw a bar of any height. One with simulated throws in it is hollow."""
    if box.h < _LOWEST:
        stage.fill(box.inset(5, 0), colour)
    elif simulated:
        stage.panel(box, darker(colour, 0.45), colour, radius=12, line=9)
    else:
        stage.panel(box, colour, theme.ink, radius=12, line=5)
        inside = box.inset(5, 11)
        stage.fill(inside.split_x(14)[0].moved(5, 0).inset(3, 0), lighter(colour, 0.5))
        stage.fill(inside.split_x(-12)[1], darker(colour, 0.18))


def mark(stage: Stage, left: float, right: float, y: float) -> None:
    """Draw the line that shows what theory expects."""
    stage.panel(Box(left, y - 9, right - left, 18), theme.white, theme.ink, radius=8, line=4)


def draw(
    stage: Stage, page: Page, box: Box, words: Translator, grown: float, *, simulated: bool
) -> None:
    """Draw the columns, which have `grown` to a share of their heights, and their labels."""
    plot = _labels(stage, page, box, words)
    stage.fill(Box(plot.x, plot.bottom, plot.w, 5), theme.rim)
    sizes = (size or 0 for it in page.columns for size in (it.value, it.expected, it.base))
    top = 100 if page.unit == "percent" else max(*sizes, 0) or 1
    if any(column.members for column in page.columns):
        top = max(top, 4)
    scale = (plot.h - _VALUE - 10) / top
    bars = [
        each for pair in zip(page.columns, _cells(page, plot), strict=True) for each in _bars(*pair)
    ]
    room = min(slot.w for _column, slot in bars)
    written = _value_writer(stage, page, words, room)
    size = _size_for(stage, (written(column.value) for column, _slot in bars), room, 54)
    places = []
    for column, slot in bars:
        height = max(0.0, column.value) * scale * grown
        place = slot.within(min(slot.w * 0.86, _WIDEST), slot.h)._replace(
            y=plot.bottom - height, h=height
        )
        places.append(place)
        if height:
            bar(stage, place, TONES[column.tone], simulated=simulated)
    for (column, slot), place in zip(bars, places, strict=True):
        y = place.y
        if column.expected is not None:
            line = plot.bottom - column.expected * scale
            mark(stage, max(slot.x + 2, place.x - 14), min(slot.right - 2, place.right + 14), line)
            y = min(y, line - 6) if line > y - _VALUE - 9 else y
        if grown == 1:
            if _total(page) <= _MOST_NAMED:
                _members(stage, column, place, words)
            if column.expected is None or _total(page):  # With no data, only theory is shown.
                stage.text(written(column.value), Box(slot.x, y - _VALUE, slot.w, _VALUE), size)


def _total(page: Page) -> float:
    return sum(column.value for column in page.columns)


def _cells(page: Page, box: Box) -> list[Box]:
    return box.columns(*[1] * len(page.columns))


def _bars(column: Column, cell: Box) -> list[tuple[Column, Box]]:
    """Return a column's bars, each with its part of the cell: any `base`, and then the value."""
    if column.base is None:
        return [(column, cell)]
    left, right = cell.within(min(cell.w * 0.92, 400), cell.h).columns(1, 1)
    return [(Column("", column.base, tone="grey"), left), (column, right)]


def _value_writer(
    stage: Stage, page: Page, words: Translator, room: float
) -> Callable[[float], str]:
    """Return the function that writes a page's values, in a form that fits this width."""
    largest = max(max(abs(column.value), column.base or 0) for column in page.columns)
    if page.unit == "percent":
        return lambda value: words.format_field(value / 100, ".0%")
    if page.unit == "count" and largest >= _MANY:
        total, spec = _total(page) or 1, ".1%" if room > 112 else ".0%"
        return lambda value: words.format_field(value / total, spec)
    if stage.text_width(words.format_field(largest, ",.0f"), 36) > room:
        return lambda value: short(round(value))
    return lambda value: words.format_field(value, ",.0f")


def _size_for(stage: Stage, texts: Iterable[str], room: float, largest: int) -> int:
    """Return the largest size at which each of these texts fits this width."""
    longest = max(texts, key=len, default="")
    widest = "".join("0" if letter.isdigit() else letter for letter in longest)
    fitting = (size for size in SIGN.up_to(largest) if stage.text_width(widest, size) <= room - 8)
    return next(fitting, SIGN.sizes[-1])


def _labels(stage: Stage, page: Page, box: Box, words: Translator) -> Box:
    """Draw what goes under the columns, and return the box that is left for them."""
    room = box.w / len(page.columns)
    details = [words.text(_detail(column, page)) for column in page.columns]
    if any(details) and max(stage.text_width(it, 30) for it in details) < room - 8:
        box, row = box.split_y(-48)
        size = _size_for(stage, details, room, 36)
        for detail, cell in zip(details, _cells(page, row), strict=True):
            stage.text(detail, cell, size, theme.cream)
    labels = [words.text(column.label) for column in page.columns]
    sentences = any(" " in label for label in labels)
    size = _size_for(stage, " ".join(labels).split(), room - 8, 44 if sentences else 68)
    box, row = box.split_y(-(150 if room < 280 else 108) if sentences else -94, 4)
    for label, cell in zip(labels, _cells(page, row), strict=True):
        stage.text(label.upper() if size > 54 else label, cell.inset(4, 0), size, theme.gold)
    if any(column.buttons for column in page.columns):
        box, row = box.split_y(-84, 14)
        for column, cell in zip(page.columns, _cells(page, row), strict=True):
            count = len(column.buttons)
            places = cell.within(92 * count, cell.h).grid(count, count)
            for kind, place in zip(column.buttons, places, strict=True):
                stage.shape(shapes.button, kind, 40, at=place.centre)
    return box


def _detail(column: Column, page: Page) -> str:
    if page.unit == "amount" and column.expected is not None and not column.detail:
        return Phrase("Expected: {value:,.0f}", value=column.expected)
    return column.detail


def _members(stage: Stage, column: Column, place: Box, words: Translator) -> None:
    """Divide a bar among its members, and name each of those that has the room."""
    y = place.bottom
    for member, count in column.members:
        height = place.h * count / column.value
        y -= height
        if height >= _LEGIBLE / 3 and y > place.y + _LEGIBLE / 3:
            stage.fill(Box(place.x + 4, y - 2, place.w - 8, 4), theme.ink)
        if height >= _LEGIBLE:
            name = words.format_field(member)
            lines = [name, f"×{words.format_field(count)}"][: 1 + (count > 1)]
            lines = lines if height >= 2 * _LEGIBLE + 8 else [" ".join(lines)]
            inside = Box(place.x + 6, y, place.w - 12, height).inset(0, 3)
            if all(stage.text_width(line, 30) <= inside.w for line in lines):
                size = _size_for(stage, lines, inside.w + 8, 44)
                stage.text("\n".join(lines), inside, size, theme.ink)
