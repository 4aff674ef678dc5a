"""The entry point, which gives the kiosk this game's logic, views, settings and assets."""

from kiosk.games.api import Plugin
from red_or_blue import play, view

PLUGIN = Plugin(
    game=play.RedOrBlue,
    colour=(70, 40, 120),
    draw=view.draw,
    icon=view.icon,
    diagram=view.diagram,
    summary=view.summary,
    settings=[play.FLIPS, play.PRIZE],
    assets=play.ASSETS,
)
