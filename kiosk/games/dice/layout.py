"""Where everything goes on a dice game's screen, which is the kit's layout."""

from kiosk.games.kit.layout import RAIL, Layout, ThrowAreas, lay_out

__all__ = ["RAIL", "Layout", "ThrowAreas", "lay_out"]
