"""The cards over a quick go's podium, which say what each player takes away."""

from kiosk.core import ScreenContext, _
from kiosk.games import prize_picture
from kiosk.graphics import PLAIN, Box, Stage, cast, motion, theme
from kiosk.graphics.stage import cached_drawing
from kiosk.screens.prize.tickets import ticket_advice
from kiosk.screens.session.screen import Session
from kiosk.stall.prizes import CONSOLATION, Win, title

_HEIGHT, _LOW = 136, 92
"""The height of a card, and of one in two rows."""


def draw(stage: Stage, box: Box, session: Session, ctx: ScreenContext) -> None:
    """Draw a card for each prize and consolation, in order of seat."""
    wins, claim = sorted(session.on_podium, key=lambda win: win.station), session.claim
    numbers = dict(claim.given) if claim and claim.since is not None else {}
    across = 2 if stage.portrait else 4
    rows = 2 if len(wins) > across else 1
    room = box.within(1100 if len(wins) == 1 else 720 * len(wins), _HEIGHT if rows == 1 else box.h)
    since = claim.since if claim and claim.since is not None else session.ended
    for win, cell in zip(wins, room.grid(len(wins), across, gap=8), strict=True):
        cell = cell.within(cell.w, _HEIGHT if rows == 1 else _LOW)
        name, size = title(win.prize(ctx.settings).name), win.size_now(ctx.settings)
        note = _note(win, numbers.get(win), ctx, roomy=cell.w > 700)
        face = win.station if len(session.players) > 1 else 0
        with stage.transformed(cell.centre, motion.squash(stage, since, depth=0.12)):
            _card(stage, cell, face, size, name.upper(), note)


def _note(win: Win, number: int | None, ctx: ScreenContext, *, roomy: bool) -> str:
    """Return the line under a prize's name. It has a `number` once it is claimed."""
    numbered = _("Prize number {number}").format(number=number) if number else ""
    if not roomy:
        return numbered and f"#{number}"
    if tickets := ticket_advice(win, ctx, claimed=number is not None):
        return f"#{number} • {tickets}" if number else tickets
    if win.size == CONSOLATION:
        return _("Thanks for playing!")
    return numbered or _("Call the host, then press Roll.")


@cached_drawing
def _card(stage: Stage, box: Box, station: int, size: int, name: str, note: str) -> None:
    """Draw a prize's picture and name. If `station` is not 0, that player's face is on it."""
    edge = theme.seats[station] if station else theme.gold
    stage.panel(box, theme.ink, radius=32)
    stage.panel(box.inset(4), theme.panel, edge, radius=28, line=7)
    inner = box.inset(14, 10)
    side = prize_picture.MEDIUM if box.w > 700 else prize_picture.SMALL
    if station:
        cast.token(stage, station, (box.x + 26, box.y + 26))
    if box.w > 420 or stage.text_width(name, 30) <= inner.w - side:
        picture, inner = inner.split_x(side + 12 * (box.w > 420))
        prize_picture.draw(stage, size, Box.around(picture.moved(6, 0).centre, side, side))
    if note:
        inner, below = inner.split_y(-36)
        stage.text(note, below, 36, face=PLAIN)
    stage.text(name, inner, 68, theme.cream if size == CONSOLATION else theme.gold)
