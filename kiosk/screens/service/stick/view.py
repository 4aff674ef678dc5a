"""The views of the pages that say that the stick is in use, and how that ended."""

from kiosk.core import ScreenContext, _
from kiosk.graphics import PLAIN, Box, Colour, Stage, cast, shapes, theme
from kiosk.screens.service.page import ServicePage
from kiosk.screens.service.stick.pages import JobEnded, Working
from kiosk.screens.service.view import draw_rows
from kiosk.screens.views import draws

_BULBS = 7
_STEP = 0.375
"""Seconds for which each bulb of the row is lit."""


@draws(Working)
def draw_working(stage: Stage, page: Working, ctx: ScreenContext) -> None:
    """Draw the request to wait, over a row of bulbs that light in turn."""
    words, row = _card(stage, page, ctx, theme.gold, "idle").rows(2, 1)
    stage.text(page.message, words, 54)
    lit = stage.anim.beat(_STEP) % _BULBS
    for bulb, cell in enumerate(row.within(60 * _BULBS, row.h).grid(_BULBS, _BULBS)):
        stage.shape(shapes.bulb, bulb == lit, at=cell.centre)


@draws(JobEnded)
def draw_ended(stage: Stage, page: JobEnded, ctx: ScreenContext) -> None:
    """Draw what happened, and the names of the files that were written."""
    edge = theme.rose if page.failed else theme.mint
    words = _card(stage, page, ctx, edge, "wince" if page.failed else "cheer")
    if page.names:
        words, names = words.rows(3, 2)
        stage.text("\n".join(page.names), names, 36, theme.gold, face=PLAIN)
    stage.text(_(page.message), words, 54)


def _card(
    stage: Stage, page: ServicePage, ctx: ScreenContext, edge: Colour, mood: cast.Mood
) -> Box:
    """Draw the page's title, and a card with the host behind it. Return the box for its words."""
    draw_rows(stage, page, ctx)
    card = stage.body.inset(40, 0).within(1200, 400).moved(0, 210)
    cast.host(stage, (card.centre[0], card.y - 130), cast.MEDIUM, mood)
    stage.panel(card, theme.panel, edge)
    return card.inset(40, 24)
