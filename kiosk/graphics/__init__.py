"""Drawing: the window, text, shapes, layout, easing and the theme. It knows no screen or game.

The names that nearly every view needs can be imported from here.
"""

from kiosk.graphics.box import Box, Point
from kiosk.graphics.colours import Colour, darker, theme
from kiosk.graphics.stage import LEFT, RIGHT, Stage
from kiosk.graphics.text import PLAIN

__all__ = ["LEFT", "PLAIN", "RIGHT", "Box", "Colour", "Point", "Stage", "darker", "theme"]
