"""The parts that the report's page is built from: elements, tables and SVG charts.

The page is built as a tree, so every string in it is escaped when it is written out.
"""

from collections.abc import Iterable, Sequence
from xml.etree.ElementTree import Element

from kiosk.stall.measures import Bar

Content = Element | str

_WIDTH, _HEIGHT = 720, 190
"""The size of a chart of columns, in its own units."""
_ABOVE = 22
"""The room in that chart for the figure over a column."""


def tag(name: str, /, *contents: Content, **attributes: object) -> Element:
    """Return an element. In an attribute's name, `_` stands for `-`, and a last one is dropped."""
    names = {key.rstrip("_").replace("_", "-"): str(value) for key, value in attributes.items()}
    element = Element(name, names)
    for content in contents:
        if not isinstance(content, str):
            element.append(content)
        elif len(element):
            element[-1].tail = (element[-1].tail or "") + content
        else:
            element.text = (element.text or "") + content
    return element


def table(
    headings: Sequence[str],
    rows: Iterable[Sequence[Content]],
    total: Sequence[str] = (),
    kind: str = "",
) -> Element:
    """Return a table whose first column names the rows. `kind` is its class."""

    def line(cells: Sequence[Content]) -> Element:
        first, *rest = cells
        return tag("tr", tag("th", first, scope="row"), *(tag("td", cell) for cell in rest))

    head = tag("thead", tag("tr", *(tag("th", each, scope="col") for each in headings)))
    foot = [tag("tr", *line(total), class_="total")] if total else []
    return tag("table", head, tag("tbody", *map(line, rows), *foot), class_=kind)


def share_bar(share: float, mark: float | None = None) -> Element:
    """Return a bar that fills this share of its table cell, with a line across it at `mark`."""

    def percent(value: float) -> str:
        return f"{min(1.0, max(0.0, value)):.1%}"

    shapes = [
        tag("rect", class_="track", y=3, width="100%", height=10),
        tag("rect", class_="bar", y=3, width=percent(share), height=10),
    ]
    if mark is not None:
        shapes.append(tag("line", class_="mark", x1=percent(mark), x2=percent(mark), y2=16))
    return tag("svg", *shapes, class_="share", height=16, aria_hidden="true")


def columns(bars: Sequence[Bar], description: str) -> Element:
    """Return a chart with a column for each bar, and a line at the count that theory expects.

    It has no labels, as it goes above a table whose headings name the columns.
    """
    expected = [float(bar.tries * (bar.chance or 0)) for bar in bars]
    scale = (_HEIGHT - _ABOVE) / max(1, *expected, *(bar.times for bar in bars))
    pitch, floor = _WIDTH / len(bars), _HEIGHT - 1
    shapes = [tag("path", class_="axis", d=f"M0 {floor}H{_WIDTH}")]
    for at, (bar, mark) in enumerate(zip(bars, expected, strict=True)):
        x, top, line = round((at + 0.5) * pitch), floor - bar.times * scale, floor - mark * scale
        shapes += [
            tag("path", class_="bar", d=f"M{x - 20} {floor}V{top:.1f}h40V{floor}z"),
            tag("path", class_="mark", d=f"M{x - 27} {line:.1f}h54"),
            tag("text", f"{bar.times:,}", x=x, y=round(min(top, line) - 6)),
        ]
    box = f"0 0 {_WIDTH} {_HEIGHT}"
    return tag("svg", *shapes, class_="columns", viewBox=box, role="img", aria_label=description)
