"""The entry point of Split or Steal."""

from kiosk.games.api import Plugin
from kiosk.games.split_or_steal import chances, finale, sounds, trust_meter, view
from kiosk.games.split_or_steal.play import SplitOrSteal

PLUGIN = Plugin(
    game=SplitOrSteal,
    colour=view.COLOUR,
    draw=view.draw,
    icon=view.icon,
    diagram=view.diagram,
    summary=finale.summary,
    score_board=trust_meter.draw,
    preload=finale.preload,
    figures=trust_meter.figures,
    settings=[chances.BEAT_THE_HOUSE],
    assets=sounds.ASSETS,
    menu_order=3,
)
