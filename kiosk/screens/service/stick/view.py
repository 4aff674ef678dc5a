"""The views of the pages that say that the stick is in use, and how that ended."""

from kiosk.core import ScreenContext, _
from kiosk.graphics import PLAIN, Stage, shapes, theme
from kiosk.screens.service.stick.pages import JobEnded, Working
from kiosk.screens.service.view import card, draw_rows
from kiosk.screens.views import draws

_BULBS = 7
_STEP = 0.375
"""Seconds for which each bulb of the row is lit."""


@draws(Working)
def draw_working(stage: Stage, page: Working, ctx: ScreenContext) -> None:
    """Draw the request to wait, over a row of bulbs that light in turn."""
    draw_rows(stage, page, ctx)
    words, row = card(stage, theme.gold, "idle").rows(2, 1)
    stage.text(page.message, words, 54)
    lit = stage.anim.beat(_STEP) % _BULBS
    for bulb, cell in enumerate(row.within(60 * _BULBS, row.h).grid(_BULBS, _BULBS)):
        stage.shape(shapes.bulb, bulb == lit, at=cell.centre)


@draws(JobEnded)
def draw_ended(stage: Stage, page: JobEnded, ctx: ScreenContext) -> None:
    """Draw what happened, and the names of the files that were written."""
    edge = theme.rose if page.failed else theme.mint
    draw_rows(stage, page, ctx)
    words = card(stage, edge, "wince" if page.failed else "cheer")
    if page.names:
        words, names = words.rows(3, 2)
        stage.text("\n".join(page.names), names, 36, theme.gold, face=PLAIN)
    stage.text(_(page.message), words, 54)
