"""The pictures of the ceremony: the finalists under the crown, and then the champion."""

import math

from kiosk.contest import final as finals
from kiosk.contest.final import Finalist
from kiosk.core import ScreenContext, _
from kiosk.core.money import number
from kiosk.graphics import Box, Point, Stage, cast, motion, particles, props, scenery, shapes, theme
from kiosk.graphics.easing import ease_out, overshoot
from kiosk.screens.final import words
from kiosk.screens.final.line_up import BANNER, draw_step, figure_size, lay_out, seat_boxes
from kiosk.screens.guests.name_text import draw_name

_CROWN_DROPS = 0.7
_SHOWER, _SHOWERS = 3.1, 6
"""Seconds for which confetti falls, and how many times."""
_CARD = 130
"""The height of a runner-up's card."""


def draw_drum_roll(
    stage: Stage, headline: str, ctx: ScreenContext, since: float, drums_at: float
) -> None:
    """Draw the finalists, who look up at the crown as it swings over them."""
    sign, floor, foot = lay_out(stage)
    stage.text(headline.upper(), props.marquee(stage, sign, BANNER), 88)
    players = finals.finalists(ctx.contest, ctx.settings)
    reach = 0.36 * min(floor.w, 480 * len(players)) * (len(players) > 1)
    crown = floor.centre[0] + reach * math.sin(2.4 * stage.anim.loop(since)), floor.y + 10
    mood: cast.Mood = "tense" if stage.anim.reached(since + drums_at) else "idle"
    for each, box in zip(players, seat_boxes(stage, players, floor), strict=True):
        cast.figure(
            stage, each.seat, draw_step(stage, each, box), figure_size(box), mood, None, crown
        )
    stage.part(props.PROPS, "crown", crown, cast.LARGE)
    stage.panel(foot, theme.ink, theme.rim, radius=28)
    stage.text(words.rule(ctx), foot.inset(24, 6), 36)


def draw_champion(stage: Stage, ctx: ScreenContext, since: float) -> None:
    """Draw the champion, whom the crown lands on, with their name in lights over the others."""
    page = scenery.theatre(stage, golden=True)
    if not (results := finals.results(ctx.contest, ctx.settings)):
        return
    champion, *others = results
    if stage.portrait:
        sign, rest = page.split_y(60)[1].split_y(props.TALL_MARQUEE)
        spot, floor = rest.split_y(-350)
    else:
        spot, side = page.within(1800, page.h).columns(1, 1.55)
        sign, floor = side.split_y(8)[1].split_y(props.TALL_MARQUEE)
    _celebrate(stage, page, since, champion.seat)
    _star(stage, champion.seat, spot.at(0.5, 1 if stage.portrait else 0.97), since)
    with stage.transformed(sign.centre, motion.pop_in(stage, since, 0.45)):
        title, name, why = props.marquee(stage, sign, BANNER).rows(1.35, 3.1, 1)
        stage.text(_("Champion").upper(), title, 68, theme.gold)
        draw_name(stage, champion.guest.name.upper(), name, 180)
        stage.text(words.why_champion(ctx), why, 44)
    if len(others) < 3:  # There is room for the host.
        floor, wing = floor.split_x(-300)
        face = wing.centre[0], wing.bottom - 356 * cast.MEDIUM
        cast.host(stage, face, cast.MEDIUM, "cheer", spot.centre)
    floor = floor.split_y(-16)[0].within(350 * len(others), floor.h - 16)
    for each, box in zip(others, floor.grid(len(others), 3, gap=10), strict=True):
        _runner_up(stage, each, box, spot.centre)
    scenery.caption(stage)


def _celebrate(stage: Stage, page: Box, since: float, seat: int) -> None:
    """Draw a fountain of coins, and several showers of confetti."""
    particles.fountain(stage, page, since, _SHOWER, coins=30)
    if stage.anim.within(since, _SHOWER * _SHOWERS):
        began = since + _SHOWER * stage.anim.beat(_SHOWER, since)
        colours = theme.gold, theme.seats[seat], theme.cream
        particles.shower(stage, began, _SHOWER, colours, shapes.confetti)


def _star(stage: Stage, seat: int, feet: Point, since: float) -> None:
    """Draw the champion's mascot. It grows, the crown drops on to it, and it jumps for joy."""
    face = feet[0], feet[1] - cast.FEET * cast.STAR
    landed = since + _CROWN_DROPS
    particles.wreath(stage, (face[0], face[1] + 40), 310, landed, _SHOWER)
    particles.burst(stage, face, landed, theme.seats[seat], big=True)
    jumping = stage.anim.within(landed, _SHOWER * _SHOWERS)
    scale, move = motion.bounce(stage, landed, 60) if jumping else ((1, 1), (0, 0))
    grown = 0.5 + 0.5 * overshoot(stage.anim.progress(since, 0.4))
    with stage.transformed(feet, (scale[0] * grown, scale[1] * grown), move=move):
        fallen = ease_out(stage.anim.progress(since, _CROWN_DROPS))
        cast.figure(stage, seat, feet, cast.STAR, "cheer", crown=fallen == 1)
        if fallen < 1:
            cast.crown(stage, seat, (face[0], face[1] - 420 * (1 - fallen)), cast.STAR)


def _runner_up(stage: Stage, finalist: Finalist, box: Box, champion: Point) -> None:
    card = box.split_y(-_CARD)[1]
    cast.figure(stage, finalist.seat, card.at(0.5, 0.03), cast.SMALL, "cheer", look_at=champion)
    stage.panel(card, theme.ink, theme.seats[finalist.seat], radius=28, line=6)
    name, stars = card.inset(16, 8).split_y(-48)
    draw_name(stage, finalist.guest.name, name, 44)
    stage.text(f"{number(finalist.stars or 0)}★", stars, 44, theme.gold)
