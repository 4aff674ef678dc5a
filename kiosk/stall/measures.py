"""The measures that the books count. To count something new, see `counted`."""

from collections.abc import Iterable
from typing import NamedTuple

from kiosk.storage.books import Measure

GAMES = Measure("games")
"""Games played, by game."""
GOES = Measure("goes")
"""Goes, by station. Each person in a game has one."""
GOES_BY_HOUR = Measure("goes by hour")
"""Goes, by the hour of the event's running time, from "1"."""
ROUNDS = Measure("rounds")
"""Rounds played, by game."""
MILLISECONDS = Measure("milliseconds")
"""Time played, by game."""
PRIZES = Measure("prizes", urgent=True)
"""Prizes given, by game."""
PRESSES = Measure("presses")
"""Presses, by button."""
DICE_TOTALS = Measure("totals")
"""Throws, by total from "2" to "12"."""

FAIR = {str(total): (6 - abs(total - 7)) / 36 for total in range(2, 13)}
"""The share of throws that fair dice give each total."""

LABELS: dict[Measure, str] = {}
"""The measures that `counted` has made, each with its label in the report."""


CsvRow = tuple[str, str, object, float]
"""A row of the CSV without its event number: the measure, game, item and value."""


class Figures(NamedTuple):
    """A game's own lines of the report and rows of the CSV, for one event."""

    lines: Iterable[str] = ()
    rows: Iterable[CsvRow] = ()


def counted(key: str, label: str) -> Measure:
    """Make a new measure, which `kiosk stats` lists under this label and exports under this key.

    For example `JACKPOTS = counted("jackpots", "Jackpots")`, and `update.record(JACKPOTS.add())`.
    """
    LABELS[measure := Measure(key)] = label
    return measure


def endings(game: str) -> Measure:
    """Return the measure that counts a game's endings, by `Outcome.ending`."""
    return Measure(f"endings of {game}")
