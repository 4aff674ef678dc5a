"""What the first press does not need is imported later."""

import subprocess
import sys

PROGRAM = """
import sys
import kiosk.runtime.live
from kiosk.runtime.virtual import VirtualKiosk
from kiosk.settings.schema import Settings

booth = VirtualKiosk(Settings(), size=(320, 240))
booth.frame()
print(*sys.modules)
"""


def test_the_first_frame_needs_no_games_table_and_no_service_page():
    loaded = subprocess.check_output([sys.executable, "-c", PROGRAM], text=True).split()
    assert "kiosk.screens.attract.view" in loaded
    late = ("kiosk.screens.service.menu", "kiosk.screens.service.view", "kiosk.games.craps.view")
    late += ("kiosk.games.dice.views.", "kiosk.games.split_or_steal.views.", "kiosk.reports")
    assert [name for name in loaded if name.startswith(late)] == []
