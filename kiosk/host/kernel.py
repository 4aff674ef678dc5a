"""Reads the kernel's small text files, any of which a given machine may lack."""

from pathlib import Path

ROOT = Path("/")


def read_text(path: Path) -> str | None:
    """Return the stripped text of a file under /sys or /proc, or None if it cannot be read."""
    try:
        return path.read_text(encoding="utf-8", errors="replace").strip()
    except OSError:
        return None
