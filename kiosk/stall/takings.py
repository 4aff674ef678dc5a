"""The takings that paid credits add up to."""

from collections.abc import Iterable, Mapping

from kiosk.settings.bundle import Bundle, from_books
from kiosk.settings.price import Amount, currency_of_cents, parse


class PriceList:
    """The prices charged at an event, which decide how its takings are formatted.

    A price in cents counts as dollars or euros if the other prices name just one of the two.
    """

    def __init__(self, prices: Iterable[str]) -> None:
        self._sales = {price: from_books(price) or Bundle(1, price) for price in sorted(prices)}
        cents_of = currency_of_cents(sale.price for sale in self._sales.values())
        amounts = {price: parse(sale.price, cents_of) for price, sale in self._sales.items()}
        self.amounts = {price: amount for price, amount in amounts.items() if amount}
        """Each price that is an amount. A bundle's is for all of its credits."""
        self._zeros: dict[str, Amount] = {}
        """A zero amount for each currency, formatted like that currency's prices."""
        for amount in self.amounts.values():
            zero = self._zeros.get(amount.currency, amount)
            self._zeros[amount.currency] = Amount(
                0 * (zero.value + amount.value),
                amount.currency,
                zero.suffixed or amount.suffixed,
                "," if "," in (zero.mark, amount.mark) else ".",
            )

    def takings(self, paid: Mapping[str, int]) -> list[Amount]:
        """Return one total for each currency, given the number of credits paid at each price.

        The books hold only whole bundles, so no price is ever divided.
        """
        totals: dict[str, Amount] = {}
        for price, count in paid.items():
            if amount := self.amounts.get(price):
                total = totals.get(amount.currency, self._zeros[amount.currency])
                sales = count // self._sales[price].goes
                totals[amount.currency] = total._replace(value=total.value + sales * amount.value)
        return [totals[currency] for currency in sorted(totals)]
