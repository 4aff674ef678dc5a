"""The title page of attract mode: the host, the booth's sign, and what there is to win."""

from kiosk.core import ScreenContext, _
from kiosk.games.registry import on_menu, score_text, title_of
from kiosk.graphics import Box, Stage, cast, die, props, scenery, sign, theme
from kiosk.graphics.easing import overshoot
from kiosk.graphics.hop import hopping_die
from kiosk.screens.attract.photos import draw_logo
from kiosk.screens.attract.screen import AttractScreen
from kiosk.screens.prize import offer, wording

_HOP_EVERY, _HOP = 2.3, 0.8
"""Seconds between hops of the dice, and that a hop takes."""
_PROMPT_HEIGHT = 124
_NUDGES = (0, 0, 0, 0, 0, 0, 0, 0, 0, 5, 8, 5)
"""How high the prompt is at each step, in units."""
_SPARKLES = ((0.03, 0.02), (0.7, 0.97), (0.97, 0.04), (0.3, 0.97), (0.55, 0.02))
"""The places on the sign's frame that glint in turn, as shares of its size."""


def draw_title(stage: Stage, attract: AttractScreen, ctx: ScreenContext) -> None:
    """Draw the title page."""
    scenery.theatre(stage)
    board = sign.sign_box(stage)
    _sign(stage, board, attract.since, ctx)

    offers = wording.sign(on_menu(ctx.settings), ctx)
    below = Box(board.x, board.bottom + 18, board.w, 356)
    if not stage.portrait:
        below = below.split_x(max(0, stage.area.x + 590 - board.x))[1]
    heights = (_PROMPT_HEIGHT, offer.HEIGHT, *[offer.HEIGHT] * bool(offers))
    prompt, score, *prize = below.within(below.w, sum(heights) + 28).rows(*heights, gap=14)
    prompt = prompt.within(prompt.w, _PROMPT_HEIGHT)
    prompt = prompt.moved(0, -_NUDGES[stage.anim.beat(0.125) % len(_NUDGES)])
    stage.plate(prompt, theme.gold, radius=_PROMPT_HEIGHT // 2)
    stage.text(_("Press any button to play").upper(), prompt.inset(36, 10), 68, theme.ink)
    _notice(stage, score.within(960, offer.HEIGHT), attract, ctx)
    for box in prize:
        offer.prize_sign(stage, offers, box.within(960, box.h), attract.since)
    _host(stage, board)


def _sign(stage: Stage, box: Box, since: float, ctx: ScreenContext) -> None:
    """Draw the booth's title on a marquee, with the logo or, if they fit, two hopping dice."""
    props.marquee(stage, box)
    glint = _SPARKLES[stage.anim.beat(2 * props.CHASE_STEP) % len(_SPARKLES)]
    stage.part(props.PROPS, "sparkle", box.at(*glint))
    logo = ctx.files.pictures.logo
    layout = sign.draw_title(stage, ctx.settings.booth.title, logo.aspect if logo else 0)
    if logo and layout.logo:
        draw_logo(stage, logo, layout.logo, ctx)
    hop = stage.anim.beat(_HOP_EVERY, since)
    for which, at in enumerate(layout.dice):
        finish = (die.CASINO, die.IVORY)[which]
        progress = stage.anim.progress(since + hop * _HOP_EVERY, _HOP) if hop else 1
        top = (hop * (2 + 3 * which) + 4 - 3 * which) % 6 + 1
        hopping_die(stage, which, top, at, finish, progress, height=sign.HOP)


def _notice(stage: Stage, box: Box, attract: AttractScreen, ctx: ScreenContext) -> None:
    """Draw the score to beat, an invitation to set the first, or the offer of help."""
    stage.plate(box, theme.panel, theme.rim, radius=offer.HEIGHT // 2, line=4)
    stage.repeat_part(props.PROPS, "star", [box.inset(58, 0).at(x, 0.52) for x in (0, 1)], 0.7)
    words = box.inset(100, 8)
    if attract.offers_help:
        stage.text(_("Need one button, more time or large text? Just ask!"), words, 36)
    elif best := attract.score_to_beat(ctx):
        score = f"{best.initials} {score_text(best.game, best.amount, ctx.settings)}".strip()
        upper, lower = words.split_y(50)
        stage.text(_("Score to beat: {score}").format(score=score), upper, 44)
        stage.text(title_of(best.game), lower, 30, theme.gold)
    else:
        stage.text(_("Set the first high score!"), words, 44)


def _host(stage: Stage, board: Box) -> None:
    """Draw the waving host, and his call in a bubble that pops up as he speaks."""
    body = stage.body
    if stage.portrait:
        at = body.x + 300, body.bottom - 380
        bubble = Box(body.x + 560, at[1] - 300, 480, 250)
    else:
        at = body.x + 0.56 * (board.x - body.x) - 50, body.bottom - 340
        bubble = Box.around(((body.x + board.x) / 2, body.y + 204), board.x - body.x - 50, 170)
    cast.host(stage, at, cast.HUGE, gesture="wave")
    if stage.spoken:
        risen = overshoot(stage.anim.progress(stage.spoken[0].start, 0.25))
        bubble = bubble.within(600, bubble.h).moved(0, 30 * (1 - risen))
        props.bubble(stage, stage.caption, bubble, at, 54, "left" if stage.portrait else "below")
