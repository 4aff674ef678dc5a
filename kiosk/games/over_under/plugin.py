"""The entry point of Over/Under Seven."""

from kiosk.games.api import Plugin
from kiosk.games.dice.summary_view import summary
from kiosk.games.over_under import lines, play, view

PLUGIN = Plugin(
    game=play.OverUnder,
    colour=view.COLOUR,
    draw=view.draw,
    icon=view.icon,
    diagram=view.diagram,
    summary=summary,
    settings=[play.SEVEN_RETURNS],
    assets=lines.ASSETS,
    menu_order=1,
)
