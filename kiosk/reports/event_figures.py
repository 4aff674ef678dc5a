"""One event's figures, as the rows of the CSV. The text and the page are also made from these."""

from collections import Counter
from collections.abc import Callable, Iterable, Iterator, Mapping, Sequence
from dataclasses import dataclass
from decimal import Decimal
from functools import cached_property
from typing import NamedTuple

from kiosk.reports import csv_names, dice_totals
from kiosk.reports.guest_figures import NO_GUESTS, GuestFigures
from kiosk.resources.phrase import Phrase
from kiosk.settings.bundle import Bundle, from_books
from kiosk.stall.class_results import Page
from kiosk.stall.measures import Chart, Figures
from kiosk.stall.takings import PriceList
from kiosk.storage.books import Ledger

GameFigures = Iterable[Callable[[Ledger], Figures]]
"""Each game's `Plugin.figures` function."""


class Row(NamedTuple):
    """A row of the CSV, without its event number."""

    measure: str
    game: str
    item: str
    value: float | Decimal


class Entry(NamedTuple):
    """A line of a high-score table. `cabinet` is an id if the table is of several cabinets."""

    initials: str
    amount: int
    cabinet: str = ""
    start: int = 0
    scaled: bool = False
    """These two are as in `Score`."""


@dataclass(frozen=True)
class EventFigures:
    """The figures of one event, or the sum of several events."""

    rows: Sequence[Row]
    """All rows but the high scores."""
    scores: dict[str, list[Entry]]
    """Each game's high-score table, best first."""
    of_games: Sequence[Figures] = ()
    """The games' own lines and charts."""
    guests: GuestFigures = NO_GUESTS

    @cached_property
    def _index(self) -> dict[str, list[Row]]:
        index: dict[str, list[Row]] = {}
        for row in self.rows:
            index.setdefault(row.measure, []).append(row)
        return index

    def counts(self, measure: str, game: str = "") -> Counter[str]:
        """Return a measure's values by item."""
        rows = self._index.get(measure, ())
        return Counter({row.item: round(row.value) for row in rows if row.game == game})

    def by_game(self, measure: str) -> Counter[str]:
        """Return the values, by game, of a measure that has no items."""
        return Counter({row.game: round(row.value) for row in self._index.get(measure, ())})

    def total(self, measure: str) -> int:
        """Return the sum of a measure's values."""
        return sum(round(row.value) for row in self._index.get(measure, ()))

    @cached_property
    def paid_by_hour(self) -> dict[int, Counter[str]]:
        """The number of credits paid at each price, by the hour of the event."""
        paid: dict[int, Counter[str]] = {}
        for item, count in self.counts(csv_names.PAID_BY_HOUR).items():
            if found := csv_names.HOUR_AND_PRICE.fullmatch(item):
                paid.setdefault(int(found[1]), Counter())[found[2]] += count
        return dict(sorted(paid.items()))

    @cached_property
    def paid(self) -> Counter[str]:
        """The number of credits paid at each price."""
        paid: Counter[str] = Counter()
        for of_hour in self.paid_by_hour.values():
            paid.update(of_hour)
        return paid

    @cached_property
    def bundles(self) -> dict[str, Bundle]:
        """The bundle that each price in `paid` stands for, if it is not the price of one go."""
        return {price: sold for price in self.paid if (sold := from_books(price))}

    @cached_property
    def prices(self) -> PriceList:
        """The prices that were paid."""
        return PriceList(self.paid)

    @property
    def takings(self) -> str:
        """The takings in each currency, as text, or "" if no price was an amount."""
        return self.takings_of(self.paid)

    def takings_of(self, paid: Mapping[str, int]) -> str:
        """Return the `takings` from some of the credits, given their number at each price."""
        return " + ".join(map(str, self.prices.takings(paid)))

    @property
    def has_credits(self) -> bool:
        """Whether any credit or coin pulse was counted."""
        return bool(self.paid) or any(map(self.total, csv_names.OTHER_CREDITS))

    @property
    def has_tickets(self) -> bool:
        """Whether a dispenser's tickets were counted."""
        return any(map(self.total, csv_names.TICKETS))

    @property
    def prizes_given(self) -> Counter[str]:
        """The prizes given, by name. Those that had no name are under ""."""
        named = self.counts(csv_names.PRIZES_GIVEN)
        return named + Counter({"": self.total(csv_names.PRIZES) - named.total()})

    @property
    def dice_chart(self) -> Chart | None:
        """The chart of the dice totals, if there have been any throws."""
        chart = dice_totals.chart(self.counts(csv_names.DICE_TOTAL))
        return chart if chart.bars[0].tries else None

    @property
    def pages(self) -> list[Page]:
        """The games' pages of class results that are meant for the report too."""
        return [page for figures in self.of_games for page in figures.pages if page.note]

    @property
    def charts(self) -> list[Chart]:
        """The games' own charts."""
        return [chart for figures in self.of_games for chart in figures.charts]

    @property
    def lines(self) -> list[str]:
        """The games' own lines."""
        return [line for figures in self.of_games for line in figures.lines]

    def title_of(self, game: str) -> str:
        """Return a game's heading."""
        titles = (figures.titles[game] for figures in self.of_games if game in figures.titles)
        return next(titles, game.replace("-", " ").capitalize())

    def scaled_to(self, game: str) -> int:
        """Return the starting bank to which a game's scores are scaled, or 0 if none of them is."""
        return next((entry.start for entry in self.scores[game] if entry.scaled), 0)

    def csv_rows(self) -> Iterator[Row]:
        """Yield the rows, those that are worked out from them, the high scores and the guests."""
        yield from self.rows
        yield from (
            Row(csv_names.PAID, "", price, count) for price, count in sorted(self.paid.items())
        )
        for amount in self.prices.takings(self.paid):
            yield Row(csv_names.TAKINGS, "", amount.currency, amount.value)
        for hour, paid in self.paid_by_hour.items():
            for amount in self.prices.takings(paid):
                item = f"hour {hour}: {amount.currency}".rstrip(": ")
                yield Row(csv_names.TAKINGS_BY_HOUR, "", item, amount.value)
        for game, table in self.scores.items():
            yield from (
                Row(csv_names.HIGH_SCORE, game, entry.initials, entry.amount) for entry in table
            )
            if bank := max((entry.start for entry in table), default=0):
                item = csv_names.SCALED if self.scaled_to(game) else ""
                yield Row(csv_names.SCORES_BANK, game, item, bank)
        yield from (Row(*row[:2], str(row[2]), row[3]) for row in self.guests.csv_rows())


def duration(seconds: int) -> str:
    """Return a time such as `1 h 2 min 5 s`."""
    parts = {"hours": seconds // 3600, "minutes": seconds // 60 % 60, "seconds": seconds % 60}
    return Phrase("{hours:,} h {minutes} min {seconds} s", **parts)
