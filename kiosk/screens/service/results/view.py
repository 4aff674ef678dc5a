"""The view of the class results: a title, the host with his question, and a chart on a card."""

from kiosk.core import ScreenContext, _
from kiosk.core.money import number
from kiosk.graphics import LEFT, Box, Stage, cast, die, props, scenery, shapes, theme
from kiosk.graphics.easing import ease_out
from kiosk.reports.translator import Translator
from kiosk.resources.phrase import Phrase
from kiosk.screens.service.results import chart
from kiosk.screens.service.results.screen import ResultsScreen, translator
from kiosk.screens.views import draws
from kiosk.stall.class_results import Page

_GROWS = 0.45
"""Seconds in which a new page's bars rise."""
_DICE, _FALL = 18, 0.8
"""How many dice are falling while throws are simulated, and the seconds that each takes."""
_SWATCH = 60
"""The width of a sample in the key."""
_EXPECTED = Phrase("Expected")


@draws(ResultsScreen)
def draw(stage: Stage, screen: ResultsScreen, ctx: ScreenContext) -> None:
    """Draw the page on show."""
    scenery.backdrop(stage)
    page, words = screen.page, translator(ctx)
    title, rest = stage.body.inset(24, 0).split_y(230 if stage.portrait else 128)
    if stage.portrait:
        stand, card = rest.split_y(330)
    else:
        stand, card = rest.split_x(390 if stage.area.w >= 1800 else 270, 14)
        title = title.split_x(stand.w + 14)[1] if stand.w > 300 else title
    card = card.split_y(-18)[0]
    _host(stage, stand, words.text(page.question), card, pouring=screen.simulation.pouring)
    stage.text(screen.headline(ctx).upper(), title, 88, theme.gold)
    stage.panel(card, theme.ink, theme.gold if screen.simulated else theme.rim, radius=30, line=6)
    summary, rest = card.inset(22, 12).split_y(140 if stage.portrait else 72)
    marked = screen.simulated or any(it.expected is not None for it in page.columns)
    key, rest = rest.split_y(60 if marked else 0)
    plot, dots = rest.split_y(-24, 10)
    if screen.simulation.pouring:
        _falling_dice(stage, plot.split_y(-130)[0])
    stage.text(words.text(page.summary), summary, 54)
    if marked:
        _key(stage, page, key, words, screen.simulated)
    grown = ease_out(stage.anim.progress(screen.since, _GROWS))
    stage.keep(
        "class results",
        (page.columns, page.unit, screen.simulated, words, grown),
        lambda: chart.draw(stage, page, plot, words, grown, simulated=bool(screen.simulated)),
    )
    count = len(screen.pages)
    for at, cell in enumerate(dots.within(36 * count, dots.h).grid(count, count) * (count > 1)):
        tint = theme.gold if at == screen.at else theme.rim
        stage.shape(shapes.disc, theme.white, 10, at=cell.centre, tint=tint)


def _host(stage: Stage, box: Box, question: str, card: Box, *, pouring: bool) -> None:
    """Draw the host, who stands on the bottom of this box, and his question."""
    size = cast.LARGE if box.w > 300 and not stage.portrait else cast.MEDIUM
    at = box.x + (160 if stage.portrait else box.w / 2 - 10), box.bottom - cast.FEET * size
    cast.host(stage, at, size, "cheer" if pouring else "idle", card.centre, "wave")
    if stage.portrait:
        props.bubble(
            stage, question, Box(box.x + 350, box.y + 30, box.w - 350, 230), at, 54, "left"
        )
    else:
        bubble = Box(box.x, at[1] - 290 * size - 390, box.w, 340)
        props.bubble(stage, question, bubble, at, 54)


def _key(stage: Stage, page: Page, box: Box, words: Translator, simulated: int) -> None:
    """Draw what the bars and the lines are, and that there are simulated throws among them."""
    based = any(column.base is not None for column in page.columns)
    entries = [(words.text(page.keys[0]), "base"), (words.text(page.keys[1]), "value")] * based
    if simulated:
        entries[1:] = []
        entries.append((_("{count} simulated throws").format(count=number(simulated)), "hollow"))
    entries.append((words.text(_EXPECTED), "mark"))
    for size in (44, 36, 30):
        widths = [stage.text_width(text, size) + _SWATCH + 48 for text, _kind in entries]
        if sum(widths) <= box.w:
            break
    cells = box.within(sum(widths), box.h).columns(*widths)
    for (text, kind), cell in zip(entries, cells, strict=True):
        swatch, label = cell.split_x(_SWATCH, 12)
        if kind == "mark":
            chart.mark(stage, swatch.x, swatch.right, swatch.centre[1])
        else:
            colour = chart.TONES["grey" if kind == "base" else "blue"]
            chart.bar(stage, swatch.within(46, 42), colour, simulated=kind == "hollow")
        stage.text(text, label, size, theme.gold if kind == "hollow" else theme.cream, align=LEFT)


def _falling_dice(stage: Stage, box: Box) -> None:
    """Draw dice that fall behind the bars. With reduced motion there are none."""
    for at in range(0 if stage.anim.reduced_motion else _DICE):
        falls, fallen = divmod(stage.anim.loop() / _FALL + at * 0.618, 1)
        across = (at * 0.382 + falls * 0.27) % 1
        place = box.inset(40, 24).at(across, fallen**2)
        stage.shape(
            die.flat_face, at % 6 + 1, 44, at=place, alpha=min(0.35, 2 * fallen, 2 - 2 * fallen)
        )
