"""The service pages for prizes whose winners left without claiming them."""

from kiosk.core import N_, Context, Controls, Screen, Update, _, replace
from kiosk.core.money import number
from kiosk.core.screen import NEVER, upcoming
from kiosk.games.game import player
from kiosk.games.registry import score_text, title_of
from kiosk.screens.prize.screen import shown_for
from kiosk.screens.service.page import ListPage, Row, ServicePage
from kiosk.stall.prizes import Win, dispense, give, release, title, unclaimed


def _row(win: Win, ctx: Context, place: int = 0) -> Row:
    name = win.prize(ctx.settings).name
    label = f"{title(name) if name else title_of(win.game)}: {player(win.station)}"
    return Row(
        str(place + 1), label, score_text(win.game, win.bank, ctx.settings) if win.bank else ""
    )


class UnclaimedPrizes(ListPage, frozen=True):
    """The list of this event's unclaimed prizes."""

    TITLE = N_("Unclaimed prizes")

    def summary(self, ctx: Context) -> str:
        return number(len(unclaimed(ctx.books.event)))

    def note(self, ctx: Context) -> str:
        return _("Each is kept out of the stock until you hand it over or release it.")

    def options(self, ctx: Context) -> list[Row]:
        return [_row(win, ctx, place) for place, win in enumerate(unclaimed(ctx.books.event))]

    def choose(self, option: str, update: Update) -> Screen:
        win = unclaimed(update.books.event)[int(option) - 1]
        return OnePrize(parent=replace(self, cursor=0), win=win)


class OnePrize(ListPage, frozen=True, kw_only=True):
    """The choice to hand over or release a prize. Both are final, so the cursor starts on Back."""

    TITLE = UnclaimedPrizes.TITLE

    win: Win

    def note(self, ctx: Context) -> str:
        return ", ".join(filter(None, _row(self.win, ctx)[1:]))

    def rows(self, ctx: Context) -> list[Row]:
        return [Row("back", _("Back")), *self.options(ctx)]

    def options(self, ctx: Context) -> list[Row]:
        return [
            Row("hand-over", _("Hand it over")),
            Row("release", _("Release it, back into stock")),
        ]

    def choose(self, option: str, update: Update) -> Screen:
        if option == "hand-over":
            return HandedOver(parent=self.parent, win=self.win, number=give(self.win, update))
        release(self.win, update)
        return self.close(update)


class HandedOver(ServicePage, frozen=True, kw_only=True):
    """The page that pulses the prize pin once the change is written, as a claim does."""

    win: Win
    number: int
    pulsed: float = NEVER
    """When the pin was pulsed, or `NEVER` until then."""

    def headline(self, ctx: Context) -> str:
        return _("Prize number {number}").format(number=self.number)

    def note(self, ctx: Context) -> str:
        return _("It now counts as given.")

    def controls(self, ctx: Context) -> Controls:
        return super().controls(ctx) if ctx.now >= self.pulsed + shown_for(self.win, ctx) else {}

    def due(self, ctx: Context) -> float:
        if self.pulsed == NEVER and not ctx.writing:
            return ctx.now
        return upcoming(ctx.now, self.pulsed + shown_for(self.win, ctx))

    def tick(self, update: Update) -> Screen:
        if self.pulsed < NEVER:
            return self
        dispense(self.win, update)
        return replace(self, pulsed=update.now)
