"""The settings of the inhibit output."""

from pathlib import Path
from unittest.mock import patch

import pytest
from msgspec.structs import replace

from kiosk.operator.stick_settings import preview
from kiosk.runtime import live
from kiosk.runtime.header import gpio_for
from kiosk.settings.errors import SettingsError
from kiosk.settings.load import parse
from kiosk.settings.schema import Settings
from kiosk.settings.source import Source
from kiosk.settings.wiring import in_use, with_lamps
from kiosk.storage.wiring import AS_SET, NEW_CARD

WIRED = "[credits]\npin = 4\ninhibit_pin = 11\n"


def load(text):
    return parse(text, Path("kiosk.toml"))


def test_the_suggested_pin_is_free_on_the_largest_cabinet_and_gets_no_hint():
    settings = load(f"{WIRED}[cabinet]\nstations = 4\n[pins]\ncredit = 2\n[prizes]\npin = 25")
    assert (settings.wires["credits.inhibit_pin"], settings.header_pin_hints) == (11, {})


@pytest.mark.parametrize("pin", [2, 3, 7, 8, 14, 15])
def test_a_pin_that_can_be_high_while_the_pi_starts_is_refused(pin):
    with pytest.raises(SettingsError, match=f"line 3.*cannot be {pin}.*while the Pi starts"):
        load(WIRED.replace("11", str(pin)))


@pytest.mark.parametrize(
    ("text", "message"),
    [
        (WIRED.replace("11", "22"), "lamp_pins.roll and credits.inhibit_pin both use pin 22"),
        (WIRED.replace("4", "11"), "credits.pin and credits.inhibit_pin both use pin 11"),
        ("[credits]\ninhibit_pin = 11", "no coin could be counted"),
    ],
)
def test_a_clash_or_a_missing_coin_line_is_named(text, message):
    with pytest.raises(SettingsError, match=message):
        load(text)


def test_it_takes_its_pin_from_a_learned_lamp():
    wiring = with_lamps(Settings(), AS_SET, {"roll": 11})
    assert in_use(load(WIRED), wiring).unused == (("lamp_pins.roll", 11, "taken"),)


def test_beside_a_keyboard_it_is_the_only_output_that_waits_to_be_confirmed():
    file = load(WIRED)
    file = replace(file, cabinet=replace(file.cabinet, input="keyboard"))
    assert in_use(file, NEW_CARD).unused == (("credits.inhibit_pin", 11, "refusing"),)


def test_a_stick_never_loads_it(tmp_path):
    (tmp_path / "kiosk.toml").write_text(f"{WIRED}inhibit_relay = true")
    found = preview(tmp_path, Settings(), {})
    assert found.choices == {}
    assert found.ignored == ("credits.pin", "credits.inhibit_pin", "credits.inhibit_relay")


def test_the_screen_of_mistakes_reads_coins_but_does_not_drive_it():
    with patch.object(live, "run", return_value=[]) as run:
        live.show_mistakes(load(WIRED), None, Source(mistakes=("line 1",)), None)
    assert {4, 11} & set(gpio_for(run.call_args.args[0], pi=True).pins) == {4}
