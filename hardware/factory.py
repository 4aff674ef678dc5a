"""Chooses gpiozero's pin factory. Left to choose, gpiozero silently tries another on any error."""

import os
from contextlib import AbstractContextManager, closing, nullcontext, suppress
from importlib import import_module
from pathlib import Path
from typing import Any

from hardware.errors import GpioError

VARIABLE = "GPIOZERO_PIN_FACTORY"


def pin_factory(given: Any = None) -> AbstractContextManager[Any]:
    """Return a context manager for a gpiozero pin factory.

    The factory is `given`, or else the one that the environment names, or else lgpio on the Pi's
    header. Only the last is closed on exit, as other code may be using the first two.
    """
    if given is not None:
        return nullcontext(given)
    name = os.environ.get(VARIABLE) or "lgpio"
    if name.lower() != "lgpio":
        return nullcontext(_shared_factory(name))
    _import_lgpio()
    from hardware.header import HeaderFactory

    return closing(HeaderFactory())


def _shared_factory(name: str) -> Any:
    """Return gpiozero's global factory, which the environment variable selects."""
    from gpiozero import Device

    try:
        Device.ensure_pin_factory()
    except Exception as error:
        raise GpioError(
            f"{VARIABLE} asks for {name!r}, which does not work: {error}. Unset it to use lgpio."
        ) from error
    return Device.pin_factory


def _import_lgpio() -> None:
    """Import lgpio from a temporary working directory, because the import creates a FIFO there.

    lgpio opens both ends at once, so the FIFO can then be deleted. systemd's runtime directory is
    in memory, and so is writable even when the SD card is full.
    """
    from tempfile import TemporaryDirectory

    try:
        original = Path.cwd()
        with TemporaryDirectory(dir=os.environ.get("RUNTIME_DIRECTORY")) as scratch:
            os.chdir(scratch)
            try:
                import_module("lgpio")
            finally:
                # Under `sudo -u`, the original folder may be closed to this user.
                with suppress(PermissionError):
                    os.chdir(original)
    except ImportError as error:
        raise GpioError(
            "The lgpio library is not installed. On a Pi, run the installer again or install "
            "red-blue-roll[pi]; on any other computer, use --input keyboard."
        ) from error
    except OSError as error:
        raise GpioError(
            f"lgpio has no folder to work in: {error}. Free some space, or make /tmp writable."
        ) from error
