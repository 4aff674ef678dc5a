"""Whole games through gpiozero's mock pins."""

from unittest.mock import patch

import pytest
from gpiozero.pins.mock import MockFactory

from hardware.gpio import Gpio
from tests.booth import Booth, settings_with

PRIZE_PIN = 25


class WiredBooth(Booth):
    """A booth whose buttons are pressed, and whose lamps are read, at mock pins."""

    def __init__(self):
        self.now, self.factory = 0.0, MockFactory()
        prizes = {"cash_out": 125, "stock": 1, "pin": PRIZE_PIN}
        wiring = settings_with()
        gpio = Gpio(
            buttons=wiring.button_pins,
            lamps=wiring.lamp_pins,
            prize=PRIZE_PIN,
            factory=self.factory,
        )
        with self._virtual_pin_clock():
            super().__init__(backends=[gpio], prizes=prizes)

    def edge(self, button, *, down):
        pin = self.factory.pin(self.settings.button_pins[button])
        with self._virtual_pin_clock():
            (pin.drive_low if down else pin.drive_high)()

    def _step(self):
        with self._virtual_pin_clock():
            super()._step()

    def _virtual_pin_clock(self):
        return patch("gpiozero.pins.mock.monotonic", lambda: self.now)

    @property
    def lit(self):
        return {
            lamp for lamp, pin in self.settings.lamp_pins.items() if self.factory.pin(pin).state
        }


@pytest.fixture
def booth():
    booth = WiredBooth()
    booth.press("p1.red")
    yield booth
    booth.close()


def test_over_under(booth):
    booth.choose("over-under")
    booth.press("p1.red", "roll")
    booth.bet("over", 25)
    booth.throw(4, 5)
    booth.press("p1.red")
    assert (booth.screen, booth.worth()) == ("summary", 125)
    booth.wait(2)
    assert booth.lit == {"roll", "p1.blue"}

    booth.press("roll")
    with patch("hardware.pins.Timer") as timer:
        booth.tap("roll")
    assert booth.factory.pin(PRIZE_PIN).state
    _seconds, end, arguments = timer.call_args.args
    end(*arguments)
    assert not booth.factory.pin(PRIZE_PIN).state


def test_craps(booth):
    booth.choose("craps")
    booth.press("p1.red", "p2.red", "roll")
    booth.throw(3, 3)
    booth.bet("odds", 25, station=2)
    booth.throw(4, 2)
    booth.press("p1.red", "p2.red")
    assert (booth.screen, booth.worth(1), booth.worth(2)) == ("summary", 110, 140)


def test_split_or_steal(booth):
    booth.choose("split-or-steal")
    booth.press("p1.red", "p2.red", "roll")
    assert booth.lit == {"p1.red", "p1.blue", "p2.red", "p2.blue"}
    for _ in range(5):
        booth.pick("split", "steal")
    assert (booth.screen, booth.headline) == ("summary", "Player 2 wins")
