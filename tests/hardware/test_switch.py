"""Stuck and chattering buttons are set aside, but fast tapping is accepted."""

import random

import pytest

from hardware.edges import Motion

DOWN, UP, LOST = Motion.DOWN, Motion.UP, Motion.LOST


def test_a_button_held_20_seconds_is_lost_and_comes_back_when_let_go(bench):
    bench.play(19_900)
    assert bench.panel.faulty == set()
    bench.run(200)
    assert bench.motions() == [DOWN, LOST]
    assert bench.panel.faulty == {"roll"}
    assert bench.panel.readings()["roll"].down

    bench.set(False)
    bench.run(50)
    assert bench.panel.faulty == set()
    bench.play(30, 70)
    assert bench.motions() == [DOWN, LOST, DOWN, UP]


def test_noise_does_not_free_a_stuck_button(bench):
    bench.play(21_000, 1, 1000)
    assert bench.motions() == [DOWN, LOST]
    assert bench.panel.faulty == {"roll"}


def loose_wire():
    """Return the closed and open durations of a contact that flickers at random."""
    rng = random.Random(0)
    return [rng.uniform(1, 25) for _ in range(600)]


@pytest.mark.parametrize(
    "durations",
    [[10, 10] * 60, [8.33, 8.33] * 72, [0.5, 0.5] * 1200, [16, 16] * 70, loose_wire()],
    ids=["50 Hz", "60 Hz", "1 kHz", "31 presses a second", "loose wire"],
)
def test_a_chattering_button_is_set_aside_until_it_stops(bench, durations):
    bench.play(*durations)
    assert bench.panel.faulty == {"roll"}

    bench.edges.clear()
    bench.play(*durations)
    bench.play(30, 70, button="p1.red")
    assert bench.motions() == []
    assert bench.motions("p1.red") == [DOWN, UP]

    bench.run(2100)
    assert bench.panel.faulty == set()
    bench.play(30, 70)
    assert bench.motions() == [DOWN, UP]


def test_a_press_that_turns_to_chatter_is_lost_not_released(bench):
    bench.play(100, *[0.5, 0.5] * 1200)
    assert bench.motions() == [DOWN, LOST]


BOUNCE = [1, 1, 3, 3, 1, 1]


@pytest.mark.parametrize(
    ("tap", "taps"),
    [([30, 70], 3000), ([*BOUNCE, 21, *BOUNCE, 21], 960), ([20, 25], 66)],
    ids=["10 a second for 5 minutes", "16 bouncing for a minute", "22 a second for 3 seconds"],
)
def test_mashing_is_never_set_aside(bench, tap, taps):
    bench.play(*tap * taps)
    assert bench.motions() == [DOWN, UP] * taps


def test_steady_spikes_leave_a_button_working(bench):
    bench.play(*[0.1, 9.9] * 300, 30, 70)
    assert bench.motions() == [DOWN, UP]
