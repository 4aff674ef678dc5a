"""Timings of the kiosk's commands and of the store: `python3 .run timings`."""

import os

os.environ["PYGAME_HIDE_SUPPORT_PROMPT"] = "1"  # The output is only Markdown.
