"""The measures that the books count. To count something new, see `counted`."""

from collections.abc import Iterable, Mapping
from fractions import Fraction
from typing import NamedTuple

from kiosk.resources.phrase import Phrase
from kiosk.stall.class_results import Page
from kiosk.storage.books import Measure, RowCount
from kiosk.storage.rows import Go, Prize

GAMES = Measure("games")
"""Games played, by game."""
GOES = RowCount(Go, lambda go: str(go.seat) if go.hour else None)
"""Goes, by station. Each person in a game has one."""

GOES_BY_HOUR = RowCount(Go, lambda go: str(go.hour) if go.hour else None)
"""Goes, by the hour of the event's running time, from "1"."""

ROUNDS = Measure("rounds")
"""Rounds played, by game."""
MILLISECONDS = Measure("milliseconds")
"""Time played, by game."""
PRIZES = RowCount(Prize, lambda it: it.game if it.state == "given" and it.size >= 0 else None)
"""Prizes given, by game."""
PRESSES = Measure("presses")
"""Presses, by button."""
DICE_TOTALS = Measure("totals")
"""Throws, by total from "2" to "12"."""

WAYS = {total: 6 - abs(total - 7) for total in range(2, 13)}
"""How many of the 36 throws of two dice give each total."""
FAIR = {str(total): ways / 36 for total, ways in WAYS.items()}
"""The share of throws that fair dice give each total."""

LABELS: dict[Measure, str] = {}
"""The measures that `counted` has made, each with its label in the report."""


CsvRow = tuple[str, str, object, float]
"""A row of the CSV without its event number: the measure, game, item and value."""


class Bar(NamedTuple):
    """One bar of a chart: something that happened `times` out of `tries`."""

    label: str
    times: int
    tries: int
    chance: Fraction | None = None
    """The share of tries that theory expects, if it expects any."""


class Chart(NamedTuple):
    """A bar chart in the report, with a sentence that says how to read it."""

    title: str
    note: str
    bars: tuple[Bar, ...]


class Figures(NamedTuple):
    """A game's own lines and charts in the report, and rows of the CSV, for one event.

    When exports are merged, their rows are added up and put into a ledger under `row_measure`. The
    lines and charts for that ledger are used only if the rows for it are those same sums.
    """

    lines: Iterable[str] = ()
    rows: Iterable[CsvRow] = ()
    charts: tuple[Chart, ...] = ()
    titles: Mapping[str, str] = {}
    """The game's heading in the report, by its name."""
    pages: tuple[Page, ...] = ()
    """Its pages of the class results, for the screen and the report."""

    def with_page(self, page: Page) -> "Figures":
        """Return the figures with this page of class results, unless it has nothing to show."""
        shows = any(column.value or column.base or column.detail for column in page.columns)
        return self._replace(pages=(*self.pages, page)) if shows else self

    def with_chart(
        self, title: str, note: str, bars: Iterable[tuple[str, int, int, Fraction | None]]
    ) -> "Figures":
        """Return the figures with a chart of these `Bar`s, leaving out any that have no tries."""
        tried = tuple(Bar(*bar) for bar in bars if bar[2])
        return self._replace(charts=(*self.charts, Chart(title, note, tried))) if tried else self


def counted(key: str, label: str) -> Measure:
    """Make a new measure, which `kiosk stats` lists under this label and exports under this key.

    For example `JACKPOTS = counted("jackpots", "Jackpots")`, and `update.record(JACKPOTS.add())`.
    """
    LABELS[measure := Measure(key)] = label
    return measure


REMATCHES = counted("rematches", Phrase("Rematches"))
"""Rematches that were started, by game."""


def endings(game: str) -> Measure:
    """Return the measure that counts a game's endings, by `Outcome.ending`."""
    return row_measure("endings", game)


def row_measure(measure: str, game: str) -> Measure:
    """Return the measure that holds, by item, the CSV's rows with this measure and game."""
    return Measure(f"{measure} of {game}" if game else measure)
