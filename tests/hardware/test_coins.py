"""A coin acceptor's line: every pulse counts once, and nothing else counts at all."""

import random
from unittest.mock import patch

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from hardware.edges import Motion
from tests.hardware.bench import COIN, PINS, DelayablePin, wired_bench

DOWN, UP = Motion.DOWN, Motion.UP


@pytest.fixture
def bench(unstarted):
    return unstarted.start(unstarted.gpio(coin=COIN))


def send(bench, *durations):
    """Make the line active for the first duration, rest it for the second, and so on."""
    bench.play(*durations, button="coin")


def idle(bench, ms):
    for _ in range(ms // 50):
        bench.run(50)


def pulses(bench):
    """Let the line go quiet, and return how many pulses have been reported."""
    idle(bench, 100)
    motions = bench.motions("coin")
    assert motions == [DOWN, UP] * (len(motions) // 2)
    return len(motions) // 2


def roughen(ms, rng):
    """Split a period at one level into durations: up to 4 ms of bounce, and then maybe a spike."""
    bounce = [rng.uniform(0.05, 0.5) for _ in range(2 * rng.randrange(5))]
    left = ms - sum(bounce)
    if rng.random() < 0.7:
        return [*bounce, left]
    before, spike = rng.uniform(0.1, left - 1.1), rng.uniform(0.01, 1)
    return [*bounce, before, spike, left - before - spike]


def coins(rng):
    """Return the rough durations of a few trains, some back to back, and their count of pulses."""
    durations, count = [], 0
    for _ in range(rng.randint(1, 3)):
        length, gap = (rng.choice([20, 100, rng.uniform(20, 100)]) for _ in range(2))
        train = rng.choice([1, 2, 5, 10, 200])
        periods = [length, gap] * train
        periods[-1] = rng.choice([20, 300, 5000])
        durations += [piece for period in periods for piece in roughen(period, rng)]
        count += train
    return durations, count


@pytest.mark.sweep
@pytest.mark.parametrize("late", ["nothing", "the loop", "the edges", "both"])
@settings(max_examples=25)
@given(seed=st.integers(0, 2**32), origin=st.sampled_from([0, 1.8e9, -500]))
def test_every_pulse_counts_once_and_no_train_is_a_fault(late, seed, origin):
    rng = random.Random(seed)
    durations, count = coins(rng)
    with wired_bench() as bench:
        bench.start(bench.gpio(coin=COIN))
        bench.factory.skew, bench.factory.delayed = origin, late in ("the edges", "both")
        catch_up = 0
        for index, ms in enumerate(durations):
            bench.set(index % 2 == 0, "coin")
            bench.skip(ms)
            if bench.clock() >= catch_up:
                catch_up = bench.clock() + rng.uniform(0, 1.5)
                bench.run()
                bench.factory.deliver()
                bench.run()
            elif late in ("nothing", "the edges"):
                bench.run()
            assert not bench.panel.faulty
        bench.factory.deliver()
        assert pulses(bench) == bench.panel.readings()["coin"].presses == count


@given(st.lists(st.tuples(st.floats(0.01, 8), st.floats(8, 600)), max_size=30))
def test_spikes_are_never_a_pulse(spikes):
    with wired_bench() as bench:
        bench.start(bench.gpio(coin=COIN))
        send(bench, *(ms for spike in spikes for ms in spike))
        assert (pulses(bench), bench.panel.faulty) == (0, set())


@pytest.mark.parametrize("half_cycle", [10, 8.33, 0.5])
def test_hum_is_chatter_and_no_pulse(bench, half_cycle):
    send(bench, *[half_cycle] * 400)
    assert pulses(bench) == 0
    assert bench.panel.readings()["coin"].chatter == 400


def test_a_pulse_is_reported_20_ms_after_its_end(bench):
    send(bench, 50, 19)
    assert bench.edges == []
    bench.run(2)
    assert bench.motions("coin") == [DOWN, UP]


def test_a_held_line_is_faulty_and_gives_nothing_until_it_has_rested(bench):
    send(bench, 0)
    idle(bench, 700)
    assert bench.panel.faulty == {"coin"}
    bench.set(False, "coin")
    idle(bench, 600)
    assert (pulses(bench), bench.panel.faulty) == (0, set())
    send(bench, 50, 50)
    assert pulses(bench) == 1


def test_an_acceptor_set_to_normally_closed_gives_nothing(bench):
    send(bench, 3000, *[50, 50] * 9, 50, 3000)
    assert (pulses(bench), bench.panel.faulty) == (0, {"coin"})


@pytest.mark.parametrize(("ms", "faulty"), [(50, set()), (1000, {"coin"})])
def test_a_line_that_is_active_at_the_start_gives_nothing(unstarted, ms, faulty):
    pin = unstarted.pin(COIN)
    pin.pull = "up"
    pin.drive_low()
    bench = unstarted.start(unstarted.gpio(coin=COIN))
    idle(bench, ms)
    assert bench.panel.faulty == faulty
    pin.drive_high()
    assert pulses(bench) == 0


def test_pulses_may_be_high(unstarted):
    bench = unstarted.start(unstarted.gpio(coin=COIN, coin_active_low=False))
    assert bench.pin(COIN).pull == "down"
    send(bench, 0, *[20, 20] * 3)
    assert (pulses(bench), bench.panel.faulty) == (3, set())


@pytest.mark.parametrize("following", [0, 3])
def test_an_edge_that_is_lost_in_the_last_bounce_loses_no_pulse(bench, following):
    send(bench, 50, 0.3, 0.3)
    bench.factory.delayed = True
    bench.set(False, "coin")
    bench.factory.pending.clear()
    bench.factory.delayed = False
    bench.skip(20)
    send(bench, *[50, 20] * following)
    assert pulses(bench) == 1 + following


def test_pulses_that_have_arrived_survive_a_failure_of_the_pins(bench):
    for index in range(6):
        bench.set(index % 2 == 0, "coin")
        bench.skip(30)
    with patch.object(DelayablePin, "_set_state", side_effect=OSError("gone")):
        bench.panel.light({"roll": True})
    assert pulses(bench) == 3
    idle(bench, 1000)
    send(bench, 30, 30)
    assert pulses(bench) == 4


def test_the_panel_is_taking_coins_until_the_line_has_been_quiet(bench):
    assert not bench.panel.taking_coins
    send(bench, 100, 100)
    assert bench.panel.taking_coins
    idle(bench, 500)
    assert not bench.panel.taking_coins


def test_every_quick_tap_of_the_attendants_button_counts(unstarted):
    bench = unstarted.start(unstarted.gpio(buttons={"credit": PINS["credit"]}))
    bench.play(*[1, 1, 25, 1, 1, 35] * 100, button="credit")
    assert bench.motions("credit") == [DOWN, UP] * 100
