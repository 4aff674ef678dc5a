"""Makes each stock of prizes last for `prizes.hours`. See `docs/reference/pacing.md`.

Each size has an allowance: how many should have been won by now. It grows with the running time
until it is the whole stock. A size is *ahead* if more have been won than that, and otherwise
*overdue*. Only `advance` moves marks and withholds sizes, so nothing changes between the menu and
the start of a go.
"""

from collections.abc import Iterable, Sequence
from itertools import chain
from typing import NamedTuple

from kiosk.core import Update
from kiosk.settings.prize_lists import Sources
from kiosk.settings.prizes import sizes
from kiosk.settings.schema import Settings
from kiosk.stall import event_time, paced_marks, prizes
from kiosk.stall.measures import GOES
from kiosk.stall.paced_marks import Mark, by_size, set_counts
from kiosk.storage.books import Ledger, Measure
from kiosk.storage.changes import NOTHING, Changes

_DUE_BY = 0.95
"""The share of `prizes.hours` after which the whole stock is on offer.

The rest of the time is left for the last prizes to be won.
"""
_SLACK_SHARE, _LEAST_SLACK = 1 / 12, 0.9
"""How far a size may stray from its allowance: a share of its stock, and a minimum in prizes."""
_IDLE_EVERY = 60
"""The seconds of running time between advances while nobody plays."""

_ADVANCED_TO, _GOES_BY_THEN = Measure("paced milliseconds"), Measure("goes when paced")
"""The running time and the number of goes at the last advance."""
_WON_BY_THEN = Measure("prizes won when paced")
"""How many of each size had been won at the last advance, by its place in the list."""
_ALLOWED = Measure("prize allowance")
"""Each size's allowance in millionths of a prize, by its place in the list."""
_WITHHELD = Measure("prizes withheld")
"""1 for each size that the last advance withheld, by its place in the list."""
_WITHHELD_GOES = Measure("goes with a prize withheld")
_MILLION = 10**6


class _Stock(NamedTuple):
    """One size's prizes, and its allowance before any limit is applied."""

    won: int
    left: int
    unlimited: float

    @property
    def slack(self) -> float:
        return max(_LEAST_SLACK, (self.won + self.left) * _SLACK_SHARE)

    @property
    def allowed(self) -> float:
        """The allowance, clamped near the number won, so that a large gap is made up gradually."""
        least, most = self.won - 2 * self.slack, self.won + min(self.slack, self.left)
        return min(max(self.unlimited, least), most)

    @property
    def ahead(self) -> float:
        return self.won - self.allowed

    @property
    def too_far_ahead(self) -> bool:
        """Whether to withhold this size. The margin shrinks for its last few prizes."""
        return 0 < min(self.slack, self.left) <= self.ahead

    def after(self, share: float) -> "_Stock":
        """Return the stock with its allowance grown, after this share of the remaining time."""
        allowed = self.allowed
        return self._replace(unlimited=allowed + share * (self.won + self.left - allowed))


def _stocks(settings: Settings, ledger: Ledger) -> list[_Stock]:
    listed, allowed = sizes(settings.prizes), ledger[_ALLOWED]
    counts = zip(prizes.won(listed, ledger), prizes.left(listed, ledger), strict=True)
    return [_Stock(*each, allowed[str(at)] / _MILLION) for at, each in enumerate(counts)]


def _is_paced(settings: Settings) -> bool:
    return bool(settings.prizes.hours and sizes(settings.prizes))


def _goes(ledger: Ledger) -> int:
    return ledger[GOES].total()


def _advanced_to(ledger: Ledger) -> float:
    return ledger[_ADVANCED_TO].total() / 1000


def _seconds_to_go(settings: Settings, ledger: Ledger) -> float:
    """Return the running time from the last advance until the whole stock is due."""
    return _DUE_BY * settings.prizes.hours * event_time.HOUR - _advanced_to(ledger)


def on_offer(settings: Settings, ledger: Ledger, *, by_marks: bool) -> dict[int, int]:
    """Return the mark of each size that is on offer, by its place in the list.

    A game that is not won `by_marks` cannot be made harder, so it offers only what is overdue.
    """
    if not _is_paced(settings):
        return {}
    stocks, withheld = _stocks(settings, ledger), by_size(_WITHHELD, ledger)
    all_due = _seconds_to_go(settings, ledger) <= 0
    return {
        at: mark.amount
        for at, mark in paced_marks.current(settings, ledger).items()
        if stocks[at].left
        and (all_due or (at not in withheld if by_marks else stocks[at].ahead <= 0))
    }


