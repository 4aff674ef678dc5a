"""Playing a game's `Lesson`: the host taps each step's button, and the game shows what happens."""

from kiosk.core import ScreenContext, _
from kiosk.games.plugin import Lesson, Step
from kiosk.graphics import PLAIN, Box, Colour, Point, Stage, cast, props, shapes, theme
from kiosk.graphics.easing import ease_in_out, ease_out, lerp, lerp_point
from kiosk.screens.rules.timing import current_step

_WIND_UP = 0.6
"""Seconds before each press in which the host moves to its button, and swings his stick."""
_STRIKE = 0.1
"""Seconds in which the stick comes down."""
_HELD = 0.4
"""Seconds for which a button stays down."""


def draw_lesson(
    stage: Stage,
    lesson: Lesson,
    rules: tuple[str, str, str],
    colour: Colour,
    box: Box,
    since: float,
    lengths: list[float],
    ctx: ScreenContext,
) -> None:
    """Draw the lesson that began at time `since`, with the rule that goes with its current step.

    `lengths` gives the seconds for which each step is shown.
    """
    step, pressed = current_step(stage.anim, lengths, since)
    stand, steps, frame = _divide(stage, box)
    picture_frame(stage, frame, colour)
    picture, rule = frame.inset(22, 20).split_y(-84, 4)
    lesson.draw(stage, picture, step, pressed, ctx)
    stage.text(rules[step], rule, 44, face=PLAIN)

    down = stage.anim.within(pressed, _HELD)
    buttons = [
        _card(stage, each, card, ctx, current=number == step, down=down and number == step)
        for number, (each, card) in enumerate(
            zip(lesson.steps, steps.rows(1, 1, 1, gap=10), strict=True)
        )
    ]
    following = buttons[(step + 1) % len(buttons)]
    _host(stage, stand, buttons[step], following, pressed, pressed + lengths[step])


def picture_frame(stage: Stage, box: Box, colour: Colour) -> None:
    """Draw the frame behind a game's picture, as two panels. A plate would use too much memory."""
    stage.panel(box, None, theme.ink, radius=32, line=8)
    stage.panel(box.inset(5), colour, theme.gold, radius=27, line=7)


def _host_size(stage: Stage) -> float:
    return cast.LARGE if stage.area.w >= 1800 else cast.MEDIUM


def _divide(stage: Stage, box: Box) -> tuple[Box, Box, Box]:
    """Return the boxes of the host, the steps' cards and the picture's frame."""
    if stage.portrait:
        frame, rest = box.split_y(-450, 16)
        return *rest.split_x(370), frame
    host, steps = (420, 400) if _host_size(stage) == cast.LARGE else (246, 222)
    stand, rest = box.split_x(host)
    return stand, *rest.split_x(steps, 12)


def _card(
    stage: Stage, step: Step, box: Box, ctx: ScreenContext, *, current: bool, down: bool
) -> Point:
    """Draw a step's card, and return the middle of its button."""
    if current:
        stage.glow(box, theme.gold, radius=30)
    stage.plate(box, theme.panel, theme.gold if current else theme.rim, radius=30)
    inside = box.inset(16, 14)
    roomy = box.w > 300
    button, words = inside.split_x(134, 4) if roomy else inside.split_y(-68, 4)
    radius, size = (54, 44) if roomy else (40, 30)
    x, y = button.centre
    stage.shape(shapes.button, step.button, radius, True, down, at=(x, y + 6 * down))
    stage.text(_(step.words_for(ctx.settings)), words, size, theme.cream if current else theme.mist)
    return x, y


def _host(
    stage: Stage, box: Box, button: Point, following: Point, pressed: float, next_press: float
) -> None:
    """Draw the host on a stand that carries him from this step's button to the following one."""
    anim, size = stage.anim, _host_size(stage)
    moved = struck = 0.0
    if not anim.reduced_motion:
        moved = ease_in_out(anim.progress(next_press - _WIND_UP, _WIND_UP - 2 * _STRIKE))
        struck = anim.progress(next_press - _STRIKE, _STRIKE)
    x, y = lerp_point(button, following, moved)
    across, down = (size * part for part in cast.HAND)
    highest = box.y + (290 * size if stage.portrait else 290 * size - 150)
    face = box.x + 215 * size, min(max(y - down - 20, highest), box.bottom - 300 * size)
    hand = face[0] + across, face[1] + down

    raised = ease_out(anim.progress(pressed + _HELD, 0.3)) - struck
    tip = x - lerp(16, 56, raised), y - lerp(10, 66, raised)
    props.rod(stage, hand, tip)
    cast.host(stage, face, size, look_at=(x, y), gesture="stick")
    top = face[1] + 360 * size
    stand = Box(face[0] - 210 * size, top, 420 * size, stage.body.bottom + 40 - top)
    props.podium_step(stage, stand, theme.gold)
    stage.part(props.PROPS, "star", (face[0], top + 110))
