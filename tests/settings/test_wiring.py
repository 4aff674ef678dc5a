"""How the learned wiring and the settings file combine."""

from msgspec.structs import replace

from kiosk.settings.schema import Settings
from kiosk.settings.wiring import in_use, with_buttons, with_lamps, without_stale
from kiosk.storage.wiring import AS_SET, NEW_CARD, Learned
from tests.booth import settings_with

PINS = {"roll": 4, "p1.red": 7, "p1.blue": 2}
LEARNED = replace(
    with_buttons(Settings(), NEW_CARD, PINS), confirmed=True, button_pins=frozenset(PINS.values())
)


def test_with_nothing_learned_the_settings_are_unchanged():
    file = settings_with(prizes={"pin": 25}, credits={"pin": 4})
    assert in_use(file, AS_SET) == (file, ())


def test_a_learned_pin_holds_until_the_file_changes_that_setting():
    edited = settings_with(pins={"roll": 11})
    assert in_use(edited, LEARNED).settings.button_pins == PINS | {"roll": 11}
    assert in_use(Settings(), without_stale(edited, LEARNED)).settings.pins.roll == 17


def test_a_learned_button_keeps_its_pin_from_every_other_wire():
    file = settings_with(credits={"pin": 4}, pins={"credit": 2}, prizes={"pin": 7})
    settings, unused = in_use(file, LEARNED)
    assert set(unused) == {
        ("credits.pin", 4, "taken"),
        ("pins.credit", 2, "taken"),
        ("prizes.pin", 7, "button"),
    }
    assert (settings.button_pins, settings.credits.pin, settings.prizes.pin) == (PINS, None, None)


def test_a_station_that_the_file_adds_has_no_button_on_a_learned_pin():
    settings, unused = in_use(settings_with(cabinet={"stations": 3}), LEARNED)
    assert unused == (("pins.p3.red", 7, "taken"),)
    assert settings.button_pins["p3.blue"] == 8


def test_the_prize_output_takes_its_pin_from_a_learned_lamp():
    wiring = with_lamps(Settings(), LEARNED, {"roll": 25})
    assert in_use(settings_with(prizes={"pin": 25}), wiring).unused == (
        ("lamp_pins.roll", 25, "taken"),
    )


def test_the_stations_that_the_lock_needs_are_kept():
    file = settings_with(cabinet={"service_lock": ["p2.red"] * 4})
    assert in_use(file, LEARNED).settings.cabinet.stations == 2


def test_outputs_need_confirming_again_only_if_a_button_has_moved():
    assert with_buttons(Settings(), LEARNED, PINS).confirmed
    assert not with_buttons(Settings(), LEARNED, PINS | {"roll": 9}).confirmed


def test_a_stored_value_that_no_setting_allows_is_ignored():
    wiring = replace(AS_SET, learned={"pins.roll": Learned(99, 17), "gone": Learned(1, 1)})
    assert in_use(Settings(), wiring).settings == Settings()
