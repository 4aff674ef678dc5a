"""The entry point of Craps."""

from kiosk.games.api import Plugin
from kiosk.games.craps import calls, felt, view
from kiosk.games.craps.play import Craps
from kiosk.games.dice.summary_view import summary

PLUGIN = Plugin(
    game=Craps,
    colour=felt.COLOUR,
    draw=view.draw,
    icon=view.icon,
    diagram=view.diagram,
    summary=summary,
    assets=calls.ASSETS,
    menu_order=2,
)
