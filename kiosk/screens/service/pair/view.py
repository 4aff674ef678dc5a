"""The view of the page that pairs a phone."""

from kiosk.core import ScreenContext, _
from kiosk.graphics import PLAIN, Stage, theme
from kiosk.screens.service import qr
from kiosk.screens.service.pair.screen import PairPage
from kiosk.screens.service.view import card, header
from kiosk.screens.views import draws


@draws(PairPage)
def draw(stage: Stage, page: PairPage, ctx: ScreenContext) -> None:
    """Draw the QR code beside the address and the code to type, or else why there is none."""
    box = header(stage, page, ctx).inset(0, 10)
    if outcome := page.outcome(ctx):
        words = card(stage, theme.gold, "idle") if page.codes else card(stage, theme.mint, "cheer")
        stage.text(outcome, words, 54)
        return
    link, address, code = page.rows(ctx)
    picture, words = box.split_y(760, 24) if stage.portrait else box.split_x(min(box.h, 620), 24)
    qr.draw(stage, link.value, picture)
    words = words.within(words.w, 620)
    stage.panel(words, theme.panel, theme.rim, radius=14, line=2)
    lines = words.inset(28, 20).rows(3, 1.4, 1.6, 1.4, 2.4, 1.8)
    stage.text(link.label, lines[0], 54)
    stage.text(address.label, lines[1], 36, theme.mist, face=PLAIN)
    stage.text(address.value, lines[2], 44, theme.gold, face=PLAIN)
    stage.text(code.label, lines[3], 36, theme.mist, face=PLAIN)
    stage.text(code.value, lines[4], 88, theme.gold)
    stage.text(_("It works once, and changes every two minutes."), lines[5], 30, face=PLAIN)
