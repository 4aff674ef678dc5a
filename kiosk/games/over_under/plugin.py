"""The entry point of Over/Under Seven."""

from kiosk.games.api import Plugin
from kiosk.games.dice.preload import preloader
from kiosk.games.dice.summary_view import summary
from kiosk.games.over_under import figures, lesson, lines, play, view

PLUGIN = Plugin(
    game=play.OverUnder,
    colour=view.COLOUR,
    draw=view.draw,
    icon=lesson.icon,
    diagram=lesson.LESSON,
    summary=summary,
    preload=preloader(play.OverUnder, view.draw),
    figures=figures.figures,
    settings=[play.SEVEN_RETURNS],
    assets=lines.ASSETS,
    menu_order=1,
)
