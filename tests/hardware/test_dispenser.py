"""The ticket dispenser's motor and notch line, on mock pins."""

import json
import random
from unittest.mock import patch

import pytest

from hardware.dispenser import COAST
from tests.hardware.bench import fake_timers
from tests.support.dispenser import ENABLE, NOTCH, TICKET_MS, Mechanism


@pytest.fixture
def timers():
    with fake_timers() as timers:
        yield timers


@pytest.fixture
def bench(unstarted, timers):
    return unstarted.start(unstarted.gpio(prize=None, dispenser=(ENABLE, NOTCH)))


def turn(bench, mechanism, ms, *, polled=True):
    """Let the mechanism run. Unless `polled`, the main loop is busy throughout."""
    for _ in range(ms // 5):
        bench.skip(5)
        mechanism.run(bench.factory, 5)
        if polled:
            bench.run()


def levels(bench, *durations):
    """Hold the notch line low for the first duration, high for the second, and so on."""
    for index, ms in enumerate(durations):
        (bench.pin(NOTCH).drive_high if index % 2 else bench.pin(NOTCH).drive_low)()
        bench.run(ms)


def running(bench):
    return bool(bench.pin(ENABLE).state)


@pytest.mark.parametrize("polled", [True, False])
def test_the_motor_stops_as_the_last_notch_begins_even_with_the_loop_busy(bench, polled):
    mechanism = Mechanism()
    bench.panel.feed_until(3, 1.0)
    turn(bench, mechanism, 900, polled=polled)
    assert (mechanism.moved, running(bench)) == (3 * TICKET_MS, False)
    bench.run(5)
    assert bench.panel.feed[:2] == (3, None)


def test_the_notch_that_it_stopped_on_is_not_counted_again(bench):
    mechanism = Mechanism()
    for count in 1, 2, 5:
        bench.panel.feed_until(count, 1.0)
        turn(bench, mechanism, 2000)
        assert mechanism.out == bench.panel.feed.fed == count


@pytest.mark.parametrize("seed", range(20))
def test_bounce_and_spikes_never_change_the_count(bench, seed):
    rng = random.Random(seed)

    def bounce():
        return [rng.uniform(0.05, 1.5) for _ in range(2 * rng.randrange(4))]

    bench.panel.feed_until(6, 1.0)
    for fed in range(6):
        levels(bench, rng.uniform(0.01, 1.5), rng.uniform(40, 200))
        assert (bench.panel.feed.fed, running(bench)) == (fed, True)
        levels(bench, *bounce(), rng.uniform(3, 60), 1, *bounce(), 4, rng.uniform(40, 100))
    assert (bench.panel.feed.fed, running(bench)) == (6, False)


@pytest.mark.parametrize(("fault", "out"), [("empty", 2), ("jammed", 0), ("unplugged", 0)])
def test_it_gives_up_when_no_notch_comes(bench, fault, out):
    mechanism = Mechanism(stack=2)
    mechanism.jammed, mechanism.unplugged = fault == "jammed", fault == "unplugged"
    bench.panel.feed_until(5, 1.0)
    turn(bench, mechanism, out * TICKET_MS + 1010)
    assert not running(bench)
    turn(bench, mechanism, 300)
    assert bench.panel.feed[:2] == (out, "empty" if fault == "empty" else "jam")


@pytest.mark.parametrize(("low", "high", "most"), [(10, 10, 1), (0.5, 50, 0), (2000, 1, 1)])
def test_hum_noise_or_a_stuck_line_cannot_keep_the_motor_running(bench, low, high, most):
    bench.panel.feed_until(100, 1.0)
    levels(bench, *[low, high] * 100)
    assert bench.panel.feed.fed <= most
    assert bench.panel.feed.fault and not running(bench)


def test_a_fault_holds_until_the_caller_has_asked_for_no_more(bench):
    bench.panel.feed_until(2, 1.0)
    bench.run(1000)
    bench.run(1000 * COAST)
    bench.panel.feed_until(2, 1.0)
    assert not running(bench)
    bench.panel.feed_until(0, 1.0)
    bench.panel.feed_until(2, 1.0)
    assert (running(bench), bench.panel.feed.fault) == (True, None)


def test_a_timer_stops_the_motor_if_nothing_else_runs(bench, timers):
    bench.panel.feed_until(100, 0.5)
    assert timers.run_out(bench.pin(ENABLE))[0] == (True, pytest.approx(0.5))
    assert not running(bench)


def test_tickets_whose_edges_arrive_late_are_all_counted(bench):
    mechanism = Mechanism()
    bench.panel.feed_until(1, 1.0)
    bench.factory.delayed = True
    turn(bench, mechanism, 3 * TICKET_MS + 50, polled=False)
    bench.factory.deliver()
    assert (bench.panel.feed.fed, mechanism.out, running(bench)) == (3, 3, False)


def test_a_lost_edge_does_not_leave_it_waiting(bench):
    bench.panel.feed_until(1, 1.0)
    bench.pin(NOTCH).drive_low()
    bench.factory.delayed = True
    bench.pin(NOTCH).drive_high()
    bench.run(5)
    bench.run(100)
    assert (bench.panel.feed.fed, running(bench)) == (0, True)


@pytest.mark.parametrize(("ms", "fed"), [(1, 0), (50, 1)])
def test_an_edge_that_was_taken_for_lost_still_counts_when_it_comes(bench, ms, fed):
    bench.panel.feed_until(1, 1.0)
    bench.pin(NOTCH).drive_low()
    bench.factory.delayed = True
    bench.skip(ms)
    bench.pin(NOTCH).drive_high()
    bench.run(5)
    bench.run(100)
    bench.factory.deliver()
    assert (bench.panel.feed.fed, running(bench)) == (fed, not fed)


def test_tickets_that_are_threaded_by_hand_are_not_counted(bench):
    levels(bench, 100, 100, 100, 100)
    assert (bench.panel.feed.fed, running(bench)) == (0, False)


def test_a_notch_may_be_high(unstarted, timers):
    gpio = unstarted.gpio(prize=None, dispenser=(ENABLE, NOTCH), notch_active_low=False)
    bench = unstarted.start(gpio)
    bench.panel.feed_until(1, 1.0)
    levels(bench, 100, 20)
    assert (bench.panel.feed.fed, running(bench)) == (1, False)


def test_a_pin_that_fails_in_the_callback_is_reported_and_does_not_raise_there(bench):
    bench.panel.feed_until(1, 1.0)
    with patch("hardware.outputs.PulseOutput.off", side_effect=OSError("gone")):
        bench.pin(NOTCH).drive_low()
    bench.run()
    assert "gone" in bench.panel.trouble
    assert not running(bench)


def test_closing_stops_the_motor(bench):
    bench.panel.feed_until(5, 1.0)
    written = bench.pin(ENABLE).states
    bench.panel.close()
    assert [each.state for each in written][-2:] == [True, False]


def test_the_motor_is_the_first_output_to_be_switched_off_after_a_kill(
    unstarted, monkeypatch, tmp_path
):
    monkeypatch.setenv("RUNTIME_DIRECTORY", str(tmp_path))
    unstarted.start(unstarted.gpio(prize=9, dispenser=(ENABLE, NOTCH)))
    listed = json.loads((tmp_path / "outputs.json").read_text())
    assert next(iter(listed.items())) == (str(ENABLE), False)
