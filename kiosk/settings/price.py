"""Prices as people write them, such as `50p` or `1,50 €`."""

import re
import unicodedata
from collections.abc import Iterable
from decimal import Decimal
from typing import NamedTuple

_PRICE = re.compile(
    r"(?P<before>\D*?) ?(?P<whole>\d{1,3}(?:[.,' ]\d{3})+|\d{0,12})"
    r"(?:(?P<mark>[.,])(?:(?P<fraction>\d{1,3})|[-–]))?(?!\d) ?(?P<after>\D*)"
)
_ONE_GO = "go|play|turn|game|partida|jugada|juego|partie|jeu|tour|spiel|runde"
_FOR_ONE = re.compile(
    rf"( each| ea\.?|( (a|per|pro|je|par|por|la|le) | ?/ ?)({_ONE_GO}))?!?$", re.IGNORECASE
)
_EUROS_AND_CENTS = re.compile(r"^(\d+)(?: ?(?:€|euros?) ?(\d\d)|'(\d\d) ?€)$", re.IGNORECASE)
"""Matches `1€50` and `1'50 €`, which have no comma."""

_CENTS = ("c", "ct", "cts", "cent", "cents", "¢", "centimes", "céntimos", "centimos", "centavos")
_PENCE = ("p", "pence")
_RAPPEN = ("rp", "rappen")
_FEWEST_RUPIAH = 500
"""`Rp` after a smaller number than this is Swiss Rappen. Before any number it is rupiah."""
FRANCS = ("Fr.", "CHF")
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
    found = _PRICE.fullmatch(_EUROS_AND_CENTS.sub(r"\1,\2\3 €", bare(price)))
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
    if not before and (currency := _hundredths_of(after, value, cents_of)) is not None:
        if not found["fraction"]:
            return Amount(value.scaleb(-2), currency)
        # People write 0.50p for fifty pence, and 1.50p for a pound and a half.
        plain = len(found["fraction"]) == 2 and value < 10  # 50.00p could be either.
        return Amount(value, currency, mark=found["mark"]) if plain else None
    if before == "£" and after == "p" and found["fraction"]:
        after = ""
    name = _currency(before or after)
    if name is None or (before and after):
        return None
    return Amount(value, name, bool(after), found["mark"] or ".")


def _hundredths_of(unit: str, value: Decimal, cents_of: str = "") -> str | None:
    """Return the currency of which this is the small unit, "" if unknown, or None if it is none."""
    unit = unit.lower().rstrip(".")
    if unit in _RAPPEN and value < _FEWEST_RUPIAH:
        return cents_of if cents_of in FRANCS else "CHF"
    if unit in _CENTS:
        return cents_of or ("$" if unit == "¢" else "")
    return "£" if unit in _PENCE else None


def _currency(unit: str) -> str | None:
    """Return the name of the currency that is written like this, or None if there is none."""
    if not unit or (len(unit) <= 3 and unicodedata.category(unit[-1]) == "Sc"):
        return unit.upper() if re.fullmatch(r"[A-Za-z]*", unit[:-1]) else None
    return _NAMES.get(unit.lower().rstrip("."))


def currency_of_cents(prices: Iterable[str]) -> str:
    """Return "$" or "€" if these prices name just one, any francs if neither, and otherwise ""."""
    named = {amount.currency for amount in map(parse, prices) if amount}
    if signs := named & {"$", "€"}:
        return signs.pop() if len(signs) == 1 else ""
    return next((name for name in FRANCS if name in named), "")


def is_in_hundredths(price: str) -> bool:
    """Return whether a price is written in pence, cents or Rappen."""
    found = re.fullmatch(r"(\d[\d ]*)(\D+)", bare(price))
    return bool(found and _hundredths_of(found[2], Decimal(found[1].replace(" ", ""))) is not None)


def bare(price: str) -> str:
    """Return a price with plain letters and spaces, and without words such as "a go"."""
    text = " ".join(unicodedata.normalize("NFKC", price).replace("’", "'").split())
    return _FOR_ONE.sub("", text, count=1)
