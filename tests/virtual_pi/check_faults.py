"""Crashes, hangs, power cuts and settings mistakes."""

import re
import time

from tests.virtual_pi.booth import CURRENT, TRACING
from tests.virtual_pi.machine import until

CABLE = "/sys/class/drm/card*-Virtual-1/status"
HOG = "import lgpio, signal; lgpio.gpio_claim_input(lgpio.gpiochip_open(0), 17); signal.pause()"


def position(state):
    return {key: state[key] for key in ("screen", "game", "dice", "point", "shooter", "seats")}


def test_a_game_comes_back_after_a_power_cut(booth):
    booth.start("craps", players=2)
    while not (before := booth.throw())["point"]:
        booth.tap("roll")
        booth.wait_for("play")
    booth.look("before-the-cut")
    time.sleep(15)  # The journal is synced every ten seconds.
    booth.pull_the_plug()
    booth.switch_on()
    assert '"game": "craps"' in booth.run("journalctl --boot -1 --unit kiosk")
    until(lambda: position(booth.state()) == position(before), "the game as it was")
    booth.look("after-the-cut")
    booth.throw()


def test_the_watchdog_replaces_a_frozen_kiosk(booth):
    booth.start("craps")
    before, frozen = booth.throw(), booth.unit("MainPID")
    booth.run(f"kill -STOP {frozen}")
    until(lambda: booth.unit("MainPID") not in (frozen, "0"), "a new process", pause=5)
    booth.wait_until_running()
    assert "Watchdog timeout" in booth.journal()
    until(lambda: position(booth.state()) == position(before), "the game as it was")
    booth.look("after-the-freeze")


def test_the_picture_returns_when_the_cable_does(booth):
    process = booth.unit("MainPID")
    booth.run(f"echo off | tee {CABLE}")
    until(lambda: not booth.has_picture("no-display"), "the picture to go")
    booth.run(f"echo detect | tee {CABLE}")
    booth.look("display-back")
    assert booth.unit("MainPID") == process


def test_a_busy_pin_and_a_missing_sound_card_are_waited_for(booth):
    booth.run("systemctl stop kiosk && modprobe -r snd_hda_intel")
    booth.run(f"systemd-run --unit hog {CURRENT}/bin/python -c '{HOG}'")
    until(booth.pins_are_taken, "the pin to be taken")
    status, report = booth.attempt("kiosk doctor")
    booth.restart()
    trouble = booth.state()["trouble"]
    booth.look("busy-pin")
    booth.run("systemctl stop hog && modprobe snd_hda_intel")
    assert status == 1
    assert re.findall(r"^FAIL +(\w+)", report, re.MULTILINE) == ["GPIO", "Sound"]
    assert "GPIO 17 is busy" in trouble
    until(booth.answers_aloud, "a sound")
    booth.wait_for("menu")


def test_sigterm_ends_it_cleanly_with_the_lamps_off(booth):
    booth.tap("roll")
    until(lambda: len(booth.lit()) == 5, "the menu's lamps")
    # A simulated line drops by itself when it is let go, so read what the kiosk last drove.
    booth.run(f"echo 1 >{TRACING}/events/gpio/gpio_value/enable; systemctl stop kiosk")
    driven = dict(re.findall(r"gpio_value: (\d+) set (\d)", booth.run(f"cat {TRACING}/trace")))
    assert booth.unit("Result") == "success"
    assert list(driven.values()) == ["0"] * 5


def test_a_mistake_in_the_settings_is_shown_and_roll_plays_on(powered):
    powered.write_settings("[sound]\nvolum = 50\n")
    powered.restart()
    assert "volume" in powered.wait_for("mistake")["message"]
    powered.look("mistake")
    until(powered.pins_are_taken, "the buttons")
    assert not re.search(r"\(lg\).* out", powered.run("cat /sys/kernel/debug/gpio"))
    powered.tap("roll")
    assert powered.wait_for("attract")["notices"] == ["The last settings that worked are in use"]
    until(powered.lit, "the lamps")
    powered.look("playing-on")
    assert powered.unit("NRestarts") == "0"
