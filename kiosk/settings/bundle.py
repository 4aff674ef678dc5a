"""Bundles of goes as people write them, such as `3 for £1`, and how they compare with the price."""

import re
import unicodedata
from decimal import Decimal
from fractions import Fraction
from functools import lru_cache
from typing import NamedTuple

from kiosk.resources.language import _
from kiosk.settings import price as prices
from kiosk.settings.price import Amount
from kiosk.settings.schema import MOST_PULSES, CreditSettings

MOST_GOES = 50
_LONGEST_PRICE = 16

_NUMBERS = {
    word: number
    for number, words in {
        1: "a an one un una une ein eine einen",
        2: "two dos deux zwei",
        3: "three tres trois drei",
        4: "four cuatro quatre vier",
        5: "five cinco cinq fünf",
        6: "six seis sechs",
        10: "ten diez dix zehn",
    }.items()
    for word in words.split()
}
_TOKENS = "ticket", "token", "ficha", "vale", "jeton", "bon", "chip"
"""The things that people pay with whose plural is known to end in s."""
_GOES = (
    r"go(?:e?s|'s)?|plays?|turns?|games?|tries|credits?|partidas?|jugadas?|juegos?|turnos?|tiradas?"
    r"|créditos?|parties?|jeux|tours?|essais?|crédits?|spiele?|runden?|versuche?|mal|x"
)
_COUNT = rf"(?P<count>\d{{1,4}}) ?(?:{_GOES})?"
_FOR = r"(?: ?(?<![^\W\d])(?:for|por|para|pour|für|fuer|fur|les|x)(?![^\W\d]) ?| ?[/=:×] ?)"
_FORMS = rf"{_COUNT}{_FOR}(?P<price>.+)", rf"(?P<price>.+?){_FOR}{_COUNT}"
_BOOKED = r"bundle of ([1-9]\d?) for (.+)"


class Bundle(NamedTuple):
    """A number of goes, and their price as it was typed."""

    goes: int
    price: str

    def __str__(self) -> str:
        return f"{self.goes} for {self.price}"

    @property
    def shown(self) -> str:
        """The bundle in translated words."""
        return _("{count} for {price}").format(count=self.goes, price=self.price)

    @property
    def booked(self) -> str:
        """The price of each of its credits in the books. No price of one go is as long as this."""
        return f"bundle of {self}"


def from_books(price: str) -> Bundle | None:
    """Return the bundle of which this is `Bundle.booked`, or None for the price of one go."""
    found = re.fullmatch(_BOOKED, " ".join(price.split()))
    return found and Bundle(int(found[1]), found[2])


@lru_cache(8)
def parse(text: str) -> Bundle | None:
    """Return the bundle that a text describes, or None if it is not one of several goes."""
    words = unicodedata.normalize("NFKC", text).replace("’", "'").strip(" ¡!").split()
    text = " ".join(str(_NUMBERS.get(word.lower(), word)) for word in words)
    for form in _FORMS:
        if (found := re.fullmatch(form, text, re.IGNORECASE)) and int(found["count"]) > 1:
            price = re.sub(r"(?<=\d)\.$", "", found["price"])
            if cost(price) and len(price) <= _LONGEST_PRICE:
                return Bundle(int(found["count"]), price)
    return None


def cost(price: str, cents_of: str = "") -> Amount | None:
    """Return a price as an amount of money, or of whatever else it counts, such as tickets."""
    first, *rest = price.split() or [""]
    price = " ".join((str(_NUMBERS.get(first.lower(), first)), *rest))
    if money := prices.parse(price, cents_of):
        return money
    found = re.fullmatch(r"(\d{0,9}) ?([^\d\s.,-]\D*)", price)
    return found and Amount(Decimal(found[1] or 1), found[2], suffixed=True)


def in_goes(single: str, bundle: Bundle) -> Fraction:
    """Return a bundle's price as a number of single goes. Their prices must be `comparable`."""
    one, whole = cost(single), cost(bundle.price)
    assert one
    assert whole
    return Fraction(whole.value) / Fraction(one.value)


def comparable(single: str, bundle: Bundle) -> bool:
    """Return whether the price of one go and that of a bundle count the same currency or thing."""
    cents_of = prices.currency_of_cents((single, bundle.price))
    one, whole = cost(single, cents_of), cost(bundle.price, cents_of)
    if not (one and one.value and whole):
        return False
    short, long = sorted((one.currency.casefold(), whole.currency.casefold()), key=len)
    plural = len(short) > 2 and long.removeprefix(short) in ("s", "es", "e", "n", "en")
    return short == long or plural


