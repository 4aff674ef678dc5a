"""The entry point of Split or Steal. Its views are imported when they are first needed."""

from functools import partial

from kiosk.games.api import Context, Late, Lesson, Player, Plugin, Step, number
from kiosk.games.split_or_steal import chances, figures, payoffs, sounds
from kiosk.games.split_or_steal.play import SplitOrSteal
from kiosk.games.split_or_steal.spoken_rules import SPOKEN_RULES

COLOUR = (104, 24, 92)
"""The colour of its card on the menu."""

_LESSON = Lesson(
    (
        Step("blue", partial(payoffs.step_words, 0)),
        Step("red", partial(payoffs.step_words, 1)),
        Step("red", partial(payoffs.step_words, 2)),
    ),
    Late("kiosk.games.split_or_steal.views.lesson:draw"),
)


def _points(game: SplitOrSteal, _ctx: Context) -> dict[Player, str]:
    scores = (score for match in game.matches for score in match.scores)
    return dict(zip(game.roster, map(number, scores), strict=True))


PLUGIN = Plugin(
    game=SplitOrSteal,
    colour=COLOUR,
    draw=Late("kiosk.games.split_or_steal.views.in_play:draw"),
    icon=Late("kiosk.games.split_or_steal.views.lesson:icon"),
    diagram=_LESSON,
    spoken_rules=SPOKEN_RULES,
    summary=Late("kiosk.games.split_or_steal.views.summary:draw"),
    score_board=Late("kiosk.games.split_or_steal.views.trust_meter:draw"),
    large_scores=_points,
    preload=Late("kiosk.games.split_or_steal.views.preload:preload"),
    figures=figures.figures,
    settings=[chances.BEAT_THE_HOUSE, payoffs.SETTING],
    assets=sounds.ASSETS,
    menu_order=3,
)
