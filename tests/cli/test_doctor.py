"""The checks of `kiosk doctor`, on a simulated laptop or Pi."""

import ctypes
import sqlite3
from contextlib import closing
from unittest.mock import patch

import pygame
import pytest
from gpiozero import Device
from gpiozero.pins.mock import MockFactory

from hardware.errors import GpioError, HeldThroughLgpio
from hardware.gpio import Gpio
from kiosk.cli import doctor, main
from kiosk.core import replace
from kiosk.host.health import Health
from kiosk.settings.schema import Settings
from kiosk.settings.wiring import with_buttons
from kiosk.stall import tickets
from kiosk.storage import files
from kiosk.storage.changes import NOTHING, Changes
from kiosk.storage.folder import NEW_CARD_MARKER
from kiosk.storage.wiring import NEW_CARD, WiringWriter
from tests.booth import Booth
from tests.support.rows import prize

HEALTHY = Health(celsius=50.0, under_voltage=False, free_bytes=10**9, overlay_root=False)


@pytest.fixture(autouse=True)
def laptop(monkeypatch, tmp_path):
    """Simulate a healthy laptop, so that no check looks at the real machine."""
    monkeypatch.setenv("SDL_VIDEODRIVER", "dummy")
    monkeypatch.setenv("SDL_AUDIODRIVER", "dummy")
    monkeypatch.setenv("GPIOZERO_PIN_FACTORY", "mock")
    monkeypatch.setattr(Device, "pin_factory", MockFactory())
    monkeypatch.setattr(doctor, "on_a_pi", lambda: False)
    monkeypatch.setattr(doctor, "read_health", lambda folder: HEALTHY)
    monkeypatch.setattr(doctor, "BOOTH_SETTINGS", tmp_path / "kiosk.toml")
    monkeypatch.setattr(doctor, "SERVICE_FOLDER", tmp_path / "run")
    monkeypatch.setattr(doctor, "DEVICES", tmp_path / "dev")


@pytest.fixture
def pi(laptop, monkeypatch):
    """Simulate a healthy Pi with a display connected."""
    monkeypatch.setattr(doctor, "on_a_pi", lambda: True)
    monkeypatch.setattr(doctor, "connected_displays", lambda: frozenset({"card1-HDMI-A-1"}))
    monkeypatch.setattr(doctor, "GRAPHICS_LIBRARIES", ())


@pytest.fixture
def run_checks(capsys, tmp_path):
    """Return a function that runs the doctor, and returns its failed checks and its report."""

    def run(config=None, folder=tmp_path / "data"):
        status = doctor.run_checks(config, folder)
        report = capsys.readouterr().out
        failed = [line.split()[1] for line in report.splitlines() if line.startswith("FAIL")]
        assert status == bool(failed)
        return failed, " ".join(report.split())

    return run


def raising(error):
    """Return a function that raises this error."""

    def fail(*arguments):
        raise error

    return fail


def test_a_healthy_laptop_passes_and_no_data_folder_is_created(run_checks, tmp_path):
    failed, report = run_checks()
    assert failed == []
    assert "presses come from the keyboard" in report
    assert not (tmp_path / "data").exists()


def test_a_healthy_pi_passes(pi, run_checks):
    failed, report = run_checks()
    assert failed == []
    assert "Every pin is free" in report
    assert "card1-HDMI-A-1" in report


def test_a_mistake_in_the_booth_s_file_is_named_and_no_pin_is_touched(pi, run_checks, monkeypatch):
    doctor.BOOTH_SETTINGS.write_text("[sound]\nvolum = 50\n")
    monkeypatch.setattr(Gpio, "open", raising(AssertionError("a pin was touched")))
    failed, report = run_checks()
    assert failed == ["Settings"]
    assert "volume" in report


def test_a_file_that_was_asked_for_has_to_exist(run_checks, tmp_path):
    assert run_checks(tmp_path / "absent.toml")[0] == ["Settings"]


@pytest.mark.parametrize(
    ("trouble", "service_running", "failed"),
    [
        (HeldThroughLgpio("GPIO 17 is busy"), False, ["GPIO"]),
        (HeldThroughLgpio("GPIO 17 is busy"), True, []),
        (GpioError("GPIO 8 is busy: spi0 CS0 holds it"), True, ["GPIO"]),
    ],
)
def test_only_the_service_may_hold_the_pins(
    pi, run_checks, monkeypatch, trouble, service_running, failed
):
    monkeypatch.setattr(Gpio, "open", raising(trouble))
    if service_running:
        doctor.SERVICE_FOLDER.mkdir()
    assert run_checks()[0] == failed


def test_an_inaccessible_device_is_named_with_its_group(pi, run_checks, monkeypatch):
    (doctor.DEVICES / "dri").mkdir(parents=True)
    (doctor.DEVICES / "dri/card0").touch()
    monkeypatch.setattr(
        doctor.os, "access", lambda path, mode: path.exists() and path.name != "card0"
    )
    failed, report = run_checks()
    assert failed == ["Permissions"]
    assert "video group" in report


