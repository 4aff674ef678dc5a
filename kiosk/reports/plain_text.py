"""The books as text, for `kiosk stats`."""

from collections.abc import Iterator, Mapping

from kiosk.reports import sheet
from kiosk.reports.sheet import Sheet
from kiosk.reports.statement import Statement
from kiosk.stall import measures
from kiosk.stall.measures import FAIR, Chart
from kiosk.storage.books import place_of

_BAR = 40
"""The width of the chart's longest bar, in characters."""


def text(statement: Statement) -> str:
    """Return the current event's books, then those of all time."""
    current = statement.events[-1]
    lines = _underlined(statement.heading)
    for cabinet, event, part in statement.parts:
        counts = f"games {part.total(sheet.GAMES):,}, goes {part.total(sheet.GOES):,}"
        takings = f", takings {part.takings}" if part.takings else ""
        lines.append(f"Cabinet {cabinet}, event {event}: {counts}{takings}")
    lines += [""] * bool(statement.parts)
    lines += _page(current, current.counts(sheet.PRIZES_LEFT))
    if statement.all_time:
        lines += ["", *_underlined("All time"), *_page(statement.all_time, {})]
    return "\n".join(lines)


def _underlined(heading: str) -> list[str]:
    return [heading, "=" * len(heading)]


def _page(books: Sheet, prizes_left: Mapping[str, int]) -> Iterator[str]:
    """Yield the lines of the report for one sheet."""
    yield _line("Games", books.by_game(sheet.GAMES))
    yield _line("Rounds", books.by_game(sheet.ROUNDS))
    yield f"Time played: {sheet.duration(books.total(sheet.SECONDS))}"
    yield _line("Presses", books.counts(sheet.PRESSES))
    yield from _stall(books)
    yield _line_in_order("Prizes", books.prizes_given)
    if prizes_left:
        yield _line_in_order("Prizes left", prizes_left)
    for label, name in (
        ("Unclaimed prizes", sheet.UNCLAIMED),
        ("Consolations", sheet.CONSOLATIONS),
    ):
        if count := books.total(name):
            yield f"{label}: {count:,}"
    yield from books.lines
    yield from (_line(label, books.counts(each.key)) for each, label in measures.LABELS.items())
    for game in sorted(books.by_game(sheet.GAMES)):
        yield _line(f"Endings of {game}", books.counts(sheet.ENDINGS, game))
    for game, table in books.scores.items():
        yield from ("", f"High scores, {game}")
        amounts = [entry.amount for entry in table]
        for initials, amount, cabinet in table:
            place = place_of(amount, amounts)
            yield f"{place:4}. {initials or '---':3} {amount:11,}  {cabinet}".rstrip()
    if dice := books.dice_chart:
        yield from _dice(dice)
    for chart in books.charts:
        yield from _table(chart)


def _stall(books: Sheet) -> Iterator[str]:
    """Yield the lines for goes, credits and takings, where there are any."""
    if goes := books.counts(sheet.GOES):
        yield _line("Goes", {f"seat {seat}:": count for seat, count in goes.items()})
    if books.paid:
        yield _line("Paid credits", {f"at {price}:": count for price, count in books.paid.items()})
    for name in sheet.OTHER_CREDITS:
        if count := books.total(name):
            yield f"{name.capitalize()}: {count:,}"
    if books.takings:
        yield f"Takings: {books.takings}"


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
