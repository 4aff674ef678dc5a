"""A program that reads guests and the booth's settings as JSON, and writes the page of badges.

The web process runs it apart, as the barcodes' library would take up its memory for good.
"""

import sys

from msgspec import json

from kiosk.reports import badges
from kiosk.settings.schema import BoothSettings
from kiosk.storage.contest_rows import Guest

if __name__ == "__main__":
    guests, booth = json.decode(sys.stdin.buffer.read(), type=tuple[list[Guest], BoothSettings])
    sys.stdout.buffer.write(badges.html(guests, booth).encode(errors="replace"))
