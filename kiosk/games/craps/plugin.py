"""The entry point of Craps. Its views are imported when they are first needed."""

from kiosk.games.api import N_, Late, Lesson, Plugin, Step
from kiosk.games.craps import calls, figures
from kiosk.games.craps.play import Craps
from kiosk.games.craps.spoken_rules import SPOKEN_RULES
from kiosk.games.craps.table import TABLE

COLOUR = (10, 98, 64)
"""The colour of its felt, and of its card on the menu."""

_LESSON = Lesson(
    (
        Step("red", N_("Bet more")),
        Step("roll", N_("Throw the dice")),
        Step("blue", N_("See other bets")),
    ),
    Late("kiosk.games.craps.lesson:draw"),
)

PLUGIN = Plugin(
    game=Craps,
    colour=COLOUR,
    draw=Late("kiosk.games.craps.view:draw"),
    icon=Late("kiosk.games.craps.lesson:icon"),
    diagram=_LESSON,
    spoken_rules=SPOKEN_RULES,
    summary=Late("kiosk.games.dice.summary_view:summary"),
    large_scores=Late("kiosk.games.dice.reporting:banks"),
    preload=Late("kiosk.games.craps.preload:preload"),
    figures=figures.figures,
    settings=[TABLE],
    assets=calls.ASSETS,
    menu_order=2,
)
