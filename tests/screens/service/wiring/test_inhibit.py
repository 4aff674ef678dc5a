"""The inhibit output on a new card, in the set-up, and beside each input device."""

import pytest

from kiosk.storage.folder import NEW_CARD_MARKER
from tests.screens.service.wiring.test_outputs import BLUE, ONE_STATION, RED, ROLL, open_page

INHIBIT = 11
PAID = {"price": "50p", "pin": 4, "inhibit_pin": INHIBIT}
each_device = pytest.mark.parametrize("device", ["gpio", "usb", "keyboard"])


def can_accept(cabinet):
    cabinet.panel.accept_coins(True)
    return INHIBIT in cabinet.shining


@each_device
def test_it_works_beside_every_input_device(plug_in, card, device):
    (card / NEW_CARD_MARKER).unlink()
    cabinet = plug_in(credits=PAID, cabinet={"input": device})
    assert (can_accept(cabinet), cabinet.notices) == (True, [])


@each_device
def test_a_new_card_refuses_coins_and_says_so_until_the_outputs_are_confirmed(plug_in, device):
    cabinet = plug_in(credits=PAID, cabinet={"input": device, "lamps": False})
    cabinet.wait(31)
    assert (can_accept(cabinet), cabinet.board.driven) == (False, set())
    cabinet.press("service")
    cabinet.choose("notices")
    assert "The coin acceptor refuses every coin" in cabinet.message
    cabinet.press("service", "service")
    open_page(cabinet, "confirm", "yes")
    cabinet.wait(0.1)
    assert (can_accept(cabinet), cabinet.notices) == (True, [])


@pytest.mark.parametrize(("answer", "accepts"), [(BLUE, True), (RED, False)])
def test_the_set_up_gives_its_pin_no_pull_and_asks_before_driving_it(plug_in, answer, accepts):
    cabinet = plug_in(credits=PAID, cabinet={"lamps": False})
    cabinet.touch(*ONE_STATION)
    assert (cabinet.screen, cabinet.board.driven) == ("wiring-confirm", set())
    assert "GPIO 11" in cabinet.note
    cabinet.touch(answer, ROLL)
    assert INHIBIT not in cabinet.board.pulled_up
    assert (can_accept(cabinet), bool(cabinet.notices)) == (accepts, not accepts)


def test_it_is_never_driven_on_a_pin_that_read_as_a_button(plug_in):
    cabinet = plug_in()
    cabinet.touch(INHIBIT, *ONE_STATION[1:3], INHIBIT, INHIBIT, INHIBIT, BLUE)
    cabinet.wait(40)
    cabinet.restart(credits=PAID)
    assert (can_accept(cabinet), cabinet.board.driven) == (False, {22, 12, 13})
    assert cabinet.notices == ["A wire is switched off"]


def test_it_refuses_when_a_learned_button_has_taken_the_coin_lines_pin(plug_in):
    cabinet = plug_in()
    cabinet.touch(4, *ONE_STATION[1:3], 4, 4, 4, BLUE)
    cabinet.wait(40)
    cabinet.restart(credits=PAID)
    assert (can_accept(cabinet), INHIBIT in cabinet.board.outputs) == (False, True)


def test_a_normally_closed_acceptor_without_power_does_not_hold_up_confirming(plug_in):
    closed = PAID | {"pin_active_low": False, "inhibit_relay": True}
    cabinet = plug_in(credits=closed, cabinet={"input": "usb"})
    cabinet.board.pin(4).drive_high()
    cabinet.wait(2)
    assert cabinet.set_aside == []
    open_page(cabinet, "confirm", "yes")
    assert INHIBIT in cabinet.board.outputs
