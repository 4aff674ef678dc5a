"""The view for claiming a prize."""

from kiosk.core import ScreenContext, _, cues
from kiosk.games import prize_picture
from kiosk.games.registry import score_text
from kiosk.graphics import PLAIN, Box, Stage, particles, props, theme
from kiosk.graphics.easing import arc, overshoot
from kiosk.screens.ceremony import ceremony
from kiosk.screens.prize.screen import PrizeScreen
from kiosk.screens.prize.tickets import ticket_advice
from kiosk.screens.views import draws
from kiosk.stall.prizes import CONSOLATION, title

_NUDGES = (0, 0, 0, 0, 0, 0, 0, 0, 10, 16, 10, 0)
"""How high the prize is at each step of its wait to be claimed, in units."""


@draws(PrizeScreen)
def draw_prize(stage: Stage, prize: PrizeScreen, ctx: ScreenContext) -> None:
    """Draw the winner on the podium, beside the prize and what to do next."""
    amount = score_text(prize.win.game, prize.win.bank, ctx.settings) if prize.win.bank else ""
    consoled = prize.win.size == CONSOLATION
    words = _("Here is something for you!") if consoled else _(cues.WON_A_PRIZE.text)
    heading = prize.headline(ctx)
    box = ceremony(
        stage, prize.win.station, amount, heading, words, "cheer", prize.since, not consoled
    )
    picture, foot = props.marquee(stage, box).split_y(-120)
    name, size = prize.win.prize(ctx).name, prize.win.size_now(ctx)
    if name and not prize_picture.exists(stage, size):
        _name(stage, prize, title(name), picture)
    else:
        if name:
            picture, label = picture.split_y(-92)
            stage.text(title(name).upper(), label, 88, theme.gold)
        _picture(stage, prize, size, picture)
    stage.text(advice(prize, ctx), foot, 44, face=PLAIN)


def advice(prize: PrizeScreen, ctx: ScreenContext) -> str:
    """Return what the winner should do next."""
    claimed = prize.phase == "claimed"
    todo = (
        _("Show this screen to the attendant.")
        if claimed
        else _("Call the attendant, then press Roll.")
    )
    return ticket_advice(prize.win, ctx, claimed=claimed) or todo


def _name(stage: Stage, prize: PrizeScreen, name: str, box: Box) -> None:
    """Draw the prize's name as large as it fits, over one small gift for each step of its size."""
    letters, row = box.split_y(-104)
    letters = letters.split_y(16)[1]
    count = min(prize.win.size + 1, int(row.w // 100))
    for number in range(count):
        x = row.centre[0] + 100 * (number - (count - 1) / 2)
        hop = 14 * arc(stage.anim.progress(prize.since + 0.08 * number, 0.4))
        stage.sprite(props.GIFT, at=(x, row.centre[1] + 6 - hop), width=96)
    stage.text(name.upper(), letters if count else box, 180)


def _picture(stage: Stage, prize: PrizeScreen, size: int, box: Box) -> None:
    """Draw the prize, which drops in when it is offered and jumps when it is claimed."""
    x, y = box.centre
    progress = stage.anim.progress(prize.since, 0.5)
    particles.chevrons(stage, box.within(340, box.h), prize.since, min(170, box.w / 2 - 180))
    if prize.phase == "offered":
        y -= 60 * (1 - overshoot(progress)) + _NUDGES[stage.anim.beat(0.125) % len(_NUDGES)]
    elif prize.phase == "claimed":
        particles.burst(stage, (x, y + 20), prize.since, theme.seats[prize.win.station])
        y -= 50 * arc(progress)
    prize_picture.draw(stage, size, Box.around((x, y + 10), *[prize_picture.LARGE] * 2))
