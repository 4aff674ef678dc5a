"""The pictures of a game that brings none of its own: its menu icon, and its rules picture."""

from kiosk.core import Context
from kiosk.core.buttons import ButtonKind
from kiosk.graphics import Box, Stage, cast, shapes, theme

_BUTTONS: tuple[ButtonKind, ...] = "red", "roll", "blue"
_PANEL = 130
"""The height of the panel."""
_BEAT = 0.75
"""Seconds for which each button in turn is raised, and each mascot cheers."""


def icon(stage: Stage, box: Box) -> None:
    """Draw two mascots behind a panel with the three buttons."""
    panel = box.within(380, 290).split_y(-_PANEL)[1]
    for at, cell in enumerate(panel.columns(1, 1)):
        face = cell.centre[0], cell.y - 120 * cast.MEDIUM
        cast.mascot(stage, at + 1, face, cast.MEDIUM, _mood(stage, at, 2))
    _buttons(stage, panel)


def diagram(stage: Stage, box: Box, ctx: Context) -> None:
    """Draw a panel with the three buttons, the stations' mascots on it, and the host behind."""
    size = cast.LARGE if box.h > 590 else cast.MEDIUM
    panel = box.within(940, 590 * size + _PANEL).split_y(-_PANEL)[1]
    cast.host(stage, (panel.centre[0], panel.y - 296 * size), size, gesture="wave")
    each_side = (len(ctx.stations) + 1) // 2
    left, _host, right = panel.inset(10, 0).columns(1, 1.1 * size, 1)
    cells = *left.grid(each_side, 2), *right.grid(each_side, 2)
    _buttons(stage, panel)
    size = cast.MEDIUM if cells[0].w > 200 else cast.SMALL
    for at, (station, cell) in enumerate(zip(ctx.stations, cells, strict=False)):
        feet = cell.centre[0], cell.y + 6
        cast.figure(stage, station, feet, size, _mood(stage, at, len(ctx.stations)))


def _mood(stage: Stage, at: int, count: int) -> cast.Mood:
    """Return the mood of one of `count` mascots, who cheer in turn."""
    return "cheer" if stage.anim.beat(_BEAT) % count == at else "idle"


def _buttons(stage: Stage, panel: Box) -> None:
    beat = stage.anim.beat(_BEAT)
    stage.plate(panel, theme.panel, theme.gold, radius=40)
    cells = panel.within(480, panel.h).inset(16, 0).columns(1, 1, 1)
    for count, (kind, cell) in enumerate(zip(_BUTTONS, cells, strict=True)):
        stage.shape(shapes.button, kind, 42, at=cell.moved(0, -6 * (beat % 3 == count)).centre)
