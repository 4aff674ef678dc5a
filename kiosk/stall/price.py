"""Prices as people write them, such as `50p` or `1,50 €`, and the takings that they add up to."""

import re
import unicodedata
from collections.abc import Iterable, Mapping
from decimal import Decimal
from typing import NamedTuple

_PRICE = re.compile(
    r"(?P<before>\D*?) ?(?P<whole>\d{1,3}(?:[.,' ]\d{3})+|\d{0,12})"
    r"(?:(?P<mark>[.,])(?:(?P<fraction>\d{1,3})|[-–]))?(?!\d) ?(?P<after>\D*)"
)
_FOR_ONE = re.compile(r"( each| ea\.?|( a | per | ?/ ?)(go|play|turn|game))?!?$", re.IGNORECASE)
_SIGN_AS_COMMA = re.compile(r"^(\d+) ?€ ?(\d\d)$")

_CENTS = ("c", "ct", "cts", "cent", "cents", "¢")
_PENCE = ("p", "pence")
_SPELLINGS = {
    "£": "gbp pound pounds quid",
    "€": "eur euro euros",
    "$": "dollar dollars",
    "CHF": "sfr",
    "Fr.": "franc francs franken",
}
_CODES = (
    "AED ARS AUD BGN BRL CAD CLP CNY COP CZK DKK HKD HUF IDR ILS INR ISK JPY KES KRW MXN MYR NGN"
    " NOK NZD PHP PLN RON SEK SGD THB TRY TWD UAH USD ZAR Ft Kč kr lei pesos peso R RM Rp Rs zł"
)
_NAMES = {code.lower(): code for code in _CODES.split()} | {
    word: name
    for name, words in _SPELLINGS.items()
    for word in (name.lower().rstrip("."), *words.split())
}
"""Each currency's name, by the lower-case ways of writing it. Any currency sign is also one."""


class Amount(NamedTuple):
    """An exact sum of money, and how to write it."""

    value: Decimal
    currency: str
    """Such as "£" or "CHF", or "" if the price names none."""
    suffixed: bool = False
    """Whether the currency is written after the number."""
    mark: str = "."
    """The decimal mark."""

    def __str__(self) -> str:
        sign, digits = "−" * (self.value < 0), f"{abs(self.value):f}".replace(".", self.mark)
        if self.suffixed:
            return f"{sign}{digits} {self.currency}".rstrip()
        spaced = self.currency.rstrip(".")[-1:].isalpha()
        return f"{sign}{self.currency}{' ' * spaced}{digits}"


def parse(price: str, cents_of: str = "") -> Amount | None:
    """Return a price as an amount, or None if it is not one, like `1 ticket` or `3 for £1`.

    `cents_of` is the currency that a price such as `50c` is in.
    """
    text = " ".join(unicodedata.normalize("NFKC", price).replace("’", "'").split())
    found = _PRICE.fullmatch(_SIGN_AS_COMMA.sub(r"\1,\2 €", _FOR_ONE.sub("", text, count=1)))
    if not found or not (found["whole"] or found["fraction"]):
        return None
    # Refuse a price like `0,500`, whose separator marks neither thousands nor cents.
    if re.fullmatch(r"0\D.*", found["whole"]):
        return None
    whole = re.sub(r"\D", "", found["whole"])
    value = Decimal(f"0{whole}.{found['fraction'] or ''}")
    if found["fraction"]:
        value += Decimal("0.00")
    before, after = found["before"], found["after"]
    if not before and (small := after.lower().rstrip(".")) in _CENTS + _PENCE:
        currency = "£" if small in _PENCE else cents_of or ("$" if small == "¢" else "")
        # People write 0.50p for fifty pence, and 1.50p for a pound and a half.
        return None if found["fraction"] else Amount(value.scaleb(-2), currency)
    if before == "£" and after == "p" and found["fraction"]:
        after = ""
    name = _currency(before or after)
    if name is None or (before and after):
        return None
    return Amount(value, name, bool(after), found["mark"] or ".")


def _currency(unit: str) -> str | None:
    """Return the name of the currency that is written like this, or None if there is none."""
    if not unit or (len(unit) <= 3 and unicodedata.category(unit[-1]) == "Sc"):
        return unit.upper() if re.fullmatch(r"[A-Za-z]*", unit[:-1]) else None
    return _NAMES.get(unit.lower().rstrip("."))


class PriceList:
    """The prices charged at an event, which decide how its takings are formatted.

    A price in cents counts as dollars or euros if the other prices name just one of the two.
    """

    def __init__(self, prices: Iterable[str]) -> None:
        prices = sorted(prices)
        named = {amount.currency for amount in map(parse, prices) if amount} & {"$", "€"}
        cents_of = named.pop() if len(named) == 1 else ""
        self.amounts = {price: amount for price in prices if (amount := parse(price, cents_of))}
        """Each price that is an amount."""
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
        """Return one total for each currency, given the number of credits paid at each price."""
        totals: dict[str, Amount] = {}
        for price, count in paid.items():
            if amount := self.amounts.get(price):
                total = totals.get(amount.currency, self._zeros[amount.currency])
                totals[amount.currency] = total._replace(value=total.value + count * amount.value)
        return [totals[currency] for currency in sorted(totals)]
