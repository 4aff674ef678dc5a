"""The title page, and the resting screen."""

from kiosk.flow.turn import Moment
from kiosk.games.game import game_named
from kiosk.language import _
from kiosk.screens.attract import Attract, Rest
from kiosk.stage import cheer, die, props, scenery
from kiosk.stage.box import Box
from kiosk.stage.motion import arc
from kiosk.stage.stage import Stage
from kiosk.stage.text import in_capitals
from kiosk.stage.theme import CREAM, MIST, NIGHT, darker

_HOP_EVERY = 2.3
_DRIFT = 20.0
"""Seconds between moves of the resting title, so that it cannot burn in."""


def draw_title(stage: Stage, attract: Attract, moment: Moment) -> None:
    hop = stage.tempo.beat(_HOP_EVERY, attract.since)
    hopped = attract.since + hop * _HOP_EVERY
    box = scenery.stall(stage, chase_from=hopped)
    title = scenery.title_box(stage)
    scenery.logo(stage, moment.settings.booth.title, title)
    middle, foot = box.split_y(title.bottom - box.y)[1].split_y(-440 if stage.tall else -230)

    progress = stage.tempo.progress(hopped, 0.9) if hop else 1
    size = die.die_size(stage)
    for which, (x, y) in enumerate(die.pair_about(middle.centre, size * 1.1)):
        step = round((45 + 12 * which) * (1 - progress) ** 1.3)
        die.draw_shadow(stage, (x, y))
        top, finish = (
            (hop * (2 + 3 * which) + 4 - 3 * which) % 6 + 1,
            (die.CASINO, die.IVORY)[which],
        )
        die.draw_die(stage, which, top, (x, y - 70 * arc(progress)), finish, step=step)
    for pointing in (1, -1):
        flank = Box.around((middle.centre[0] - pointing * (size + 130), middle.centre[1]), 190, 280)
        cheer.chevron(stage, flank, hopped + 0.7 if hop else -1e6, pointing=pointing)

    invitation, games = foot.rows(1.6, 1)
    stage.text(_("Press any button to play").upper(), invitation, 88)
    names = [_(game_named(name).TITLE) for name in moment.settings.booth.games]
    stage.text(("\n" if stage.tall else "   •   ").join(names), games, 44, MIST)


def draw_rest(stage: Stage, rest: Rest, moment: Moment) -> None:
    stage.fill(stage.full, NIGHT)
    moves = stage.tempo.count(_DRIFT)
    at = stage.body.inset(520, 200).at(moves * 0.37 % 1, moves * 0.61 % 1)
    upper, lower = Box.around(at, 960, 330).rows(1.2, 1, 0.6)[1:]
    stage.art(props.button, "roll", 34, False, at=(at[0], at[1] - 100))
    stage.text(in_capitals(rest.headline(moment)), upper, 68, darker(CREAM, 0.45))
    stage.text(_("Press any button to play"), lower, 44, darker(CREAM, 0.45))
