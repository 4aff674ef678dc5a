"""`kiosk settings`: prints a commented settings file, with the installed games' settings in it."""

import sys

from kiosk.games.registry import installed
from kiosk.settings.template import commented_file


def run() -> None:
    """Print the file."""
    installed()
    sys.stdout.buffer.write(commented_file().encode())
