"""The service page for giving a credit away, or taking one back."""

from kiosk.core import N_, Context, Screen, Update, _
from kiosk.core.money import number
from kiosk.screens.service.page import ListPage, Row
from kiosk.stall import credits


class CreditsPage(ListPage, frozen=True):
    """The credits that are waiting to be played, with a row to add one and a row to remove one."""

    TITLE = N_("Credits")

    def summary(self, ctx: Context) -> str:
        return number(credits.available(ctx))

    def note(self, ctx: Context) -> str:
        return _("Waiting to be played: {count}").format(count=self.summary(ctx))

    def options(self, ctx: Context) -> list[Row]:
        return [
            Row("add-paid", _("Add a paid credit"), ctx.settings.credits.price),
            Row("add-free", _("Add a free credit")),
            Row("take-back", _("Take a credit back")),
        ]

    def choose(self, option: str, update: Update) -> Screen:
        if option == "take-back":
            credits.take_back(update)
        else:
            credits.add(
                credits.FREE if option == "add-free" else update.settings.credits.price, update
            )
        return self
