"""What the operator can do to the event and to the machine."""

from kiosk.core import N_, Context, Screen, Update, _
from kiosk.core.context import Command
from kiosk.core.screen import Goto
from kiosk.games.registry import installed, score_text, title_of
from kiosk.screens.service.page import ConfirmPage, ListPage, Row, ServicePage
from kiosk.stall.prizes import unclaimed
from kiosk.storage.changes import NEW_EVENT, Score, remove_score


class EndGame(ConfirmPage, frozen=True):
    TITLE = N_("End the game")

    def note(self, ctx: Context) -> str:
        return _("Everyone cashes out, and scores are kept.")

    def confirm(self, update: Update) -> Screen:
        return Goto("end-game")


class NewEvent(ConfirmPage, frozen=True):
    TITLE = N_("Start a new event")

    def note(self, ctx: Context) -> str:
        text = _("Scores, books and prize stock start afresh. The old event’s records are kept.")
        if count := len(unclaimed(ctx.books.event)):
            text += " " + _("Unclaimed prizes that this releases: {count}.").format(count=count)
        return text

    def confirm(self, update: Update) -> Screen:
        update.record(NEW_EVENT)
        return self.close(update)


def _score_label(score: Score) -> str:
    return f"{title_of(score.game)}: {score.initials or '–'}"


class RemoveScore(ListPage, frozen=True):
    TITLE = N_("Remove a score")

    def options(self, ctx: Context) -> list[Row]:
        ledgers = ctx.books.event, ctx.books.all_time
        tables = (ledger.top(name) for name in installed().plugins for ledger in ledgers)
        return [
            Row(it.id, _score_label(it), score_text(it.game, it.amount, ctx.settings))
            for it in dict.fromkeys(score for table in tables for score in table)
        ]

    def choose(self, option: str, update: Update) -> Screen:
        return ReallyRemove(parent=self, score=self.item(update))


class ReallyRemove(ConfirmPage, frozen=True, kw_only=True):
    TITLE = RemoveScore.TITLE

    score: Row

    def note(self, ctx: Context) -> str:
        return f"{self.score.label}, {self.score.value}"

    def confirm(self, update: Update) -> Screen:
        update.record(remove_score(self.score.id))
        return self.close(update)


class ShutDown(ConfirmPage, frozen=True):
    TITLE = N_("Shut down")

    def note(self, ctx: Context) -> str:
        return _("To start again, unplug the kiosk and plug it back in.")

    def confirm(self, update: Update) -> Screen:
        update.commands.append(Command.POWER_OFF)
        return ShuttingDown(parent=self.parent)


class ShuttingDown(ServicePage, frozen=True):
    TITLE = N_("Shutting down")

    def note(self, ctx: Context) -> str:
        return _("Unplug once the screen is dark, or after a minute if it stays lit.")
