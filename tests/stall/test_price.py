"""Reading prices as people write them, and adding up takings."""

from decimal import Decimal

import pytest
from hypothesis import given
from hypothesis import strategies as st

from kiosk.settings.price import parse
from kiosk.stall.takings import PriceList


@pytest.mark.parametrize(
    ("price", "value", "currency"),
    [
        ("50p", "0.5", "£"),
        ("50 P", "0.5", "£"),
        ("£1", "1", "£"),
        ("£1.50p", "1.5", "£"),
        ("0.50p", "0.5", "£"),
        ("1.50p", "1.5", "£"),
        ("0,50 Cent", "0.5", ""),
        ("£1 a go", "1", "£"),
        ("50p each", "0.5", "£"),
        ("$1.50", "1.5", "$"),
        ("$.50", "0.5", "$"),
        ("50¢", "0.5", "$"),
        ("50c", "0.5", ""),
        ("1,50 €", "1.5", "€"),
        ("1,50\N{NO-BREAK SPACE}€", "1.5", "€"),
        ("1€50", "1.5", "€"),
        ("1 euro 50", "1.5", "€"),
        ("1'50 €", "1.5", "€"),
        ("1 €/Spiel", "1", "€"),
        ("1€ la partie", "1", "€"),
        ("50 céntimos", "0.5", ""),
        ("2,- €", "2", "€"),
        ("2 Euro", "2", "€"),
        ("2", "2", ""),
        ("CHF 2", "2", "CHF"),
        ("Fr. 2.–", "2", "Fr."),
        ("10 kr.", "10", "kr"),
        ("R$ 2,50", "2.5", "R$"),
        ("¥1,000", "1000", "¥"),
        ("Rp 5.000", "5000", "Rp"),
        ("Rp. 50", "50", "Rp"),
        ("5.000 Rp", "5000", "Rp"),
        ("500 Rp", "500", "Rp"),
        ("50 Rp.", "0.5", "CHF"),
        ("50Rp", "0.5", "CHF"),
        ("0.50 Rp.", "0.5", "CHF"),
        ("50 Rappen", "0.5", "CHF"),
    ],
)
def test_an_amount(price, value, currency):
    assert parse(price)[:2] == (Decimal(value), currency)


@pytest.mark.parametrize(
    "price",
    ["1 ticket", "1 TIX", "a token", "3 for £1", "£1 for 3", "2.5p", "50.00p", "-£1", "£", "1.2.3"],
)
def test_not_an_amount(price):
    assert parse(price) is None


@pytest.mark.parametrize("price", ["Â£1", "Â¥100", "¬£1"])
def test_a_garbled_sign_is_not_a_currency_of_its_own(price):
    assert parse(price) is None


@pytest.mark.parametrize(
    ("paid", "takings"),
    [
        ({"10p": 3}, ["£0.30"]),
        ({"£1": 2, "50p": 3}, ["£3.50"]),
        ({"£1": 2, "1,50 €": 3, "1 ticket": 9}, ["£2", "4,50 €"]),
        ({"€1": 2, "50c": 1}, ["€2.50"]),
        ({"€1": 2, "$1": 1, "50c": 1}, ["0.50", "$1", "€2"]),
        ({"CHF 2": 4}, ["CHF 8"]),
        ({"CHF 2": 1, "50 Rp.": 3}, ["CHF 3.50"]),
        ({"Fr. 2.–": 1, "50 Rp.": 3}, ["Fr. 3.50"]),
        ({"CHF 2": 1, "50 ct.": 1}, ["CHF 2.50"]),
        ({"€1": 1, "50c": 1, "50 Rp.": 1}, ["CHF 0.50", "€1.50"]),
        ({"Rp 5.000": 1, "50 Rp.": 1}, ["CHF 0.50", "Rp 5000"]),
        ({"50p": -1}, ["−£0.50"]),
    ],
)
def test_takings_are_exact_and_kept_apart_by_currency(paid, takings):
    assert list(map(str, PriceList(paid).takings(paid))) == takings


@given(st.text("0123456789.,' -–£€$¢pckr٣²", max_size=12) | st.text(max_size=12))
def test_any_text_is_an_amount_or_not(price):
    amount = parse(price)
    assert amount is None or amount.value >= 0
