"""The report as one web page, which has no script and refers to no other file."""

from collections import Counter
from collections.abc import Iterator
from pathlib import Path
from xml.etree.ElementTree import Element, tostring

from kiosk.reports import csv_names
from kiosk.reports.event_figures import Entry, EventFigures, duration
from kiosk.reports.markup import Content, columns, share_bar, table, tag
from kiosk.reports.report import Report
from kiosk.stall import measures
from kiosk.stall.measures import Bar, Chart
from kiosk.storage.books import place_of

_STYLE = Path(__file__).with_name("page.css")
_MOST_PERIODS = 24
"""The most rows in the table of hours. A longer event has several hours in each."""
_NONE = "–"


def html(report: Report, title: str = "") -> str:
    """Return the page for the current event."""
    books, title = report.events[-1], title or "Red Blue Roll"
    ids = [] if report.parts else [f"cabinet {name}" for name in report.cabinets]
    policy = "default-src 'none'; style-src 'unsafe-inline'"
    head = tag(
        "head",
        tag("meta", charset="utf-8"),
        tag("meta", name="viewport", content="width=device-width, initial-scale=1"),
        tag("meta", http_equiv="Content-Security-Policy", content=policy),
        tag("title", f"{title}: report"),
        tag("style", _STYLE.read_text(encoding="utf-8")),
    )
    body = tag(
        "body",
        tag("header", tag("h1", title), tag("p", ", ".join([report.heading, *ids]))),
        tag("dl", *_headlines(books, merged=len(report.cabinets) > 1)),
        *_hours(books, merged=bool(report.parts)),
        tag("div", *_credits(books), *_prizes(books), class_="pairs"),
        *_winners(books),
        tag("div", *_play(books), class_="pairs"),
        *_other_events(report),
        *_for_the_classroom(books),
    )
    page = tostring(tag("html", head, body, lang="en"), encoding="unicode", method="html")
    return f"<!DOCTYPE html>\n{page}\n"


def _section(heading: str, *contents: Content, note: str = "") -> Element:
    return tag("section", tag("h2", heading), *contents, *([tag("p", note)] if note else []))


def _headlines(books: EventFigures, *, merged: bool) -> Iterator[Element]:
    """Yield the few figures that a reader looks for first."""
    goes, running = books.total(csv_names.GOES), books.total(csv_names.RUNNING_SECONDS)
    time = f"{running // 3600:,} h {running // 60 % 60} min"
    figures = {
        "Takings": books.takings,
        "Paid credits": f"{books.paid.total():,}" if books.paid and not books.takings else "",
        "Goes": f"{goes:,}" if goes else "",
        "Games": f"{books.total(csv_names.GAMES):,}",
        "Prizes given": f"{books.total(csv_names.PRIZES):,}",
        "Running time, added up" if merged else "Running time": time if running else "",
    }
    for label, figure in figures.items():
        if figure:
            yield tag("div", tag("dt", label), tag("dd", figure))


