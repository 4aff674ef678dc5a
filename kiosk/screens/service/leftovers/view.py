"""The view of the prizes left over: the host beside a list of the leaders, each with its prize."""

from kiosk.core import ScreenContext, _, cues
from kiosk.core.money import number
from kiosk.games import prize_picture
from kiosk.games.registry import score_text, title_of
from kiosk.graphics import (
    LEFT,
    PLAIN,
    Box,
    Colour,
    Stage,
    cast,
    particles,
    props,
    scenery,
    shapes,
    theme,
)
from kiosk.operator.leftovers import Leftover
from kiosk.screens.guests.name_text import draw_name
from kiosk.screens.service.leftovers.screen import LeftoversScreen
from kiosk.screens.views import draws
from kiosk.stall import prizes

_SHOWN = 4
_FIRST_HEIGHT, _HEIGHT = 220, 140
_CONFETTI = 3.1
"""Seconds for which confetti falls."""


@draws(LeftoversScreen)
def draw(stage: Stage, screen: LeftoversScreen, ctx: ScreenContext) -> None:
    """Draw the offer that is being made, large and lit, over the next few."""
    title, rest = scenery.theatre(stage, golden=True).split_y(250 if stage.portrait else 140, 6)
    cheering = bool(screen.given)
    if cheering:
        colours = theme.gold, theme.mint, theme.cream
        particles.shower(stage, screen.since, _CONFETTI, colours, shapes.confetti)
    if stage.portrait:
        board, host = rest.split_y(-660, 20)
    else:
        host, board = rest.within(1840, rest.h).split_x(420 if rest.w > 1700 else 290, 20)
    size = cast.LARGE if host.w > 400 else cast.MEDIUM
    face = host.x + (300 if stage.portrait else host.w / 2 - 10), host.bottom - 356 * size
    cast.host(stage, face, size, "cheer" if cheering else "idle", board.at(0.5, 0.1), "wave")
    words = _(cues.WON_A_PRIZE.text) if cheering else _("Is this you?")
    if stage.portrait:
        props.bubble(stage, words, Box(host.x + 540, face[1] - 200, 440, 190), face, 54, "left")
    else:
        props.bubble(stage, words, Box(host.x, face[1] - 290 * size - 220, host.w, 170), face)

    board = board.inset(10, 16)
    for at, offer in enumerate(screen.offers(ctx)[:_SHOWN]):
        row, board = board.split_y(_HEIGHT if at else _FIRST_HEIGHT, 18)
        _row(stage, offer, row, None if at else theme.mint if cheering else theme.gold, ctx)
    stage.text(screen.headline(ctx).upper(), title, 120, theme.gold)


def _row(stage: Stage, offer: Leftover, box: Box, lit: Colour | None, ctx: ScreenContext) -> None:
    """Draw a place, whose score it is, and the prize. A row that is `lit` has larger words."""
    if lit:
        stage.glow(box, lit, radius=28)
    stage.panel(box, theme.ink, lit or theme.rim, radius=28, line=6)
    medal, rest = box.inset(20, 12).split_x(84, 14)
    who, what = rest.columns(1, 1, gap=14)
    stage.shape(shapes.disc, lit or theme.mist, 38, theme.ink, at=medal.centre)
    stage.text(str(offer.place), medal.within(60, 60), 54, theme.ink)

    score, (name, result) = offer.score, who.split_y(-76 if lit else -44)
    if offer.stars is not None:
        amount = f"{number(offer.stars)}★ • {_('The final')}"
    elif offer.go:
        amount = _("Points: {points}").format(points=number(score.amount))
    else:
        amount = f"{score_text(score.game, score.amount, ctx.settings)} • {title_of(score.game)}"
    size = 54 if not lit else 68 if offer.go else 88
    draw_name(stage, score.initials or _("Mystery player"), name, size, align=LEFT)
    stage.text(amount, result, 36, theme.mist, face=PLAIN, align=LEFT)

    gift, prize = what.split_x(96, 10)
    prize_picture.draw(stage, offer.win.size, gift.within(96, 96))
    label = prizes.title(offer.win.name).upper()
    stage.text(label, prize, 88 if lit else 54, lit or theme.cream, align=LEFT)
