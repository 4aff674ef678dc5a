"""A new card in a real process, on gpiozero's mock pins."""

import subprocess
import sys

import pytest

from kiosk.settings.fallback import remember
from kiosk.settings.schema import Settings
from kiosk.settings.wiring import with_buttons
from kiosk.storage.folder import NEW_CARD_MARKER
from kiosk.storage.wiring import NEW_CARD, WiringWriter
from tests.support.processes import ROOT, live, needs_signals

pytestmark = needs_signals


def pressing(*numbers):
    """Return a prelude that presses the buttons on these pins, once the loop is running."""
    return f"""
import signal, threading, time

def press():
    while not callable(signal.getsignal(signal.SIGUSR1)):
        time.sleep(0.05)
    from gpiozero import Device
    for number in {numbers}:
        for drive in ("drive_low", "drive_high"):
            time.sleep(0.3)
            getattr(Device.pin_factory.pin(number), drive)()

threading.Thread(target=press, daemon=True).start()
"""


@pytest.mark.slow
def test_the_buttons_are_learned_and_outlast_a_kill(tmp_path):
    (tmp_path / NEW_CARD_MARKER).touch()
    finger = pressing(22, 2, 3, 22, 22, 22)
    arguments = "--input", "gpio", "--data-dir", tmp_path
    with live(*arguments, prelude=finger, GPIOZERO_PIN_FACTORY="mock") as kiosk:
        state = kiosk.until_screen("wiring-confirm")
        assert state["found"] == {"roll": 22, "p1.red": 2, "p1.blue": 3}
        kiosk.until(lambda _state: "pins.roll" in (tmp_path / "wiring.json").read_text())
    with live(*arguments, GPIOZERO_PIN_FACTORY="mock") as kiosk:
        state = kiosk.until_screen("attract")
        assert list(state["lamps"]) == ["roll", "p1.red", "p1.blue"]
        assert "Lamps and prize output are off until you confirm them" in state["notices"]


def test_the_screen_of_mistakes_reads_the_learned_buttons(tmp_path):
    writer = WiringWriter(tmp_path)
    writer.save(with_buttons(Settings(), NEW_CARD, {"roll": 22, "p1.red": 2, "p1.blue": 3}))
    writer.flush(30)
    remember("", tmp_path)
    (config := tmp_path / "kiosk.toml").write_text("volume = loud")
    arguments = "--booth", "--input", "gpio", "--config", config, "--data-dir", tmp_path
    with live(*arguments, prelude=pressing(22), GPIOZERO_PIN_FACTORY="mock") as kiosk:
        assert (
            "The last settings that worked are in use" in kiosk.until_screen("attract")["notices"]
        )


def test_an_ordinary_start_imports_none_of_the_set_up():
    check = (
        "import sys, kiosk.runtime.live;"
        "sys.exit(bool({'kiosk.screens.service.wiring', 'hardware.listener'} & sys.modules.keys()))"
    )
    assert subprocess.run([sys.executable, "-c", check], cwd=ROOT).returncode == 0
