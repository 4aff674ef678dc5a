"""The row of choices with its highlight, which takes the hint bar's place."""

from kiosk.core import ROLL, _
from kiosk.core.buttons import ButtonKind, kind_of, pair
from kiosk.flow.choices import CLOSE, Choice
from kiosk.flow.chooser import Chooser
from kiosk.games.game import player
from kiosk.graphics import Box, Stage, shapes, theme
from kiosk.graphics.stage import LARGE_LINE, cached_drawing
from kiosk.graphics.text.renderer import LARGE
from kiosk.hud import hint_bar

_SIZES = (54, 44, 36, 30)
_GAP, _PADDING, _ICON = 12, 22, 66
_RISE = 8
"""How far the highlighted tile stands above the others, in units."""
_ARROWS = 96
"""The width at each end of the bar for the button that moves the highlight that way."""
_IN_ONE_ROW = 3
"""The most tiles that share one row in portrait."""


def draw(stage: Stage, chooser: Chooser, warning: str = "") -> None:
    """Draw the choices, and ask for a frame when the highlight next moves."""
    row, anim = chooser.highlight, stage.anim
    if anim.reached(row.since) and row.period:
        anim.count(row.period, row.since)
    if chooser.more:
        anim.reached(chooser.more_closes)
    _bar(stage, row.choices, row.at(anim.now), warning, not row.period)


def preload(stage: Stage) -> None:
    """Draw every sprite that a row of choices uses."""
    choices = tuple(Choice(CLOSE.label, button=button) for button in (ROLL, *pair(1)))
    _bar(stage, choices, choices[0], "", True)


@cached_drawing
def _bar(
    stage: Stage, choices: tuple[Choice, ...], lit: Choice | None, warning: str, by_hand: bool
) -> None:
    box = hint_bar.draw_base(stage, warning).inset(12, 0)
    if by_hand:
        _arrow(stage, "red", box.x + 34, box)
        _arrow(stage, "blue", box.right - 34, box)
        box = box.inset(_ARROWS, 0)
    named = len({choice.station for choice in choices} - {0}) > 1
    texts = {choice: _text(choice, named=named) for choice in choices}
    if stage.large_text:
        _large_rows(stage, texts, lit, box)
        return
    half = (len(choices) + 1) // 2
    two_rows = box.h > 150 and len(choices) > _IN_ONE_ROW
    lines = [choices[:half], choices[half:]] if two_rows else [choices]
    rows = [each.within(each.w, min(each.h - 10, 120)) for each in box.rows(*[1] * len(lines))]
    size = min(_size(stage, line, texts, row) for line, row in zip(lines, rows, strict=True))
    tiles: dict[Choice, Box] = {}
    for line, row in zip(lines, rows, strict=True):
        widths = _widths(stage, line, texts, size)
        used = row.within(min(row.w, 1.25 * sum(widths) + _GAP * len(line)), row.h)
        tiles |= zip(line, used.columns(*widths, gap=_GAP), strict=True)
    for choice in sorted(choices, key=lambda each: each == lit):
        _tile(stage, choice, texts[choice], tiles[choice], size, lit=choice == lit)


def _large_rows(stage: Stage, texts: dict[Choice, str], lit: Choice | None, box: Box) -> None:
    """Draw the highlighted choice in large text, over as many of those that follow as fit."""
    choices, count = list(texts), round(box.h / LARGE_LINE)
    first = choices.index(lit) if lit else 0
    for choice, row in zip(choices[first:] + choices[:first], box.rows(*[1] * count), strict=False):
        if choice == lit:
            stage.panel(row, theme.gold, theme.white, radius=18, line=7)
        colour = theme.ink if choice == lit else theme.mist
        stage.text(texts[choice], row.inset(_PADDING, 0), max(LARGE.sizes), colour, face=LARGE)


def _text(choice: Choice, *, named: bool) -> str:
    text = _(choice.label)
    return f"{player(choice.station)}: {text}" if named and choice.station else text


def _widths(
    stage: Stage, line: tuple[Choice, ...], texts: dict[Choice, str], size: int
) -> list[float]:
    return [
        stage.text_width(texts[choice], size) + 2 * _PADDING + _ICON * bool(choice.button)
        for choice in line
    ]


def _size(stage: Stage, line: tuple[Choice, ...], texts: dict[Choice, str], row: Box) -> int:
    """Return the largest size of text at which these tiles fit. At the smallest, text may wrap."""
    room = row.w - _GAP * len(line)
    fitting = (size for size in _SIZES if sum(_widths(stage, line, texts, size)) <= room)
    return next(fitting, _SIZES[-1])


def _tile(stage: Stage, choice: Choice, text: str, box: Box, size: int, *, lit: bool) -> None:
    """Draw one choice, with the button that does the same."""
    if lit:
        box = Box(box.x - 4, box.y - _RISE, box.w + 8, box.h + _RISE + 2)
        stage.panel(box.inset(-5), theme.ink, radius=22)
        stage.panel(box, theme.gold, theme.white, radius=18, line=7)
    else:
        stage.panel(box, theme.panel, theme.rim, radius=14, line=2)
    words = box.inset(10, 2)
    if choice.button:
        icon, words = words.split_x(_ICON)
        stage.shape(shapes.button, kind_of(choice.button), 21, True, False, at=icon.at(0.6, 0.5))
    stage.text(text, words, size, theme.ink if lit else theme.cream)


def _arrow(stage: Stage, kind: ButtonKind, x: float, box: Box) -> None:
    """Draw the button that moves the highlight towards this end of the bar."""
    way, y = -1 if kind == "red" else 1, box.centre[1]
    stage.shape(shapes.arrow, theme.cream, 16, 0.25 * way, at=(x + 20 * way, y))
    stage.shape(shapes.button, kind, 21, True, False, at=(x - 22 * way, y))
