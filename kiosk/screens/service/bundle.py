"""The service page that sets the bundle."""

from fractions import Fraction

from kiosk.core import N_, ScreenContext, _, replace
from kiosk.screens.service.options import SettingPage
from kiosk.settings import bundle
from kiosk.settings.bundle import Bundle

_USUAL = (3, 2), (3, Fraction(5, 2)), (4, 3), (5, 3), (5, 4), (6, 4), (6, 5), (12, 10)
"""The bundles to suggest: a number of goes, and how many of them are paid for."""


class BundlePage(SettingPage, frozen=True):
    """The page that chooses among bundles that suit the price, and the settings file's."""

    TITLE = N_("Bundle")
    KEY = "credits.bundle"

    def values(self, ctx: ScreenContext) -> tuple[str, ...]:
        table = ctx.settings.credits
        own = self.current(ctx), ctx.file_settings.credits.bundle
        offers: dict[tuple[int, Fraction], str] = {}
        for text in (*own, *_suggested(table.price)):
            if offer := bundle.on_sale(replace(table, bundle=text)):
                offers.setdefault((offer.goes, bundle.in_goes(table.price, offer)), text)
        return "", *(offers[terms] for terms in sorted(offers))

    def current(self, ctx: ScreenContext) -> str:
        return ctx.settings.credits.bundle if bundle.on_sale(ctx.settings.credits) else ""

    def label(self, value: str, ctx: ScreenContext) -> str:
        return offer.shown if (offer := bundle.parse(value)) else _("None")

    def note(self, ctx: ScreenContext) -> str:
        if (table := ctx.settings.credits).bundle and not self.current(ctx):
            text = _("{bundle} is not on sale, as it does not suit the price of {price}.")
            return text.format(bundle=self.label(table.bundle, ctx), price=table.price)
        return _("Several goes for less. Sell one with F4, the bundle button or coins.")


def _suggested(single: str) -> list[str]:
    """Return the usual bundles at this price. One with half a go in it must be a round sum."""
    one = bundle.cost(single)
    return [
        str(Bundle(goes, bundle.written(paid, single)))
        for goes, paid in _USUAL
        if one and (isinstance(paid, int) or not paid * Fraction(one.value) % 1)
    ]
