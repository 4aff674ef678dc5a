"""What the operator can do to the event and to the machine."""

from kiosk.flow.screen import Goto, Screen
from kiosk.flow.turn import Moment, Order, Turn
from kiosk.games import NAMES
from kiosk.games.game import game_named
from kiosk.language import N_, _
from kiosk.money import money
from kiosk.records import entries
from kiosk.screens.service.page import Picker, Question, Row, ServicePage


class EndGame(Question, frozen=True):
    TITLE = N_("End the game")

    def note(self, moment: Moment) -> str:
        return _("Everyone cashes out, and scores are kept.")

    def confirm(self, turn: Turn) -> Screen:
        return Goto("end-game")


class NewEvent(Question, frozen=True):
    TITLE = N_("Start a new event")

    def note(self, moment: Moment) -> str:
        text = _("Scores, books and prize stock start afresh. The old event’s records are kept.")
        if unclaimed := moment.books.event.unclaimed.total():
            text += " " + _("Unclaimed prizes that this releases: {count}.").format(count=unclaimed)
        return text

    def confirm(self, turn: Turn) -> Screen:
        turn.keep(entries.NewEvent())
        return self.close(turn)


class RemoveScore(Picker, frozen=True):
    TITLE = N_("Remove a score")

    def options(self, moment: Moment) -> list[Row]:
        books = moment.books
        rows = (
            Row(
                score.id,
                f"{_(game_named(name).TITLE)}: {score.initials or '–'}",
                money(score.amount, moment.settings),
            )
            for name in NAMES
            for score in (*books.event.top(name), *books.all_time.top(name))
        )
        return list(dict.fromkeys(rows))

    def choose(self, option: str, turn: Turn) -> Screen:
        return ReallyRemove(parent=self, score=self.item(turn))


class ReallyRemove(Question, frozen=True, kw_only=True):
    TITLE = RemoveScore.TITLE

    score: Row

    def note(self, moment: Moment) -> str:
        return f"{self.score.label}, {self.score.value}"

    def confirm(self, turn: Turn) -> Screen:
        turn.keep(entries.Unscore(self.score.id))
        return self.close(turn)


class ShutDown(Question, frozen=True):
    TITLE = N_("Shut down")

    def note(self, moment: Moment) -> str:
        return _("To start again, unplug the kiosk and plug it back in.")

    def confirm(self, turn: Turn) -> Screen:
        turn.orders.append(Order.POWER_OFF)
        return ShuttingDown(parent=self.parent)


class ShuttingDown(ServicePage, frozen=True):
    TITLE = N_("Shutting down")

    def note(self, moment: Moment) -> str:
        return _("Unplug once the screen is dark, or after a minute if it stays lit.")
