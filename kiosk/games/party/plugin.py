"""The entry point of Party. Its views are imported when they are first needed."""

from kiosk.games.api import N_, Late, Lesson, Plugin, Step
from kiosk.games.party import figures, sounds
from kiosk.games.party.play import PartyGame
from kiosk.games.party.spoken_rules import SPOKEN_RULES

_LESSON = Lesson(
    (
        Step("red", N_("Pick a side in secret")),
        Step("blue", N_("Or stand alone")),
        Step("roll", N_("Be right, take the stars")),
    ),
    Late("kiosk.games.party.views.rules_page:draw"),
)

PLUGIN = Plugin(
    game=PartyGame,
    colour=(52, 36, 150),
    draw=Late("kiosk.games.party.views.in_play:draw"),
    icon=Late("kiosk.games.party.views.rules_page:icon"),
    diagram=_LESSON,
    spoken_rules=SPOKEN_RULES,
    summary=Late("kiosk.games.party.views.summary:draw"),
    preload=Late("kiosk.games.party.views.preload:preload"),
    figures=figures.figures,
    assets=sounds.ASSETS,
    menu_order=4,
)
