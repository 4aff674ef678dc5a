"""The read-only service pages: the books, the prizes and the machine's health."""

from pathlib import Path

from kiosk.core import N_, ROLL, Button, Context, Controls, Screen, Update, _, cues, replace
from kiosk.core.buttons import labels, pair
from kiosk.core.money import number
from kiosk.games.game import player
from kiosk.games.registry import prize_chances
from kiosk.screens.service.page import Row, ServicePage
from kiosk.stall import prizes
from kiosk.stall.measures import GAMES, MILLISECONDS, PRESSES, PRIZES, ROUNDS
from kiosk.storage.books import Ledger

TROUBLES = {
    "full": N_("the disk is full"),
    "read-only": N_("the disk is read-only"),
    "newer": N_("they belong to a newer version"),
    "failed": N_("the disk is not answering"),
    "overlay": N_("the overlay file system is on"),
}
"""The untranslated reason why scores are not being saved, for each kind of storage trouble."""
_LONGEST_PATH = 44


def _shortened(path: Path | None) -> str:
    text = str(path or "")
    return text if len(text) <= _LONGEST_PATH else f"…{text[-_LONGEST_PATH:]}"


class BooksPage(ServicePage, frozen=True, kw_only=True):
    """The counts of games, rounds, time and presses, for this event or for all time."""

    NAME = "books"
    TITLE = N_("The books")

    all_time: bool = False

    def ledger(self, ctx: Context) -> Ledger:
        """Return the ledger that is on show."""
        return ctx.books.all_time if self.all_time else ctx.books.event

    def note(self, ctx: Context) -> str:
        return _("All time") if self.all_time else _("This event")

    def rows(self, ctx: Context) -> list[Row]:
        ledger = self.ledger(ctx)
        hours, minutes = divmod(ledger[MILLISECONDS].total() // 60_000, 60)

        def presses(*buttons: Button) -> str:
            return " / ".join(number(ledger[PRESSES][button]) for button in buttons)

        return [
            Row("games", _("Games"), number(ledger[GAMES].total())),
            Row("rounds", _("Rounds"), number(ledger[ROUNDS].total())),
            Row("time", _("Time played"), f"{number(hours)} h {minutes} min"),
            Row(ROLL, _("Roll presses"), presses(ROLL)),
            *(
                Row(
                    f"p{each}",
                    _("{player} red / blue").format(player=player(each)),
                    presses(*pair(each)),
                )
                for each in ctx.stations
            ),
        ]

    def controls(self, ctx: Context) -> Controls:
        other = N_("This event") if self.all_time else N_("All time")
        return labels(ctx.stations, other, other) | super().controls(ctx)

    def press(self, button: Button, update: Update) -> Screen:
        if button == ROLL:
            return super().press(button, update)
        update.play(cues.MOVE)
        return replace(self, all_time=not self.all_time)


class PrizesPage(ServicePage, frozen=True):
    """The stock of prizes, and the chance of winning one in each game."""

    TITLE = N_("Prizes")

    def note(self, ctx: Context) -> str:
        return _("How many are left, and roughly how often one is won.")

    def rows(self, ctx: Context) -> list[Row]:
        settings, books = ctx.settings, ctx.books
        return [
            Row("won", _("Given at this event"), number(books.event[PRIZES].total())),
            Row("unclaimed", _("Unclaimed prizes"), number(len(prizes.unclaimed(books.event)))),
            Row("left", _("Left in stock"), number(prizes.in_stock(settings, books))),
            *(Row(line, line) for line in prize_chances(settings)),
        ]


class HealthPage(ServicePage, frozen=True):
    """Live readings of the temperature, power, storage and frame times."""

    NAME = "health"
    TITLE = N_("Health")

    def rows(self, ctx: Context) -> list[Row]:
        health, frames = ctx.sensors.health(), ctx.sensors.frame_times()
        unknown = _("Unknown")
        power = {None: unknown, True: _("Too weak: change the supply"), False: _("Good")}
        free, celsius = health.free_bytes, health.celsius
        pace = " / ".join(f"{1000 * frames[at]:.1f}" for at in (len(frames) // 2, -1) if frames)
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
            Row("settings", _("Settings file"), _shortened(ctx.source.path) or _("None")),
            Row("frames", _("Frame time, usual / worst"), f"{pace} ms" if pace else unknown),
        ]
