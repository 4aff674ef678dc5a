"""The service menu's pages."""

from hardware.numbering import pin_name
from kiosk.flow.buttons import SERVICE, kind_of
from kiosk.flow.turn import Moment
from kiosk.language import _
from kiosk.money import number
from kiosk.records.books import FAIR, Ledger
from kiosk.screens.service.checks import SoundAndPicture, Wiring, button_name
from kiosk.screens.service.notices import Notices
from kiosk.screens.service.page import Picker, Row, ServicePage
from kiosk.screens.service.sheets import MachineHealth, TheBooks
from kiosk.stage import props, scenery
from kiosk.stage.box import Box
from kiosk.stage.stage import LEFT, RIGHT, Stage
from kiosk.stage.text import PLAIN
from kiosk.stage.theme import BLUE, CREAM, GOLD, INK, MINT, MIST, PANEL, RED, RIM, ROSE, WHITE, mix

_ROW = 80


def _frame(stage: Stage, page: ServicePage, moment: Moment) -> Box:
    scenery.backdrop(stage)
    title, rest = stage.body.inset(40, 20).split_y(110)
    note, box = rest.split_y(130 if stage.tall else 76, 8)
    stage.text(page.headline(moment).upper(), title, 88, GOLD)
    stage.text(stage.caption or page.note(moment), note, 36, face=PLAIN)
    return box.within(1600, box.h)


def _row(stage: Stage, row: Row, box: Box, *, chosen: bool = False) -> None:
    stage.panel(box, GOLD if chosen else PANEL, GOLD if chosen else RIM, radius=14, line=2)
    wide = stage.width(row.value, 36, PLAIN) if row.value else 0
    label, value = box.inset(22, 0).split_x(box.w - 44 - min(wide, box.w / 2) - 12, 12)
    stage.text(row.label, label, 36, INK if chosen else CREAM, face=PLAIN, align=LEFT)
    stage.text(row.value, value, 36, INK if chosen else GOLD, face=PLAIN, align=RIGHT)


