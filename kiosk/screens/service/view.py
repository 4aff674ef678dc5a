"""The views of the service pages."""

from hardware.numbering import pin_name
from kiosk.core import ScreenContext, _
from kiosk.core.buttons import COIN, button_name, kind_of
from kiosk.core.money import number
from kiosk.graphics import LEFT, PLAIN, RIGHT, Box, Colour, Stage, cast, scenery, shapes, theme
from kiosk.graphics.colours import mix
from kiosk.screens.service.checks import SoundAndPicture, WiringPage
from kiosk.screens.service.notices import NoticesPage
from kiosk.screens.service.page import ListPage, Row, ServicePage
from kiosk.screens.service.prizes import PrizesPage
from kiosk.screens.service.reports import BooksPage, HealthPage
from kiosk.screens.views import draws
from kiosk.stall.measures import DICE_TOTALS, FAIR
from kiosk.storage.books import Ledger

_ROW = 80
"""The height of a row, in units."""

_MOST_ROWS = 13
"""The most rows of the books in one column. Any more go above the chart."""


def header(stage: Stage, page: ServicePage, ctx: ScreenContext) -> Box:
    """Draw the background, the title and the note, and return the box that is left."""
    scenery.backdrop(stage)
    title, rest = stage.body.inset(40, 20).split_y(110)
    note, box = rest.split_y(130 if stage.portrait else 76, 8)
    stage.text(page.headline(ctx).upper(), title, 88, theme.gold)
    stage.text(stage.caption or page.note(ctx), note, 36, face=PLAIN)
    return box.within(1600, box.h)


def card(stage: Stage, edge: Colour, mood: cast.Mood) -> Box:
    """Draw a card with the host behind it, and return the box for its words."""
    box = stage.body.inset(40, 0).within(1200, 400).moved(0, 210)
    cast.host(stage, (box.centre[0], box.y - 130), cast.MEDIUM, mood)
    stage.panel(box, theme.panel, edge)
    return box.inset(40, 24)


def _label_and_value(stage: Stage, row: Row, box: Box) -> tuple[Box, Box]:
    """Return the boxes for a row's two texts."""
    wide = stage.text_width(row.value, 36, PLAIN) if row.value else 0
    return box.inset(22, 0).split_x(box.w - 44 - min(wide, box.w / 2) - 12, 12)


def _cut_to_fit(stage: Stage, row: Row, box: Box) -> Row:
    """Return a row with its label cut short, if it is too long for one line."""
    room = _label_and_value(stage, row, box)[0].w
    labels = row.label, *(f"{row.label[:end].rstrip()}…" for end in range(len(row.label), 0, -1))
    fitting = (label for label in labels if stage.text_width(label, 30, PLAIN) <= room)
    return row._replace(label=next(fitting, "…"))


def _row(stage: Stage, row: Row, box: Box, *, chosen: bool = False) -> None:
    fill, edge = (theme.gold, theme.gold) if chosen else (theme.panel, theme.rim)
    stage.panel(box, fill, edge, radius=14, line=2)
    label, value = _label_and_value(stage, row, box)
    stage.text(row.label, label, 36, theme.ink if chosen else theme.cream, face=PLAIN, align=LEFT)
    stage.text(row.value, value, 36, theme.ink if chosen else theme.gold, face=PLAIN, align=RIGHT)


