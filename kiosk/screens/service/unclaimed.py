"""Prizes whose winners left without claiming them."""

from kiosk.flow.buttons import Controls
from kiosk.flow.screen import NEVER, Screen, upcoming
from kiosk.flow.turn import Moment, Turn
from kiosk.games.game import game_named, player
from kiosk.language import N_, _
from kiosk.money import money, number
from kiosk.records.entries import Unclaimed, Win
from kiosk.screens.prize import dispense, give, shown_for
from kiosk.screens.service.page import Picker, Row, ServicePage


def _wins(moment: Moment) -> list[Win]:
    return sorted(moment.books.event.unclaimed.elements())


def _row(win: Win, moment: Moment, place: int = 0) -> Row:
    label = f"{_(game_named(win.game).TITLE)}: {player(win.station)}"
    return Row(str(place + 1), label, money(win.bank, moment.settings) if win.bank else "")


class UnclaimedPrizes(Picker, frozen=True):
    TITLE = N_("Unclaimed prizes")

    def summary(self, moment: Moment) -> str:
        return number(len(_wins(moment)))

    def note(self, moment: Moment) -> str:
        return _("Each is kept out of the stock until you hand it over or release it.")

    def options(self, moment: Moment) -> list[Row]:
        return [_row(win, moment, place) for place, win in enumerate(_wins(moment))]

    def choose(self, option: str, turn: Turn) -> Screen:
        return OnePrize(parent=self.but(cursor=0), win=_wins(turn)[int(option) - 1])


class OnePrize(Picker, frozen=True, kw_only=True):
    """The cursor starts on the way back, since neither choice can be undone."""

    TITLE = UnclaimedPrizes.TITLE

    win: Win

    def note(self, moment: Moment) -> str:
        return ", ".join(filter(None, _row(self.win, moment)[1:]))

    def rows(self, moment: Moment) -> list[Row]:
        return [
            Row("back", _("Back")),
            Row("hand-over", _("Hand it over")),
            Row("release", _("Release it, back into stock")),
        ]

    def choose(self, option: str, turn: Turn) -> Screen:
        if option == "hand-over":
            return HandedOver(parent=self.parent, number=give(self.win, turn))
        turn.keep(Unclaimed(self.win, -1))
        return self.close(turn)


class HandedOver(ServicePage, frozen=True, kw_only=True):
    """Pulses the prize pin once the entry is written, as a claim does."""

    number: int
    pulsed: float = NEVER

    def headline(self, moment: Moment) -> str:
        return _("Prize number {number}").format(number=self.number)

    def note(self, moment: Moment) -> str:
        return _("It now counts as given.")

    def controls(self, moment: Moment) -> Controls:
        return super().controls(moment) if moment.now >= self.pulsed + shown_for(moment) else {}

    def due(self, moment: Moment) -> float:
        if self.pulsed == NEVER and not moment.writing:
            return moment.now
        return upcoming(moment.now, self.pulsed + shown_for(moment))

    def tick(self, turn: Turn) -> Screen:
        if self.pulsed < NEVER:
            return self
        dispense(turn)
        return self.but(pulsed=turn.now)
