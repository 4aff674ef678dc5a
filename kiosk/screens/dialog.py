"""Dialogs: a card with a heading, a few words and perhaps a choice of buttons."""

from collections.abc import Mapping

from kiosk.core.buttons import ButtonKind
from kiosk.graphics import PLAIN, Box, Stage, cast, darker, scenery, shapes, theme

_BANNER = darker(theme.red, 0.3)


def card(stage: Stage, box: Box, heading: str, heading_height: float = 132) -> Box:
    """Draw a panel with a heading on a banner, and return the box that is left under the banner."""
    banner, rest = box.split_y(heading_height)
    panel = box.inset(12, 0).split_y(heading_height / 2)[1]
    stage.panel(panel.inset(-5), None, theme.ink, radius=40, line=8)
    stage.panel(panel, theme.panel, theme.gold, radius=36, line=7)
    stage.plate(banner, _BANNER, theme.gold)
    stage.text(heading.upper(), banner.inset(30, 12), 68)
    return rest.inset(36, 14).moved(0, -6)


def pop_up(stage: Stage, w: float, h: float, heading: str) -> Box:
    """Dim the screen, draw a `card` of this size over it, and return the box inside the card."""
    stage.panel(stage.full.split_y(stage.hint_bar.y)[0], theme.night, radius=0, alpha=0.75)
    return card(stage, stage.body.within(w, h), heading)


def notice(
    stage: Stage, heading: str, words: str, choices: Mapping[ButtonKind, str] | None = None
) -> None:
    """Draw a whole page on which the host asks a question or, without `choices`, gives bad news.

    `choices` gives translated labels for up to two kinds of button.
    """
    scenery.theatre(stage)
    scenery.caption(stage)
    box = stage.body.inset(30, 20).split_y(340)[1].within(1300, 560).moved(0, -170 * stage.portrait)
    cast.host(stage, (box.centre[0], box.y - 118), cast.MEDIUM, "tense" if choices else "wince")
    box = card(stage, box, heading)
    text, row = box.split_y(-160 if choices else box.h)
    stage.text(words, text, 44, face=PLAIN)
    cells = row.within(1100, 132).columns(1, 1, gap=24) if choices else ()
    for (kind, label), cell in zip((choices or {}).items(), cells, strict=False):
        answer(stage, cell, kind, label)


def answer(stage: Stage, box: Box, kind: ButtonKind, label: str) -> None:
    """Draw one answer to a question, beside the button that gives it."""
    stage.plate(box, theme.ink, theme.buttons[kind])
    icon, name = box.inset(20, 12).split_x(124, 4)
    stage.shape(shapes.button, kind, 40, at=icon.centre)
    stage.text(label, name, 68)
