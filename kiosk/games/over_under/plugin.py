"""The entry point of Over/Under Seven. Its views are imported when they are first needed."""

from kiosk.games.api import N_, Late, Lesson, Plugin, Step
from kiosk.games.over_under import figures, lines, play
from kiosk.games.over_under.spoken_rules import SPOKEN_RULES

COLOUR = (10, 92, 110)
"""The colour of its felt, and of its card on the menu."""

_LESSON = Lesson(
    (
        Step("blue", N_("Move your bet")),
        Step("red", N_("Bet more")),
        Step("roll", N_("Throw the dice")),
    ),
    Late("kiosk.games.over_under.lesson:draw"),
)

PLUGIN = Plugin(
    game=play.OverUnder,
    colour=COLOUR,
    draw=Late("kiosk.games.over_under.view:draw"),
    icon=Late("kiosk.games.over_under.lesson:icon"),
    diagram=_LESSON,
    spoken_rules=SPOKEN_RULES,
    summary=Late("kiosk.games.dice.summary_view:summary"),
    large_scores=Late("kiosk.games.dice.reporting:banks"),
    preload=Late("kiosk.games.over_under.view:preload"),
    figures=figures.figures,
    settings=[play.SEVEN_RETURNS],
    assets=lines.ASSETS,
    menu_order=1,
)