def withheld_goes(ledger: Ledger) -> int:
    """Return how many finished goes began while a size was in stock, but its mark was withheld."""
    return ledger[_WITHHELD_GOES].total()


def _next_mark(mark: Mark, stock: _Stock, banks: Sequence[int]) -> int:
    """Return a size's mark for the next go. `banks` are those of a go that has just won it."""
    if winners := [bank for bank in banks if bank >= mark.amount]:
        return mark.next_above(min(winners)) if stock.ahead > 0 else mark.amount
    return mark.amount if stock.ahead > 0 else mark.next_below()


def _count_goes(settings: Settings, ledger: Ledger) -> list[Changes]:
    """Return the changes that count the goes since the last advance, by what they were offered."""
    goes = _goes(ledger) - ledger[_GOES_BY_THEN].total()
    in_stock = sum(map(bool, prizes.left(sizes(settings.prizes), ledger)))
    changes = [_GOES_BY_THEN.add(amount=goes)]
    if goes > 0 and len(on_offer(settings, ledger, by_marks=True)) < in_stock:
        changes.append(_WITHHELD_GOES.add(amount=goes))
    return changes


def advance(update: Update, banks: Iterable[int] = (), start: int = 0) -> None:
    """Update the allowances, and set the marks for the next go.

    After a game that is won by marks, pass its players' `banks` and the bank at its `start`. They
    are the final banks or, if marks were kept, the highest.
    """
    settings, ledger = update.settings, update.books.event
    if not _is_paced(settings):
        if withheld := by_size(_WITHHELD, ledger):
            update.record(*set_counts(_WITHHELD, dict.fromkeys(withheld, 0), ledger))
        return
    record_marks(update)
    ledger = update.books.event
    passed = event_time.seconds(ledger) - _advanced_to(ledger)
    all_due = passed >= (to_go := _seconds_to_go(settings, ledger))
    share = 1 if all_due else passed / to_go
    stocks = {at: each.after(share) for at, each in enumerate(_stocks(settings, ledger))}
    reached = list(banks) if start in (0, settings.table.starting_bank) else []
    won_by = {at: reached for at, it in stocks.items() if it.won > ledger[_WON_BY_THEN][str(at)]}
    amounts = {
        at: mark.choices[0] if all_due else _next_mark(mark, stocks[at], won_by.get(at, ()))
        for at, mark in paced_marks.current(settings, ledger).items()
    }
    allowed = {at: round(_MILLION * it.allowed) for at, it in stocks.items()}
    changes = [
        _ADVANCED_TO.add(amount=round(1000 * passed)),
        *_count_goes(settings, ledger),
        *set_counts(_ALLOWED, allowed, ledger),
        *set_counts(_WON_BY_THEN, {at: it.won for at, it in stocks.items()}, ledger),
        *set_counts(_WITHHELD, {at: it.too_far_ahead for at, it in stocks.items()}, ledger),
        *paced_marks.move(amounts, settings, ledger),
    ]
    update.record(sum(changes, NOTHING))
    record_marks(update)


def record_marks(update: Update) -> None:
    """Record the current marks as shown, once the event has had a go.

    They can differ from the recorded ones after a change of settings.
    """
    if not _is_paced(update.settings):
        return
    ledger = update.books.event
    if (changes := paced_marks.unrecorded(update.settings, ledger)) and _goes(ledger):
        update.record(sum(changes, NOTHING))


def follow_sizes(sources: Sources, update: Update) -> None:
    """Move each size's marks and allowance to its place in the new list."""
    kept = {at: was for at, was in enumerate(sources) if was is not None}
    ledger = update.books.event
    banks = paced_marks.for_each_bank(update.settings, ledger)
    for measure in chain((_ALLOWED, _WON_BY_THEN, _WITHHELD), *map(paced_marks.measures, banks)):
        old = by_size(measure, ledger)
        new = dict.fromkeys(old, 0) | {at: old.get(was, 0) for at, was in kept.items()}
        update.record(*set_counts(measure, new, ledger))
    for settings in banks:
        update.record(*paced_marks.make_room(settings, update.books.event))


def while_idle(update: Update) -> None:
    """Advance once a minute, so that the marks fall during a lull."""
    ledger = update.books.event
    if event_time.seconds(ledger) >= _advanced_to(ledger) + _IDLE_EVERY:
        advance(update)
