"""The keyboard back end."""

import pygame
import pytest
from pygame.event import Event

from hardware.edges import Motion
from hardware.keyboard import Keyboard, key_code
from kiosk.settings.schema import Keys, Settings
from tests.hardware.bench import Bench

DOWN, UP, LOST = Motion.DOWN, Motion.UP, Motion.LOST
PRESS = Event(pygame.KEYDOWN, key=pygame.K_SPACE)
RELEASE = Event(pygame.KEYUP, key=pygame.K_SPACE)
FOCUS_LOST = Event(pygame.WINDOWFOCUSLOST)


@pytest.fixture
def bench():
    return Bench().start(Keyboard({"roll": "Space", "p1.red": "A", "service": "enter"}))


def send(bench, *events):
    for event in events:
        bench.panel.handle(event)
    bench.run()


def test_a_key_counts_at_once_and_repeats_do_not(bench):
    send(bench, PRESS, PRESS, PRESS, RELEASE)
    assert bench.edges == [("roll", DOWN, bench.clock()), ("roll", UP, bench.clock())]


def test_caps_lock_and_shift_make_no_difference(bench):
    send(bench, Event(pygame.KEYDOWN, key=pygame.K_a, mod=pygame.KMOD_CAPS, unicode="A"))
    send(bench, Event(pygame.KEYUP, key=pygame.K_a, mod=pygame.KMOD_SHIFT))
    assert bench.motions("p1.red") == [DOWN, UP]


@pytest.mark.parametrize("key", [pygame.K_RETURN, pygame.K_KP_ENTER])
def test_enter_is_either_enter_key(bench, key):
    send(bench, Event(pygame.KEYDOWN, key=key))
    assert bench.motions("service") == [DOWN]


@pytest.mark.parametrize(
    ("letter", "place", "motions"),
    [("ф", "A", [DOWN]), ("α", "A", [DOWN]), ("a", "Q", [DOWN]), ("q", "A", []), ("ы", "S", [])],  # noqa: RUF001
    ids=["Russian", "Greek", "AZERTY's A", "AZERTY's Q", "another Russian key"],
)
def test_a_letter_key_works_on_any_layout(bench, letter, place, motions):
    send(bench, Event(pygame.KEYDOWN, key=ord(letter), scancode=getattr(pygame, f"KSCAN_{place}")))
    assert bench.motions("p1.red") == motions


def test_other_keys_and_events_do_nothing(bench):
    send(bench, Event(pygame.KEYDOWN, key=pygame.K_z), Event(pygame.MOUSEMOTION))
    assert bench.edges == []


@pytest.mark.parametrize("events", [(RELEASE, FOCUS_LOST), (FOCUS_LOST, RELEASE), (FOCUS_LOST,)])
def test_losing_focus_loses_a_held_key_and_does_not_release_it(bench, events):
    send(bench, PRESS)
    send(bench, *events)
    send(bench, PRESS)
    assert bench.motions() == [DOWN, LOST, DOWN]


def test_losing_focus_also_ends_a_click(bench):
    bench.panel.push("roll", True)
    send(bench, FOCUS_LOST)
    assert bench.motions() == [DOWN, LOST]


@pytest.mark.parametrize("name", ["a", "A", "7", ";", "é", "space", "F2", "left shift", "[1]"])
def test_valid_key_names_are_accepted(name):
    assert key_code(name)


@pytest.mark.parametrize("name", ["", " ", "spacebar", "f99", "ab"])
def test_unknown_key_names_are_refused(name):
    assert not key_code(name)
    with pytest.raises(ValueError, match="roll: there is no key"):
        Keyboard({"roll": name})


def test_one_key_cannot_be_two_buttons():
    with pytest.raises(ValueError, match="roll already has"):
        Keyboard({"roll": "a", "p1.red": "A"})


def test_every_tap_of_the_credit_key_counts_and_no_repeat_does():
    bench = Bench().start(Keyboard(Settings().key_names))
    press, release = (Event(kind, key=pygame.K_F3) for kind in (pygame.KEYDOWN, pygame.KEYUP))
    send(bench, *[press, release] * 50, *[press] * 50, release)
    assert bench.motions("credit") == [DOWN, UP] * 51


def test_a_button_that_has_f3_keeps_it():
    bench = Bench().start(Keyboard(Settings(keys=Keys(roll="F3")).key_names))
    send(bench, Event(pygame.KEYDOWN, key=pygame.K_F3))
    assert (bench.motions(), bench.motions("credit")) == ([DOWN], [])


def test_closing_the_window_with_alt_and_f4_sells_no_bundle():
    bench = Bench().start(Keyboard({"bundle": "f4"}))
    for mod in (pygame.KMOD_LALT, pygame.KMOD_NUM):
        send(bench, *(Event(it, key=pygame.K_F4, mod=mod) for it in (pygame.KEYDOWN, pygame.KEYUP)))
        assert bench.panel.readings()["bundle"].presses == (mod == pygame.KMOD_NUM)
