"""The view of the standings: a row for each guest, the final's cut, and the host."""

from kiosk.contest.standings import Standing
from kiosk.core import ScreenContext, _
from kiosk.core.money import number, scaling_note, short
from kiosk.graphics import LEFT, PLAIN, RIGHT, Box, Stage, cast, props, scenery, shapes, theme
from kiosk.graphics.easing import ease_out
from kiosk.graphics.stage import cached_drawing
from kiosk.screens.guests.name_text import draw_name
from kiosk.screens.standings.screen import ROWS, StandingsScreen
from kiosk.screens.views import draws

_HEIGHT, _TALL = 108, 158
"""The height of a row in landscape, and in portrait, where the goes are under the name."""
_GAP, _CUT = 8, 46
"""The room between two rows, and for the line under the final's places."""
_MEDALS = 3
_MOST_GOES = 4
"""The most goes that a row has room to list."""
_ARRIVE, _APART = 0.35, 0.08
"""Seconds in which a row slides in, and from one row to the next."""


@draws(StandingsScreen)
def draw(stage: Stage, screen: StandingsScreen, ctx: ScreenContext) -> None:
    """Draw a page of the standings."""
    page = scenery.theatre(stage).inset(10, 0)
    best, goes = ctx.contest.counting(ctx.settings)
    bank = ctx.contest.scaled_to(ctx.settings)
    note_height = 40 if bank else 0
    if stage.portrait:
        title, rest = page.split_y(60)[1].split_y(130)
        rule, rest = rest.split_y(70 + note_height, 10)
        rule, note = rule.split_y(70)
        board, host = rest.split_y(ROWS * (_TALL + _GAP) + _CUT)
    else:
        host, board = page.within(1840, page.h).split_x(400 * (page.w > 1700))
        top, board = board.split_y(124, 6)
        top, note = top.split_y(124 - note_height)
        title, rule = top.columns(1, 1, gap=20)
    align = 0.5 if stage.portrait else LEFT
    stage.text(screen.headline(ctx).upper(), title, 88, theme.gold, align=align)
    text = (
        _("Your best {best} of {goes} goes count") if best < goes else _("Goes that count: {goes}")
    )
    if bank:
        stage.text(scaling_note(bank, ctx.settings), note, 36, theme.gold, align=1 - align)
    stage.text(text.format(best=best, goes=goes), rule, 44, align=1 - align)

    final = ctx.contest.final
    # In a room, the final's cabinet and so its number of seats are not known until the closing.
    seats = final.seats if final else 0 if ctx.link.peers else len(ctx.stations)
    if host.w:
        _host(stage, host, board, ctx)
    for at, row in enumerate(screen.rows(ctx)):
        box, board = board.split_y(_TALL if stage.portrait else _HEIGHT, _GAP)
        left = 1 - ease_out(stage.anim.progress(screen.since + _APART * at, _ARRIVE))
        with stage.transformed(move=(left * stage.full.w, 0)):
            _row(stage, row, box, best, screen.first + at < (seats or _MEDALS))
            if screen.first + at + 1 == seats > 1:
                line, board = board.split_y(_CUT - _GAP, _GAP)
                _cut(stage, line, _("The top {count} play the final").format(count=seats))


def _host(stage: Stage, box: Box, board: Box, ctx: ScreenContext) -> None:
    words = _("The standings are closed!") if ctx.contest.final else _("Say who you are, and play!")
    if stage.portrait:
        size = cast.MEDIUM
        face = box.x + 230, box.bottom - 356 * size
        bubble = Box(box.x + 430, face[1] - 110, 500, 170)
    else:
        size = cast.LARGE
        face = box.centre[0] - 40, box.bottom - 356 * size
        bubble = Box(box.x - 10, face[1] - 290 * size - 220, box.w - 20, 170)
    cast.host(stage, face, size, look_at=board.at(0.5, 0.1), gesture="wave")
    props.bubble(stage, words, bubble, face, 44, "left" if stage.portrait else "below")


@cached_drawing
def _row(stage: Stage, row: Standing, box: Box, best: int, leading: bool) -> None:
    """Draw a guest's place, name, best goes and points. Those `leading` have a gold medal."""
    stage.plate(box, theme.panel, theme.gold if row.place == 1 else None, radius=28, line=5)
    medal, rest = box.inset(24, 12 if stage.portrait else 6).split_x(80, 18)
    draw_medal(stage, row.place, medal, gold=leading)
    name, points = rest.split_x(-250, 16)
    stage.text(number(row.points), points, 68, theme.gold, align=RIGHT)
    if 1 < best <= _MOST_GOES:
        if stage.portrait:
            name, goes = name.split_y(-60)
        else:
            name, goes = name.split_x(-136 * best, 12)
        for at, cell in enumerate(goes.split_x(136 * best)[0].grid(best, best, gap=8)):
            _go(stage, row.best[at] if at < len(row.best) else None, cell.within(cell.w, 52))
    draw_name(stage, row.guest.name, name, 54 if stage.portrait else 68, align=LEFT)


def draw_medal(stage: Stage, place: int, box: Box, *, gold: bool = True) -> None:
    """Draw a place on a disc, in the middle of a box."""
    stage.shape(shapes.disc, theme.gold if gold else theme.mist, 38, theme.ink, at=box.centre)
    stage.text(str(place), Box.around(box.centre, 66, 60), 54, theme.ink)


def _go(stage: Stage, points: int | None, box: Box) -> None:
    stage.panel(box, theme.ink, radius=22)
    text = "–" if points is None else number(points) if points < 100_000 else short(points)
    stage.text(text, box.inset(6, 0), 36, theme.mist, face=PLAIN)


@cached_drawing
def _cut(stage: Stage, box: Box, text: str) -> None:
    words = Box.around(box.centre, stage.text_width(text, 36) + 60, box.h + 12)
    stage.panel(words, theme.ink, radius=22)
    stage.text(text, words, 36, theme.gold)
    xs = range(round(box.x) + 16, round(box.right) - 8, 24)
    dots = ((x, box.centre[1]) for x in xs if not words.x < x < words.right)
    stage.repeat(shapes.disc, theme.gold, 5, at=dots)
