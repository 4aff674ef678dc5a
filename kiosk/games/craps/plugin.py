"""The entry point of Craps."""

from kiosk.games.api import Plugin
from kiosk.games.craps import calls, felt, figures, lesson, view
from kiosk.games.craps.play import Craps
from kiosk.games.craps.preload import preload
from kiosk.games.craps.table import TABLE
from kiosk.games.dice.summary_view import summary

PLUGIN = Plugin(
    game=Craps,
    colour=felt.COLOUR,
    draw=view.draw,
    icon=lesson.icon,
    diagram=lesson.LESSON,
    summary=summary,
    preload=preload,
    figures=figures.figures,
    settings=[TABLE],
    assets=calls.ASSETS,
    menu_order=2,
)
