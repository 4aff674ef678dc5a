"""Detection of a Raspberry Pi, without loading any GPIO library."""

from pathlib import Path

MODEL = Path("/proc/device-tree/model")


def on_a_pi() -> bool:
    """Return whether the firmware names this board as a Raspberry Pi."""
    try:
        return MODEL.read_bytes().startswith(b"Raspberry Pi")
    except OSError:
        return False
