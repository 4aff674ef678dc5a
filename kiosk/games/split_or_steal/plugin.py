"""The entry point of Split or Steal."""

from kiosk.games.api import Plugin
from kiosk.games.split_or_steal import art, chances, figures, sounds
from kiosk.games.split_or_steal.play import SplitOrSteal
from kiosk.games.split_or_steal.views import in_play, lesson, preload, summary, trust_meter

PLUGIN = Plugin(
    game=SplitOrSteal,
    colour=art.COLOUR,
    draw=in_play.draw,
    icon=lesson.icon,
    diagram=lesson.LESSON,
    summary=summary.draw,
    score_board=trust_meter.draw,
    preload=preload.preload,
    figures=figures.figures,
    settings=[chances.BEAT_THE_HOUSE],
    assets=sounds.ASSETS,
    menu_order=3,
)
