"""Look-up of a joystick's USB socket, the only way to tell two identical encoders apart."""

import os
import re
import sys
from pathlib import Path

import pygame

INPUTS = Path("/sys/class/input")
INTERFACE = re.compile(r"(\d+-[\d.]+):\d+\.\d+")
"""A USB interface's folder in sysfs, such as `1-1.2:1.0`. The group is the socket."""


def usb_port(index: int) -> str | None:
    """Return the kernel's name for the socket of SDL's joystick `index`, such as "1-1.2".

    It is None if unknown, as it always is outside Linux.
    """
    device = _device_path(index)
    if device is None:
        return None
    folders = reversed((INPUTS / Path(device).name).resolve().parts)
    return next((found[1] for name in folders if (found := INTERFACE.fullmatch(name))), None)


def _device_path(index: int) -> str | None:
    """Return the device file of SDL's joystick `index`, or None.

    pygame does not wrap this call, but its joystick module links to the SDL that has it.
    """
    import ctypes

    get_path = None
    if sys.platform == "linux":
        get_path = getattr(ctypes.CDLL(pygame.joystick.__file__), "SDL_JoystickPathForIndex", None)
    if get_path is None:
        return None
    get_path.restype = ctypes.c_char_p
    path = get_path(index)
    return os.fsdecode(path) if path else None
