"""Confirming and finding the lamps, repeating the set-up, and what is never driven."""

import json
import random
from functools import partial
from unittest.mock import patch

import pytest

from hardware.outputs_off import switch_outputs_off
from kiosk.screens.attract.screen import AttractScreen
from kiosk.storage.folder import NEW_CARD_MARKER, WIRING_FILE

ROLL, RED, BLUE, SERVICE = 17, 5, 6, 16
ONE_STATION = ROLL, RED, BLUE, ROLL, SERVICE, ROLL
"""The presses that find one station's buttons on their usual pins, and save them."""


def open_page(cabinet, *items):
    cabinet.press("service")
    cabinet.choose("learn-wiring", *items[:-1])
    while cabinet.item != items[-1]:
        cabinet.tap("p1.blue")
    cabinet.tap("roll")


def set_up(cabinet, *presses):
    """Find the buttons, say yes, and let every lamp pass."""
    cabinet.touch(*presses, BLUE)
    cabinet.wait(40)


def test_each_lamp_is_lit_alone_and_goes_to_the_button_that_is_pressed(plug_in):
    cabinet = plug_in(low={22, 12, 13}, prizes={"pin": 25})
    cabinet.touch(*ONE_STATION, ROLL)
    assert (cabinet.screen, cabinet.board.driven) == ("wiring-confirm", set())
    assert "GPIO 12, 13, 22, 25" in cabinet.note
    cabinet.touch(BLUE)
    for lamp, button in ((22, RED), (12, BLUE), (13, ROLL)):
        assert cabinet.shining == {lamp}
        cabinet.touch(button)
    assert (cabinet.screen, cabinet.shining, cabinet.notices) == ("wiring-done", {13}, [])
    cabinet.restart()
    assert cabinet.in_force.lamp_pins == {"roll": 13, "p1.red": 22, "p1.blue": 12}
    assert (cabinet.screen, cabinet.board.outputs) == ("attract", {12, 13, 22, 25})


def test_saying_yes_does_not_make_the_held_button_look_stuck(plug_in):
    cabinet = plug_in()
    cabinet.touch(*ONE_STATION)
    cabinet.contact(BLUE, closed=True)
    cabinet.wait(0.5)
    assert (cabinet.screen, cabinet.set_aside) == ("wiring-lamps", [])


def test_a_lamp_that_gets_no_answer_stays_where_it_is_set(plug_in):
    cabinet = plug_in()
    cabinet.touch(*ONE_STATION, BLUE, RED)
    cabinet.wait(17)
    assert cabinet.in_force.lamp_pins == {"p1.red": 22, "p1.blue": 13}


def test_saying_no_drives_nothing_and_leaves_no_notice(plug_in):
    cabinet = plug_in()
    cabinet.touch(*ONE_STATION, RED, ROLL)
    assert (cabinet.screen, cabinet.notices, cabinet.board.driven) == ("attract", [], set())


def test_walking_away_from_the_question_keeps_the_buttons_and_the_menu_can_answer(plug_in):
    cabinet = plug_in()
    cabinet.touch(*ONE_STATION)
    cabinet.wait(61)
    cabinet.restart()
    assert (cabinet.screen, cabinet.board.driven) == ("attract", set())
    open_page(cabinet, "confirm", "yes")
    assert cabinet.board.outputs == {22, 12, 13}


def test_with_usb_buttons_there_is_no_offer_and_the_menu_confirms_the_outputs(plug_in):
    cabinet = plug_in(cabinet={"input": "usb"})
    assert (cabinet.screen, cabinet.board.driven) == ("attract", set())
    open_page(cabinet, "confirm", "yes")
    assert cabinet.board.outputs == {22, 12, 13, 23, 24}


def test_the_wiring_test_and_stopping_drive_nothing_on_a_new_card(plug_in, card, monkeypatch):
    monkeypatch.setenv("RUNTIME_DIRECTORY", str(card))
    cabinet = plug_in(prizes={"pin": 25})
    cabinet.wait(31)
    cabinet.touch(SERVICE)
    cabinet.choose("wiring")
    cabinet.wait(5)
    cabinet.panel.pulse(0.5)
    assert switch_outputs_off(cabinet.board) == []
    assert cabinet.board.driven == set()


def test_a_lamp_on_a_pin_that_read_as_a_button_is_off_until_it_is_forgotten(plug_in):
    cabinet = plug_in(low={12})
    cabinet.wait(0.5)
    cabinet.contact(12, closed=False)  # It was held as the kiosk started.
    set_up(cabinet, *ONE_STATION)
    assert (cabinet.board.driven, cabinet.notices) == ({22, 13}, ["A wire is switched off"])
    cabinet.press("service")
    cabinet.choose("notices")
    assert "lamp_pins.p1.red is off: GPIO 12, pin 32 has read as a button" in cabinet.message
    cabinet.press("service", "service")
    open_page(cabinet, "forget", "yes")
    assert (cabinet.screen, cabinet.board.outputs) == ("wiring-buttons", set())
    set_up(cabinet, *ONE_STATION)
    assert (cabinet.board.outputs, cabinet.notices) == ({22, 12, 13}, [])