@pytest.mark.parametrize(("displays", "advice"), [(None, "vc4-kms-v3d"), (frozenset(), "cable")])
def test_a_pi_without_a_display(pi, run_checks, monkeypatch, displays, advice):
    monkeypatch.setattr(doctor, "connected_displays", lambda: displays)
    failed, report = run_checks()
    assert failed == ["Display"]
    assert advice in report


def test_a_pi_without_a_graphics_library(pi, run_checks, monkeypatch):
    monkeypatch.setattr(doctor, "GRAPHICS_LIBRARIES", ["libEGL.so.1"])
    monkeypatch.setattr(ctypes, "CDLL", raising(OSError()))
    failed, report = run_checks()
    assert failed == ["Display"]
    assert "libEGL.so.1 is missing" in report


def test_a_laptop_without_a_desktop(run_checks, monkeypatch):
    monkeypatch.setattr(pygame.display, "get_driver", lambda: "offscreen")
    assert run_checks()[0] == ["Display"]


@pytest.mark.parametrize(
    ("trouble", "failed"), [("No such device", ["Sound"]), ("Device or resource busy", [])]
)
def test_the_service_may_hold_the_sound_device(run_checks, monkeypatch, trouble, failed):
    doctor.SERVICE_FOLDER.mkdir()
    monkeypatch.setattr(doctor, "open_mixer", raising(pygame.error(trouble)))
    assert run_checks()[0] == failed


@pytest.mark.parametrize(
    ("readings", "check", "advice"),
    [
        ({"overlay_root": True}, "Storage", "raspi-config"),
        ({"free_bytes": 0}, "Storage", "Delete"),
        ({"under_voltage": True}, "Health", "supply"),
        ({"celsius": 84.0}, "Health", "heatsink"),
    ],
)
def test_each_bad_health_reading_comes_with_advice(
    pi, run_checks, monkeypatch, readings, check, advice
):
    monkeypatch.setattr(doctor, "read_health", lambda folder: HEALTHY._replace(**readings))
    failed, report = run_checks()
    assert failed == [check]
    assert advice in report


def test_a_file_in_the_way_of_the_folder(run_checks, tmp_path):
    (tmp_path / "file").touch()
    assert run_checks(folder=tmp_path / "file" / "data")[0] == ["Storage"]


def test_a_damaged_store_is_reported_and_left_alone(run_checks, tmp_path):
    store = tmp_path / files.STORE
    store.write_bytes(b"not a database" * 100)
    assert run_checks(folder=tmp_path)[0] == ["Storage"]
    assert store.read_bytes() == b"not a database" * 100


def test_a_store_passes_until_a_newer_version_writes_it(run_checks, tmp_path):
    store = tmp_path / files.STORE
    files.write_store(None, store, NOTHING)
    assert run_checks(folder=tmp_path)[0] == []
    with closing(sqlite3.connect(store)) as db:
        db.execute("PRAGMA user_version = 999")
    failed, report = run_checks(folder=tmp_path)
    assert failed == ["Storage"]
    assert "Upgrade" in report


def test_prizes_come_with_their_chances(run_checks):
    doctor.BOOTH_SETTINGS.write_text("[prizes]\ncash_out = 200\nstock = 5\n")
    assert "in 100 games" in run_checks()[1]


def test_pins_show_gpio_and_header_numbers_and_a_likely_mix_up(pi, run_checks):
    doctor.BOOTH_SETTINGS.write_text("[pins]\nroll = 11\n")
    report = run_checks()[1]
    assert "pins.p1.red: GPIO 5, pin 29" in report
    assert "If its wire is on header pin 11, write 17" in report
    assert report.count("If its wire") == 1


WIRED_FOR_PAYMENTS = "[pins]\ncredit = 2\n[credits]\npin = 4\n"


def test_the_pins_for_payments_are_listed_and_a_missing_price_is_noted(pi, run_checks):
    doctor.BOOTH_SETTINGS.write_text(WIRED_FOR_PAYMENTS)
    failed, report = run_checks()
    assert failed == []
    assert "pins.credit: GPIO 2, pin 3" in report
    assert "credits.pin: GPIO 4, pin 7" in report
    assert "has no price" in report


def test_a_laptop_says_that_it_reads_no_pins_for_payments(run_checks):
    doctor.BOOTH_SETTINGS.write_text(WIRED_FOR_PAYMENTS)
    assert "nothing reads credits.pin or pins.credit" in run_checks()[1]


@pytest.mark.parametrize(("number", "words"), [(4, "switch to NO"), (2, "credit button is held")])
def test_an_input_for_payments_that_is_held_is_a_failure(
    pi, run_checks, monkeypatch, number, words
):
    doctor.BOOTH_SETTINGS.write_text(WIRED_FOR_PAYMENTS)
    held = Device.pin_factory.pin(number)
    monkeypatch.setattr(type(held), "_get_state", lambda pin: pin is not held)
    failed, report = run_checks()
    assert failed == ["GPIO"]
    assert words in report


