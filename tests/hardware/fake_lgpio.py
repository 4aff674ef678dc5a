"""A fake lgpio module, for use underneath gpiozero's real lgpio factory."""

from pathlib import Path
from types import SimpleNamespace

GPIO_BUSY = -79
BOTH_EDGES, RISING_EDGE, FALLING_EDGE = 3, 1, 2
SET_PULL_UP, SET_PULL_DOWN, SET_PULL_NONE = 32, 64, 128
OUTPUT = 2

labels = {}  # chip: label
locked = set()  # chips that cannot be opened
holders = {}  # line: consumer
open_chips = []
modes = {}
levels = {}
writes = []
waves = []
callbacks = {}
_notify_thread = SimpleNamespace(is_alive=lambda: True)

Path(".lgd-nfy0").touch()  # The real module creates a FIFO here when it is imported.


class error(Exception):
    def __init__(self, value):
        self.value = value


def error_text(number):
    return {GPIO_BUSY: "GPIO busy"}[number]


def gpiochip_open(chip):
    if chip in locked:
        raise error("can not open gpiochip")
    open_chips.append(chip)
    return chip


def gpiochip_close(handle):
    open_chips.remove(handle)


def gpio_get_chip_info(handle):
    return [0, 54, f"gpiochip{handle}", labels[handle]]


def gpio_get_line_info(handle, line):
    return [0, line, 1, f"GPIO{line}", holders[line]]


def gpio_claim_input(handle, line, flags=0):
    if line in holders:
        raise error(error_text(GPIO_BUSY))
    modes[line] = flags
    levels[line] = flags == SET_PULL_UP


def gpio_claim_output(handle, line, level=0):
    modes[line] = OUTPUT
    gpio_write(handle, line, level)


def gpio_claim_alert(handle, line, edges, flags):
    modes[line] = flags


def gpio_free(handle, line):
    del modes[line]
    waves[:] = [wave for wave in waves if wave[0] != line]


def gpio_get_mode(handle, line):
    return modes[line]


def gpio_read(handle, line):
    return levels[line]


def gpio_write(handle, line, level):
    levels[line] = level
    writes.append((line, int(level)))


def callback(handle, line, edges, function):
    callbacks[line] = function
    return SimpleNamespace(cancel=lambda: callbacks.pop(line))


def pulse(bits, mask, microseconds):
    return int(bits), microseconds


def tx_wave(handle, line, pulses):
    waves.append((line, pulses))
