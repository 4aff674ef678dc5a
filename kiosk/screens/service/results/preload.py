"""Draws everything that the class results can show, so that no frame has to paint a sprite."""

from collections.abc import Iterator

from kiosk.core import ScreenUpdate
from kiosk.graphics import Stage
from kiosk.graphics.offscreen import EVERY_POSE, frames
from kiosk.screens.service.results.chart import TONES
from kiosk.screens.service.results.screen import ResultsScreen
from kiosk.screens.service.results.simulation import Simulation
from kiosk.screens.views import draw_screen
from kiosk.stall.class_results import Column, Page


def preload(stage: Stage, update: ScreenUpdate) -> Iterator[None]:
    """Draw a bar of each colour, both solid and hollow, the host, and the falling dice."""
    columns = tuple(Column("", 1, 1, tone, buttons=("red", "blue")) for tone in TONES)
    page = Page("", "", "?", "", columns)
    for simulation in (Simulation(), Simulation((1,) * 11, due=0)):
        for _frame in frames(stage, 0, *EVERY_POSE):
            draw_screen(stage, ResultsScreen(pages=(page, page), simulation=simulation), update)
            yield
