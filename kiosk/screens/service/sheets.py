"""Pages to read: the books, the prizes and the machine's health."""

from pathlib import Path

from kiosk import prizes
from kiosk.flow.buttons import ROLL, Controls, labels, pair
from kiosk.flow.screen import Screen
from kiosk.flow.turn import Moment, Turn
from kiosk.games.game import player
from kiosk.language import N_, _
from kiosk.money import number
from kiosk.records.books import Ledger
from kiosk.screens.service.page import Row, ServicePage

TROUBLES = {
    "full": N_("the disk is full"),
    "read-only": N_("the disk is read-only"),
    "newer": N_("they belong to a newer version"),
    "failed": N_("the disk is not answering"),
    "overlay": N_("the overlay file system is on"),
}
"""Why scores are not being kept."""
_LONGEST_PATH = 44


def _shortened(path: Path | None) -> str:
    text = str(path or "")
    return text if len(text) <= _LONGEST_PATH else f"…{text[-_LONGEST_PATH:]}"


class TheBooks(ServicePage, frozen=True, kw_only=True):
    NAME = "books"
    TITLE = N_("The books")

    all_time: bool = False

    def ledger(self, moment: Moment) -> Ledger:
        return moment.books.all_time if self.all_time else moment.books.event

    def note(self, moment: Moment) -> str:
        return _("All time") if self.all_time else _("This event")

    def rows(self, moment: Moment) -> list[Row]:
        ledger = self.ledger(moment)
        hours, minutes = divmod(int(ledger.seconds) // 60, 60)

        def presses(*buttons: str) -> str:
            return " / ".join(number(ledger.presses.get(button, 0)) for button in buttons)

        return [
            Row("games", _("Games"), number(sum(ledger.games.values()))),
            Row("rounds", _("Rounds"), number(sum(ledger.rounds.values()))),
            Row("time", _("Time played"), f"{number(hours)} h {minutes} min"),
            Row(ROLL, _("Roll presses"), presses(ROLL)),
            *(
                Row(
                    f"p{each}",
                    _("{player} red / blue").format(player=player(each)),
                    presses(*pair(each)),
                )
                for each in moment.stations
            ),
        ]

    def controls(self, moment: Moment) -> Controls:
        other = N_("This event") if self.all_time else N_("All time")
        return labels(moment.stations, other, other) | super().controls(moment)

    def press(self, button: str, turn: Turn) -> Screen:
        if button == ROLL:
            return super().press(button, turn)
        turn.play("move")
        return self.but(all_time=not self.all_time)


class Prizes(ServicePage, frozen=True):
    TITLE = N_("Prizes")

    def note(self, moment: Moment) -> str:
        return _("How many are left, and roughly how often one is won.")

    def rows(self, moment: Moment) -> list[Row]:
        settings, books = moment.settings, moment.books
        return [
            Row("won", _("Given at this event"), number(books.event.prizes)),
            Row("unclaimed", _("Unclaimed prizes"), number(books.event.unclaimed.total())),
            Row("left", _("Left in stock"), number(prizes.in_stock(settings, books))),
            *(Row(line, line) for line in prizes.chances(settings)),
        ]


class MachineHealth(ServicePage, frozen=True):
    NAME = "health"
    TITLE = N_("Health")

    def rows(self, moment: Moment) -> list[Row]:
        health, frames = moment.gauges.health(), moment.gauges.frame_times()
        unknown = _("Unknown")
        power = {None: unknown, True: _("Too weak: change the supply"), False: _("Good")}
        free, celsius = health.free_bytes, health.celsius
        pace = " / ".join(f"{1000 * frames[at]:.1f}" for at in (len(frames) // 2, -1) if frames)
        return [
            Row(
                "temperature", _("Temperature"), unknown if celsius is None else f"{celsius:.0f} °C"
            ),
            Row("power", _("Power"), power[moment.under_voltage or health.under_voltage]),
            Row(
                "storage",
                _("Free storage"),
                unknown if free is None else f"{number(free // 10**6)} MB",
            ),
            Row("kept", _("Scores are being kept"), _("No") if moment.trouble else _("Yes")),
            Row(
                "records",
                _("Records"),
                _("Damaged: an older copy is in use") if moment.recovered else _("Good"),
            ),
            Row("settings", _("Settings file"), _shortened(moment.source.path) or _("None")),
            Row("frames", _("Frame time, usual / worst"), f"{pace} ms" if pace else unknown),
        ]
