"""Bundles as people type them, and the mistakes that they make."""

from fractions import Fraction
from pathlib import Path

import pytest

from kiosk.settings import bundle
from kiosk.settings.errors import SettingsError
from kiosk.settings.load import parse


def read(price, offer, more=""):
    text = f'[credits]\nprice = "{price}"\nbundle = "{offer}"\n{more}'
    return parse(text, Path("kiosk.toml")).credits


@pytest.mark.parametrize(
    ("price", "typed", "goes", "paid_for"),
    [
        *(
            ("50p", typed, 3, 2)
            for typed in (
                *("3 for £1", "3 for 100p", "3/£1", "3 / £1.00", "3 FOR £1!", "3for£1", "3 = £1"),
                *(
                    "3 goes for £1",
                    "3 go’s for £1.",
                    "Three for a pound",
                    "£1 for 3",
                    "3 for 1 GBP",
                ),
                *("£1 for 3 goes", " 3\N{NO-BREAK SPACE}for  £ 1 ", "3 plays: £1", "£1/3"),
            )
        ),
        *(
            ("0,50 €", typed, 3, 2)
            for typed in (
                *("3 por 1 €", "3 partidas por un euro", "3x1€", "¡3 por 1€!", "3 für 1,00 €"),
                *("3 Spiele für 1,- €", "3 fuer 1 Euro", "3x für 1 €", "3 pour 1 €", "1 € les 3"),
                *("3 parties pour 1€", "3 jeux pour 1 euro", "drei für einen Euro", "3 for €1"),
            )
        ),
        ("50¢", "3 for $1", 3, 2),
        ("50c", "3 für 1 €", 3, 2),
        ("50 Cent", "4 pour 1€50", 4, 3),
        ("$2 each", "3 for $5", 3, Fraction(5, 2)),
        ("40p", "3 for £1", 3, Fraction(5, 2)),
        ("CHF 2", "3 für CHF 5.-", 3, Fraction(5, 2)),
        ("2", "3 for 5", 3, Fraction(5, 2)),
        ("1 ticket", "5 for 2 tickets", 5, 2),
        ("1 ticket", "2 tickets for 5", 5, 2),
        ("a token", "3 for two tokens", 3, 2),
        ("1 Marke", "3 für 2 Marken", 3, 2),
        ("2 jetons", "3 pour 5 jetons", 3, Fraction(5, 2)),
    ],
)
def test_a_bundle_is_read_as_it_is_typed(price, typed, goes, paid_for):
    offer = bundle.on_sale(read(price, typed))
    assert (offer.goes, bundle.in_goes(price, offer)) == (goes, paid_for)
    assert bundle.from_books(offer.booked) == offer


@pytest.mark.parametrize(
    ("price", "typed", "cause"),
    [
        ("50p", "3 for £1.50", "no cheaper than 3 goes at 50p"),
        ("50p", "3 for £2", "no cheaper"),
        ("50p", "3 for 50p", "no more than one go"),
        ("50p", "3 for £0", "no more than one go"),
        ("50p", "3 for $1", "same currency"),
        ("50p", "3 for 2", "same currency"),
        ("50p", "3 for 2 tickets", "same currency"),
        ("1 ticket", "3 for 2 tokens", "same currency"),
        ("", "3 for £1", 'Add a line such as price = "50p"'),
        ("3 for £1", "7 for £2", "Give the price of one go"),
        ("50p or 3 for £1", "", "have their own line"),
        *(
            ("50p", typed, "Give 2 to 50 goes and their price")
            for typed in ("3", "£1", "3 for", "1 for 40p", "99 for £1", "3 for £1, 7 for £2")
        ),
    ],
)
def test_a_mistake_names_its_cause(price, typed, cause):
    with pytest.raises(SettingsError) as raised:
        read(price, typed)
    [mistake] = raised.value.mistakes
    assert cause in mistake


def test_a_bundle_that_the_acceptor_cannot_count_is_a_mistake():
    assert bundle.on_sale(read("40p", "3 for £1", "pin = 4\npulses = 4"))
    with pytest.raises(SettingsError, match="coins cannot make exactly £1"):
        read("40p", "3 for £1", "pin = 4\npulses = 1")


@pytest.mark.parametrize("off", ["", "none", "Off"])
def test_a_bundle_can_be_switched_off(off):
    assert read("", off).bundle == ""


@pytest.mark.parametrize("price", ["50p", "£1/go", "1 ticket", "1/2 ticket", "£1 for 1", "1 box 2"])
def test_a_price_of_one_go_is_not_taken_for_a_bundle(price):
    assert not bundle.parse(price)


@pytest.mark.parametrize(
    ("single", "goes", "text"),
    [
        ("50p", 0, "0p"),
        ("50p", 2, "£1"),
        ("50p each", 3, "£1.50"),
        ("40p", Fraction(1, 2), "20p"),
        ("50c", 3, "150c"),
        ("50¢", 2, "$1"),
        ("0,50 €", 3, "1,50 €"),
        ("1 ticket", 2, "2 tickets"),
        ("2 tickets", Fraction(1, 2), "1 ticket"),
    ],
)
def test_a_sum_is_written_like_the_price(single, goes, text):
    assert bundle.written(goes, single) == text
