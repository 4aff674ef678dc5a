"""Draws everything that Split or Steal can show, so that no frame has to paint a sprite."""

from collections.abc import Iterator
from itertools import product
from typing import get_args

from kiosk.games.api import Context, replace
from kiosk.games.kit.house import MANNERS
from kiosk.games.split_or_steal import rules
from kiosk.games.split_or_steal.match import Match, Phase
from kiosk.games.split_or_steal.play import SplitOrSteal
from kiosk.games.split_or_steal.views import cliff, host, in_play, lesson, summary, trust_meter
from kiosk.games.split_or_steal.views.layout import lay_out
from kiosk.graphics import Stage, cast, particles, theme
from kiosk.graphics.offscreen import EVERY_POSE, frames

_SPLIT: rules.Round = ("split", "split")
_ENDINGS: dict[rules.Ending, tuple[rules.Round, ...]] = {
    "first": (("steal", "split"),) * 5,
    "second": (("split", "steal"),) * 5,
    "big-winners": (_SPLIT,) * 5,
    "scumbags": (("steal", "steal"),) * 3,
    "draw": (_SPLIT,),
}
"""A match that leads to each ending."""


def preload(stage: Stage, ctx: Context) -> Iterator[None]:
    """Draw each seat in every phase and ending, each manner of the House, and the other pages."""
    for game in _games(ctx):
        for _moment in frames(stage, 0, 3.9, 0.25 if game.occupied == (1,) else 0.875):
            if game.outcome:
                summary.draw(stage, game, stage.body, ctx)
            else:
                in_play.draw(stage, game, ctx)
            yield
    for mood in get_args(cast.Mood):
        for _moment in frames(stage, 0, *EVERY_POSE):
            for manner, size in product(MANNERS.values(), (cast.MEDIUM, cast.LARGE)):
                cast.figure(stage, 0, stage.body.centre, size, mood, manner=manner)
            for station, size in product(ctx.stations, (cast.MEDIUM, cast.LARGE)):
                cast.figure(stage, station, stage.body.centre, size, mood)
            for size in (cast.SMALL, cast.MEDIUM):
                cast.host(stage, stage.body.centre, size, mood, None, "wave")
            yield
    for _moment in frames(stage, 0, *EVERY_POSE):
        lesson.icon(stage, stage.body)
        for step in range(3):
            for box in (stage.body, stage.body.within(900, 400)):
                lesson.draw(stage, box, step, 0.1, ctx)
        yield
    for _moment in frames(stage, 0, 1.2, 0.1):
        for colour in (theme.mist, *(theme.seats[station] for station in ctx.stations)):
            particles.burst(stage, stage.body.centre, 0, colour, big=True)
        stage.spoken = stage.spoken[:1]  # The House's line would replace the host's.
        host.speech(stage, stage.body.centre, ())
        yield
    for count in (1, 2):  # The narrow steps of odd pay-offs have a dot in place of a number.
        for places in lay_out(stage, count, 1).matches:
            cliff.draw_steps(stage, places.cliff, ())
    trust_meter.draw(stage, stage.body, ctx)
    trust_meter.draw_meter(stage, stage.body, 0.5)
    for digit in "0123456789":
        stage.text(digit, stage.body, 120, theme.gold)
        yield


def _games(ctx: Context) -> Iterator[SplitOrSteal]:
    """Yield a game for each state of a match at each station, and then with two matches."""
    empty = SplitOrSteal(stations=(), since=0)
    for station in ctx.stations:
        yield from (empty.with_match(0, match) for match in _matches((station,)))
    for first, second in zip(_matches((1, 2)), _matches((3, 4)), strict=True):
        if len(ctx.stations) > 2 and not first.sharing:
            yield empty.with_match(0, first).with_match(1, second)
            if first.phase == "over":
                yield empty.with_match(0, first).with_match(1, Match(stations=(3,), since=0))


def _matches(stations: tuple[int, ...]) -> Iterator[Match]:
    """Yield a match as it could go on, at a shared station and against the House."""
    match = Match(stations=stations, since=0, history=(_SPLIT,) * 4)
    phases: tuple[Phase, ...] = "countdown", "opening"
    yield from (replace(match, sharing=True), replace(match, sharing=True, picks=("split", None)))
    yield from (replace(match, phase=phase, picks=_SPLIT) for phase in phases)
    yield replace(match, phase="locked", picks=_SPLIT, history=())
    yield replace(match, phase="result", history=(("steal", "split"),))
    yield replace(match, house="coin", picks=_SPLIT, picked=(0, 0), history=(("steal", "split"),))
    for ending, history in _ENDINGS.items():
        yield replace(match, phase="result", history=history, ending=ending)
        yield replace(match, phase="over", history=history, ending=ending)
    against_the_house = replace(match, house="coin", ending="big-winners")
    yield replace(against_the_house, phase="over")
    yield replace(
        against_the_house, phase="result", history=_ENDINGS["scumbags"], ending="scumbags"
    )
