"""Cards that a fob reader or a barcode scanner types, among the keyboard's own keys."""

import pygame
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from pygame.event import Event

from hardware.edges import Motion
from hardware.keyboard import Keyboard
from tests.hardware.bench import Bench

DOWN, UP = Motion.DOWN, Motion.UP
LETTERS = {"roll": "space", "p1.red": "a"}
DIGITS = {"roll": "return", "p1.red": "1", "p1.blue": "2", "p2.red": "tab", "p2.blue": "down"}
NUMBER = "0012345621"


def key(name):
    """Return the scancode and the code of a key, named as in pygame's constants."""
    code = getattr(pygame, f"K_{name}", None) or getattr(pygame, f"K_{name.lower()}")
    return getattr(pygame, f"KSCAN_{name}"), code


class Desk(Bench):
    """A keyboard and a reader, with a loop that pumps SDL's events every 10 ms."""

    def __init__(self, keys, *, guests=True):
        super().__init__()
        self.start(Keyboard(keys))
        self.panel.reader.expected = guests

    def pause(self, ms):
        for _ in range(ms // 10):
            self.skip(10)
            self.panel.reader.time_out(self.clock())
            self.run()

    def send(self, kind, name):
        scancode, code = key(name) if isinstance(name, str) else name
        self.panel.handle(Event(kind, key=code, scancode=scancode))
        self.run()

    def type(self, *names, gap=10):
        for name in names:
            self.send(pygame.KEYDOWN, name)
            self.send(pygame.KEYUP, name)
            self.pause(gap)

    def cards(self):
        self.pause(600)
        return self.panel.reader.take()


@pytest.mark.parametrize("keys", [LETTERS, DIGITS], ids=["letters", "digits"])
@pytest.mark.parametrize("block", ["", "KP_"], ids=["top row", "keypad"])
@pytest.mark.parametrize(
    "ending", ["RETURN", "KP_ENTER", "TAB", "RETURN RETURN", "RETURN DOWN", "RETURN LCTRL J"]
)
def test_a_card_is_read_and_presses_nothing(keys, block, ending):
    desk = Desk(keys)
    desk.type(*(block + digit for digit in NUMBER), *ending.split())
    assert (desk.cards(), desk.edges) == ([NUMBER], [])


def test_a_french_layout_gives_the_same_number_with_or_without_shift():
    desk = Desk({"roll": "space", "p1.red": "é"})
    azerty = [(key(digit)[0], ord("à&é\"'(-è_ç"[int(digit)])) for digit in NUMBER]
    desk.type(*azerty, "RETURN", *(it for each in azerty for it in ("LSHIFT", each)), "RETURN")
    assert (desk.cards(), desk.edges) == ([NUMBER, NUMBER], [])


def test_a_player_can_press_while_a_card_is_being_read():
    desk = Desk(LETTERS)
    desk.type(*"00123", "A", *"45621", "RETURN")
    assert (desk.cards(), desk.motions("p1.red")) == ([NUMBER], [DOWN, UP])


def test_stray_digits_time_out_but_a_slow_reader_does_not():
    desk = Desk(LETTERS)
    desk.type(*"987")
    desk.pause(500)
    desk.type(*NUMBER, "RETURN", gap=200)
    assert desk.cards() == [NUMBER]


def test_a_slow_frame_in_the_middle_of_a_card_does_not_split_it():
    desk = Desk(DIGITS)
    desk.type(*"0012")
    desk.run(900)
    desk.type(*"345621", "RETURN")
    assert (desk.cards(), desk.edges) == ([NUMBER], [])


@pytest.mark.parametrize("typed", ["", "77", "7" * 65], ids=len)
def test_return_is_a_button_at_once_unless_it_ends_a_card(typed):
    desk = Desk(DIGITS)
    desk.type(*typed)
    desk.send(pygame.KEYDOWN, "RETURN")
    assert (desk.motions(), desk.cards()) == ([DOWN], [])


def test_a_digit_that_is_a_button_waits_a_tenth_of_a_second_and_can_be_held():
    desk = Desk(DIGITS)
    desk.send(pygame.KEYDOWN, "1")
    desk.pause(110)
    assert desk.motions("p1.red") == [DOWN]
    desk.send(pygame.KEYUP, "1")
    assert desk.motions("p1.red") == [DOWN, UP]


def test_without_guests_no_key_waits_or_is_lost():
    desk = Desk(DIGITS, guests=False)
    for count, name in enumerate([*"121212", "RETURN"], start=1):
        desk.type(name, gap=0)
        assert len(desk.edges) == 2 * count


def test_without_guests_a_card_still_does_not_press_return():
    desk = Desk({"roll": "return"}, guests=False)
    desk.type(*NUMBER, "RETURN")
    assert (desk.cards(), desk.edges) == ([NUMBER], [])


def test_players_whose_presses_overlap_make_no_card():
    desk = Desk(DIGITS)
    for _ in range(4):
        for kind in (pygame.KEYDOWN, pygame.KEYUP):
            desk.send(kind, "1")
            desk.send(kind, "2")
    desk.type("RETURN")
    assert (desk.cards(), len(desk.edges)) == ([], 18)


def test_half_a_card_is_dropped_when_the_window_loses_focus():
    desk = Desk(DIGITS)
    desk.type(*"0012")
    desk.panel.handle(Event(pygame.WINDOWFOCUSLOST))
    assert (desk.cards(), desk.edges) == ([], [])


@settings(max_examples=40)
@given(st.lists(st.tuples(st.sampled_from("127"), st.sampled_from([0, 30, 120])), max_size=30))
def test_digits_with_no_ending_all_reach_their_buttons_in_order(moves):
    desk, held, expected = Desk(DIGITS), set(), []
    for name, gap in moves:
        held ^= {name}
        desk.send(pygame.KEYDOWN if name in held else pygame.KEYUP, name)
        desk.pause(gap)
        expected.append(({"1": "p1.red", "2": "p1.blue"}.get(name), DOWN if name in held else UP))
    assert desk.cards() == []
    for button in ("p1.red", "p1.blue"):
        assert desk.motions(button) == [motion for each, motion in expected if each == button]
