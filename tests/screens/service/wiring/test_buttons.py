"""The offer on a new card, and finding the buttons."""

import pytest

from hardware.edges import BUTTONS
from kiosk.storage.folder import NEW_CARD_MARKER, WIRING_FILE
from tests.booth import words

ANYWHERE = 22, 2, 3, 14, 15, 4, 11, 17, 25
"""Roll on a lamp's pin, player 1 on the fixed pull-ups, and player 4's red on Roll's usual pin."""


def test_empty_records_alone_change_nothing(plug_in, card):
    (card / NEW_CARD_MARKER).unlink()
    cabinet = plug_in()
    assert (cabinet.screen, cabinet.board.outputs) == ("attract", {22, 12, 13, 23, 24})
    cabinet.touch(17)
    cabinet.restart()
    assert not (card / WIRING_FILE).exists()


def test_the_offer_times_out_into_the_default_buttons_with_no_output(plug_in):
    cabinet = plug_in(prizes={"pin": 25})
    cabinet.wait(29)
    assert (cabinet.screen, cabinet.headline) == ("wiring-offer", "Press Roll")
    cabinet.wait(2)
    assert cabinet.screen == "attract"
    assert cabinet.notices == ["Lamps and prize output are off until you confirm them"]
    cabinet.touch(17)
    assert (cabinet.screen, cabinet.board.driven) == ("menu", set())
    assert 25 not in cabinet.board.pulled_up


def test_the_offer_comes_back_until_a_game_has_been_played(plug_in):
    cabinet = plug_in()
    cabinet.wait(31)
    cabinet.restart()
    assert cabinet.screen == "wiring-offer"
    cabinet.wait(31)
    cabinet.start("over-under")
    cabinet.wait(200)
    cabinet.restart()
    assert (cabinet.screen, cabinet.board.driven) == ("attract", set())


def test_a_locked_cabinet_is_offered_only_once(plug_in):
    cabinet = plug_in(cabinet={"service_lock": ["roll"] * 4})
    cabinet.wait(31)
    cabinet.restart()
    assert cabinet.screen == "attract"


def test_a_key_declines_the_offer(plug_in):
    cabinet = plug_in()
    cabinet.tap("roll")
    assert cabinet.screen == "attract"


@pytest.mark.parametrize("stations", [1, 2, 3, 4])
@pytest.mark.parametrize("service", [None, 12])
def test_buttons_are_found_wherever_they_are_and_work_at_once(plug_in, stations, service):
    cabinet, pins = plug_in(), ANYWHERE[: 1 + 2 * stations]
    cabinet.touch(*pins, *[22] * (stations < 4), service or 22)
    assert cabinet.screen == "wiring-check"
    cabinet.touch(22, 2, 22)
    expected = dict(zip(BUTTONS, pins, strict=False)) | ({"service": 12} if service else {})
    for _start in range(2):
        assert (cabinet.screen, cabinet.in_force.button_pins) == ("attract", expected)
        assert cabinet.in_force.cabinet.stations == stations
        cabinet.touch(pins[-1])
        assert (cabinet.screen, cabinet.board.driven) == ("menu", set())
        cabinet.restart()


def test_busy_and_stuck_pins_are_passed_over(plug_in):
    cabinet = plug_in(busy={4, 14}, low={12, 13, 22})
    cabinet.wait(25)
    cabinet.touch(27, 5)
    assert cabinet.found == {"roll": 27, "p1.red": 5}
    assert cabinet.header.wiring.button_pins == {27, 5}


def test_buttons_to_3v3_are_found_beside_the_fixed_pull_ups(plug_in):
    cabinet = plug_in(cabinet={"buttons_active_low": False})
    for drive in (cabinet.board.pin(9).drive_high, cabinet.board.pin(9).drive_low):
        drive()
        cabinet.wait(0.1)
    assert cabinet.found == {"roll": 9}


def test_hum_is_no_button_and_bounce_is_one_press(plug_in):
    cabinet = plug_in()
    for number, lengths in ((23, [0.01] * 100), (5, [0.001] * 6 + [0.1] + [0.001] * 6 + [0.1])):
        for step, seconds in enumerate(lengths):
            cabinet.contact(number, closed=step % 2 == 0)
            cabinet.wait(seconds)
    assert (cabinet.found, cabinet.header.wiring.button_pins) == ({"roll": 5}, {5})
    assert cabinet.note.startswith("Got it")


def test_the_same_button_twice_and_two_at_once_are_refused(plug_in):
    cabinet = plug_in()
    cabinet.touch(17, 5, 5)
    assert cabinet.note == "I know that one already: Player 1 red."
    cabinet.contact(6, closed=True)
    cabinet.touch(7)
    cabinet.contact(6, closed=False)
    cabinet.wait(0.1)
    assert (cabinet.asking, cabinet.note) == ("p1.blue", "That was two at once. Press just one.")
    cabinet.touch(6)
    assert cabinet.found == {"roll": 17, "p1.red": 5, "p1.blue": 6}


def test_a_button_that_sticks_holds_nothing_up(plug_in):
    cabinet = plug_in()
    cabinet.contact(8, closed=True)
    cabinet.wait(4)
    assert cabinet.note == "Let go, and give it a short press."
    cabinet.touch(17)
    assert cabinet.found == {"roll": 17}


def test_holding_a_found_button_starts_again(plug_in):
    cabinet = plug_in()
    cabinet.touch(5, 17)
    cabinet.touch(17, seconds=3.5)
    cabinet.touch(17, 5)
    assert cabinet.found == {"roll": 17, "p1.red": 5}


def test_walking_away_keeps_only_which_pins_are_buttons(plug_in):
    cabinet = plug_in()
    cabinet.touch(22, 2, 3)
    cabinet.wait(50)
    assert "Closing in 10 s" in words(cabinet)
    cabinet.wait(11)
    assert (cabinet.screen, cabinet.in_force.pins.roll) == ("attract", 17)
    cabinet.restart()
    assert (cabinet.screen, cabinet.header.wiring.button_pins) == ("wiring-offer", {22, 2, 3})


def test_no_pin_is_left_pulled_up_after_listening(plug_in):
    cabinet = plug_in()
    cabinet.wait(31)
    assert {cabinet.board.pin(number).pull for number in (12, 22, 25)} == {"down"}


def test_payments_count_during_the_set_up_and_are_no_buttons(plug_in):
    cabinet = plug_in(credits={"price": "50p", "pin": 4}, pins={"credit": 2})
    cabinet.touch(4, 2)
    cabinet.wait(1)
    assert (cabinet.screen, cabinet.credits) == ("wiring-offer", 2)


def test_presses_are_dropped_while_there_is_no_display(plug_in):
    cabinet = plug_in()
    for closed in (True, False):
        cabinet.contact(22, closed=closed)
        cabinet.now += 0.1
        cabinet.app.step_frozen(cabinet.panel.wait(0))
    assert (cabinet.found, cabinet.header.wiring.button_pins) == ({}, {22})


def test_with_reduced_motion_only_the_countdown_needs_frames(plug_in):
    cabinet = plug_in(display={"reduced_motion": True})
    cabinet.wait(1.5)
    cabinet.frame()
    assert cabinet.presenter.display.stage.anim.next_frame == pytest.approx(2)
