"""The report as one web page, which has no script and refers to no other file."""

from collections import Counter
from typing import NamedTuple

from kiosk.reports import csv_names, templating
from kiosk.reports.event_figures import EventFigures
from kiosk.reports.report import Report
from kiosk.settings.schema import BoothSettings
from kiosk.stall import measures

_MOST_PERIODS = 24
"""The most rows in the table of hours. A longer event has several hours in each."""


class _Period(NamedTuple):
    """A row of the table of hours."""

    hours: str
    goes: int
    paid_credits: int
    takings: str


def html(report: Report, booth: BoothSettings) -> str:
    """Return the page for the current event, with the booth's title, language and wording."""
    report = report.whole or report
    event = report.events[-1]
    return templating.render(
        "page.html",
        booth,
        report=report,
        event=event,
        periods=_periods(event),
        names=csv_names,
        measures=measures,
    )


def _periods(event: EventFigures) -> list[_Period]:
    """Return the rows of the table of hours, up to the last hour that had a go or a payment."""
    goes = event.counts(csv_names.GOES_BY_HOUR)
    last = max([*map(int, goes), *event.paid_by_hour], default=0)
    span = -(-last // _MOST_PERIODS) or 1
    played, paid = Counter[int](), [Counter[str]() for _ in range(0, last, span)]
    for hour, count in goes.items():
        played[(int(hour) - 1) // span] += count
    for number, at_prices in event.paid_by_hour.items():
        paid[(number - 1) // span].update(at_prices)
    return [
        _Period(
            f"{at * span + 1}–{min(last, (at + 1) * span)}" if span > 1 else str(at + 1),
            played[at],
            at_prices.total(),
            event.takings_of(at_prices),
        )
        for at, at_prices in enumerate(paid)
    ]
