"""The pictures of a game that brings none of its own: its menu icon, and its rules picture."""

from kiosk.core import Context
from kiosk.core.buttons import ButtonKind
from kiosk.graphics import Box, Stage, cast, shapes, theme

_BUTTONS: tuple[ButtonKind, ...] = "red", "roll", "blue"
_BEAT = 0.75
"""Seconds for which each button in turn is raised, and each mascot cheers."""


def icon(stage: Stage, box: Box) -> None:
    """Draw two mascots behind a panel with the three buttons."""
    _panel(stage, box.within(380, 290), (1, 2), cast.MEDIUM)


def diagram(stage: Stage, box: Box, ctx: Context) -> None:
    """Draw the host, and each station's mascot behind a panel with the three buttons."""
    box = box.within(820, 600)
    cast.host(stage, (box.centre[0], box.bottom - 400), cast.MEDIUM, gesture="wave")
    _panel(stage, box, tuple(ctx.stations), cast.MEDIUM)


def _panel(stage: Stage, box: Box, stations: tuple[int, ...], size: float) -> None:
    beat, panel = stage.anim.beat(_BEAT), box.split_y(-124)[1]
    for station, cell in zip(stations, panel.grid(len(stations), 4), strict=True):
        mood: cast.Mood = "cheer" if stations[beat % len(stations)] == station else "idle"
        cast.mascot(stage, station, (cell.centre[0], panel.y - 62), size, mood, panel.centre)
    stage.plate(panel, theme.panel, theme.gold, radius=40)
    cells = panel.within(480, panel.h).inset(16, 0).columns(1, 1, 1)
    for count, (kind, cell) in enumerate(zip(_BUTTONS, cells, strict=True)):
        stage.shape(shapes.button, kind, 42, at=cell.moved(0, -6 * (beat % 3 == count)).centre)