def _cells(box: Box, count: int, columns: int = 1, height: float = _ROW) -> list[Box]:
    """Down each column in turn."""
    each = -(-count // columns)
    used = box.split_y(min(box.h, each * (height + 8)))[0]
    return [
        cell
        for column in used.columns(*[1] * columns, gap=16)
        for cell in column.rows(*[1] * each, gap=8)
    ]


def draw_picker(stage: Stage, page: Picker, moment: Moment) -> None:
    box, rows = _frame(stage, page, moment), page.rows(moment)
    fit, cursor = int(box.h // (_ROW + 8)), page.cursor % len(rows)
    columns = 1 if stage.tall or len(rows) <= fit else 2
    first = cursor - cursor % (fit * columns)
    cells = _cells(box.within(1000 * columns, box.h), min(len(rows), fit * columns), columns)
    for at, (row, cell) in enumerate(zip(rows[first:], cells, strict=False), start=first):
        _row(stage, row, cell, chosen=at == cursor)
    if first + len(cells) < len(rows):
        stage.art(props.arrow, GOLD, 16, 0.5, at=(cells[-1].centre[0], cells[-1].bottom + 12))


def draw_sheet(stage: Stage, page: ServicePage, moment: Moment) -> None:
    box, rows = _frame(stage, page, moment), page.rows(moment)
    if isinstance(page, MachineHealth):
        stage.tempo.count(1.0)
    for row, cell in zip(rows, _cells(box, len(rows), height=100) if rows else [], strict=True):
        _row(stage, row, cell)


def draw_notices(stage: Stage, page: Notices, moment: Moment) -> None:
    pages = page.pages(moment)
    title, detail = pages[page.cursor % len(pages)]
    box = _frame(stage, page, moment).within(1400, 640)
    stage.panel(box, PANEL, RIM)
    heading, words, place = box.inset(40, 20).rows(2, 5, 1)
    stage.text(title, heading, 54, GOLD)
    stage.text(detail, words, 44, face=PLAIN)
    stage.text(f"{page.cursor % len(pages) + 1} / {len(pages)}", place, 36, MIST)


def draw_books(stage: Stage, page: TheBooks, moment: Moment) -> None:
    figures, chart = _frame(stage, page, moment).grid(2, 1 if stage.tall else 2, gap=24)
    rows = page.rows(moment)
    for row, cell in zip(rows, _cells(figures, len(rows)), strict=True):
        _row(stage, row, cell)
    _dice_chart(stage, chart, page.ledger(moment))


def _dice_chart(stage: Stage, box: Box, ledger: Ledger) -> None:
    stage.panel(box, PANEL, RIM, radius=14, line=2)
    legend, rest = box.inset(22, 14).split_y(84, 10)
    totals = ledger.totals
    throws = sum(totals.values())
    text = _("Dice totals in {throws} throws. Gold marks the fair odds.").format(
        throws=number(throws)
    )
    stage.text(text, legend, 30, face=PLAIN)
    top = max(FAIR[7] * 1.1, *(count / max(1, throws) for count in totals.values()))
    for (total, fair), column in zip(
        FAIR.items(), rest.grid(len(FAIR), len(FAIR), gap=8), strict=True
    ):
        plot, label = column.split_y(-46)
        if totals[total]:
            stage.fill(plot.split_y(-plot.h * totals[total] / throws / top)[1].inset(5, 0), BLUE)
        stage.fill(Box(plot.x, plot.bottom - plot.h * fair / top - 3, plot.w, 6), GOLD)
        stage.text(str(total), label, 30)


def draw_wiring(stage: Stage, page: Wiring, moment: Moment) -> None:
    box = _frame(stage, page, moment)
    stage.tempo.count(0.2)
    readings, lit = page.readings(moment), page.lamps(moment, stage.tempo)
    pins = moment.settings.lamp_pins
    buttons = [*moment.settings.buttons, SERVICE]
    heading, *rows = _cells(box, len(buttons) + 1)
    weights = 0.5, 2.3, 2.1, 1.5, 1.5, 2.4
    titles = "", _("Button"), _("Input"), _("Presses"), _("Chatter"), _("Lamp")
    for title, cell in zip(titles, heading.inset(10, 0).columns(*weights, gap=10), strict=True):
        stage.text(title, cell, 30, MIST, face=PLAIN, align=LEFT)
    for button, row in zip(buttons, rows, strict=True):
        down, presses, chatter, source = readings[button]
        stage.panel(
            row, mix(PANEL, MINT, 0.22) if down else PANEL, MINT if down else RIM, radius=14
        )
        icon, name, pin, count, noise, lamp = row.inset(10, 0).columns(*weights, gap=10)
        stage.art(props.button, kind_of(button), 20, True, down, at=icon.centre)
        stage.text(button_name(button), name, 36, face=PLAIN, align=LEFT)
        stage.text(source or "–", pin, 30, face=PLAIN, align=LEFT)
        stage.text(number(presses), count, 36, GOLD, face=PLAIN, align=LEFT)
        stage.text(
            number(chatter),
            noise,
            36,
            ROSE if chatter > 20 * presses else CREAM,
            face=PLAIN,
            align=LEFT,
        )
        if button != SERVICE:
            bulb, lamp_pin = lamp.split_x(44)
            stage.art(props.bulb, button in lit, at=bulb.centre)
            stage.text(
                pin_name(pins[button]) if button in pins else "–",
                lamp_pin,
                30,
                face=PLAIN,
                align=LEFT,
            )


def draw_test_card(stage: Stage, page: SoundAndPicture, moment: Moment) -> None:
    bars, greys = _frame(stage, page, moment).rows(2, 1, gap=10)
    colours = WHITE, GOLD, MINT, BLUE, RED, RIM
    for colour, bar in zip(colours, bars.grid(len(colours), len(colours)), strict=True):
        stage.fill(bar, colour)
    for step, bar in enumerate(greys.grid(12, 12)):
        stage.fill(bar, mix((0, 0, 0), WHITE, step / 11))
    stage.panel(bars.within(300, 300), None, INK, radius=150, line=24)
