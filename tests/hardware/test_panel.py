"""The panel: merging its back ends, sleeping and waking."""

import signal
import subprocess
import sys
import threading
import time

import pytest
from gpiozero.pins.mock import MockFactory

from hardware.edges import Motion
from hardware.gpio import Gpio
from hardware.keyboard import Keyboard
from hardware.panel import Panel
from tests.hardware.bench import Bench

DOWN, UP, LOST = Motion.DOWN, Motion.UP, Motion.LOST
LONG_WAIT = 30
"""Seconds of a wait that should be cut short."""


def ends_early(panel):
    """Return whether a long wait ends before its timeout."""
    started = time.monotonic()
    panel.wait(LONG_WAIT)
    return time.monotonic() - started < LONG_WAIT


def test_pushes_come_at_once_and_in_order_however_fast():
    bench = Bench().start()
    pushes = [("roll", True), ("p1.red", True), ("roll", False), ("p1.red", False)] * 100
    for push in pushes:
        bench.panel.push(*push)
    bench.run()
    assert [(edge.button, edge.motion is DOWN) for edge in bench.edges] == pushes


def test_a_button_with_two_sources_is_held_while_either_holds_it(bench):
    bench.play(50)
    bench.panel.push("roll", True)
    bench.set(False)
    bench.run(50)
    assert bench.motions() == [DOWN]
    bench.panel.push("roll", False)
    assert bench.motions() == [DOWN, UP]


def test_a_stuck_source_does_not_block_another(bench):
    bench.play(21_000)
    bench.panel.push("roll", True)
    assert bench.motions() == [DOWN, LOST, DOWN]


def test_readings_name_each_buttons_first_source(unstarted):
    bench = unstarted.start(unstarted.gpio(), Keyboard({"roll": "space", "service": "f2"}))
    bench.play(30, 70, 30)
    assert bench.panel.readings() == {
        "roll": (True, 2, 0, "GPIO 17, pin 11"),
        "p1.red": (False, 0, 0, "GPIO 5, pin 29"),
        "p1.blue": (False, 0, 0, "GPIO 6, pin 31"),
        "service": (False, 0, 0, "F2"),
    }


def test_wait_sleeps_through_its_timeout_without_polling():
    clock_reads = []
    panel = Panel([], clock=lambda: clock_reads.append(1) or 0.0)
    assert panel.wait(0.05) == []
    assert len(clock_reads) < 10


def test_wait_wakes_itself_for_the_debouncer():
    factory = MockFactory()
    panel = Panel([Gpio(buttons={"roll": 17}, lamps={}, factory=factory)])
    threading.Timer(0.01, factory.pin(17).drive_low).start()
    assert [edge.motion for edge in panel.wait(LONG_WAIT)] == [DOWN]


def test_wake_ends_a_wait_that_has_not_begun():
    panel = Panel([])
    panel.wake()
    assert ends_early(panel)


def test_wake_works_from_another_thread():
    panel = Panel([])
    threading.Timer(0.01, panel.wake).start()
    assert ends_early(panel)


@pytest.mark.skipif(sys.platform == "win32", reason="needs POSIX timers")
def test_wake_works_from_a_signal_handler():
    panel = Panel([])
    before = signal.signal(signal.SIGALRM, lambda *_: panel.wake())
    try:
        signal.setitimer(signal.ITIMER_REAL, 0.01)
        assert ends_early(panel)
    finally:
        signal.signal(signal.SIGALRM, before)


def test_wait_returns_when_a_button_comes_back(bench):
    bench.play(21_000)
    bench.set(False)
    bench.skip(50)
    assert ends_early(bench.panel)


@pytest.mark.parametrize(
    ("modules", "unwanted"),
    [("edges, board", "pygame"), ("panel, gpio, keyboard, encoder", "gpiozero")],
)
def test_heavy_libraries_are_not_loaded_early(modules, unwanted):
    script = f"import sys; from hardware import {modules}; sys.exit({unwanted!r} in sys.modules)"
    assert subprocess.run([sys.executable, "-c", script], check=False).returncode == 0