def _hours(books: EventFigures, *, merged: bool) -> Iterator[Element]:
    """Yield the table of goes and takings by hour, if there were any."""
    goes = {int(hour): count for hour, count in books.counts(csv_names.GOES_BY_HOUR).items()}
    if not (last := max([*goes, *books.paid_by_hour], default=0)):
        return
    span = -(-last // _MOST_PERIODS)
    periods = range(-(-last // span))
    played, paid = Counter[int](), [Counter[str]() for _ in periods]
    for hour, count in goes.items():
        played[(hour - 1) // span] += count
    for hour, at_prices in books.paid_by_hour.items():
        paid[(hour - 1) // span].update(at_prices)

    def row(at: int) -> list[Content]:
        hours = f"{at * span + 1}–{min(last, (at + 1) * span)}" if span > 1 else str(at + 1)
        takings = " + ".join(map(str, books.prices.takings(paid[at]))) or _NONE
        bar = share_bar(played[at] / max([1, *played.values()]))
        return [hours, bar, f"{played[at]:,}", f"{paid[at].total():,}", takings]

    shown = 3 + bool(books.paid) + bool(books.takings)
    total = ["Total", "", f"{played.total():,}", f"{books.paid.total():,}", books.takings]
    headings = ["Hour", "", "Goes", "Paid credits", "Takings"]
    whose = "each cabinet’s" if merged else "the"
    yield _section(
        "Goes and takings by hour" if books.takings else "Goes by hour",
        table(headings[:shown], (row(at)[:shown] for at in periods), total[:shown], "hours"),
        note=f"Hours are of running time, from {whose} first go. They leave out any time when the "
        "kiosk was off or resting.",
    )


def _credits(books: EventFigures) -> Iterator[Element]:
    """Yield the table of credits, if there were any."""
    others = {
        "Free": csv_names.FREE,
        "Refunded": csv_names.REFUNDED,
        "Taken back": csv_names.TAKEN_BACK,
    }
    if not (books.paid or any(map(books.total, csv_names.OTHER_CREDITS))):
        return
    rows = []
    for price, count in sorted(books.paid.items()):
        takings = "".join(map(str, books.prices.takings({price: count}))) or "not an amount"
        rows.append([f"Paid at {price}", f"{count:,}", takings])
    rows += [[label, f"{books.total(name):,}", _NONE] for label, name in others.items()]
    notes = [
        "A credit counts when it is paid for. One that is taken back is subtracted from the event "
        "that it was paid in. A refunded one was given back to be played again, so no money moved."
    ]
    rare = {
        csv_names.CLEARED: "Credits that were cleared unplayed, and stay in the takings",
        csv_names.CLEARED_PULSES: "Coin pulses that were cleared before they made a credit",
        csv_names.FREE_PLAY_PULSES: "Coin pulses in free play, which are not in the takings",
    }
    notes += [f"{text}: {count:,}." for name, text in rare.items() if (count := books.total(name))]
    yield _section("Credits", table(["", "Credits", "Takings"], rows), note=" ".join(notes))


def _prizes(books: EventFigures) -> Iterator[Element]:
    """Yield the table of prizes, if there were any."""
    given, left = books.prizes_given, books.counts(csv_names.PRIZES_LEFT)
    others = {
        "Won but unclaimed": csv_names.UNCLAIMED,
        "Consolations given": csv_names.CONSOLATIONS,
    }
    notes = [f"{label}: {count:,}." for label in others if (count := books.total(others[label]))]
    if not (given or left or notes):
        return
    rows = [
        [name or "Prize", f"{given[name]:,}", f"{left[name]:,}" if name in left else _NONE]
        for name in dict.fromkeys([*left, *given])
    ]
    total = ["Total", f"{given.total():,}", f"{left.total():,}" if left else _NONE]
    listed = table(["", "Given", "Left"], rows, () if len(rows) == 1 else total)
    yield _section("Prizes", listed, note=" ".join(notes))


def _play(books: EventFigures) -> Iterator[Element]:
    """Yield the tables of games and of seats."""
    games, rounds = books.by_game(csv_names.GAMES), books.by_game(csv_names.ROUNDS)
    rows = [
        [books.title_of(game), f"{games[game]:,}", f"{rounds[game]:,}"]
        for game in sorted({*games, *rounds})
    ]
    counted = ((label, books.total(each.key)) for each, label in measures.LABELS.items())
    lines = [f"Time played: {duration(books.total(csv_names.SECONDS))}", *books.lines]
    lines += [f"{label}: {count:,}" for label, count in counted if count]
    listed = table(["", "Games", "Rounds"], rows) if rows else tag("p", "None have been played.")
    yield _section("Games", listed, *(tag("p", line) for line in lines))
    if goes := books.counts(csv_names.GOES):
        seats = ([f"Seat {seat}", f"{count:,}"] for seat, count in sorted(goes.items()))
        yield _section("Goes by seat", table(["", "Goes"], seats))


def _winners(books: EventFigures) -> Iterator[Element]:
    """Yield each game's high-score table, in which equal scores share a place."""

    def listed(game: str, entries: list[Entry]) -> Element:
        amounts, shown = [entry.amount for entry in entries], 3 + bool(entries[0].cabinet)
        rows = (
            [str(place_of(amount, amounts)), initials or "(unsigned)", f"{amount:,}", cabinet][
                :shown
            ]
            for initials, amount, cabinet in entries
        )
        headings = ["Place", "Initials", "Score", "Cabinet"][:shown]
        return tag("div", tag("h3", books.title_of(game)), table(headings, rows, kind="winners"))

    if books.scores:
        tables = (listed(game, entries) for game, entries in books.scores.items())
        yield _section("Winners", tag("div", *tables, class_="pairs"))


def _other_events(report: Report) -> Iterator[Element]:
    """Yield the totals of each merged cabinet, or else of each earlier event."""

    def row(books: EventFigures) -> list[str]:
        counts = (
            f"{books.total(name):,}" for name in (csv_names.GAMES, csv_names.GOES, csv_names.PRIZES)
        )
        return [*counts, books.takings or _NONE]

    headings = ["Event", "Games", "Goes", "Prizes given", "Takings"]
    if report.parts:
        rows = [[name, str(event), *row(books)] for name, event, books in report.parts]
        yield _section("Cabinets", table(["Cabinet", *headings], rows))
    elif earlier := report.events[:-1]:
        rows = [[str(number), *row(books)] for number, books in enumerate(earlier, 1)]
        note = "These are not in the figures above. The CSV has them in full."
        yield _section("Earlier events", table(headings, rows), note=note)


def _for_the_classroom(books: EventFigures) -> Iterator[Element]:
    """Yield the charts of what happened against what theory expects, if there are any."""
    charts = [_chart(chart) for chart in books.charts]
    if dice := books.dice_chart:
        rows = (
            ["Expected", *(_expected(bar) for bar in dice.bars)],
            ["Chance", *(f"{ways}/36" for ways in measures.WAYS.values())],
        )
        thrown = ["Thrown", *(f"{bar.times:,}" for bar in dice.bars)]
        listed = table(["Total", *(bar.label for bar in dice.bars)], [thrown, *rows], kind="dice")
        charts.insert(0, _figure(dice, columns(dice.bars, dice.title), listed))
    if charts:
        key = tag(
            "p",
            tag("span", "What happened", class_="key-bar"),
            tag("span", "What theory expects", class_="key-mark"),
        )
        yield tag("section", tag("h2", "For the classroom"), key, *charts, class_="classroom")


def _figure(chart: Chart, *contents: Element) -> Element:
    return tag("figure", tag("h3", chart.title), tag("p", chart.note), *contents)


def _expected(bar: Bar) -> str:
    return _NONE if bar.chance is None else f"{float(bar.tries * bar.chance):,.1f}"


def _chart(chart: Chart) -> Element:
    """Return a game's chart, as a table with a bar in each row."""

    def row(bar: Bar) -> list[Content]:
        share, mark = bar.times / bar.tries, None if bar.chance is None else float(bar.chance)
        theory = _NONE if mark is None else f"{bar.chance} = {mark:.1%}"
        seen = f"{bar.times:,} of {bar.tries:,}", f"{share:.1%}"
        return [bar.label, share_bar(share, mark), *seen, theory, _expected(bar)]

    shown = 6 if any(bar.chance is not None for bar in chart.bars) else 4
    headings = ["", "", "Count", "Share", "Chance", "Expected"][:shown]
    return _figure(chart, table(headings, (row(bar)[:shown] for bar in chart.bars), kind="chart"))
