"""The inhibit output: an acceptor takes a coin only while its pulses would be counted."""

import random
from unittest.mock import patch

import pytest

from hardware.edges import Motion
from hardware.inhibit import CHECK_EVERY, LONGEST_TRAIN, RETRY, SETTLE, START_UP
from hardware.outputs_off import switch_outputs_off
from tests.hardware.bench import COIN, INHIBIT, DelayablePin, Timers

SECOND = 1000
both_circuits = pytest.mark.parametrize("relay", [False, True], ids=["input", "relay"])
both_polarities = pytest.mark.parametrize("closed", [False, True], ids=["NO", "NC"])


@pytest.fixture(autouse=True)
def timers():
    with patch("hardware.inhibit.Timer", Timers()) as timers:
        yield timers


class Stall:
    """A panel with an acceptor behind an optocoupler, and a kiosk that steps every 10 ms.

    On a relay, the acceptor has power only while the output is high. `twitches` returns the
    lengths in milliseconds of the wrong and right levels that follow each change of its supply.
    """

    def __init__(self, bench, *, relay=False, closed=False, twitches=list, **options):
        wiring = {"coin": COIN, "inhibit": INHIBIT, "inhibit_relay": relay} | options
        self.gpio = bench.gpio(coin_active_low=not closed, **wiring)
        self.bench, self.panel = bench, bench.start(self.gpio).panel
        self.relay, self.closed, self.twitches = relay, closed, twitches
        self.wanted = self.pulsing = self.shorted = self.unplugged = False
        self.faults = set()
        self._powered, self._twitching = not relay, []
        self._drive()

    @property
    def accepting(self):
        pin = self.bench.pin(INHIBIT)
        return pin.function == "output" and bool(pin.state)

    @property
    def pulses(self):
        return self.bench.motions("coin").count(Motion.DOWN)

    def run(self, ms, *, wanted=None):
        self.wanted = self.wanted if wanted is None else wanted
        for _ in range(round(ms / 10)):
            self.panel.accept_coins(self.wanted)
            self._drive()
            self.bench.run(10)
            self.faults |= self.panel.faulty

    def send(self, count):
        for self.pulsing in [True, False] * count:
            self.run(50)

    def _drive(self):
        powered = not self.unplugged and (self.accepting or not self.relay)
        if powered != self._powered:
            lengths = enumerate(self.twitches())
            self._twitching = [index % 2 == 0 for index, ms in lengths for _ in range(ms // 10)]
        self._powered = powered
        conducts = powered and (self.shorted or self.pulsing != self.closed)
        wrong = bool(self._twitching) and self._twitching.pop(0)
        self.bench.set(conducts != wrong, "coin")


@both_circuits
@both_polarities
def test_it_refuses_at_first_follows_the_kiosk_and_refuses_on_closing(unstarted, relay, closed):
    stall = Stall(unstarted, relay=relay, closed=closed)
    pin = unstarted.pin(INHIBIT)
    assert (pin.function, any(each.state for each in pin.states)) == ("output", False)
    for wanted in True, False, True:
        stall.run(3 * SECOND, wanted=wanted)
        assert stall.accepting == wanted
    stall.panel.close()
    assert (pin.states[-1].state, stall.pulses, stall.faults) == (False, 0, set())


def test_an_inhibit_input_follows_at_once_and_a_repeat_writes_nothing(unstarted):
    stall = Stall(unstarted)
    with patch.object(DelayablePin, "_set_state", autospec=True) as write:
        for accept in False, True, True, True, False, False:
            stall.panel.accept_coins(accept)
    assert [call.args[1] for call in write.call_args_list] == [True, False]


def test_a_panel_without_the_output_drives_nothing_more(bench):
    bench.panel.accept_coins(True)
    assert bench.pin(INHIBIT).function == "input"


@both_circuits
@both_polarities
def test_a_coin_that_is_being_paid_out_counts_in_full_after_a_refusal(unstarted, relay, closed):
    stall = Stall(unstarted, relay=relay, closed=closed)
    stall.run(3 * SECOND, wanted=True)
    stall.send(1)
    stall.wanted = False
    stall.send(19)
    assert stall.accepting == relay
    stall.run(SECOND)
    assert (stall.accepting, stall.pulses, stall.faults) == (False, 20, set())


def test_a_line_that_never_goes_quiet_does_not_keep_the_supply_on(unstarted):
    stall = Stall(unstarted, relay=True)
    stall.run(3 * SECOND, wanted=True)
    stall.send(1)
    stall.wanted = False
    stall.send(round(LONGEST_TRAIN * 10) + 1)
    assert not stall.accepting


@pytest.mark.sweep
@both_polarities
@pytest.mark.parametrize("seed", range(10))
def test_switching_the_supply_is_never_a_pulse_or_a_fault(unstarted, closed, seed):
    rng = random.Random(seed)

    def twitches():
        return [rng.choice([10, 20, 50, 150]) for _ in range(rng.randrange(6))]

    stall, paid = Stall(unstarted, relay=True, closed=closed, twitches=twitches), 0
    for _ in range(25):
        stall.run(rng.choice([10, 50, 300, 1100, 2500]), wanted=rng.random() < 0.6)
        if rng.random() < 0.1:
            layout = stall.gpio._layout
            stall.gpio.rewire(layout._replace(prize=None if layout.prize else 25), print)
        elif stall.wanted and rng.random() < 0.4:
            stall.run(2 * SETTLE * SECOND + 50)
            assert stall.accepting
            stall.send(count := rng.choice([1, 5]))
            paid += count
    stall.run(2 * SECOND)
    assert (stall.pulses, stall.faults) == (paid, set())


@pytest.mark.parametrize("off_for", [20, 200, 490, 600, 5000])
def test_a_normally_closed_acceptor_is_safe_on_a_relay_that_was_not_declared(unstarted, off_for):
    stall = Stall(unstarted, relay=True, closed=True, inhibit_relay=False)
    for wanted, ms in (True, 2 * SECOND), (False, off_for), (True, 2 * SECOND):
        stall.run(ms, wanted=wanted)
    stall.send(3)
    assert (stall.pulses, stall.faults) == (3, set())


@pytest.mark.parametrize("wiring", [{"inhibit": None}, {}, {"relay": True}])
def test_a_normally_closed_acceptor_that_is_switched_off_is_no_fault(unstarted, wiring):
    stall = Stall(unstarted, closed=True, **wiring)
    for stall.unplugged in True, False, True, False:
        stall.run(5 * SECOND, wanted=True)
        assert not stall.panel.taking_coins
    stall.send(2)
    assert (stall.pulses, stall.faults) == (2, set())


def test_a_faulty_line_refuses_coins_until_it_has_rested(unstarted):
    stall = Stall(unstarted)
    stall.run(SECOND, wanted=True)
    for stall.shorted in True, False:
        stall.run(SECOND)
        assert (stall.accepting, bool(stall.panel.faulty)) == (not stall.shorted, stall.shorted)
    assert stall.pulses == 0


def test_a_line_that_is_held_from_the_start_never_lets_a_coin_in(unstarted):
    stall = Stall(unstarted)
    stall.shorted = True
    stall.run(10)
    stall.run(2 * SECOND, wanted=True)
    assert not any(each.state for each in unstarted.pin(INHIBIT).states)


def test_a_faulty_acceptor_on_a_relay_is_cut_off_and_tried_again(unstarted):
    stall = Stall(unstarted, relay=True)
    stall.shorted = True
    stall.run((SETTLE + START_UP) * SECOND + 50, wanted=True)
    for seconds, accepting in (RETRY - 1, False), (2, True), (START_UP, False):
        stall.run(seconds * SECOND)
        assert (stall.accepting, stall.panel.faulty) == (accepting, {"coin"})
    stall.shorted = False
    stall.run((RETRY + START_UP) * SECOND)
    assert (stall.accepting, stall.panel.faulty, stall.pulses) == (True, set(), 0)


def test_the_panel_wakes_to_restore_the_supply(unstarted):
    stall = Stall(unstarted, relay=True)
    stall.panel.accept_coins(True)
    assert stall.panel.deadline == unstarted.clock() + SETTLE
    unstarted.run(SETTLE * SECOND)
    assert stall.accepting
    assert stall.panel.deadline > unstarted.clock()


@both_circuits
def test_coins_are_refused_when_the_kiosk_stops_asking(unstarted, timers, relay):
    stall = Stall(unstarted, relay=relay, closed=True)
    stall.run(3 * SECOND, wanted=True)
    assert timers.run_out(unstarted.pin(INHIBIT)) == [(True, CHECK_EVERY)] * 2
    stall._drive()
    unstarted.run(100)
    assert not stall.accepting
    stall.run(3 * SECOND)
    assert (stall.accepting, stall.pulses, stall.faults) == (True, 0, set())


def test_coins_are_accepted_for_as_long_as_the_kiosk_asks(unstarted, timers):
    stall = Stall(unstarted)
    for _ in range(5):
        stall.run(20, wanted=True)
        ((_seconds, check),) = timers.running
        timers.running.clear()
        check()
        assert stall.accepting


def test_without_a_coin_line_it_refuses(unstarted):
    stall = Stall(unstarted, coin=None)
    stall.run(SECOND, wanted=True)
    assert (unstarted.pin(INHIBIT).function, stall.accepting) == ("output", False)


def test_it_refuses_once_no_edge_can_be_delivered(unstarted):
    stall = Stall(unstarted)
    stall.run(SECOND, wanted=True)
    unstarted.factory.alive = False
    stall.run(10)
    assert not stall.accepting


def test_it_refuses_while_the_pins_have_failed(unstarted):
    stall = Stall(unstarted)
    stall.run(SECOND, wanted=True)
    with patch("hardware.coins.CoinLine.advance", side_effect=OSError("gone")):
        stall.run(10)
    stall.run(500)
    assert (bool(stall.panel.trouble), unstarted.pin(INHIBIT).state) == (True, False)
    stall.run(SECOND)
    assert (stall.panel.trouble, stall.accepting) == (None, True)


def test_coins_are_refused_after_a_kill(unstarted, tmp_path, monkeypatch):
    monkeypatch.setenv("RUNTIME_DIRECTORY", str(tmp_path))
    stall = Stall(unstarted)
    stall.run(SECOND, wanted=True)
    assert stall.accepting
    assert switch_outputs_off(unstarted.factory) == []
    assert not stall.accepting
