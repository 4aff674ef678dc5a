"""The prize pin, the other outputs and the lamps, when the kiosk hangs or is killed.

A simulated line drops by itself when it is let go, unlike a Pi's, so these read the kernel's trace
of what was driven.
"""

import shlex

from tests.virtual_pi.booth import CURRENT, LAMPS, LINE, PATIENT
from tests.virtual_pi.machine import until

PRIZE_PIN, INHIBIT_PIN, ENABLE_PIN = 25, 11, 9
COINS = f"[credits]\npin = 4\ninhibit_pin = {INHIBIT_PIN}\n"
PRIZES = f"[prizes]\ncash_out = 101\nstock = 5\npin = {PRIZE_PIN}\npulse_seconds = 3\n"
TICKETS = f"[tickets]\nenable_pin = {ENABLE_PIN}\nnotch_pin = 15\nper_prize = 0\n"
ACCEPT_THEN_HANG = f"""
import pathlib, time
from hardware.gpio import Gpio
from hardware.panel import Panel
level = pathlib.Path("{LINE.format(INHIBIT_PIN)}/value").read_text
panel = Panel([Gpio(buttons={{}}, lamps={{}}, coin=4, inhibit={INHIBIT_PIN})])
levels = [level()]
for _ in range(20):
    panel.accept_coins(True)
    panel.wait(0.3)
levels.append(level())
time.sleep(8)
levels.append(level())
panel.close()
print("levels", *map(int, levels))
"""


def test_an_unclaimed_prize_is_handed_over_with_one_timed_pulse(booth):
    booth.leave_a_prize_unclaimed(PATIENT + PRIZES + COINS + TICKETS)
    booth.start_tracing()
    booth.choose("hand-over")
    until(lambda: len(booth.driven().get(PRIZE_PIN, ())) == 2, "the pulse to end")
    (began, on), (ended, off) = booth.driven()[PRIZE_PIN]
    assert (on, off) == (1, 0)
    assert 2.5 < ended - began < 4


def test_every_output_is_put_to_rest_after_a_kill(booth):
    booth.tap("roll")
    until(lambda: len(booth.lit()) == 5, "the menu's lamps")
    booth.run("systemctl kill --kill-whom main --signal STOP kiosk")
    booth.start_tracing()
    booth.run(
        "systemctl stop --no-block kiosk; systemctl kill --kill-whom main --signal KILL kiosk"
    )
    until(lambda: booth.unit("ActiveState") in ("inactive", "failed"), "the service to stop")
    assert "status=0" in booth.unit("ExecStopPost")
    last = {line: writes[-1][1] for line, writes in booth.driven().items()}
    assert last == dict.fromkeys([*LAMPS.values(), PRIZE_PIN, INHIBIT_PIN, ENABLE_PIN], 0)
    booth.restart()


def test_the_inhibit_output_falls_when_the_loop_hangs(booth):
    booth.run("systemctl stop kiosk")
    printed = booth.run(f"{CURRENT}/bin/python -c {shlex.quote(ACCEPT_THEN_HANG)}")
    assert printed.splitlines()[-1] == "levels 0 1 0"