def cheapest(goes: int, table: CreditSettings) -> Fraction:
    """Return the least that buys this many goes or more, as a number of single goes."""
    if not (offer := on_sale(table)):
        return Fraction(goes)
    (bundles, rest), each = divmod(goes, offer.goes), in_goes(table.price, offer)
    return bundles * each + min(Fraction(rest), each)


def can_be_multiplied(single: str) -> bool:
    """Return whether a price is money, or counts something whose plural is known."""
    one = cost(single)
    return bool(prices.parse(single) or (one and _is_token(one.currency)))


def _is_token(unit: str) -> bool:
    return unit.lower().removesuffix("s") in _TOKENS


def written(goes: Fraction | int, single: str) -> str:
    """Return the price of a number of goes, written like that of one, to at most three places."""
    one = cost(single)
    assert one
    exact = Fraction(one.value) * goes
    places = next((each for each in (0, 2) if not exact * 10**each % 1), 3)
    value = Decimal(round(exact * 10**places)).scaleb(-places)
    if prices.is_in_hundredths(single) and places < 3 and (value < 1 or not one.currency):
        return re.sub(r"\d+", str(exact * 100), prices.bare(single), count=1)
    unit = one.currency
    if _is_token(unit):
        unit = unit.removesuffix("s") + "s" * (value != 1)
    # Those who write `1 €` write `0,50 €`.
    comma = one.suffixed and "." not in single and prices.parse(single)
    return str(one._replace(value=value, currency=unit, mark="," if comma else one.mark))


def pulses(table: CreditSettings, bundle: Bundle) -> Fraction:
    """Return the coin acceptor's pulses that pay for a bundle that is on sale."""
    return table.pulses * in_goes(table.price, bundle)


def worth(count: int, table: CreditSettings) -> str:
    """Return what this many coin pulses are worth, or "" if none or the price is no amount."""
    return (
        written(Fraction(count, table.pulses), table.price) if count and cost(table.price) else ""
    )


def pulses_at(rate: CreditSettings, price: str) -> int | None:
    """Return the coin pulses for a go at this price, or None if coins cannot make it exactly.

    The price and the pulses in `rate` say what a pulse is worth, if that price is money.
    """
    if not (rate.pin and price and price != rate.price and (known := prices.parse(rate.price))):
        return rate.pulses
    one_go = Bundle(1, price)
    same_unit = comparable(rate.price, one_go) or (prices.parse(price) and not known.currency)
    exact = pulses(rate, one_go) if same_unit else Fraction(0)
    return int(exact) if 0 < exact <= MOST_PULSES and exact.denominator == 1 else None


def pulses_are_a_guess(rate: CreditSettings, price: str) -> bool:
    """Return whether coins are to pay this sum of money, and `rate` does not give their worth."""
    return bool(rate.pin and prices.parse(price) and not prices.parse(rate.price))


def mistake(table: CreditSettings) -> str | None:
    """Return why the bundle in these settings cannot be sold, and what to do about it."""
    start = f'credits.bundle cannot be "{table.bundle}"'
    if not (bundle := parse(table.bundle)) or bundle.goes > MOST_GOES:
        return f'{start}. Give 2 to {MOST_GOES} goes and their price, as in bundle = "3 for £1".'
    if not table.price:
        return 'credits.bundle needs the price of one go. Add a line such as price = "50p".'
    if parse(table.price):
        return f'credits.price cannot be "{table.price}". Give the price of one go, such as "50p".'
    if not comparable(table.price, bundle):
        return f'{start}: credits.price is "{table.price}". Write both in the same currency.'
    if in_goes(table.price, bundle) >= bundle.goes:
        return f"{start}: that is no cheaper than {bundle.goes} goes at {table.price}. Lower it."
    if in_goes(table.price, bundle) <= 1:
        return f"{start}: that is no more than one go at {table.price}. Give the price of them all."
    if table.pin and pulses(table, bundle).denominator != 1:
        return (
            f"{start}: coins cannot make exactly {bundle.price}, as credits.pulses gives "
            f"{table.pulses} for {table.price}. Change its price, or count smaller coins."
        )
    return None


@lru_cache(4)
def on_sale(table: CreditSettings) -> Bundle | None:
    """Return the bundle, unless there is none or it does not suit the present price."""
    return parse(table.bundle) if table.bundle and not mistake(table) else None
