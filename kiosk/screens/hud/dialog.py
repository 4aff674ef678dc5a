"""Dialogs: a card with a heading, a few words and perhaps a choice of buttons."""

from collections.abc import Mapping

from kiosk.core.buttons import ButtonKind
from kiosk.graphics import LEFT, PLAIN, Box, Stage, scenery, shapes, theme


def card(stage: Stage, box: Box, heading: str, heading_height: float) -> Box:
    """Draw a glowing panel with a heading, and return the box that is left under the heading."""
    stage.glow(box, theme.gold, radius=40)
    stage.panel(box, theme.panel, theme.gold, radius=40, line=8)
    title, rest = box.inset(44, 30).split_y(heading_height)
    stage.text(heading.upper(), title, 88, theme.gold)
    return rest


def notice(
    stage: Stage, heading: str, words: str, choices: Mapping[ButtonKind, str] | None = None
) -> None:
    """Draw a whole page with a message on a card.

    `choices` gives translated labels for up to two kinds of button.
    """
    box = card(stage, scenery.page(stage).within(1300, 620 if choices else 440), heading, 200)
    text, row = box.split_y(-170 if choices else box.h)
    stage.text(words, text, 44, face=PLAIN)
    for (kind, label), cell in zip((choices or {}).items(), row.columns(1, 1), strict=False):
        icon, name = cell.within(stage.text_width(label, 68) + 140, cell.h).split_x(124, 12)
        stage.shape(shapes.button, kind, 50, at=icon.centre)
        stage.text(label, name, 68, align=LEFT)
