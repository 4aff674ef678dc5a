"""The service pages that end a game or an event, remove a score, and shut down."""

from kiosk.core import N_, Screen, ScreenContext, ScreenUpdate, _
from kiosk.core.screen import Done
from kiosk.games.registry import installed, score_text, title_of
from kiosk.operator import actions
from kiosk.screens.service.credits import any_waiting, in_words
from kiosk.screens.service.page import ConfirmPage, ListPage, Row, ServicePage
from kiosk.settings.prizes import sizes
from kiosk.stall.prizes import unclaimed
from kiosk.storage.changes import Score


class EndGame(ConfirmPage, frozen=True):
    """The confirmation for ending the paused game."""

    TITLE = N_("End the game")

    def note(self, ctx: ScreenContext) -> str:
        text = _("What is on the table goes back, and prizes and high scores are kept.")
        if any(go.credit for go in ctx.books.in_play):
            text += " " + _("Anyone who has neither gets their credit back.")
        return text

    def confirm(self, update: ScreenUpdate) -> Screen:
        actions.end_game(update)
        return Done()


def end_game_first(ctx: ScreenContext) -> Row | None:
    """Return the row to offer in place of a new event, while a game's credit or prize is open."""
    paid = any(go.credit for go in ctx.books.in_play)
    at_stake = ctx.paused and (paid or sizes(ctx.settings.prizes))
    return Row("end-game", _(EndGame.TITLE)) if at_stake else None


def with_released_prizes(note: str, ctx: ScreenContext) -> str:
    """Return a note about a new event, followed by the number of prizes that it would release."""
    count = len(unclaimed(ctx.books.event))
    released = _("Unclaimed prizes that this releases: {count}.").format(count=count)
    return f"{note} {released}" if count else note


class NewEvent(ConfirmPage, frozen=True):
    """The confirmation for starting a new event, which first ends any game that is paused."""

    TITLE = N_("Start a new event")

    def note(self, ctx: ScreenContext) -> str:
        said = [_("Scores, books and prize stock start afresh. The old event’s records are kept.")]
        if ctx.paused:
            said.append(_("The game in progress ends first."))
        return with_released_prizes(" ".join(said), ctx)

    def options(self, ctx: ScreenContext) -> list[Row]:
        if row := end_game_first(ctx):
            return [row]
        if not any_waiting(ctx):
            return super().options(ctx)
        waiting = in_words(len(ctx.books.waiting), ctx)
        return [
            Row("yes", _("Yes, and clear the credits"), waiting),
            Row("keep", _("Yes, and keep the credits"), waiting),
        ]

    def rows(self, ctx: ScreenContext) -> list[Row]:
        about_guests = [
            Row("guests", _("Names and cards"), _("Kept")),
            Row("standings", _("The standings and the final"), _("Start afresh")),
        ]
        if ctx.link.peers:
            about_guests.append(Row("linked", _("Linked cabinets"), _("Start one at each")))
        return super().rows(ctx) + about_guests * bool(ctx.contest.guests)

    def choose(self, option: str, update: ScreenUpdate) -> Screen:
        if option == "end-game":
            actions.end_game(update)
            return self.at_place(0)
        if option not in ("yes", "keep"):
            return self
        return self.confirm(update, keep_credits=option == "keep")

    def confirm(self, update: ScreenUpdate, *, keep_credits: bool = False) -> Screen:
        actions.start_event(update, keep_credits=keep_credits)
        return self.close(update)


def _score_label(score: Score) -> str:
    return f"{title_of(score.game)}: {score.initials or '–'}"


class RemoveScore(ListPage, frozen=True):
    """The list of every high score, from which to choose one to remove."""

    TITLE = N_("Remove a score")

    def options(self, ctx: ScreenContext) -> list[Row]:
        ledgers = [it.scaled_to(ctx.scores_bank) for it in (ctx.books.event, ctx.books.all_time)]
        tables = (ledger.top(name) for name in installed().plugins for ledger in ledgers)
        return [
            Row(it.id, _score_label(it), score_text(it.game, it.amount, ctx.settings))
            for it in {score.id: score for table in tables for score in table}.values()
        ]

    def choose(self, option: str, update: ScreenUpdate) -> Screen:
        return ConfirmRemoveScore(parent=self, score=self.item(update))


class ConfirmRemoveScore(ConfirmPage, frozen=True, kw_only=True):
    """The confirmation for removing one score."""

    TITLE = RemoveScore.TITLE

    score: Row

    def note(self, ctx: ScreenContext) -> str:
        return f"{self.score.label}, {self.score.value}"

    def confirm(self, update: ScreenUpdate) -> Screen:
        actions.remove_score(self.score.id, update)
        return self.close(update)


class ShutDown(ConfirmPage, frozen=True):
    """The confirmation for powering off."""

    TITLE = N_("Shut down")

    def note(self, ctx: ScreenContext) -> str:
        return _("To start again, unplug the kiosk and plug it back in.")

    def confirm(self, update: ScreenUpdate) -> Screen:
        actions.shut_down(update)
        return ShuttingDown(parent=self.parent)


class ShuttingDown(ServicePage, frozen=True):
    """The page shown while the machine powers off."""

    TITLE = N_("Shutting down")

    def note(self, ctx: ScreenContext) -> str:
        return _("Unplug once the screen is dark, or after a minute if it stays lit.")
