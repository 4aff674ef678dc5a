"""The pages of the class results. The screen and the report both draw them from these values."""

from collections.abc import Callable, Mapping
from typing import Literal, NamedTuple

from kiosk.core.buttons import ButtonKind

Tone = Literal["red", "gold", "blue", "green", "pink", "grey"]
"""The colour of a column on the screen."""


class Column(NamedTuple):
    """One column of a page's chart."""

    label: str
    value: float
    expected: float | None = None
    """The value that theory expects, which is drawn as a line across the column."""
    tone: Tone = "blue"
    base: float | None = None
    """The height of a grey column beside it, such as the stake beside a return."""
    detail: str = ""
    """A few words under the label."""
    buttons: tuple[ButtonKind, ...] = ()
    """Buttons to draw over the label."""
    members: tuple[tuple[int, int], ...] = ()
    """The numbers that it counts, each with how often. They are written on it, if they fit."""


class Page(NamedTuple):
    """A chart for a class. Its texts are `Phrase`s."""

    name: str
    """Its id in replay's state."""
    title: str
    question: str
    """What the host asks the class."""
    summary: str
    """The main finding, in one line."""
    columns: tuple[Column, ...]
    unit: Literal["count", "amount", "percent"] = "count"
    """What the values are. On the screen, large counts are shown as shares of their total."""
    keys: tuple[str, str] = ("", "")
    """What the columns' `base` and `value` are, for the key and the report's headings."""
    note: str = ""
    """How to read it, for the report. A page without a note is only on the screen."""
    with_throws: Callable[[Mapping[int, int]], "Page"] | None = None
    """Returns the page with simulated throws added, given how many made each total."""
