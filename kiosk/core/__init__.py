"""The building blocks of screens and games: state, context, buttons, cues and money.

The names that nearly every screen needs can be imported from here.
"""

from kiosk.core.buttons import ROLL, Button, Controls
from kiosk.core.context import Context, Update
from kiosk.core.screen import Screen
from kiosk.core.screen_context import ScreenContext, ScreenUpdate
from kiosk.core.state import replace
from kiosk.resources.language import N_, _

__all__ = [
    "N_", "ROLL", "Button", "Context", "Controls", "Screen", "ScreenContext", "ScreenUpdate",
    "Update", "_", "replace",
]  # fmt: skip
