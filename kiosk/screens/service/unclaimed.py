"""The service pages for prizes whose winners left without claiming them."""

from kiosk.core import N_, Controls, Screen, ScreenContext, ScreenUpdate, _
from kiosk.core.money import number
from kiosk.core.screen import upcoming
from kiosk.games.game import player
from kiosk.games.registry import score_text, title_of
from kiosk.operator import actions
from kiosk.screens.prize.screen import shown_for
from kiosk.screens.service.page import ListPage, Row, ServicePage
from kiosk.stall.prizes import Win, left_behind, title


def _row(win: Win, ctx: ScreenContext, place: int = 0) -> Row:
    name = win.prize(ctx).name
    label = f"{title(name) if name else title_of(win.game)}: {player(win.station)}"
    return Row(
        str(place + 1), label, score_text(win.game, win.bank, ctx.settings) if win.bank else ""
    )


class UnclaimedPrizes(ListPage, frozen=True):
    """The list of this event's unclaimed prizes."""

    TITLE = N_("Unclaimed prizes")

    def summary(self, ctx: ScreenContext) -> str:
        return number(len(left_behind(ctx)))

    def note(self, ctx: ScreenContext) -> str:
        return _("Each is kept out of the stock until you hand it over or release it.")

    def options(self, ctx: ScreenContext) -> list[Row]:
        return [_row(win, ctx, place) for place, win in enumerate(left_behind(ctx))]

    def choose(self, option: str, update: ScreenUpdate) -> Screen:
        win = left_behind(update)[int(option) - 1]
        return OnePrize(parent=self.at_place(0), win=win)


class OnePrize(ListPage, frozen=True, kw_only=True):
    """The choice to hand over or release a prize. Both are final, so the cursor starts on Back."""

    TITLE = UnclaimedPrizes.TITLE

    win: Win

    def note(self, ctx: ScreenContext) -> str:
        return ", ".join(filter(None, _row(self.win, ctx)[1:]))

    def rows(self, ctx: ScreenContext) -> list[Row]:
        return [Row("back", _("Back")), *self.options(ctx)]

    def options(self, ctx: ScreenContext) -> list[Row]:
        return [
            Row("hand-over", _("Hand it over")),
            Row("release", _("Release it, back into stock")),
        ]

    def choose(self, option: str, update: ScreenUpdate) -> Screen:
        if option == "hand-over":
            number = actions.hand_over(self.win, update)
            closes = update.now + shown_for(self.win, update)
            return HandedOver(parent=self.parent, number=number, closable=closes)
        actions.release(self.win, update)
        return self.close(update)


class HandedOver(ServicePage, frozen=True, kw_only=True):
    """The page that gives a prize's number, and stays up for as long as a claim does."""

    number: int
    closable: float
    """The time from which Roll goes back."""

    def headline(self, ctx: ScreenContext) -> str:
        return _("Prize number {number}").format(number=self.number)

    def note(self, ctx: ScreenContext) -> str:
        return _("It now counts as given.")

    def controls(self, ctx: ScreenContext) -> Controls:
        return super().controls(ctx) if ctx.now >= self.closable else {}

    def due(self, ctx: ScreenContext) -> float:
        return upcoming(ctx.now, self.closable)
