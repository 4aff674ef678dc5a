"""The GPIO code that runs on a Pi, with only the lgpio module faked."""

import shutil
import sys
from pathlib import Path

import pytest

from hardware.edges import Motion
from hardware.errors import GpioError
from hardware.factory import VARIABLE, _import_lgpio
from hardware.gpio import Gpio
from hardware.layout import Layout
from tests.hardware.bench import Bench


class Pi(Bench):
    """A bench with the fake lgpio module, and a folder in place of `/dev`."""

    def __init__(self, devices):
        super().__init__()
        self.devices = devices
        self.lgpio = sys.modules["lgpio"]

    def add_chip(self, number, label="pinctrl-rp1"):
        (self.devices / f"gpiochip{number}").touch()
        self.lgpio.labels[number] = label


def gpio(**options):
    return Gpio(buttons={"roll": 17}, lamps={"roll": 22}, prize=25, **options)


@pytest.fixture
def pi(tmp_path, monkeypatch):
    for folder in ("lib", "dev", "cwd"):
        (tmp_path / folder).mkdir()
    shutil.copy(Path(__file__).with_name("fake_lgpio.py"), tmp_path / "lib/lgpio.py")
    monkeypatch.syspath_prepend(tmp_path / "lib")
    monkeypatch.chdir(tmp_path / "cwd")
    monkeypatch.delenv(VARIABLE, raising=False)
    monkeypatch.setattr("gpiozero.pins.local.get_pi_revision", lambda: 0xC04170)
    _import_lgpio()
    from hardware import header

    monkeypatch.setattr(header, "DEVICES", tmp_path / "dev")
    pi = Pi(tmp_path / "dev").start()
    monkeypatch.setattr("gpiozero.pins.local.monotonic", pi.clock)
    yield pi
    pi.panel.close()
    for module in ("lgpio", "gpiozero.pins.lgpio", "hardware.header"):
        del sys.modules[module]
    del sys.modules["hardware"].header


def test_lgpio_leaves_nothing_in_the_working_directory(pi, tmp_path):
    assert Path.cwd().samefile(tmp_path / "cwd")
    assert list(Path.cwd().iterdir()) == []


@pytest.mark.parametrize(
    ("number", "label"), [(4, "pinctrl-rp1"), (0, "pinctrl-bcm2711"), (15, "pinctrl-bcm2835")]
)
def test_the_chip_is_found_by_its_label(pi, number, label):
    pi.add_chip(1, "raspberrypi-exp-gpio")
    pi.add_chip(number, label)
    pi.start(gpio())
    assert pi.lgpio.open_chips == [number]


def test_a_press_comes_through_and_closing_releases_the_chip(pi):
    pi.add_chip(0)
    pi.start(gpio())
    assert pi.lgpio.modes[17] == pi.lgpio.SET_PULL_UP
    pi.lgpio.levels[17] = 0
    pi.lgpio.callbacks[17](0, 17, 0, pi.microseconds * 1000)
    pi.run(3)
    assert pi.motions() == [Motion.DOWN]
    pi.panel.close()
    assert (pi.lgpio.open_chips, pi.lgpio.callbacks) == ([], {})


def test_a_late_chip_is_waited_for(pi):
    pi.start(gpio())
    pi.panel.light({"roll": True})
    assert "chip is missing" in pi.panel.trouble
    assert pi.panel.alive
    pi.add_chip(0)
    pi.run(500)
    assert pi.panel.trouble
    pi.run(501)
    assert pi.panel.trouble is None
    assert pi.lgpio.levels[22]


def test_no_permission_names_the_group(pi, monkeypatch):
    pi.add_chip(0)
    pi.lgpio.locked.add(0)
    monkeypatch.setattr("os.access", lambda *_: False)
    with pytest.raises(GpioError, match=r"No permission .*gpiochip0.* gpio group"):
        gpio().open()


@pytest.mark.parametrize(("holder", "words"), [("onewire@4", "onewire@4"), ("lg", "second kiosk")])
def test_a_busy_line_names_its_holder_and_is_waited_for(pi, holder, words):
    pi.add_chip(0)
    pi.lgpio.holders[25] = holder
    pi.start(gpio())
    assert "GPIO 25 is busy" in pi.panel.trouble
    assert words in pi.panel.trouble
    assert (pi.lgpio.writes, pi.lgpio.open_chips) == ([], [])
    pi.lgpio.holders.clear()
    pi.run(1001)
    assert pi.panel.trouble is None


def test_an_active_low_dispenser_is_never_triggered_by_opening_or_closing(pi):
    pi.add_chip(0)
    pi.start(gpio(prize_active_high=False)).panel.close()
    assert {level for line, level in pi.lgpio.writes if line == 25} == {1}


def test_a_dead_callback_thread_is_noticed(pi):
    pi.add_chip(0)
    pi.start(gpio())
    assert pi.panel.alive
    pi.lgpio._notify_thread.is_alive = lambda: False
    assert not pi.panel.alive


@pytest.mark.parametrize("active_high", [True, False])
def test_lgpio_is_given_the_whole_pulse_with_its_end(pi, active_high):
    pi.add_chip(0)
    pi.start(gpio(prize_active_high=active_high)).panel.pulse(0.5)
    assert pi.lgpio.waves == [(25, [(active_high, 500_000), (not active_high, 100_000)])]


def test_lgpio_is_given_a_whole_train_and_closing_drops_it(pi):
    pi.add_chip(0)
    pi.start(gpio(prize_active_high=False)).panel.pulse(0.05, 2)
    assert pi.lgpio.waves == [(25, [(0, 50_000), (1, 50_000), (0, 50_000), (1, 100_000)])]
    pi.panel.close()
    assert pi.lgpio.waves == []
    assert {level for line, level in pi.lgpio.writes if line == 25} == {1}


def test_coin_pulses_are_measured_by_the_kernels_timestamps(pi):
    pi.add_chip(0)
    pi.start(gpio(coin=4))
    for edge in range(10):
        pi.lgpio.callbacks[4](0, 4, edge % 2, edge * 20_000_000)
    pi.run(50)
    assert pi.motions("coin") == [Motion.DOWN, Motion.UP] * 5


def test_listening_passes_over_a_busy_line_and_drives_none(pi):
    pi.add_chip(0)
    pi.lgpio.holders[4] = "onewire@4"
    backend = gpio()
    backend.rewire(Layout({}, {}, None, None, unknown=(2, 4, 22)), lambda: None)
    pi.start(backend)
    assert (backend.trouble, set(pi.lgpio.callbacks), pi.lgpio.writes) == (None, {2, 22}, [])
    backend.close()
    assert not pi.lgpio.callbacks


def test_lgpio_is_told_when_to_stop_the_dispenser_each_time_that_it_starts(pi):
    pi.add_chip(0)
    pi.start(gpio(dispenser=(9, 15)))
    pi.panel.feed_until(2, 0.5)
    assert pi.lgpio.waves == [(9, [(1, 500_000), (0, 100_000)])]
    pi.panel.feed_until(0, 0.5)
    assert (pi.lgpio.waves, pi.lgpio.levels[9]) == ([], 0)
