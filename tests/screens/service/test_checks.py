"""The service menu's wiring test, sound test and learning of USB buttons."""

from unittest.mock import Mock

import pygame
import pytest
from gpiozero.pins.mock import MockFactory
from pygame.event import Event

from hardware.encoder import Encoder
from hardware.gpio import Gpio
from kiosk.stall import credits
from tests.booth import words


def open_page(booth, page):
    booth.press("service")
    booth.choose(page)


def test_the_wiring_test_shows_each_press_and_lights_its_lamp(booth):
    open_page(booth, "wiring")
    booth.press("p2.red", "p2.red")
    booth.edge("p2.red", down=True)
    booth.wait(0.2)
    assert (booth.readings["p2.red"]["presses"], booth.readings["p2.red"]["down"]) == (3, True)
    assert booth.lit == {"p2.red"}


def test_the_wiring_test_lights_each_lamp_in_turn(booth):
    open_page(booth, "wiring")
    seen = []
    for _ in booth.settings.buttons:
        booth.wait(0.6)
        seen += booth.lit
    assert sorted(seen) == sorted(booth.settings.buttons)


def test_the_wiring_test_gives_both_numbers_and_suggests_a_mix_up(build):
    factory = MockFactory()
    gpio = Gpio(buttons={"roll": 11, "p1.red": 5}, lamps={}, factory=factory)
    booth = build(backends=[gpio], pins={"roll": 11})
    open_page(booth, "wiring")
    assert booth.readings["roll"]["source"] == "GPIO 11, pin 23"
    assert booth.note == "Roll dead? If its wire is on header pin 11, set it to 17."
    booth.press("roll")
    assert "dead" not in booth.note


@pytest.mark.parametrize(
    ("tables", "shown"),
    [
        ({}, set()),
        ({"credits": {"price": "50p"}}, {"credit"}),
        ({"pins": {"credit": 2}}, {"credit"}),
        ({"credits": {"pin": 4}}, {"coin"}),
    ],
)
def test_the_wiring_test_shows_only_the_ways_to_pay_that_there_are(build, tables, shown):
    booth = build(**tables)
    open_page(booth, "wiring")
    assert booth.readings.keys() & {"credit", "coin"} == shown
    assert bool(booth.credits_note) == bool(shown)


@pytest.mark.parametrize("price", ["50p", ""])
def test_the_wiring_test_counts_payments_and_they_pay_for_nothing(build, price):
    booth = build(credits={"price": price, "pin": 4, "pulses": 2}, pins={"credit": 2})
    open_page(booth, "wiring")
    booth.press("credit", *["coin"] * 5)
    assert [booth.readings[each]["presses"] for each in ("credit", "coin")] == [1, 5]
    assert (booth.credits, credits.pulses_waiting(booth.books)) == (0, 0)
    assert not any(credits.tally(booth.books.event))
    assert {"Credit button", "Coin acceptor", booth.credits_note} <= set(words(booth))


def test_the_wiring_test_suggests_a_mix_up_of_the_coin_pin(build):
    gpio = Gpio(buttons={}, lamps={}, coin=7, factory=MockFactory())
    booth = build(backends=[gpio], credits={"pin": 7})
    open_page(booth, "wiring")
    assert booth.note == "Coin acceptor dead? If its wire is on header pin 7, set it to 4."


def test_roll_can_be_tested_too_and_only_holding_it_goes_back(booth):
    open_page(booth, "wiring")
    booth.press("roll")
    assert booth.screen == "wiring"
    booth.hold("roll", seconds=2.1)
    assert booth.screen == "service"


def test_the_sound_test_plays_music_an_effect_and_a_voice(booth):
    open_page(booth, "test-card")
    booth.press("p1.red", "p1.blue")
    assert {"win", "call-eleven"} <= set(booth.heard())
    assert booth.app.manager.screen.music


@pytest.fixture
def usb(build, tmp_path, monkeypatch):
    """Return a booth with three buttons on a USB encoder, waiting to learn the first."""
    monkeypatch.setattr(pygame.joystick, "get_count", lambda: 1)
    monkeypatch.setattr(pygame.joystick, "Joystick", lambda _: Mock(get_instance_id=lambda: 0))
    monkeypatch.setattr("hardware.encoder.usb_port", lambda _: "1-2")
    booth = build(folder=tmp_path, backends=[Encoder({})], cabinet={"input": "usb", "stations": 1})
    open_page(booth, "learn")
    return booth


def click(booth, *numbers):
    """Press and release each of these encoder buttons."""
    for number in numbers:
        for kind in (pygame.JOYBUTTONDOWN, pygame.JOYBUTTONUP):
            booth.panel.handle(Event(kind, instance_id=0, button=number))
            booth.wait(0.1)


def test_usb_buttons_are_learned_by_pressing_each_in_turn(usb):
    assert usb.lit == {"roll"}
    click(usb, 7, 7, 5, 9)
    assert usb.item == "learn"
    click(usb, 9)
    assert usb.item == "health"
    usb.restart(backends=[])
    assert usb.books.controls == {"roll": "1-2:7", "p1.red": "1-2:5", "p1.blue": "1-2:9"}


def test_giving_up_half_way_keeps_the_old_buttons(usb):
    click(usb, 7)
    usb.press("service")
    click(usb, 2)
    assert (usb.item, usb.books.controls) == ("health", {})
