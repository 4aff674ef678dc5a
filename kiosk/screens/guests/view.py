"""The view of the list of guests, and of spelling a name."""

import math
from functools import partial

from kiosk.core import ScreenContext, _, cues
from kiosk.core.buttons import ButtonKind
from kiosk.graphics import PLAIN, Box, Stage, cast, darker, motion, props, scenery, shapes, theme
from kiosk.graphics.stage import cached_drawing
from kiosk.graphics.text.renderer import in_capitals
from kiosk.screens import dialog
from kiosk.screens.guests.fitting import fitted
from kiosk.screens.guests.picker import NEW_NAME, NO_NAME, THATS_ME, Picker, Side
from kiosk.screens.guests.screen import CardNameScreen
from kiosk.screens.views import draws

_KINDS: tuple[ButtonKind, ButtonKind] = ("red", "blue")
_LINE, _TALLEST_LINE = 50, 110
"""The least and the greatest height of a name in a list."""


@draws(Picker)
def draw(stage: Stage, picker: Picker, ctx: ScreenContext) -> None:
    """Draw the question beside the player's mascot, over what red and blue each lead to."""
    box = scenery.theatre(stage).split_y(-16)[0]
    props.pill(stage, _instruction(picker, ctx), (box.centre[0], stage.area.y + 44), 36, theme.gold)
    title, rest = box.split_y(250 if stage.portrait else 140, 8)
    if picker.chosen:
        _confirmation(stage, picker, box, ctx)
        return
    _title(stage, picker, title, ctx)
    stage.keep(draw, (picker, ctx.contest, rest), partial(_sides, stage, picker, rest, ctx))


def _sides(stage: Stage, picker: Picker, box: Box, ctx: ScreenContext) -> None:
    boxes = box.grid(2, 1 if stage.portrait else 2, gap=20)
    for kind, side, cell in zip(_KINDS, picker.sides(ctx), boxes, strict=True):
        with stage.transformed(cell.centre, motion.squash(stage, picker.pressed, 0.25, 0.03)):
            _side(stage, cell, kind, side, picker.spelt is not None)


def _instruction(picker: Picker, ctx: ScreenContext) -> str:
    if picker.problem:
        return picker.headline(ctx)
    if not picker.for_guests:
        return _("Keep the red or the blue side, until one is left.")
    if picker.spelt is not None and not picker.chosen:
        return _(cues.PRESS_TO_SPELL.text)
    if isinstance(picker, CardNameScreen) and not picker.chosen and not picker.pages[1:]:
        return _("Your card will be known next time.")
    return _("Is this you?") if picker.chosen else _(cues.PRESS_FOR_NAME.text)


def _title(stage: Stage, picker: Picker, box: Box, ctx: ScreenContext) -> None:
    """Draw the player's mascot, with the question or else the name that is being spelt."""
    head, words = box.within(1400, box.h).split_x(150, 10)
    mood: cast.Mood = "wince" if picker.problem else "idle"
    cast.mascot(stage, picker.seat, head.at(0.5, 0.56), cast.SMALL, mood, words.centre)
    if picker.spelt is None:
        words = words if stage.portrait else words.split_x(-160)[0]
        stage.text(picker.headline(ctx).upper(), words, 88, theme.gold)
        return
    field = words.within(words.w, 170 if stage.portrait else 116)
    stage.panel(field, theme.ink, theme.gold, radius=28, line=6)
    text, inside = picker.spelt, field.inset(24, 8)
    while stage.text_width(f"{text}_", 30) > inside.w:
        text = f"…{text[2:]}"
    if text:
        stage.text(f"{text}_", inside, 68)
    else:
        stage.text(
            _("Spell your name") if picker.for_guests else picker.headline(ctx),
            inside,
            54,
            theme.mist,
        )


@cached_drawing
def _side(stage: Stage, box: Box, kind: ButtonKind, side: Side, spelling: bool) -> None:
    """Draw a button over the names or the keys that it leads to."""
    colour = theme.buttons[kind]
    stage.panel(box, theme.ink, radius=36)
    stage.panel(box.inset(5), theme.panel, colour, radius=32, line=8)
    top, rest = box.inset(22).split_y(104, 10)
    stage.panel(top, darker(colour, 0.5), radius=22)
    heading = side.heading if stage.text_width(side.heading, 30) < top.w - 150 else ""
    width = min(top.w - 20, stage.text_width(heading, 68) + 130) if heading else 110
    icon, words = top.within(width, top.h).split_x(110)
    stage.shape(shapes.button, kind, 40, at=icon.centre)
    stage.text(heading, words, 68)
    (_keys if spelling else _names)(stage, rest, side.items)


def _keys(stage: Stage, box: Box, keys: tuple[str, ...]) -> None:
    across = 4 if len(keys) > 4 else min(2, len(keys))
    room = box.within(260 * across, 190 * math.ceil(len(keys) / across))
    for key, cell in zip(keys, room.grid(len(keys), across, gap=8), strict=True):
        stage.panel(cell, theme.ink, theme.rim, radius=20)
        stage.text(key, cell.inset(8, 4), 36 if key[1:] else 68)


def _names(stage: Stage, box: Box, names: tuple[str, ...]) -> None:
    """Draw a list in one or two columns. One that is too long shows its start and its end."""
    most = int(box.h // _LINE)
    if len(names) > 2 * most:
        names = (*names[: most - 1], "…", "…", *names[1 - most :])
    across = 1 if len(names) <= min(most, 8) else 2
    rows = math.ceil(len(names) / across)
    room = box.within(box.w, rows * _TALLEST_LINE * (2 if len(names) == 1 else 1))
    cells = [cell for column in room.grid(across, across, 12) for cell in column.rows(*[1] * rows)]
    for name, cell in zip(names, cells, strict=False):
        colour = theme.gold if name in (_(NEW_NAME), _(NO_NAME)) else theme.cream
        if across == 1:
            stage.text(fitted(stage, name, cell.w), cell, 68 if rows <= 2 else 54, colour)
        else:
            stage.text(fitted(stage, name, cell.w, PLAIN), cell, 36, colour, face=PLAIN)


def _confirmation(stage: Stage, picker: Picker, box: Box, ctx: ScreenContext) -> None:
    """Draw the player's mascot on a step with the chosen name, over red's no and blue's yes."""
    above, answers = box.within(1300, 1200).split_y(-150, 24)
    step = above.split_y(-170)[1]
    props.podium_step(stage, step, theme.seats[picker.seat])
    words = step.split_y(40)[1].inset(24, 8)
    name = fitted(stage, in_capitals(ctx.contest.name_of(picker.chosen) or "…"), words.w)
    stage.text(name, words, 88, theme.gold)
    feet = step.centre[0], step.y + 4
    with stage.transformed(feet, motion.squash(stage, picker.pressed, depth=0.15)):
        cast.figure(stage, picker.seat, feet, cast.LARGE, "idle", "wave")
    cells = answers.columns(1, 1, gap=24)
    for kind, label, cell in zip(_KINDS, (_("Not me"), _(THATS_ME)), cells, strict=True):
        dialog.answer(stage, cell.within(cell.w, 132), kind, label)
