"""What a Party's scenes share: the stage with its floor, the names of the acts, and the host."""

import pygame
from pygame import Surface

from kiosk.games.api import _
from kiosk.games.party import rules, words
from kiosk.games.party.state import Match
from kiosk.graphics import Box, Point, Stage, cast, props, scenery, theme
from kiosk.graphics.colours import gradient, mix
from kiosk.graphics.stage import cached_drawing

CARD = 118
"""The height of a contestant's card, which stands at the foot of the screen."""
_FLOOR = 176
_PLANK = 170, 200
"""The width of a plank at the back of the floor, and at the front."""


def draw(stage: Stage, game: Match) -> Box:
    """Draw the empty stage, and return the box under the awning."""
    box = scenery.theatre(stage)
    floor = Box(0, stage.body.bottom - _FLOOR, stage.full.w, _FLOOR)
    stage.layer(floor, _floor, floor)
    _acts(stage, game.act, game.number)
    return box.inset(-20, 0)


def _planks(scale: float, width: float) -> Surface:
    """Paint planks that run away from the viewer."""
    w, h = round(width * scale), round(_FLOOR * scale)
    wood = gradient((w, h), ((0, mix(theme.wood, theme.gold, 0.15)), (1, (58, 22, 12))))
    for plank in range(-8, 9):
        far, near = (w / 2 + plank * apart * scale for apart in _PLANK)
        pygame.draw.aaline(wood, (52, 20, 18), (far, 0), (near, h), max(1, round(3 * scale)))
    return wood


def _floor(stage: Stage, box: Box) -> None:
    stage.stretch(_planks, box.w, over=box)
    stage.fill(box.split_y(7)[0], mix(theme.wood, theme.gold, 0.7))


@cached_drawing
def _acts(stage: Stage, act: int, number: int) -> None:
    """Draw the three acts' names on the awning, with the current one lit and its round."""
    titles = [_(words.ACT_TITLES[each]) for each in rules.ACTS]
    titles[act - 1] += f"  {number + 1}/{rules.ROUNDS_IN[act]}"
    widths = [stage.text_width(title, 36) + 48 for title in titles]
    bar = Box.around((stage.area.centre[0], stage.area.y + 46), sum(widths) + 20, 80)
    stage.plate(bar, theme.panel, radius=40)
    for each, title, tab in zip(rules.ACTS, titles, bar.inset(10).columns(*widths), strict=True):
        if each == act:
            stage.plate(tab, theme.gold, radius=30)
        stage.text(title, tab, 36, theme.ink if each == act else theme.mist)


def host(stage: Stage, box: Box, mood: cast.Mood = "idle", look_at: Point | None = None) -> None:
    """Draw the fox at the foot of a box, with his bubble over him or, in a wide box, beside him."""
    at = box.x + 150, box.bottom - 200
    cast.host(stage, at, cast.MEDIUM, mood, look_at, "wave")
    if box.w > box.h:
        beside = Box(box.x + 330, at[1] - 110, box.w - 330, 200)
        props.bubble(stage, stage.latest_line(), beside, at, 44, "left")
    else:
        props.bubble(stage, stage.latest_line(), Box(box.x, at[1] - 380, box.w, 190), at)
