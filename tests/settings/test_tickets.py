"""Mistakes in the settings of the ticket dispenser."""

from pathlib import Path

import pytest

from kiosk.settings.choices import can_choose
from kiosk.settings.errors import SettingsError
from kiosk.settings.load import parse

WIRED = "enable_pin = 25\nnotch_pin = 15\n"


@pytest.mark.parametrize(
    ("text", "told"),
    [
        ("enable_pin = 25", "Set notch_pin under [tickets]"),
        ("notch_pin = 15", "Set enable_pin under [tickets]"),
        ("enable_pin = 4\nnotch_pin = 15", "tickets would pour out"),
        ("enable_pin = 37\nnotch_pin = 15", "If you meant header pin 37, write 26"),
        (f"{WIRED}[prizes]\npin = 25", "prizes.pin and tickets.enable_pin both use pin 25"),
        (f"{WIRED}per_prize = [1, 2]\n[prizes]\nstock = [3, 2, 1]", "has 2 values"),
        (f"{WIRED}per_prize = 201", "from 0 to 200"),
    ],
)
def test_a_mistake_is_explained(text, told):
    with pytest.raises(SettingsError) as raised:
        parse(f"[tickets]\n{text}", Path("kiosk.toml"))
    assert told in " ".join(str(raised.value).split())


def test_a_stick_can_change_the_numbers_of_tickets_but_not_the_wiring():
    names = "enable_pin", "notch_pin", "notch_active_low", "per_prize", "per_consolation"
    assert [name for name in names if can_choose(f"tickets.{name}")] == list(names[3:])