def _cells(box: Box, count: int, columns: int = 1, height: float = _ROW, gap: int = 8) -> list[Box]:
    """Return boxes for at least `count` rows, running down each column in turn."""
    each = -(-count // columns)
    used = box.split_y(min(box.h, each * (height + gap)))[0]
    column_boxes = used.columns(*[1] * columns, gap=16)
    return [cell for column in column_boxes for cell in column.rows(*[1] * each, gap=gap)]


@draws(ListPage)  # type: ignore[type-abstract]
def draw_list(stage: Stage, page: ListPage, ctx: ScreenContext) -> None:
    """Draw the screenful of rows that holds the cursor, with an arrow if more follow."""
    box, rows = header(stage, page, ctx), page.rows(ctx)
    fit, cursor = int(box.h // (_ROW + 8)), page.cursor % len(rows)
    columns = 1 if stage.portrait or len(rows) <= fit else 2
    first = cursor - cursor % (fit * columns)
    cells = _cells(box.within(1000 * columns, box.h), min(len(rows), fit * columns), columns)
    for at, (row, cell) in enumerate(zip(rows[first:], cells, strict=False), start=first):
        _row(stage, row, cell, chosen=at == cursor)
    if first + len(cells) < len(rows):
        stage.shape(
            shapes.arrow, theme.gold, 16, 0.5, at=(cells[-1].centre[0], cells[-1].bottom + 12)
        )


def draw_choices(stage: Stage, page: ListPage, ctx: ScreenContext, box: Box) -> None:
    """Draw all the rows of a short list in a box."""
    rows = page.rows(ctx)
    for row, cell in zip(rows, _cells(box, len(rows)), strict=True):
        _row(stage, row, cell, chosen=row == page.item(ctx))


@draws(ServicePage)
def draw_rows(stage: Stage, page: ServicePage, ctx: ScreenContext) -> None:
    """Draw a read-only page. The health page is redrawn every second."""
    box, rows = header(stage, page, ctx), page.rows(ctx)
    if isinstance(page, HealthPage):
        stage.anim.count(1.0)
    for row, cell in zip(rows, _cells(box, len(rows), height=100) if rows else [], strict=True):
        _row(stage, row, cell)


@draws(PrizesPage)
def draw_prizes(stage: Stage, page: PrizesPage, ctx: ScreenContext) -> None:
    """Draw the latest prizes beside the stock, and under both each size and the chances."""
    box, wide = header(stage, page, ctx), [*page.sizes(ctx), *page.chances(ctx)]
    totals = [row for row in page.stock(ctx) if row not in wide]
    latest = page.latest(ctx)
    columns = [rows for rows in (latest, totals) if rows]
    if stage.portrait:
        columns = [[row for rows in columns for row in rows]]
    height = max(map(len, columns))
    lines = _cells(box, height + len(wide))
    for row, line in zip(wide, lines[height:], strict=True):
        _row(stage, row, line)
    for at, rows in enumerate(columns):
        for row, line in zip(rows, lines, strict=False):
            cell = line.grid(len(columns), len(columns), gap=16)[at]
            _row(stage, _cut_to_fit(stage, row, cell) if row in latest else row, cell)


@draws(NoticesPage)
def draw_notices(stage: Stage, page: NoticesPage, ctx: ScreenContext) -> None:
    """Draw one detail of one notice, with its page number."""
    pages = page.pages(ctx)
    title, detail = pages[page.cursor % len(pages)]
    box = header(stage, page, ctx).within(1400, 640)
    stage.panel(box, theme.panel, theme.rim, radius=14, line=2)
    heading, words, place = box.inset(40, 20).rows(2, 5, 1)
    stage.text(title, heading, 54, theme.gold)
    stage.text(detail, words, 44, face=PLAIN)
    stage.text(f"{page.cursor % len(pages) + 1} / {len(pages)}", place, 36, theme.mist)


@draws(BooksPage)
def draw_books(stage: Stage, page: BooksPage, ctx: ScreenContext) -> None:
    """Draw the counts, and a chart of the dice totals against the fair odds."""
    figures, chart = header(stage, page, ctx).grid(2, 1 if stage.portrait else 2, gap=24)
    rows = page.rows(ctx)
    cells = _cells(figures, min(len(rows), _MOST_ROWS))
    if more := len(rows[_MOST_ROWS:]):
        above, chart = chart.split_y(more * (cells[0].h + 8) - 8, 8)
        cells += _cells(above, more)
    for row, cell in zip(rows, cells, strict=True):
        _row(stage, row, cell)
    _dice_chart(stage, chart, page.ledger(ctx))


def _dice_chart(stage: Stage, box: Box, ledger: Ledger) -> None:
    stage.panel(box, theme.panel, theme.rim, radius=14, line=2)
    legend, rest = box.inset(22, 14).split_y(84, 10)
    totals = ledger[DICE_TOTALS]
    throws = sum(totals.values())
    text = _("Dice totals in {throws} throws. Gold marks the fair odds.").format(
        throws=number(throws)
    )
    stage.text(text, legend, 30, face=PLAIN)
    top = max(FAIR["7"] * 1.1, *(totals[total] / max(1, throws) for total in FAIR))
    for (total, fair), column in zip(
        FAIR.items(), rest.grid(len(FAIR), len(FAIR), gap=8), strict=True
    ):
        plot, label = column.split_y(-46)
        if totals[total]:
            stage.fill(
                plot.split_y(-plot.h * totals[total] / throws / top)[1].inset(5, 0), theme.blue
            )
        stage.fill(Box(plot.x, plot.bottom - plot.h * fair / top - 3, plot.w, 6), theme.gold)
        stage.text(total, label, 30)


@draws(WiringPage)
def draw_wiring(stage: Stage, page: WiringPage, ctx: ScreenContext) -> None:
    """Draw a table of each button's input, presses, chatter and lamp, five times a second."""
    box = header(stage, page, ctx)
    stage.anim.count(0.2)
    readings, lit = page.readings(ctx), page.lamps(ctx, stage.anim)
    pins = ctx.settings.lamp_pins
    warning, card_note = page.credits_note(ctx), page.card_note(ctx)
    lines = 1 + len(readings) + bool(warning) + bool(card_note)
    heading, *rows = _cells(box, lines, gap=8 if lines <= 11 else 4)
    if warning:
        stage.panel(foot := rows.pop(), theme.gold, theme.gold, radius=14, line=2)
        stage.text(warning, foot.inset(14, 0), 30, theme.ink, face=PLAIN)
    weights = 0.5, 2.3, 2.1, 1.5, 1.5, 2.4
    titles = "", _("Button"), _("Input"), _("Presses"), _("Chatter"), _("Lamp")
    for title, cell in zip(titles, heading.inset(10, 0).columns(*weights, gap=10), strict=True):
        stage.text(title, cell, 30, theme.mist, face=PLAIN, align=LEFT)
    if card_note:
        row, cards = rows.pop(), page.cards(ctx)
        stage.panel(row, theme.panel, theme.mint if cards else theme.rim, radius=14)
        _icon, name, _pin, count, noise, lamp = row.inset(10, 0).columns(*weights, gap=10)
        state = Box(noise.x, row.y, lamp.right - noise.x, row.h)
        stage.text(_("Card reader"), name, 36, face=PLAIN, align=LEFT)
        stage.text(
            card_note, state, 30, theme.mint if cards else theme.cream, face=PLAIN, align=LEFT
        )
        stage.text(number(cards), count, 36, theme.gold, face=PLAIN, align=LEFT)
    for button, row in zip(readings, rows, strict=True):
        down, presses, chatter, source = readings[button]
        fill = mix(theme.panel, theme.mint, 0.22 * down)
        stage.panel(row, fill, theme.mint if down else theme.rim, radius=14)
        icon, name, pin, count, noise, lamp = row.inset(10, 0).columns(*weights, gap=10)
        stage.shape(shapes.button, kind_of(button), 20, True, down, at=icon.centre)
        stage.text(button_name(button), name, 36, face=PLAIN, align=LEFT)
        stage.text(source or "–", pin, 30, face=PLAIN, align=LEFT)
        stage.text(number(presses), count, 36, theme.gold, face=PLAIN, align=LEFT)
        wear = theme.rose if chatter > 20 * presses else theme.cream
        stage.text(number(chatter), noise, 36, wear, face=PLAIN, align=LEFT)
        if button == COIN:
            each = _("Pulses a credit: {count}").format(count=ctx.settings.credits.pulses)
            stage.text(each, lamp, 30, face=PLAIN, align=LEFT)
        elif button in ctx.settings.buttons:
            bulb, lamp_pin = lamp.split_x(44)
            stage.shape(shapes.bulb, button in lit, at=bulb.centre)
            wire = pin_name(pins[button]) if button in pins else "–"
            stage.text(wire, lamp_pin, 30, face=PLAIN, align=LEFT)


@draws(SoundAndPicture)
def draw_test_card(stage: Stage, page: SoundAndPicture, ctx: ScreenContext) -> None:
    """Draw colour bars, a grey scale and a circle."""
    bars, greys = header(stage, page, ctx).rows(2, 1, gap=10)
    colours = theme.white, theme.gold, theme.mint, theme.blue, theme.red, theme.rim
    for colour, bar in zip(colours, bars.grid(len(colours), len(colours)), strict=True):
        stage.fill(bar, colour)
    for step, bar in enumerate(greys.grid(12, 12)):
        stage.fill(bar, mix((0, 0, 0), theme.white, step / 11))
    stage.panel(bars.within(300, 300), None, theme.ink, radius=150, line=24)
