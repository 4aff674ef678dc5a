"""The service pages that ask which country's rules Wi-Fi must follow."""

from collections.abc import Callable
from string import ascii_uppercase
from typing import Self

from kiosk.core import N_, Screen, ScreenContext, ScreenUpdate, _, replace
from kiosk.screens.service.page import ListPage, Row

_COUNTRIES = {
    "en": {
        "GB": "United Kingdom", "US": "United States", "IE": "Ireland", "CA": "Canada",
        "AU": "Australia", "NZ": "New Zealand", "IN": "India", "ZA": "South Africa",
    },
    "es": {
        "ES": "España", "MX": "México", "AR": "Argentina", "CO": "Colombia", "CL": "Chile",
        "PE": "Perú", "US": "Estados Unidos",
    },
    "fr": {"FR": "France", "BE": "Belgique", "CH": "Suisse", "CA": "Canada", "LU": "Luxembourg"},
    "de": {"DE": "Deutschland", "AT": "Österreich", "CH": "Schweiz", "LU": "Luxemburg"},
}  # fmt: skip
"""The countries that are listed for each language, by their ISO 3166 codes."""


class CountryPage(ListPage, frozen=True, kw_only=True):
    """The list of likely countries. Any other is spelled by its code."""

    TITLE = N_("Country")

    then: Callable[[str, ScreenUpdate], Screen]
    """Returns the next page, given the country's code."""

    def opened(self, update: ScreenUpdate) -> Self:
        known = update.settings.wifi.country.upper()
        return self.on_row(known, update) if known else super().opened(update)

    def note(self, ctx: ScreenContext) -> str:
        return _("Where is the cabinet? Each country allows its own Wi-Fi channels.")

    def options(self, ctx: ScreenContext) -> list[Row]:
        names = dict(_COUNTRIES.get(ctx.settings.booth.language, _COUNTRIES["en"]))
        if known := ctx.settings.wifi.country.upper():
            names.setdefault(known, known)
        rows = [Row(code, name, code) for code, name in names.items()]
        return [*rows, Row("other", _("Another country"))]

    def choose(self, option: str, update: ScreenUpdate) -> Screen:
        if option == "other":
            return CountryCode(parent=self, then=self.then)
        return self.then(option, update)


class CountryCode(CountryPage, frozen=True, kw_only=True):
    """The alphabet, from which the two letters of a country's code are chosen."""

    first: str = ""

    def note(self, ctx: ScreenContext) -> str:
        return _("Spell the country’s two-letter code, such as NL for the Netherlands.")

    def options(self, ctx: ScreenContext) -> list[Row]:
        return [Row(it, f"{self.first}{it}".ljust(2, "_")) for it in ascii_uppercase]

    def choose(self, option: str, update: ScreenUpdate) -> Screen:
        if self.first:
            return self.then(self.first + option, update)
        return replace(self, parent=self, first=option).at_place(0)
