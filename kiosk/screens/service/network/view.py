"""The views of the network's pages that are more than a list."""

from textwrap import wrap

from kiosk.core import ScreenContext
from kiosk.graphics import PLAIN, Stage, theme
from kiosk.screens.service import qr
from kiosk.screens.service.network.join_file import SaveJoinFile
from kiosk.screens.service.network.page import CodePage
from kiosk.screens.service.view import card, draw_choices, draw_list, header
from kiosk.screens.views import draws

_FACT, _ROW = 116, 76
"""The heights of a label with its value, and of a row to choose, in units."""
_LONGEST_LINE = 36


@draws(CodePage)  # type: ignore[type-abstract]
def draw_code(stage: Stage, page: CodePage, ctx: ScreenContext) -> None:
    """Draw the QR code beside the same in words, over the rows to choose from."""
    if not (code := page.code(ctx)):
        draw_list(stage, page, ctx)
        return
    box = header(stage, page, ctx).inset(0, 10)
    side = min(box.h, box.w * 0.42, 620)
    picture, rest = box.split_y(700, 24) if stage.portrait else box.split_x(side, 24)
    qr.draw(stage, code.text, picture)
    rest = rest.within(rest.w, min(rest.h, 620) if stage.portrait else side)
    words, choices = rest.split_y(-_ROW * len(page.rows(ctx)), 16)
    stage.panel(words, theme.panel, theme.rim, radius=14, line=2)
    lines = words.inset(24, 10).within(words.w - 48, _FACT * len(code.facts))
    for fact, line in zip(code.facts, lines.grid(len(code.facts), 1), strict=True):
        label, value = line.rows(2, 3)
        stage.text(fact.label, label, 30, theme.mist, face=PLAIN)
        stage.text("\n".join(wrap(fact.value, _LONGEST_LINE)), value, 54, theme.gold, face=PLAIN)
    draw_choices(stage, page, ctx, choices)


@draws(SaveJoinFile)
def draw_waiting(stage: Stage, page: SaveJoinFile, ctx: ScreenContext) -> None:
    """Draw what the host is waiting for."""
    header(stage, page, ctx)
    stage.text(page.message(ctx), card(stage, theme.gold, "idle"), 54)