def test_a_lamp_pin_that_is_slow_to_rise_is_no_button(plug_in):
    cabinet = plug_in(low={12})
    cabinet.wait(0.001)
    cabinet.contact(12, closed=False)
    set_up(cabinet, *ONE_STATION)
    assert cabinet.board.outputs == {22, 12, 13}


def test_a_button_pressed_only_in_play_is_never_an_output_either(plug_in):
    cabinet = plug_in()
    cabinet.wait(31)
    cabinet.touch(26)
    open_page(cabinet, "confirm", "yes")
    cabinet.restart(cabinet={"stations": 1}, prizes={"pin": 26})
    assert cabinet.board.driven == {22, 12, 13}


def test_the_menu_repeats_it_on_a_kiosk_with_no_marker(plug_in, card):
    (card / NEW_CARD_MARKER).unlink()
    cabinet = plug_in()
    open_page(cabinet, "buttons")
    assert (cabinet.screen, cabinet.board.outputs) == ("wiring-buttons", set())
    cabinet.touch(22, 2, 3, 22, SERVICE, 22)
    assert (cabinet.screen, cabinet.board.outputs) == ("wiring-confirm", set())
    cabinet.touch(3, 2, 3, 22)
    assert (cabinet.screen, cabinet.board.outputs) == ("service", {12, 13})
    cabinet.choose("wiring")
    assert cabinet.readings["roll"]["source"] == "GPIO 22, pin 15"
    assert "dead?" not in cabinet.note


def test_a_repeat_that_is_left_half_way_restores_all_but_the_pins_it_heard(plug_in):
    cabinet = plug_in()
    set_up(cabinet, *ONE_STATION)
    open_page(cabinet, "buttons")
    cabinet.touch(13)
    cabinet.wait(61)
    assert (cabinet.in_force.pins.roll, cabinet.board.outputs) == (ROLL, {22, 12})


def test_it_is_not_offered_behind_a_paused_game(plug_in):
    cabinet = plug_in()
    cabinet.start("over-under")
    cabinet.press("service")
    assert "learn-wiring" not in cabinet.rows


@pytest.mark.parametrize("damage", [b"", b"{}", b"\xff\x00", b'{"offer": 3}'])
def test_a_damaged_file_counts_as_a_new_card(plug_in, card, damage):
    (card / NEW_CARD_MARKER).unlink()
    (card / WIRING_FILE).write_bytes(damage)
    cabinet = plug_in()
    assert (cabinet.screen, cabinet.board.driven) == ("wiring-offer", set())


def test_a_failed_write_is_reported(plug_in):
    cabinet = plug_in()
    with patch("kiosk.storage.atomic.write_files", side_effect=OSError("full")):
        cabinet.touch(ROLL)
        cabinet.header.close()
    assert "The wiring could not be saved" in cabinet.notices


def fumble(cabinet, rng, soldered):
    """Do one random thing, and return the pins whose buttons it pressed while they were read."""
    inputs = [it for it in soldered if cabinet.board.pin(it).when_changed]
    chance = rng.random()
    if chance < 0.04:
        cabinet.now += rng.choice([9, 31, 61])
        cabinet.wait(0.1)
    elif chance < 0.08:
        spare = rng.sample(sorted({*soldered, 22, 25} - {17, 5, 6, 26, 27, 16, 12, 13, 23, 24}), 2)
        cabinet.restart(lamp_pins={"roll": spare[0]}, prizes={"pin": spare[1]})
    elif inputs:
        found = cabinet.app.state().get("found", {})
        pin = found["roll"] if chance < 0.35 and "roll" in found else rng.choice(inputs)
        if pin in inputs:
            cabinet.touch(pin, seconds=3.2 if chance > 0.98 else 0.06)
            return {pin}
    return set()


@pytest.mark.slow
def test_no_pin_is_an_output_before_a_yes_or_after_it_has_read_as_a_button(plug_in, card):
    confirmed_runs = 0
    cabinet = plug_in()
    for seed in range(25):
        rng = random.Random(seed)
        soldered = [4, *rng.sample(range(5, 28), 8)]
        cabinet.header.close()
        (card / WIRING_FILE).unlink(missing_ok=True)
        cabinet.restart(lamp_pins={}, prizes={})
        pressed, said_yes = set(), False
        for _ in range(60):
            asked, buttons = cabinet.screen == "wiring-confirm", cabinet.in_force.button_pins
            if not cabinet.screen.startswith("wiring-"):  # Keep out of the games and the menu.
                cabinet.app.act(
                    partial(
                        cabinet.app.manager.jump_to,
                        AttractScreen(entered=cabinet.now, since=cabinet.now),
                    )
                )
            now = fumble(cabinet, rng, soldered)
            said_yes |= asked and any(pin in now for it, pin in buttons.items() if "blue" in it)
            pressed |= now
            assert said_yes or not cabinet.board.driven, seed
            assert not cabinet.board.outputs & pressed, seed
            cabinet.header.close()
            if pressed:
                stored = json.loads((card / WIRING_FILE).read_text())
                assert pressed <= set(stored["button_pins"]), seed
        confirmed_runs += bool(cabinet.board.outputs)
    assert confirmed_runs >= 5
