"""Draws everything that Split or Steal can show, so that no frame has to paint a sprite."""

from collections.abc import Iterator
from itertools import product
from typing import get_args

from kiosk.games.api import Context, replace
from kiosk.games.split_or_steal import rules
from kiosk.games.split_or_steal.play import SplitOrSteal
from kiosk.games.split_or_steal.state import Phase
from kiosk.games.split_or_steal.views import in_play, lesson, sides, summary, trust_meter
from kiosk.graphics import Stage, cast, theme
from kiosk.graphics.offscreen import EVERY_POSE, frames

_SPLIT: rules.Round = ("split", "split")
_ENDINGS: dict[rules.Ending, tuple[rules.Round, ...]] = {
    "first": (("steal", "split"),) * 5,
    "second": (("split", "steal"),) * 5,
    "big-winners": (_SPLIT,) * 5,
    "scumbags": (("steal", "steal"),) * 3,
    "draw": (_SPLIT,),
}
"""A game that leads to each ending."""


def preload(stage: Stage, ctx: Context) -> Iterator[None]:
    """Draw each seat in every phase and ending, each manner of the House, and the other pages."""
    for count, station in enumerate(ctx.stations):
        match_point = SplitOrSteal(stations=(station,), since=0, history=(_SPLIT,) * 4)
        for game in _games(match_point):
            for _moment in frames(stage, 0, 3.9, 0.875 if count else 0.125):
                if game.outcome:
                    summary.draw(stage, game, stage.body, ctx)
                else:
                    in_play.draw(stage, game, ctx)
                yield
    for house, mood in product(rules.CHARACTERS, get_args(cast.Mood)):
        game = SplitOrSteal(stations=(1,), house=house, since=0)
        for _moment in frames(stage, 0, *EVERY_POSE):
            sides.draw(stage, game, 1, stage.body.centre, mood)
            cast.host(stage, stage.body.centre, cast.MEDIUM, mood, None, "wave")
        yield
    for _moment in frames(stage, 0, *EVERY_POSE):
        lesson.icon(stage, stage.body)
        for step in range(3):
            for box in (stage.body, stage.body.within(900, 400)):
                lesson.draw(stage, box, step, 0.1, ctx)
        yield
    trust_meter.draw(stage, stage.body, ctx)
    for digit in "0123456789":
        stage.text(digit, stage.body, 120, theme.gold)
        yield


def _games(game: SplitOrSteal) -> Iterator[SplitOrSteal]:
    """Yield this game as it could go on, at a shared station and against the House."""
    phases: tuple[Phase, ...] = "countdown", "opening"
    yield from (replace(game, sharing=True), replace(game, sharing=True, picks=("split", None)))
    yield from (replace(game, phase=phase, picks=_SPLIT) for phase in phases)
    yield replace(game, phase="locked", picks=_SPLIT, history=())
    yield replace(game, house="coin", picks=_SPLIT, picked=(0, 0))
    for ending, history in _ENDINGS.items():
        yield replace(game, phase="result", history=history, ending=ending)
        yield replace(game, phase="over", history=history, ending=ending)
    both_win = replace(game, house="coin", ending="big-winners")
    yield from (replace(both_win, phase="result"), replace(both_win, phase="over"))
