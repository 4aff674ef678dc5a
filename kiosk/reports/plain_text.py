"""The books as text, for `kiosk stats`."""

from collections.abc import Iterator, Mapping

from kiosk.reports import csv_names
from kiosk.reports.event_figures import EventFigures, duration
from kiosk.reports.guest_figures import GuestFigures
from kiosk.reports.report import Report
from kiosk.settings.bundle import from_books
from kiosk.stall import measures
from kiosk.stall.measures import FAIR, Chart
from kiosk.storage.books import place_of

_BAR = 40
"""The width of the chart's longest bar, in characters."""


def text(report: Report) -> str:
    """Return the current event's books, then those of all time."""
    all_time, title = report.all_time, "All time, on this cabinet" if report.whole else "All time"
    report = report.whole or report
    current = report.events[-1]
    lines = _underlined(report.heading)
    for cabinet, event, part in report.parts:
        counts = f"games {part.total(csv_names.GAMES):,}, goes {part.total(csv_names.GOES):,}"
        takings = f", takings {part.takings}" if part.takings else ""
        lines.append(f"Cabinet {report.name_of(cabinet)}, event {event}: {counts}{takings}")
    lines += [""] * bool(report.parts)
    lines += _lines(report, current, current.counts(csv_names.PRIZES_LEFT))
    if all_time:
        lines += ["", *_underlined(title), *_lines(report, all_time, {})]
    return "\n".join(lines)


def _underlined(heading: str) -> list[str]:
    return [heading, "=" * len(heading)]


def _lines(report: Report, event: EventFigures, prizes_left: Mapping[str, int]) -> Iterator[str]:
    """Yield the lines of the report for one event, or for all time."""
    yield _line("Games", event.by_game(csv_names.GAMES))
    yield _line("Rounds", event.by_game(csv_names.ROUNDS))
    yield f"Time played: {duration(event.total(csv_names.SECONDS))}"
    yield _line("Presses", event.counts(csv_names.PRESSES))
    yield from _stall(event)
    yield _line_in_order("Prizes", event.prizes_given)
    if prizes_left:
        yield _line_in_order("Prizes left", prizes_left)
    for label, name in (
        ("Unclaimed prizes", csv_names.UNCLAIMED),
        ("Consolations", csv_names.CONSOLATIONS),
        *((name.capitalize(), name) for name in csv_names.TICKETS),
    ):
        if count := event.total(name):
            yield f"{label}: {count:,}"
    yield from event.lines
    yield from (_line(label, event.counts(each.key)) for each, label in measures.LABELS.items())
    for game in sorted(event.by_game(csv_names.GAMES)):
        yield _line(f"Endings of {game}", event.counts(csv_names.ENDINGS, game))
    yield from _guests(event.guests)
    for game, table in event.scores.items():
        yield from ("", f"High scores, {game}", *_as_if(event.scaled_to(game)))
        amounts = [entry.amount for entry in table]
        for initials, amount, cabinet, *_bank in table:
            place, name = place_of(amount, amounts), report.name_of(cabinet)
            yield f"{place:4}. {initials or '---':3} {amount:11,}  {name}".rstrip()
    if dice := event.dice_chart:
        yield from _dice(dice)
    for chart in event.charts:
        yield from _table(chart)


def _stall(event: EventFigures) -> Iterator[str]:
    """Yield the lines for goes, credits and takings, where there are any."""
    if goes := event.counts(csv_names.GOES):
        yield _line("Goes", {f"seat {seat}:": count for seat, count in goes.items()})
    if event.paid:
        yield _line("Paid credits", {_sold_as(price): count for price, count in event.paid.items()})
    for name in csv_names.OTHER_CREDITS:
        if count := event.total(name):
            yield f"{name.capitalize()}: {count:,}"
    if event.takings:
        yield f"Takings: {event.takings}"


def _guests(guests: GuestFigures) -> Iterator[str]:
    """Yield the champion and the standings. A name comes last, as its width cannot be known."""
    if guests.finalists:
        yield from ("", f"Champion: {guests.finalists[0].guest.name}")
    if guests.standings:
        yield from ("", "Standings, by the best {} of the first {} goes".format(*guests.counting))
    yield from _as_if(guests.scaled_to)
    yield from (f"{it.place:4}. {it.points:11,}  {it.guest.name}" for it in guests.standings)


def _as_if(bank: int) -> list[str]:
    return [f"As if everyone had started with {bank:,}"] if bank else []


def _sold_as(price: str) -> str:
    return f"in bundles of {sold}:" if (sold := from_books(price)) else f"at {price}:"


def _line(label: str, counts: Mapping[str, int]) -> str:
    """Return a line with these counts, sorted by name."""
    return _line_in_order(label, dict(sorted(counts.items())))


def _line_in_order(label: str, counts: Mapping[str, int]) -> str:
    """Return a line with the total of these counts, and then each named count in brackets."""
    parts = ", ".join(f"{name} {count:,}" for name, count in counts.items() if name)
    return f"{label}: {sum(counts.values()):,}" + (f" ({parts})" if parts else "")


def _dice(chart: Chart) -> Iterator[str]:
    """Yield a bar chart of the dice totals against their fair shares."""
    scale = _BAR / max(*(bar.times / bar.tries for bar in chart.bars), *FAIR.values())
    yield from ("", f"{chart.title} (| marks the fair share)")
    yield f"{'Total':>5} {'Throws':>9} {'Share':>6} {'Fair':>6}"
    for total, times, throws, _chance in chart.bars:
        share, fair = times / throws, FAIR[total]
        mark = round(fair * scale)
        bar = ("#" * round(share * scale)).ljust(mark)
        yield f"{total:>5} {times:9,} {share:6.1%} {fair:6.1%}  {bar[:mark]}|{bar[mark:]}"


def _table(chart: Chart) -> Iterator[str]:
    """Yield a game's chart as a table."""
    wide = max(len(bar.label) for bar in chart.bars)
    yield from ("", chart.title)
    for label, times, tries, chance in chart.bars:
        theory = "" if chance is None else f"  theory {float(chance):.1%}"
        yield f"  {label:{wide}} {times:7,} of {tries:<7,} {times / tries:6.1%}{theory}"
