"""The GPIO back end: lamps, the prize pulse, polarity, and pins that fail."""

import threading
from unittest.mock import patch

import pytest

from hardware.edges import Motion
from hardware.errors import GpioError
from hardware.outputs_off import switch_outputs_off
from tests.hardware.bench import PRIZE, DelayablePin, fake_timers

DOWN, UP, LOST = Motion.DOWN, Motion.UP, Motion.LOST


def driven(bench):
    """Return the pins that are set as outputs."""
    return [pin for pin in bench.factory.pins.values() if pin.function == "output"]


def test_lamps_are_written_only_when_they_change(bench):
    with patch.object(DelayablePin, "_set_state", autospec=True) as write:
        for _ in range(3):
            bench.panel.light({"roll": True, "p1.red": False, "unwired": True})
    write.assert_called_once_with(bench.pin(22), True)


def test_polarity_can_be_reversed(unstarted):
    bench = unstarted.start(
        unstarted.gpio(buttons_active_low=False, lamps_active_high=False, prize_active_high=False)
    )
    bench.panel.light({"roll": True})
    assert [bench.pin(number).state for number in (22, 12, PRIZE)] == [False, True, True]
    assert bench.pin(17).pull == "down"
    bench.pin(17).drive_high()
    bench.run(5)
    assert bench.motions() == [DOWN]


def test_a_pulse_ends_though_the_panel_is_never_called_again(bench):
    with fake_timers() as timers:
        bench.panel.pulse(0.5)
        assert timers.run_out(bench.pin(PRIZE)) == [(True, 0.5), (False, 0.1)]
    assert not bench.pin(PRIZE).state


@pytest.mark.parametrize("on", [True, False])
def test_a_train_has_gaps_as_long_as_its_pulses_and_a_second_waits_its_turn(unstarted, on):
    bench = unstarted.start(unstarted.gpio(prize_active_high=on))
    with fake_timers() as timers:
        bench.panel.pulse(0.25, 2)
        bench.panel.pulse(0.25, 0)
        bench.panel.pulse(0.5)
        levels, lengths = zip(*timers.run_out(bench.pin(PRIZE)), strict=True)
    assert levels == (on, not on) * 3
    assert lengths == (0.25, 0.25, 0.25, 0.1, 0.5, 0.1)
    assert bench.pin(PRIZE).state != on


def test_closing_stops_a_train(bench):
    with fake_timers() as timers:
        bench.panel.pulse(0.25, 50)
        bench.panel.close()
    assert (timers.running, bench.pin(PRIZE).state) == ([], False)


@pytest.mark.parametrize("active_high", [True, False])
def test_the_outputs_of_a_killed_kiosk_are_switched_off(
    unstarted, monkeypatch, tmp_path, active_high
):
    monkeypatch.setenv("RUNTIME_DIRECTORY", str(tmp_path))
    assert switch_outputs_off(unstarted.factory) == []
    assert driven(unstarted) == []
    bench = unstarted.start(unstarted.gpio(prize_active_high=active_high))
    bench.panel.light({"roll": True})
    with fake_timers():
        bench.panel.pulse(60)
    assert switch_outputs_off(bench.factory) == []
    assert [bench.pin(22).state, bench.pin(PRIZE).state] == [False, not active_high]


def test_a_pulse_with_no_prize_pin_drives_nothing(unstarted):
    bench = unstarted.start(unstarted.gpio(prize=None))
    bench.panel.pulse(0.5)
    assert not any(pin.state for pin in driven(bench))


def test_closing_switches_off_and_releases_everything(bench):
    bench.panel.light({"roll": True})
    bench.panel.pulse(60)
    bench.panel.close()
    bench.panel.close()
    bench.run(5000)
    assert [bench.pin(22).state, bench.pin(PRIZE).state] == [False, False]
    assert driven(bench) == []
    assert bench.pin(17).when_changed is None


def test_buttons_and_lamps_start_no_thread(unstarted):
    before = set(threading.enumerate())
    unstarted.start(unstarted.gpio()).panel.light({"roll": True})
    assert set(threading.enumerate()) <= before


def test_pins_opened_beforehand_run_on_the_panels_clock(unstarted):
    gpio = unstarted.gpio()
    gpio.open()
    bench = unstarted.start(gpio)
    bench.play(30, 70)
    assert bench.motions() == [DOWN, UP]


@pytest.mark.parametrize(
    ("wiring", "words"),
    [
        ({"prize": 17}, "GPIO 17 is used twice"),
        ({"prize": 99}, "99 is not a valid pin"),
        ({"buttons": {"roll": 2}, "buttons_active_low": False}, "GPIO2.* pull"),
    ],
)
def test_a_failed_open_says_why_and_never_drives_a_pin(unstarted, wiring, words):
    with patch.object(DelayablePin, "_set_state") as write, pytest.raises(GpioError, match=words):
        unstarted.gpio(**wiring).open()
    write.assert_not_called()
    assert driven(unstarted) == []


def test_pins_that_fail_in_play_are_reopened_with_their_lamps_but_no_old_pulse(bench):
    bench.play(50)
    with patch.object(DelayablePin, "_set_state", side_effect=OSError("gone")):
        bench.panel.light({"roll": True})
    assert "gone" in bench.panel.trouble
    assert bench.motions() == [DOWN, LOST]
    bench.panel.pulse(60)

    bench.run(1001)
    assert bench.panel.trouble is None
    assert [bench.pin(22).state, bench.pin(PRIZE).state] == [True, False]
