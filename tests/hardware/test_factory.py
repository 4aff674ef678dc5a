"""Choosing gpiozero's pin factory."""

import sys

import pytest
from gpiozero import Device
from gpiozero.pins.mock import MockFactory

from hardware.errors import GpioError
from hardware.factory import VARIABLE
from hardware.gpio import Gpio


@pytest.fixture
def gpio(monkeypatch):
    monkeypatch.setattr(Device, "pin_factory", None)
    monkeypatch.delenv(VARIABLE, raising=False)
    return Gpio(buttons={"roll": 17}, lamps={"roll": 22})


def test_the_environment_can_name_a_factory_that_others_share(gpio, monkeypatch):
    monkeypatch.setenv(VARIABLE, "mock")
    gpio.open()
    assert Device.pin_factory.pin(22).function == "output"


def test_an_unknown_factory_is_an_error(gpio, monkeypatch):
    monkeypatch.setenv(VARIABLE, "mokc")
    with pytest.raises(GpioError, match=r"'mokc'.*Unset it"):
        gpio.open()


def test_without_lgpio_there_is_an_error_and_never_a_mock(gpio, monkeypatch):
    monkeypatch.setitem(sys.modules, "lgpio", None)
    Device.pin_factory = MockFactory()
    with pytest.raises(GpioError, match=r"lgpio library is not installed.*--input keyboard"):
        gpio.open()


def test_nowhere_for_the_fifo_is_an_error(gpio, monkeypatch, tmp_path):
    monkeypatch.setenv("RUNTIME_DIRECTORY", str(tmp_path / "missing"))
    with pytest.raises(GpioError, match="no folder to work in"):
        gpio.open()
