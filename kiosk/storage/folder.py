"""The data folder to use when `--data-dir` is not given, and the names of the wiring's files."""

import os
from pathlib import Path

WIRING_FILE = "wiring.json"
NEW_CARD_MARKER = "new-card"
"""An empty file that `make-image` writes. It is ignored once `WIRING_FILE` exists."""

_NAME = "red-blue-roll"
_INSTALLED = Path("/var/lib", _NAME)


def default_folder() -> Path:
    """Return the service's state directory on a Pi, or the user's data folder on a laptop."""
    if state := os.environ.get("STATE_DIRECTORY"):
        return Path(state)
    if _INSTALLED.exists():
        return _INSTALLED
    import platformdirs  # Slow to import, and a booth never needs it.

    return platformdirs.user_data_path(_NAME, appauthor=False)
