"""The cabinet's buttons, drawn under the picture for someone at a keyboard."""

from collections.abc import Mapping
from functools import lru_cache

from kiosk.core import Button, _
from kiosk.core.buttons import kind_of, panel_order, station_of
from kiosk.core.players import NAMES
from kiosk.flow.current_screen import LastPress
from kiosk.graphics import Box, Point, Stage, shapes, theme
from kiosk.hud.hint_bar import PRESS_SHOWN
from kiosk.settings.schema import Settings


@lru_cache(4)
def _cells(keypad: Box, stations: int) -> dict[Button, Box]:
    buttons = panel_order(stations)
    row = keypad.inset(8, 0).within(170 * len(buttons), keypad.h)
    return dict(zip(buttons, row.grid(len(buttons), len(buttons)), strict=True))


def button_at(stage: Stage, point: Point, settings: Settings) -> Button | None:
    """Return the keypad's button at a point on the stage, if there is one."""
    x, y = point
    for button, cell in _cells(stage.keypad, settings.cabinet.stations).items():
        if cell.x <= x < cell.right and cell.y <= y < cell.bottom:
            return button
    return None


def draw(
    stage: Stage, lamps: Mapping[Button, bool], last_press: LastPress, settings: Settings
) -> None:
    """Draw each button with its lamp and the name of its key. A guest's name would not fit."""
    keypad, keys = stage.keypad, settings.key_names
    stage.fill(Box(0, keypad.y, stage.full.w, stage.full.h - keypad.y), theme.panel)
    stage.fill(Box(0, keypad.y, stage.full.w, 4), theme.rim)
    for button, cell in _cells(keypad, settings.cabinet.stations).items():
        icon, key = cell.inset(2, 6).split_y(-38)
        down = button in last_press.buttons and stage.anim.within(last_press.at, PRESS_SHOWN)
        stage.shape(shapes.button, kind_of(button), 40, lamps[button], down, at=icon.centre)
        station, name = station_of(button), keys[button].upper()
        label = f"{_(NAMES[station])}: {name}" if station else name
        stage.text(label, key, 30, theme.seats.get(station, theme.gold))
