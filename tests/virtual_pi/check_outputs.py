"""The prize pin, the inhibit output and the lamps, when the kiosk hangs or is killed.

A simulated line drops by itself when it is let go, unlike a Pi's, so these read the kernel's trace
of what was driven.
"""

import re
import shlex

from tests.virtual_pi.booth import CURRENT, LAMPS, LINE, PATIENT, TRACING
from tests.virtual_pi.machine import until

PRIZE_PIN, INHIBIT_PIN = 25, 11
COINS = f"[credits]\npin = 4\ninhibit_pin = {INHIBIT_PIN}\n"
PRIZES = f"[prizes]\ncash_out = 101\nstock = 5\npin = {PRIZE_PIN}\npulse_seconds = 3\n"
LEFT_UNCLAIMED = "game over-under\ndice 1 2\ntap roll\nsettle\nwait 3601"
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


def start_tracing(booth):
    booth.run(f"echo 1 >{TRACING}/events/gpio/gpio_value/enable; echo >{TRACING}/trace")


def driven(booth):
    """The time and the level of each write, by GPIO number."""
    writes = {}
    trace = booth.run(f"cat {TRACING}/trace")
    for at, line, level in re.findall(r"([\d.]+): gpio_value: (\d+) set (\d)", trace):
        writes.setdefault(int(line) - 512, []).append((float(at), int(level)))
    return writes


def test_an_unclaimed_prize_is_handed_over_with_one_timed_pulse(booth):
    booth.run("systemctl stop kiosk")
    booth.write_settings(PATIENT + PRIZES + COINS)
    booth.run(
        f"echo '{LEFT_UNCLAIMED}' | kiosk replay --config /boot/firmware/kiosk.toml"
        " --data-dir /var/lib/red-blue-roll -"
    )
    booth.restart()
    until(booth.pins_are_taken, "the buttons", pause=3)
    booth.tap("service")
    booth.wait_for_item("unclaimed")
    start_tracing(booth)
    booth.choose("unclaimed")
    booth.wait_for_item("1")
    booth.choose("1")
    booth.wait_for_item("back")
    booth.choose("hand-over")
    until(lambda: len(driven(booth).get(PRIZE_PIN, ())) == 2, "the pulse to end")
    (began, on), (ended, off) = driven(booth)[PRIZE_PIN]
    assert (on, off) == (1, 0)
    assert 2.5 < ended - began < 4


def test_every_output_is_put_to_rest_after_a_kill(booth):
    booth.tap("roll")
    until(lambda: len(booth.lit()) == 5, "the menu's lamps")
    booth.run("systemctl kill --kill-whom main --signal STOP kiosk")
    start_tracing(booth)
    booth.run(
        "systemctl stop --no-block kiosk; systemctl kill --kill-whom main --signal KILL kiosk"
    )
    until(lambda: booth.unit("ActiveState") in ("inactive", "failed"), "the service to stop")
    assert "status=0" in booth.unit("ExecStopPost")
    last = {line: writes[-1][1] for line, writes in driven(booth).items()}
    assert last == dict.fromkeys([*LAMPS.values(), PRIZE_PIN, INHIBIT_PIN], 0)
    booth.restart()


def test_the_inhibit_output_falls_when_the_loop_hangs(booth):
    booth.run("systemctl stop kiosk")
    printed = booth.run(f"{CURRENT}/bin/python -c {shlex.quote(ACCEPT_THEN_HANG)}")
    assert printed.splitlines()[-1] == "levels 0 1 0"
