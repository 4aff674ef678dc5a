"""What each player takes away, as a quick go's podium shows it."""

from kiosk.core import ScreenContext, _, replace
from kiosk.games import prize_picture
from kiosk.graphics import PLAIN, Box, Stage, cast, motion, theme
from kiosk.graphics.stage import cached_drawing
from kiosk.screens.prize.screen import PrizeScreen
from kiosk.screens.prize.tickets import ticket_advice
from kiosk.screens.session.screen import Session
from kiosk.stall.prizes import CONSOLATION, Win, title

_HEIGHT, _LOW = 130, 92
"""The height of a card, and of one in two rows."""


def alone(session: Session) -> PrizeScreen | None:
    """Return the prize screen that stands for the podium, if one player has played alone."""
    if len(session.game.roster) != 1 or not (session.on_podium and session.game.outcome):
        return None
    win, claim = session.on_podium[0], session.claim
    scored = replace(win, bank=session.game.outcome.banks.get(win.station, 0))
    if claim and claim.since is not None:
        return PrizeScreen(win=scored, since=claim.since, phase="claimed", number=claim.given[0][1])
    return PrizeScreen(win=scored, since=session.ended)


def numbers(session: Session) -> dict[Win, int]:
    """Return each prize's number, once its claim has been stored. A consolation has 0."""
    claim = session.claim
    return dict(claim.given) if claim and claim.since is not None else {}


def draw(stage: Stage, box: Box, session: Session, ctx: ScreenContext) -> None:
    """Draw a card for each prize and consolation, in the order of the players under them."""
    wins = sorted(session.on_podium, key=lambda win: session.podium_order(win.station))
    claim, given = session.claim, numbers(session)
    across = 2 if stage.portrait else 4
    rows = 2 if len(wins) > across else 1
    room = box.within(1100 if len(wins) == 1 else 720 * len(wins), _HEIGHT if rows == 1 else box.h)
    since = claim.since if claim and claim.since is not None else session.ended
    for win, cell in zip(wins, room.grid(len(wins), across, gap=8), strict=True):
        cell = cell.within(cell.w, _HEIGHT if rows == 1 else _LOW)
        name, size = title(win.prize(ctx).name), win.size_now(ctx)
        number = given.get(win)
        note = _note(win, number, ctx)
        if cell.w <= 700 or stage.text_width(note, 30, PLAIN) > _face_and_rest(cell)[1].w:
            note = f"#{number}" if number else ""
        with stage.transformed(cell.centre, motion.squash(stage, since, depth=0.12)):
            _card(stage, cell, win.station, size, name.upper(), note)


def _note(win: Win, number: int | None, ctx: ScreenContext) -> str:
    """Return the line under a prize's name. It has a `number` once it is claimed."""
    numbered = _("Prize number {number}").format(number=number) if number else ""
    if tickets := ticket_advice(win, ctx, claimed=number is not None):
        return f"#{number} • {tickets}" if number else tickets
    if win.size == CONSOLATION:
        return _("Thanks for playing!")
    return numbered or _("Call the attendant, then press Roll.")


def _face_and_rest(card: Box) -> tuple[Box, Box]:
    """Return a card's area for its winner's face, and its area for the prize."""
    return card.inset(14, 8).split_x(prize_picture.SMALL - 8)


@cached_drawing
def _card(stage: Stage, box: Box, station: int, size: int, name: str, note: str) -> None:
    """Draw a prize's name and picture, beside its winner's face."""
    stage.panel(box, theme.ink, radius=32)
    stage.panel(box.inset(4), theme.panel, theme.seats[station], radius=28, line=7)
    (face, inner), side = _face_and_rest(box), prize_picture.SMALL
    cast.token(stage, station, face.at(0.5, 0.58), 0.24 if box.h > _LOW else cast.TOKEN)
    pictured = prize_picture.exists(stage, size) or (size != CONSOLATION and box.w > 600)
    widest = max(stage.text_width(name, 30), stage.text_width(note, 30, PLAIN))
    if pictured and widest <= inner.w - side:
        inner, picture = inner.split_x(-side)
        prize_picture.draw(stage, size, Box.around(picture.centre, side, side))
    if note and box.h <= _LOW:
        name = f"{name} {note}"
    elif note:
        inner, below = inner.split_y(-6)[0].split_y(-36)
        stage.text(note, below, 36, face=PLAIN)
    stage.text(name, inner, 68, theme.cream if size == CONSOLATION else theme.gold)
