"""The soak tests: `python3 .run soak`."""

import os

os.environ["PYGAME_HIDE_SUPPORT_PROMPT"] = "1"  # The output is only Markdown.
