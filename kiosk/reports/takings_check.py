"""Checking an export's totals of money against the paid credits that they were worked out from.

A merge works the takings out afresh from the paid credits. If a price or a count has been damaged,
the result differs from the totals that the cabinet wrote.
"""

import re
from collections import Counter
from collections.abc import Iterator, Sequence
from decimal import Decimal
from typing import NamedTuple

from kiosk.reports import csv_names
from kiosk.reports.event_figures import EventFigures, Row
from kiosk.settings import bundle, price

_PLAIN = re.compile(r"-?\d{1,25}([.,]\d{1,25})?", re.ASCII)


class Total(NamedTuple):
    """A row of one of the measures in `csv_names.DERIVED`, with its value as it is written."""

    line: int
    event: int
    measure: str
    item: str
    value: str

    @property
    def readings(self) -> set[Decimal]:
        """The numbers that the value may mean. It has none if a spreadsheet has made it a date."""
        found = {Decimal(self.value.replace(",", "."))} if _PLAIN.fullmatch(self.value) else set()
        return found | {amount.value} if (amount := price.parse(self.value)) else found


def disagreement(rows: Sequence[tuple[int, Row]], totals: Sequence[Total]) -> str | None:
    """Return the first way in which the totals differ from the rows, or None if they agree.

    A missing total is accepted, since a merge works the totals out again.
    """
    paid: dict[int, Counter[str]] = {}
    for event, row in rows:
        if row.measure == csv_names.PAID_BY_HOUR:
            paid.setdefault(event, Counter())[row.item] += int(row.value)
    for of_event in paid.values():
        if fault := next(_broken_bundles(of_event), None):
            return fault
    stated: dict[int, list[Total]] = {}
    for total in totals:
        stated.setdefault(total.event, []).append(total)
    faults = (_faults(paid.get(event, Counter()), stated[event]) for event in stated)
    return next((fault for of_event in faults for fault in of_event), None)


def _broken_bundles(paid: Counter[str]) -> Iterator[str]:
    """Yield a fault for each count of credits that is not a whole number of its bundles."""
    for item, count in paid.items():
        if (sold := bundle.from_books(item.partition(": ")[2])) and count % sold.goes:
            yield f"it has {count} credits for {item[:50]!r}, which is not a number of bundles"


def _has_rappen(figures: EventFigures) -> bool:
    """Return whether a price is in hundredths of a franc, which older exports did not add up."""
    return any(
        price.is_in_hundredths(sold.price if (sold := bundle.from_books(booked)) else booked)
        for booked, amount in figures.prices.amounts.items()
        if amount.currency in price.FRANCS
    )


def _faults(paid: Counter[str], totals: list[Total]) -> Iterator[str]:
    """Yield what is wrong with one event's totals, given its credits by hour and price."""
    figures = EventFigures([Row(csv_names.PAID_BY_HOUR, "", *each) for each in paid.items()], {})
    right = {(row.measure, row.item): Decimal(row.value) for row in figures.csv_rows()}
    if _has_rappen(figures):
        totals = [total for total in totals if total.measure == csv_names.PAID]
    for total in totals:
        value = right.get((total.measure, total.item))
        if total.measure == csv_names.PAID:
            # The price stands alone in its cell, so a spreadsheet may have made `£1` into `1.00`.
            counts = figures.paid.values() if value is None else [value]
            agrees = any(count in total.readings for count in counts)
        elif total.measure in (csv_names.TAKINGS, csv_names.TAKINGS_BY_HOUR):
            agrees = value is not None and (value in total.readings or not total.readings)
        else:
            continue
        if not agrees:
            yield (
                f"line {total.line} has {total.value[:30]!r} as the {total.measure} for "
                f"{total.item[:30]!r}, but its rows of {csv_names.PAID_BY_HOUR} come to "
                f"{'none' if value is None else value}"
            )
