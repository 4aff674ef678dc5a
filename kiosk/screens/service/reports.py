"""The read-only service pages: the books and the machine's health."""

from collections import Counter
from collections.abc import Callable, Sequence

from kiosk.core import N_, ROLL, Button, Controls, Screen, _, cues, replace
from kiosk.core.buttons import labels, pair, station_name
from kiosk.core.money import number, short
from kiosk.core.screen_context import ScreenContext, ScreenUpdate
from kiosk.host.performance import Detail, Performance
from kiosk.operator.notices import shortened
from kiosk.screens.service.page import Row, ServicePage
from kiosk.settings.bundle import from_books
from kiosk.stall.credits import tally
from kiosk.stall.measures import GAMES, GOES, MILLISECONDS, PRESSES, ROUNDS
from kiosk.stall.takings import PriceList
from kiosk.storage.books import Ledger

_EFFECTS = {
    Detail.FULL: N_("All shown"),
    Detail.LESS: N_("Fewer, to keep up"),
    Detail.LEAST: N_("Off, to keep up"),
}

_LONGEST_FIGURE = 21
"""The characters that fit beside a label on the page of the books."""


def _side_by_side(counts: Sequence[int], room: int = _LONGEST_FIGURE) -> str:
    """Return counts separated by slashes, abbreviated if they would not fit."""
    exact = " / ".join(map(number, counts))
    return exact if len(exact) <= room else " / ".join(map(short, counts))


def _go_rows(ledger: Ledger, ctx: ScreenContext) -> list[Row]:
    """Return the rows for goes, if there have been any."""
    if not (goes := ledger[GOES]):
        return []
    counts = [goes[str(seat)] for seat in range(1, max(*ctx.stations, *map(int, goes)) + 1)]
    seats = _side_by_side(counts)
    return [Row("goes", _("Goes"), number(goes.total())), Row("seats", _("Goes by seat"), seats)]


def _credit_rows(ledger: Ledger) -> list[Row]:
    """Return the rows for credits and for takings, if there have been any."""
    credits, paid = tally(ledger), Counter[str]()
    for of_hour in credits.paid.values():
        paid.update(of_hour)
    bundles = sum(paid[price] // sold.goes for price in paid if (sold := from_books(price)))
    rare = [
        Row(name, label, number(count))
        for name, label, count in (
            ("bundles", _("Bundles sold"), bundles),
            ("taken-back", _("Credits taken back"), credits.taken_back),
            ("cleared", _("Credits cleared"), credits.cleared),
            ("cleared-pulses", _("Pulses cleared"), credits.cleared_pulses),
            ("free-play-pulses", _("Pulses in free play"), credits.free_play_pulses),
        )
        if count
    ]
    if not (paid or credits.free or credits.refunded):
        return rare
    unpaid = f"{number(credits.free)} / {number(credits.refunded)}"
    rows = [
        Row("paid", _("Paid credits"), number(paid.total())),
        Row("free", _("Free / refunded"), unpaid),
    ]
    amounts = list(map(str, PriceList(paid).takings(paid)))
    while len(amounts) > 2 and len(" + ".join(amounts)) > _LONGEST_FIGURE:
        amounts[-2:] = ["…"]
    return [*rows, *[Row("takings", _("Takings"), " + ".join(amounts))] * bool(amounts), *rare]


def _speed_rows(speed: Performance) -> list[Row]:
    """Return the rows for the frame rate, the work in a frame, press delay and effects."""

    def spread(seconds: Sequence[float], figure: Callable[[float], str], unit: str = "") -> str:
        if not seconds:
            return _("Unknown")
        return f"{figure(seconds[len(seconds) // 2])} / {figure(seconds[-1])}{unit}"

    def in_ms(seconds: Sequence[float]) -> str:
        return spread(seconds, lambda each: f"{1000 * each:.1f}", " ms")

    rate = spread(speed.intervals, lambda each: f"{1 / each:.0f}")
    return [
        Row("rate", _("Frames a second, usual / worst"), rate),
        Row("frames", _("Frame time, usual / worst"), in_ms(speed.work)),
        Row("delay", _("Press delay, usual / worst"), in_ms(speed.presses)),
        Row("effects", _("Effects"), _(_EFFECTS[speed.detail])),
    ]


class BooksPage(ServicePage, frozen=True, kw_only=True):
    """The counts of goes, credits, games, rounds and presses, for this event or for all time."""

    NAME = "books"
    TITLE = N_("The books")

    all_time: bool = False

    def ledger(self, ctx: ScreenContext) -> Ledger:
        """Return the ledger that is on show."""
        return ctx.books.all_time if self.all_time else ctx.books.event

    def note(self, ctx: ScreenContext) -> str:
        return _("All time") if self.all_time else _("This event")

    def rows(self, ctx: ScreenContext) -> list[Row]:
        ledger = self.ledger(ctx)
        hours, minutes = divmod(ledger[MILLISECONDS].total() // 60_000, 60)

        def presses(*buttons: Button) -> str:
            return _side_by_side([ledger[PRESSES][button] for button in buttons], room=17)

        return [
            *_go_rows(ledger, ctx),
            *_credit_rows(ledger),
            Row("games", _("Games"), number(ledger[GAMES].total())),
            Row("rounds", _("Rounds"), number(ledger[ROUNDS].total())),
            Row("time", _("Time played"), f"{number(hours)} h {minutes} min"),
            Row(ROLL, _("Roll presses"), presses(ROLL)),
            *(
                Row(
                    f"p{each}",
                    _("{player} red / blue").format(player=station_name(each)),
                    presses(*pair(each)),
                )
                for each in ctx.stations
            ),
        ]

    def controls(self, ctx: ScreenContext) -> Controls:
        other = N_("This event") if self.all_time else N_("All time")
        return labels(ctx.stations, other, other) | super().controls(ctx)

    def press(self, button: Button, update: ScreenUpdate) -> Screen:
        if button == ROLL:
            return super().press(button, update)
        update.play(cues.MOVE)
        return replace(self, all_time=not self.all_time)


class HealthPage(ServicePage, frozen=True):
    """Live readings of the temperature, power, storage and speed."""

    NAME = "health"
    TITLE = N_("Health")

    def rows(self, ctx: ScreenContext) -> list[Row]:
        health = ctx.sensors.health()
        unknown = _("Unknown")
        power = {None: unknown, True: _("Too weak: change the supply"), False: _("Good")}
        free, celsius = health.free_bytes, health.celsius
        return [
            Row(
                "temperature", _("Temperature"), unknown if celsius is None else f"{celsius:.0f} °C"
            ),
            Row("power", _("Power"), power[ctx.under_voltage or health.under_voltage]),
            Row(
                "storage",
                _("Free storage"),
                unknown if free is None else f"{number(free // 10**6)} MB",
            ),
            Row("kept", _("Scores are being kept"), _("No") if ctx.trouble else _("Yes")),
            Row(
                "records",
                _("Records"),
                _("Damaged: an older copy is in use") if ctx.recovered else _("Good"),
            ),
            Row("settings", _("Settings file"), shortened(str(ctx.source.path or _("None")), 45)),
            *_speed_rows(ctx.sensors.performance()),
        ]
