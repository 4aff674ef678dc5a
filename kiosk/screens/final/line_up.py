"""The picture of the final's seats, each with the guest who is called to it."""

from collections.abc import Mapping, Sequence

from kiosk.contest import final as finals
from kiosk.contest.final import Finalist
from kiosk.core import ScreenContext, _
from kiosk.core.money import number
from kiosk.core.screen import LONG_AGO
from kiosk.graphics import (
    Box,
    Point,
    Stage,
    cast,
    darker,
    motion,
    particles,
    props,
    scenery,
    shapes,
    theme,
)
from kiosk.graphics.stage import cached_drawing
from kiosk.screens.final import words
from kiosk.screens.guests.name_text import draw_name
from kiosk.screens.standings.view import draw_medal

BANNER = darker(theme.red, 0.45)
"""The colour inside the final's marquees."""
_STEP = 224
"""The height of a seat's step."""
_APART = 0.25
"""Seconds from one seat's appearing to the next's."""


def draw_line_up(
    stage: Stage,
    headline: str,
    footer: str,
    ctx: ScreenContext,
    since: float,
    changed: Mapping[int, float] | None,
    clock: str = "",
) -> None:
    """Draw the sign, the seats and the rule.

    `changed` has the time of each seat's last change, and is None away from the final's cabinet.
    """
    sign, floor, foot = lay_out(stage)
    here = changed is not None  # Elsewhere, where to go matters more than the title.
    title, line = props.marquee(stage, sign, BANNER).split_y(-54 if here else -90)
    if clock:
        title, dial = title.split_x(-200, 10)
        title = title if stage.portrait else title.split_x(200, 10)[1]
        stage.panel(dial := dial.within(190, 92), theme.ink, theme.gold, radius=22)
        stage.text(clock, dial.inset(8, 4), 68)
    stage.text(_("The final").upper(), title, 88, theme.gold)
    stage.text(headline, line, 44 if here else 68)
    called = finals.finalists(ctx.contest, ctx.settings)
    for at, (each, box) in enumerate(zip(called, seat_boxes(stage, called, floor), strict=True)):
        moved = (changed or {}).get(each.seat, LONG_AGO)
        appears = since + _APART * at if each.seated else max(moved, since + _APART * at)
        with stage.transformed(box.at(0.5, 1), motion.pop_in(stage, appears)):
            _seat(stage, each, box, moved, here=here)
    stage.panel(foot, theme.ink, theme.rim, radius=28)
    rule, reserve = foot.inset(24, 6).rows(1, 1)
    stage.text(words.rule(ctx), rule if footer else foot.inset(24, 6), 36)
    stage.text(footer, reserve, 36, theme.gold)
    scenery.caption(stage)


def lay_out(stage: Stage) -> tuple[Box, Box, Box]:
    """Draw the theatre, and return the boxes of the sign, the seats and the words under them."""
    page = scenery.theatre(stage, golden=True)
    sign, rest = page.split_y(70 * stage.portrait)[1].split_y(props.LOW_MARQUEE)
    floor, foot = rest.split_y(-16)[0].split_y(-180 if stage.portrait else -104, 4)
    return sign.within(1300, sign.h), floor.within(1800, floor.h), foot.within(1500, foot.h)


def seat_boxes(stage: Stage, finalists: Sequence[Finalist], floor: Box) -> list[Box]:
    """Return a box for each finalist, in the order of the seats."""
    across = min(len(finalists), 2 if stage.portrait else 4) or 1
    tall = 620 * -(-len(finalists) // across)
    return floor.within(480 * across, tall).grid(len(finalists), across, gap=12)


def draw_step(stage: Stage, finalist: Finalist, box: Box) -> Point:
    """Draw a step at the foot of a box with a finalist's name, and return the middle of its top."""
    step = box.split_y(-_STEP)[1]
    _step(stage, finalist, step)
    return step.centre[0], step.y + 4


@cached_drawing
def _step(stage: Stage, finalist: Finalist, box: Box) -> None:
    props.podium_step(stage, box, theme.seats[finalist.seat])
    name, score = box.inset(26, 0).split_y(40)[1].split_y(-8)[0].split_y(-78)
    draw_name(stage, finalist.guest.name, name, 68)
    points = number(finalist.standing.points)
    medal, amount = score.within(90 + stage.text_width(points, 44), score.h).split_x(80, 8)
    draw_medal(stage, finalist.standing.place, medal)
    stage.text(points, amount, 44, theme.gold)


def figure_size(box: Box) -> float:
    """Return the size of the mascot who stands on the step in a box."""
    return min(cast.MEDIUM, (box.h - _STEP) / (cast.HEIGHT + 90))


def _seat(stage: Stage, finalist: Finalist, box: Box, moved: float, *, here: bool) -> None:
    """Draw a step with its mascot on it or, until its guest comes, an empty ring."""
    feet = draw_step(stage, finalist, box)
    if finalist.seated:
        mood: cast.Mood = "cheer" if stage.anim.within(moved, 2.0) else "idle"
        with stage.transformed(feet, motion.squash(stage, moved)):
            cast.figure(stage, finalist.seat, feet, figure_size(box), mood)
        particles.burst(stage, (feet[0], feet[1] - 180), moved, theme.seats[finalist.seat])
        return
    card = Box.around((feet[0], feet[1] - 138), 280, 244)
    stage.panel(card, theme.ink, theme.seats[finalist.seat], radius=28, line=6)
    face, prompt = card.inset(10).split_y(-84)
    cast.token(stage, finalist.seat, face.at(0.5, 0.66), cast.SMALL)
    if not here:
        stage.text(_("Called"), prompt, 44)
        return
    lit = stage.anim.beat(0.6) % 2
    stage.shape(shapes.button, "red", 34, True, bool(lit), at=prompt.at(0.32, 0.5))
    stage.shape(shapes.button, "blue", 34, True, bool(lit), at=prompt.at(0.68, 0.5))
