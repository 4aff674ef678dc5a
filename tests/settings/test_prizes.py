"""The `[prizes]` table: one value or a list, as people type them."""

from pathlib import Path

import pytest

from kiosk.settings.errors import SettingsError
from kiosk.settings.load import parse
from kiosk.settings.prizes import Size, sizes

CLEAN = 'name = ["Sweet", "Toy"]\nstock = [25, 10]\nhours = 2.5'


def read(text):
    return parse(f"[prizes]\n{text}", Path("kiosk.toml")).prizes


def test_lists_become_sizes():
    prizes = read(f"{CLEAN}\ncash_out = 120\npulses = [1, 5]")
    assert sizes(prizes) == (Size("Sweet", 25, 120, 1), Size("Toy", 10, 120, 5))


def test_a_single_value_stays_single():
    prizes = read('name = ["Nuts, salted"]\nstock = [5]\ncash_out = "150"')
    assert (prizes.name, prizes.stock, prizes.cash_out) == ("Nuts, salted", 5, 150)


def test_unnamed_sizes_get_names():
    assert [size.name for size in sizes(read("stock = [2, 1]"))] == ["Small prize", "Large prize"]


@pytest.mark.parametrize(
    "typed",
    [
        "name = Sweet, Toy\nstock = 25, 10\nhours = 2,5",
        "stock = [25,10,]\nname = [Sweet, Toy]\nhours = 2.5",
        'Name = [“Sweet”, “Toy ”]\nstock = ["25", "10"]\nhours = "2.5"\nconsolation = none',
    ],
)
def test_loose_lists_read_like_clean_ones(typed):
    assert read(typed) == read(CLEAN)


@pytest.mark.parametrize(
    ("typed", "message"),
    [
        ('name = ["A", "B", "C"]\nstock = [2, 1]', "name has 3 values, but prizes.stock has 2"),
        ('name = ["A", "B"]\nstock = 40', "name has 2 values, but prizes.stock has 1"),
        ("stock = [2, 1]\ncash_out = 150", "cash_out has 1 value, but prizes.stock has 2"),
        ("stock = [2, 1]\npulses = [1, 2, 3]", "pulses has 3 values"),
        ("stock = [2, 1]\ncash_out = [200, 150]", "must rise"),
        ("stock = [2, 1]\ncash_out = [50, 150]", "more than table.starting_bank"),
        ('stock = [2, 1]\nname = ["A", "A"]', '"A" twice'),
        ('stock = [2, 1]\nname = ["A", "B\\nC"]', "prizes.name cannot be"),
        ('stock = 1\nname = "\U0001f9f8"', "cannot be drawn"),
        ("stock = [0, 0]\nhours = 4", "prizes.stock is 0"),
        ("stock = 1,500", "prizes.stock cannot be"),
        ("stock = []", "prizes.stock cannot be"),
        (f"stock = {[1] * 9}", "a list of up to 8"),
        ("stock = 1\nhours = -1", "prizes.hours cannot be"),
    ],
)
def test_mistakes_are_named(typed, message):
    with pytest.raises(SettingsError, match=message):
        read(typed)
