"""The default settings, and what loading them imports."""

import subprocess
import sys

from kiosk.settings.catalogue import SETTINGS
from kiosk.settings.conflicts import conflicts
from kiosk.settings.schema import Cabinet, PrizeSettings, Settings


def test_the_default_cabinet_has_five_buttons_and_a_service_button():
    settings = Settings()
    assert settings.buttons == ("roll", "p1.red", "p1.blue", "p2.red", "p2.blue")
    assert list(settings.button_pins) == [*settings.buttons, "service"]
    assert list(settings.key_names) == [*settings.buttons, "service", "credit", "bundle"]
    assert list(settings.button_pins.values()) == [17, 5, 6, 26, 27, 16]
    assert [settings.lamp_pins[button] for button in settings.buttons] == [22, 12, 13, 23, 24]


def test_four_stations_and_the_suggested_prize_pin_fit_on_the_header():
    settings = Settings(cabinet=Cabinet(stations=4), prizes=PrizeSettings(pin=25))
    assert len(settings.lamp_pins) == 9
    assert len(set(settings.key_names.values())) == 12
    assert list(conflicts(settings)) == []


def test_no_lamp_pin_is_used_when_lamps_are_off():
    assert Settings(cabinet=Cabinet(lamps=False)).lamp_pins == {}


def test_every_default_is_within_its_own_limits():
    assert [key for key, setting in SETTINGS.items() if not setting.accepts(setting.default)] == []


def test_a_good_file_loads_without_slow_imports(tmp_path):
    file = tmp_path / "kiosk.toml"
    file.write_text("[sound]\nvolume = 5\n[keys]\n")
    program = (
        "import sys, pathlib, kiosk.settings.load, kiosk.settings.choices, kiosk.storage.books;"
        "kiosk.settings.load.load(pathlib.Path(sys.argv[1])); print(*sys.modules)"
    )
    modules = subprocess.check_output([sys.executable, "-c", program, file], text=True).split()
    assert not {"pygame", "sqlite3", "difflib"} & set(modules)


def test_the_credit_key_gives_way_to_a_button_that_already_has_it():
    settings = SETTINGS["keys.roll"].set(Settings(), "F3")
    assert "credit" not in settings.key_names
    assert list(conflicts(settings)) == []
