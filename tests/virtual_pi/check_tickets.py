"""The ticket dispenser through the real lgpio: notches, a jam, a power cut and a hang."""

import shlex

from tests.virtual_pi.booth import CURRENT, LINE, PATIENT
from tests.virtual_pi.machine import until

ENABLE, NOTCH = 25, 15
SETTINGS = f"""
[prizes]
cash_out = 101
stock = 5
[tickets]
enable_pin = {ENABLE}
notch_pin = {NOTCH}
per_prize = 6
jam_seconds = 30
"""
MOTOR = f"{LINE.format(ENABLE)}/value"
ONE_TICKET = f"""
for _ in $(seq 600); do (($(<{MOTOR}))) && break; sleep 0.2; done
(($(<{MOTOR}))) || exit
sleep 0.3; echo pull-down >{LINE.format(NOTCH)}/pull
sleep 0.1; echo pull-up >{LINE.format(NOTCH)}/pull
"""
"""The mechanism's part: wait for the motor, and then show a notch."""
FEED_THEN_HANG = f"""
import ctypes
from hardware.gpio import Gpio
from hardware.panel import Panel
panel = Panel([Gpio(buttons={{}}, lamps={{}}, dispenser=({ENABLE}, {NOTCH}))])
panel.feed_until(100, 3)
ctypes.PyDLL(None).sleep(8)  # This holds the GIL, so no Python thread can stop the motor.
panel.close()
"""


def feed(booth, count):
    for _ in range(count):
        booth.run(ONE_TICKET)


def wait_until_owed(booth, count):
    return until(lambda: (now := booth.state())["tickets_owed"] == count and now, f"{count} owed")


def wait_for_a_jam(booth):
    """Wait for the notice, and return it."""
    [notice] = until(lambda: booth.state()["notices"], "the jam", pause=5)
    assert booth.run(f"cat {MOTOR}") == "0"
    return notice


def open_the_page(booth):
    booth.back_to_attract()
    booth.tap("service")
    booth.wait_for("service")
    booth.choose("tickets")
    booth.wait_for_item("pay")


def test_tickets_owed_outlast_a_jam_and_a_power_cut_and_are_then_paid(booth):
    booth.leave_a_prize_unclaimed(PATIENT + SETTINGS)
    booth.choose("hand-over")
    feed(booth, 2)
    assert wait_for_a_jam(booth) == "Tickets owed: 4"
    open_the_page(booth)
    booth.screenshot("jammed")
    booth.choose("pay")
    feed(booth, 1)
    assert wait_until_owed(booth, 3)["notices"] == []
    assert booth.run(f"cat {MOTOR}") == "1"
    booth.pull_the_plug()
    booth.switch_on()
    assert wait_for_a_jam(booth) == "Tickets owed: 3"  # It carried on, but no notch came.
    open_the_page(booth)
    booth.choose("pay")
    feed(booth, 3)
    assert wait_until_owed(booth, 0)["notices"] == []
    assert booth.run(f"cat {MOTOR}") == "0"
    assert "Tickets paid: 6" in booth.run("kiosk stats")


def test_the_motor_stops_when_python_hangs(booth):
    booth.run("systemctl stop kiosk")
    booth.start_tracing()
    booth.run(f"{CURRENT}/bin/python -c {shlex.quote(FEED_THEN_HANG)}")
    writes = booth.driven()[ENABLE]
    began = next(at for at, level in writes if level)
    ended = next(at for at, level in writes if at > began and not level)
    assert 2.5 < ended - began < 5
