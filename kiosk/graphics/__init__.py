"""Drawing: the window, text, shapes, layout, easing and the theme. It knows no screen or game.

Start with `Stage`, which a view draws on, and `Box`, which lays it out. Positions and sizes are in
layout units, with x to the right and y down from the top left of the picture. One unit is one pixel
on a 1920 × 1080 screen.

The names that nearly every view needs can be imported from here.
"""

from kiosk.graphics.box import Box, Point
from kiosk.graphics.colours import Colour, darker, theme
from kiosk.graphics.stage import LEFT, RIGHT, Stage
from kiosk.graphics.text.renderer import PLAIN

__all__ = ["LEFT", "PLAIN", "RIGHT", "Box", "Colour", "Point", "Stage", "darker", "theme"]
