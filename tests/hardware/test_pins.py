"""Edges that arrive late, are lost, or are timestamped by another clock."""

import pytest

from hardware.edges import Motion
from hardware.pins import MOCK_HISTORY

DOWN, UP = Motion.DOWN, Motion.UP


def test_edges_that_arrive_late_in_a_bunch_are_judged_by_their_timestamps(bench):
    start = bench.clock()
    bench.factory.delayed = True
    bench.play(1, 9, 30, 30, 30, 10)
    bench.factory.deliver()
    assert bench.motions() == [DOWN, UP, DOWN, UP]
    assert [round((edge.at - start) * 1000) for edge in bench.edges] == [12, 42, 72, 102]


@pytest.mark.parametrize("apart", [100, 700, 4000])
def test_presses_keep_their_order_through_a_freeze_of_several_seconds(bench, apart):
    bench.factory.delayed = True
    order = ["p1.blue", "p1.red", "roll"]
    for button in order:
        bench.play(50, apart, button=button)
    bench.factory.deliver()
    bench.run()
    assert [edge.button for edge in bench.edges if edge.motion is DOWN] == order


def test_noise_is_no_press_when_its_second_edge_is_held_up(bench):
    bench.set(True)
    bench.factory.delayed = True
    bench.play(1, 16)
    bench.factory.deliver()
    bench.run(200)
    assert bench.motions() == []


def test_a_late_edge_never_turns_time_back(bench):
    bench.factory.delayed = True
    bench.play(16)
    bench.panel.push("p1.red", True)
    bench.run()
    bench.factory.deliver()
    bench.run()
    assert [edge.at for edge in bench.edges] == [bench.clock()] * 2


@pytest.mark.parametrize(
    ("heard", "level", "motions"),
    [([100, 0.5, 0.5], False, [DOWN, UP]), ([0.5, 0.5], True, [DOWN]), ([1], False, [])],
    ids=["release", "press", "noise"],
)
def test_a_lost_last_edge_is_recovered_from_the_level(bench, heard, level, motions):
    bench.play(*heard)
    bench.factory.delayed = True
    bench.set(level)
    for _ in range(20):
        bench.run(10)
    assert bench.motions() == motions


@pytest.mark.parametrize("jumps", [[1.8e9], [-500], [1.8e9, 7200, -90_000]])
def test_timestamps_may_have_any_origin_and_may_jump(bench, jumps):
    for jump in jumps:
        bench.factory.skew += jump
        bench.play(1, 50, 30, 50)
    assert bench.motions() == [DOWN, UP] * len(jumps)
    assert bench.clock() - bench.edges[-1].at == pytest.approx(0.048, abs=1e-4)


def test_the_history_of_mock_pins_is_bounded(bench):
    for tap in range(300):
        bench.play(30, 70)
        bench.panel.light({"roll": tap % 2 == 0})
    assert len(bench.pin(17).states) == len(bench.pin(22).states) == MOCK_HISTORY