def test_prizes_that_cannot_be_won_are_noted(run_checks, tmp_path):
    doctor.BOOTH_SETTINGS.write_text('[prizes]\nstock = 10\n[booth]\ngames = ["craps"]\n')
    report = run_checks(folder=tmp_path)[1]
    assert "no way to win" in report


def test_a_store_that_is_behind_its_copy_is_a_failure(run_checks, tmp_path):
    files.write_store(None, tmp_path / files.STORE, NOTHING)
    files.write_store(None, tmp_path / "later.db", prize() + Changes(writes=2))
    (tmp_path / "later.db").rename(tmp_path / files.COPY)
    failed, report = run_checks(folder=tmp_path)
    assert (failed, "lacks writes" in report) == (["Storage"], True)


def test_a_new_card_is_not_driven_and_the_learned_pins_are_listed(pi, run_checks, tmp_path):
    learned = with_buttons(Settings(), NEW_CARD, {"roll": 22, "p1.red": 2, "p1.blue": 3})
    writer = WiringWriter(tmp_path)
    writer.save(replace(learned, button_pins=frozenset({22, 2, 3})))
    writer.flush(30)
    with patch("hardware.outputs.Output.__init__") as drive:
        report = run_checks(folder=tmp_path)[1]
    assert not drive.called
    assert "pins.roll: GPIO 22, pin 15 (learned)" in report
    assert "No output is driven until the lamps are confirmed." in report
    assert "lamp_pins.roll is off" in report
    assert "write 25 instead" not in report


INHIBITED = f"{WIRED_FOR_PAYMENTS}inhibit_pin = 11\n"


def test_the_inhibit_output_is_listed_and_lets_no_coin_in(pi, run_checks):
    doctor.BOOTH_SETTINGS.write_text(INHIBITED)
    pin = Device.pin_factory.pin(11)
    failed, report = run_checks()
    assert (failed, any(each.state for each in pin.states)) == ([], False)
    assert "credits.inhibit_pin: GPIO 11, pin 23" in report
    assert "In free play, coins are refused" in report


def test_an_inhibit_output_that_is_not_confirmed_is_a_failure(pi, run_checks, tmp_path):
    doctor.BOOTH_SETTINGS.write_text(INHIBITED)
    (tmp_path / NEW_CARD_MARKER).touch()
    failed, report = run_checks(folder=tmp_path)
    assert (failed, "refuses every coin" in report) == (["GPIO"], True)


def test_a_normally_closed_acceptor_without_power_is_no_failure(pi, run_checks, monkeypatch):
    doctor.BOOTH_SETTINGS.write_text(f"{WIRED_FOR_PAYMENTS}pin_active_low = false\n")
    monkeypatch.setattr(type(Device.pin_factory.pin(4)), "_get_state", lambda pin: True)
    failed, report = run_checks()
    assert (failed, "as it is without power" in report) == ([], True)


@pytest.mark.parametrize(
    ("line", "found"),
    [
        ("--input gpio doctor", "pins.roll: GPIO 17"),
        ("doctor --input gpio", "pins.roll: GPIO 17"),
        ("--input usb doctor", "presses come from a USB encoder"),
        ("--input auto doctor", "presses come from the keyboard"),
        ("--booth --config absent.toml doctor", "No file, so the defaults"),
    ],
)
def test_it_checks_the_kiosk_that_the_same_options_would_start(
    line, found, tmp_path, monkeypatch, capsys
):
    monkeypatch.chdir(tmp_path)
    assert main([*line.split(), "--data-dir", "data"]) == 0
    printed = capsys.readouterr()
    assert (found in printed.out, printed.err) == (True, "")


def test_the_input_option_outranks_the_file_on_a_pi(pi, tmp_path, capsys):
    doctor.BOOTH_SETTINGS.write_text('[cabinet]\ninput = "gpio"\n')
    main(["--input", "keyboard", "--data-dir", str(tmp_path), "doctor"])
    assert "presses come from the keyboard" in capsys.readouterr().out


def test_settings_of_a_game_that_is_not_installed_give_a_note(laptop, run_checks, tmp_path):
    (config := tmp_path / "kiosk.toml").write_text("[pig]\ntarget = 50\n")
    failed, report = run_checks(config)
    assert not failed
    assert "The settings of pig are ignored" in report


def test_the_dispenser_is_described_and_tickets_owed_are_a_failure(pi, run_checks, tmp_path):
    config = tmp_path / "kiosk.toml"
    config.write_text(
        "[tickets]\nenable_pin = 25\nnotch_pin = 15\nper_prize = 4\nper_consolation = 1\n"
        "[prizes]\nstock = 5\ncash_out = 101\n"
    )
    failed, report = run_checks(config)
    assert failed == []
    for told in "notch_pin: GPIO 15, pin 10", "A prize pays 4.", "there is no consolation":
        assert told in report
    with closing(Booth(folder=tmp_path / "data")) as booth:
        booth.app.act(lambda update: tickets.earn(7, update))
    failed, report = run_checks(config)
    assert (failed, "Tickets owed: 7." in report) == (["Tickets"], True)
