"""The service pages that set the price of a go, and what a coin acceptor's pulse is worth."""

from fractions import Fraction
from typing import Self

from kiosk.core import N_, Screen, ScreenContext, ScreenUpdate, _, replace
from kiosk.operator import actions
from kiosk.screens.service.options import SettingPage
from kiosk.settings import bundle, choices
from kiosk.settings.price import parse
from kiosk.settings.schema import MOST_PULSES, CreditSettings

_COINS = {Fraction(first * 10**zeros, 100) for first in (1, 2, 5, 25) for zeros in range(7)}
"""What a coin may be worth."""


def _rate(ctx: ScreenContext) -> CreditSettings:
    return choices.coin_rate(ctx.file_settings, ctx.books.choices)


class Price(SettingPage, frozen=True):
    """The page that sets the price of a go. If it cannot work out the coin pulses, it asks."""

    TITLE = N_("Price of a go")
    KEY = "credits.price"
    VALUES = ("", "20p", "50p", "£1", "£2", "50¢", "$1", "$2", "0,50 €", "1 €", "2 €", "1 ticket")

    def values(self, ctx: ScreenContext) -> tuple[str, ...]:
        """Return the prices that coins can make and, unless the file has one, other currencies."""
        rate, any_currency = _rate(ctx), not parse(ctx.file_settings.credits.price)
        return tuple(
            price
            for price in super().values(ctx)
            if bundle.pulses_at(rate, price)
            or (any_currency and not bundle.comparable(rate.price, bundle.Bundle(1, price)))
        )

    def label(self, value: str, ctx: ScreenContext) -> str:
        return value or _("Free")

    def note(self, ctx: ScreenContext) -> str:
        return _("Charging for a game of chance with prizes is regulated in many places. Check.")

    def choose(self, option: str, update: ScreenUpdate) -> Screen:
        if not CoinPulse.is_needed(option, update):
            return super().choose(option, update)
        if parse(option):
            return CoinPulse(parent=self, price=option).opened(update)
        pulses = update.file_settings.credits.pulses
        actions.change_settings({self.KEY: option, "credits.pulses": pulses}, update)
        return self


class CoinPulse(SettingPage, frozen=True):
    """The page that asks what one pulse is worth, and saves a price together with its pulses."""

    TITLE = N_("One coin pulse")
    KEY = "credits.pulses"

    price: str = ""
    """The price that waits for the answer, or "" for the one in force."""

    @staticmethod
    def applies(ctx: ScreenContext) -> bool:
        """Return whether there is a coin acceptor, and the price is money."""
        return bool(ctx.settings.credits.pin and parse(ctx.settings.credits.price))

    @staticmethod
    def is_needed(price: str, ctx: ScreenContext) -> bool:
        """Return whether the pulses for this price cannot be worked out."""
        rate = _rate(ctx)
        return bundle.pulses_are_a_guess(rate, price) or not bundle.pulses_at(rate, price)

    def _price(self, ctx: ScreenContext) -> str:
        return self.price or ctx.settings.credits.price

    def values(self, ctx: ScreenContext) -> tuple[int, ...]:
        if not (amount := parse(self._price(ctx))):  # A phone has changed the price meanwhile.
            return ()
        counts = range(1, MOST_PULSES + 1)
        usual = (count for count in counts if Fraction(amount.value) / count in _COINS)
        return tuple(sorted({1, *usual, self.current(ctx)}))

    def label(self, value: int, ctx: ScreenContext) -> str:
        return bundle.worth(1, replace(ctx.settings.credits, price=self._price(ctx), pulses=value))

    def is_on(self, value: int, ctx: ScreenContext) -> bool:
        return not self.price and super().is_on(value, ctx)

    def opened(self, update: ScreenUpdate) -> Self:
        return self.on_row(str(self.current(update)), update)

    def note(self, ctx: ScreenContext) -> str:
        return _("What is one pulse from the coin acceptor worth? Usually it is the smallest coin.")

    def choose(self, option: str, update: ScreenUpdate) -> Screen:
        actions.change_settings({Price.KEY: self._price(update), self.KEY: int(option)}, update)
        return self.close(update)
