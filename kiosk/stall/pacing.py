"""Making each stock last for `prizes.hours`. `docs/prizes.md` explains the method.

Each size has an allowance, which grows with the running time until it is the whole stock. A size is
*behind* by its allowance less what has been won, and the further behind, the lower its mark. The
allowances move only in `advance`, so nothing changes between the menu and the start of a go.
"""

import math
from collections.abc import Iterable
from typing import NamedTuple

from kiosk.core import Update
from kiosk.settings.prizes import sizes
from kiosk.settings.schema import Settings
from kiosk.stall import event_time, prizes, profits
from kiosk.stall.measures import GOES
from kiosk.storage.books import Ledger, Measure
from kiosk.storage.changes import NOTHING, Changes

_GAIN = 2.5
"""The natural logarithm of how much likelier a prize is made, for each unit that it is behind."""
_UNIT_SHARE = 1 / 16
"""The share of a stock that is one unit, if that is more than one prize."""
_MOST_UNITS = 1.5
"""How far behind or ahead a size can be. Any more is spread over the rest of the hours."""
_WITHDRAWN = -0.75
"""The units behind below which a size is not on offer."""
_OVERDUE = 0.25
"""The units behind from which a game without marks offers a size."""
_GUESSED_GOES, _GUESSED_SECONDS = 5, 240
"""The guess at how busy the stall is, which is added to the real goes and running time."""
_IDLE_EVERY = 60
"""The seconds of running time between advances while nobody plays."""

_ADVANCED_TO, _GOES_BY_THEN = Measure("paced milliseconds"), Measure("goes when paced")
"""The running time and the number of goes at the last advance."""
_ALLOWED = Measure("prize allowance")
"""Each size's allowance in millionths of a prize, by its place in the list."""
_LAST_PROFITS = Measure("last marks")
"""The profit that each size last asked for within the hours, by its place in the list."""
_MILLION = 10**6


class Pace(NamedTuple):
    """What the pacing asks of one size."""

    profit: int
    """How far above the starting bank its mark is, or 0 if that has never been worked out."""
    on_offer: bool = True
    overdue: bool = True
    """Whether it is also on offer in a game that has no marks with which to make it harder."""


class _Stock(NamedTuple):
    """One size's prizes, and its allowance as it was last stored."""

    won: int
    left: int
    stored: float

    @property
    def unit(self) -> float:
        return max(1, (self.won + self.left) * _UNIT_SHARE)

    @property
    def allowed(self) -> float:
        """The allowance, kept within the stock and within `_MOST_UNITS` of what has been won."""
        reach = _MOST_UNITS * self.unit
        return min(max(self.stored, self.won - reach), self.won + min(reach, self.left))

    @property
    def behind(self) -> float:
        """How many units it is behind, which is negative if it is ahead."""
        return (self.allowed - self.won) / self.unit


def _stocks(settings: Settings, ledger: Ledger) -> list[_Stock]:
    listed, allowed = sizes(settings.prizes), ledger[_ALLOWED]
    counts = zip(prizes.won(listed, ledger), prizes.left(listed, ledger), strict=True)
    return [_Stock(*each, allowed[str(at)] / _MILLION) for at, each in enumerate(counts)]


def _advanced_to(ledger: Ledger) -> float:
    return ledger[_ADVANCED_TO].total() / 1000


def _is_over(settings: Settings, ledger: Ledger) -> bool:
    return _advanced_to(ledger) >= settings.prizes.hours * event_time.HOUR


def _seconds_to_go(settings: Settings, ledger: Ledger) -> float:
    """Return the running time from the last advance until the end of the hours."""
    return max(1, settings.prizes.hours * event_time.HOUR - _advanced_to(ledger))


def paces(settings: Settings, ledger: Ledger) -> dict[int, Pace]:
    """Return the pace of each size that is in stock, by its place in the list."""
    stocks = {at: each for at, each in enumerate(_stocks(settings, ledger)) if each.left}
    if _is_over(settings, ledger):
        return {at: Pace(ledger[_LAST_PROFITS][str(at)]) for at in stocks}
    busy = (ledger[_GOES_BY_THEN].total() + _GUESSED_GOES) / (
        _advanced_to(ledger) + _GUESSED_SECONDS
    )
    goes_to_come = max(1, busy * _seconds_to_go(settings, ledger))
    shares = {
        at: stock.left / goes_to_come * math.exp(_GAIN * stock.behind)
        for at, stock in stocks.items()
    }
    asked = profits.to_reach(shares, settings, ledger)
    return {
        at: Pace(asked[at], stock.behind > _WITHDRAWN, stock.behind >= _OVERDUE or not stock.won)
        for at, stock in stocks.items()
    }


def _setting(measure: Measure, values: dict[str, int], ledger: Ledger) -> list[Changes]:
    """Return the changes that give these counts these values."""
    return [measure.add(name, value - ledger[measure][name]) for name, value in values.items()]


def advance(update: Update, banks: Iterable[int] = (), start: int = 0) -> None:
    """Set the marks for the next go, after one with marks that went from `start` to `banks`."""
    settings, ledger = update.settings, update.books.event
    if not (settings.prizes.hours and sizes(settings.prizes)):
        return
    now = event_time.seconds(ledger)
    passed = min(1, (now - _advanced_to(ledger)) / _seconds_to_go(settings, ledger))
    allowed = {
        str(at): round(_MILLION * (each.allowed + passed * (each.won + each.left - each.allowed)))
        for at, each in enumerate(_stocks(settings, ledger))
    }
    changes = [
        *_setting(_ALLOWED, allowed, ledger),
        *_setting(_ADVANCED_TO, {"": round(1000 * now)}, ledger),
        *_setting(_GOES_BY_THEN, {"": ledger[GOES].total()}, ledger),
        *profits.remember(banks, start or settings.table.starting_bank, ledger),
    ]
    update.record(sum(changes, NOTHING))
    ledger = update.books.event
    asked = {str(at): pace.profit for at, pace in paces(settings, ledger).items()}
    update.record(*_setting(_LAST_PROFITS, asked, ledger))


def while_idle(update: Update) -> None:
    """Advance once a minute, so that the marks fall during a lull."""
    ledger = update.books.event
    if event_time.seconds(ledger) >= _advanced_to(ledger) + _IDLE_EVERY:
        advance(update)
