"""Where everything stands during play, in landscape and in portrait, and what it stands on."""

from typing import NamedTuple

from kiosk.games.split_or_steal.views import key, track
from kiosk.games.split_or_steal.views.sides import AWAY
from kiosk.graphics import Box, Point, Stage, scenery, theme

_BALL_HEIGHT = 214
"""How far the middle of a ball on its stand is above the floor."""
_FACE_HEIGHT = 232
"""How far a side's face is above what it stands on."""


class Layout(NamedTuple):
    """The places of one screen. Each list has an item for each side."""

    title: Box
    floor: float
    """The y on which the balls' stands and the pot are."""
    gallery: float
    """The y on which the sides stand. It is the floor, except in portrait."""
    track: Box
    balls: list[Point]
    faces: list[Point]
    host: Point
    host_bubble: Box
    house_bubble: Box


def lay_out(stage: Stage, box: Box) -> Layout:
    """Divide up the box that is under the awning."""
    middle = box.centre[0]
    key_height = (key.HEIGHT + 6) * (3 if stage.portrait else 1)
    above, below = box.split_y(-track.HEIGHT - key_height, 14)
    floor = above.bottom
    if stage.portrait:
        title, gallery, balls_apart, faces_apart = box.split_y(130)[0], floor - 500, 320.0, 360.0
        host = middle, gallery - 205
        host_bubble = Box(box.x + 20, title.bottom + 6, 600, 100)
        house_bubble = Box(box.right - 370, title.bottom + 6, 370, 100)
    else:
        title, gallery = box.split_y(112)[0], floor
        balls_apart, faces_apart = box.w * 0.13 + 125, box.w * 0.34 + 110
        host = middle, floor - 250
        host_bubble = Box.around((middle, title.bottom + 42), 2 * balls_apart - 190, 96)
        house_bubble = Box.around((middle + faces_apart - 50, title.bottom + 42), 350, 96)
    return Layout(
        title=title,
        floor=floor,
        gallery=gallery,
        track=below.inset(-scenery.MARGIN, 0),
        balls=[(middle + away * balls_apart, floor - _BALL_HEIGHT) for away in AWAY],
        faces=[(middle + away * faces_apart, gallery - _FACE_HEIGHT) for away in AWAY],
        host=host,
        host_bubble=host_bubble,
        house_bubble=house_bubble,
    )


def boards(stage: Stage, top: float, bottom: float) -> None:
    """Draw the front of a stage across the whole picture, which hides the cast's feet."""
    stage.fill(Box(0, top, stage.full.w, bottom - top), theme.night)
    stage.plate(Box(-20, top - 6, stage.full.w + 40, 22), theme.gold, radius=6)
