"""The debouncer, driven through mock pins."""

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from hardware.edges import Motion
from tests.hardware.bench import wired_bench

DOWN, UP = Motion.DOWN, Motion.UP
CHATTER = [0.5, 0.5, 1, 0.5, 2.5, 3, 1, 1]  # 10 ms, with pulses long enough to count.
quick = settings(derandomize=True, max_examples=60, deadline=None)


def test_a_press_counts_once_the_line_has_held_2_ms(bench):
    pressed_at = bench.clock()
    bench.play(1.99)
    assert bench.motions() == []
    bench.run(0.02)
    assert bench.edges == [("roll", DOWN, pytest.approx(pressed_at + 0.002, abs=1e-6))]


def test_a_press_with_10_ms_of_chatter_on_each_edge_is_one_press(bench):
    bench.play(*CHATTER, 80, *CHATTER, 80)
    assert bench.motions() == [DOWN, UP]
    assert bench.panel.readings()["roll"] == (False, 1, 16, "GPIO 17, pin 11")


def test_a_1_ms_noise_pulse_is_no_press(bench):
    bench.play(1, 500)
    assert bench.motions() == []


def test_a_1_ms_gap_is_no_release(bench):
    bench.play(100, 1, 100)
    assert bench.motions() == [DOWN]


def test_ten_30_ms_taps_a_second_are_ten(bench):
    bench.play(*[30, 70] * 10)
    assert bench.motions() == [DOWN, UP] * 10


def test_a_release_during_the_quiet_period_is_reported_after_it(bench):
    bench.play(5, 20)
    assert bench.motions() == [DOWN, UP]


def test_two_buttons_in_the_same_millisecond_are_both_seen_in_order(bench):
    bench.set(True, "p1.blue")
    bench.skip(0.2)
    bench.set(True, "p1.red")
    bench.run(5)
    assert [edge[:2] for edge in bench.edges] == [("p1.blue", DOWN), ("p1.red", DOWN)]


def test_a_button_held_since_start_up_blocks_nothing(unstarted):
    unstarted.pin(17).pull = "up"
    unstarted.set(True)
    bench = unstarted.start(unstarted.gpio())
    bench.play(30, 70, button="p1.red")
    assert bench.motions("p1.red") == [DOWN, UP]
    assert bench.panel.faulty == {"roll"}

    bench.set(False)
    bench.run(50)
    assert bench.motions() == []
    assert bench.panel.faulty == set()
    bench.play(30, 70)
    assert bench.motions() == [DOWN, UP]


bounces = st.lists(st.integers(1, 50), max_size=5).map(
    lambda tenths: [n / 10 / len(tenths) for n in tenths for _ in range(2)]
)
taps = st.tuples(bounces, st.integers(20, 300), bounces, st.integers(20, 300))


@quick
@given(st.lists(taps, max_size=8))
def test_every_tap_is_one_press_however_it_bounces(taps):
    with wired_bench() as bench:
        bench.start(bench.gpio())
        for closing, held, opening, rest in taps:
            bench.play(*closing, held, *opening, rest)
        assert bench.motions() == [DOWN, UP] * len(taps)


@quick
@given(st.lists(st.tuples(st.integers(1, 19), st.integers(1, 400)), max_size=40))
def test_pulses_under_2_ms_are_never_a_press(pulses):
    with wired_bench() as bench:
        bench.start(bench.gpio())
        bench.play(*(tenths / 10 for pulse in pulses for tenths in pulse))
        assert bench.motions() == []


durations = st.lists(st.sampled_from([0.13, 0.71, 1.37, 3.11, 9.07, 41.3, 21_000.7]), max_size=60)


@quick
@given(durations)
def test_whatever_the_line_does_each_press_ends_once_and_the_button_recovers(durations):
    with wired_bench() as bench:
        bench.start(bench.gpio())
        bench.play(*durations)
        bench.set(False)
        bench.run(3000)
        motions = bench.motions()
        assert [motion is DOWN for motion in motions] == [True, False] * (len(motions) // 2)
        assert bench.panel.faulty == set()


@quick
@given(durations)
def test_the_edges_do_not_depend_on_when_the_loop_polls(durations):
    def edges(polling):
        with wired_bench() as bench:
            bench.start(bench.gpio())
            for index, ms in enumerate(durations):
                bench.set(index % 2 == 0)
                (bench.run if polling else bench.skip)(ms)
            bench.run(100)
            return bench.edges

    assert edges(polling=True) == edges(polling=False)
