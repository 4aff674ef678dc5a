"""The service pages that act: ending a game or an event, removing a score, shutting down."""

from kiosk.core import N_, Context, Screen, Update, _
from kiosk.core.context import Command
from kiosk.core.screen import Goto
from kiosk.games.registry import installed, score_text, title_of
from kiosk.screens.service.page import ConfirmPage, ListPage, Row, ServicePage
from kiosk.stall import credits
from kiosk.stall.prizes import unclaimed
from kiosk.storage.changes import NEW_EVENT, Score, remove_score


class EndGame(ConfirmPage, frozen=True):
    """The confirmation for ending the paused game."""

    TITLE = N_("End the game")

    def note(self, ctx: Context) -> str:
        return _("Everyone cashes out, and scores are kept.")

    def confirm(self, update: Update) -> Screen:
        return Goto("end-game")


class NewEvent(ConfirmPage, frozen=True):
    """The confirmation for starting a new event."""

    TITLE = N_("Start a new event")

    def note(self, ctx: Context) -> str:
        text = _("Scores, books and prize stock start afresh. The old event’s records are kept.")
        if count := len(unclaimed(ctx.books.event)):
            text += " " + _("Unclaimed prizes that this releases: {count}.").format(count=count)
        if count := credits.available(ctx):
            text += " " + _("Credits that carry over: {count}.").format(count=count)
        return text

    def confirm(self, update: Update) -> Screen:
        update.record(NEW_EVENT)
        return self.close(update)


def _score_label(score: Score) -> str:
    return f"{title_of(score.game)}: {score.initials or '–'}"


class RemoveScore(ListPage, frozen=True):
    """The list of every high score, from which to choose one to remove."""

    TITLE = N_("Remove a score")

    def options(self, ctx: Context) -> list[Row]:
        ledgers = ctx.books.event, ctx.books.all_time
        tables = (ledger.top(name) for name in installed().plugins for ledger in ledgers)
        return [
            Row(it.id, _score_label(it), score_text(it.game, it.amount, ctx.settings))
            for it in dict.fromkeys(score for table in tables for score in table)
        ]

    def choose(self, option: str, update: Update) -> Screen:
        return ConfirmRemoveScore(parent=self, score=self.item(update))


class ConfirmRemoveScore(ConfirmPage, frozen=True, kw_only=True):
    """The confirmation for removing one score."""

    TITLE = RemoveScore.TITLE

    score: Row

    def note(self, ctx: Context) -> str:
        return f"{self.score.label}, {self.score.value}"

    def confirm(self, update: Update) -> Screen:
        update.record(remove_score(self.score.id))
        return self.close(update)


class ShutDown(ConfirmPage, frozen=True):
    """The confirmation for powering off."""

    TITLE = N_("Shut down")

    def note(self, ctx: Context) -> str:
        return _("To start again, unplug the kiosk and plug it back in.")

    def confirm(self, update: Update) -> Screen:
        update.commands.append(Command.POWER_OFF)
        return ShuttingDown(parent=self.parent)


class ShuttingDown(ServicePage, frozen=True):
    """The page shown while the machine powers off."""

    TITLE = N_("Shutting down")

    def note(self, ctx: Context) -> str:
        return _("Unplug once the screen is dark, or after a minute if it stays lit.")
