"""The top size of win, which takes over the whole screen."""

from collections.abc import Callable
from functools import partial
from typing import NamedTuple

from kiosk.core import Context, _
from kiosk.core.players import Player
from kiosk.games.game import Game
from kiosk.games.kit import characters, payoff, seat_cards
from kiosk.games.kit.layout import Layout, for_game
from kiosk.games.kit.throw import Throw
from kiosk.games.part import part_of
from kiosk.graphics import (
    Box,
    Point,
    Stage,
    cast,
    darker,
    die,
    particles,
    props,
    scenery,
    shapes,
    theme,
)
from kiosk.graphics.die import Finish
from kiosk.graphics.easing import arc, ease_out, overshoot

_AFTER = 0.9
"""Seconds for which the table first shows why the bet has won."""
_COUNT = 2.2
"""Seconds in which the winnings count up."""
_SIGN = 484
"""The height of the sign."""


class Show(NamedTuple):
    """What a jackpot shows."""

    since: float
    """When it was won."""
    won: dict[Player, int]
    """What each of its winners gets."""
    written: Callable[[int], str]
    """Returns an amount as the sign writes it."""
    dice: tuple[int, ...] = ()
    finish: Finish = die.IVORY
    verdict: str = ""
    """A few words on why it was won."""


def has_begun(stage: Stage, won_at: float) -> bool:
    """Return whether a jackpot that was won at this time has taken over the screen."""
    return stage.anim.reached(won_at + _AFTER)


def draw(stage: Stage, game: Game, ctx: Context) -> bool:
    """Draw the jackpot of the game's `Payoff`, with the seats' cards, if it is time to.

    Return whether it did. If so it has filled the screen, and the view should draw no more.
    """
    paid, throw = part_of(game, payoff.Payoff), part_of(game, Throw)
    if not (paid and paid.celebrating and has_begun(stage, paid.since)):
        return False
    won = {each: paid.won.get(each.seat, 0) for each in game.roster if each.seat in paid.jackpot}
    written, dice = partial(game.score_text, settings=ctx.settings), throw.dice if throw else ()
    show(stage, for_game(stage, game, ctx), Show(paid.since, won, written, dice))
    seat_cards.draw(stage, game, ctx)
    scenery.caption(stage)
    return True


def show(stage: Stage, layout: Layout, jackpot: Show) -> Point:
    """Draw the golden stage, with the winnings on a sign, the winners, the dice and the verdict.

    It leaves room for the layout's cards. Return the point for their mascots to look at.
    """
    since, seconds = jackpot.since + _AFTER, payoff.SECONDS["jackpot"] - _AFTER
    winners = list(jackpot.won)
    box = scenery.theatre(stage, golden=True)
    floor = layout.cards[0].y + 20
    box = box.split_y(floor - box.y)[0]
    if stage.portrait:
        sign, middle, _rest = box.rows(_SIGN, 280, box.h - _SIGN - 280)
        host = box.centre[0], max(floor - 400, middle.bottom + 310)
    else:
        left, right = box.split_x(box.w * 0.31)
        sign, middle = right.split_y(_SIGN, -10)
        host = left.centre[0], (floor if len(layout.cards) > 2 else stage.body.bottom) - 390

    colours = theme.gold, theme.cream, *map(characters.colour, winners)
    particles.shower(stage, since, seconds, colours, shapes.confetti)
    particles.fountain(stage, box, since, seconds)
    cast.host(stage, host, cast.HUGE if stage.portrait or box.w > 1700 else cast.LARGE, "cheer")

    dropped = overshoot(stage.anim.progress(since, 0.45))
    sign = sign.within(1080, _SIGN).moved(0, round(-120 * (1 - dropped)))
    title, amounts = props.marquee(stage, sign, darker(theme.red, 0.2)).rows(1, 1.27)
    stage.text(_("Jackpot!").upper(), title, 180)
    counted = ease_out(stage.anim.progress(since - 0.1, _COUNT))
    for winner, cell in zip(winners, amounts.grid(len(winners), 2), strict=True):
        room = cell
        if len(winners) > 1:
            picture, room = cell.split_x(90)
            characters.token(stage, winner, picture.centre, 0.24)
        stage.text(
            "+" + jackpot.written(round(jackpot.won[winner] * counted)), room, 180, theme.gold
        )
    _winners(stage, middle, [each.seat for each in winners if not each.computer], since)
    hop = arc(stage.anim.loop(since) / 0.8 % 1)
    _dice(
        stage, jackpot.dice, (middle.centre[0], middle.centre[1] - round(16 * hop)), jackpot.finish
    )
    if jackpot.verdict:
        props.pill(stage, jackpot.verdict, (sign.centre[0], sign.bottom - 14), 44, theme.cream)
    return middle.centre


def _dice(stage: Stage, dice: tuple[int, ...], at: Point, finish: Finish) -> None:
    if len(dice) == 2:
        die.draw_pair(stage, dice, at, finish)
    elif dice:
        die.draw_shadow(stage, at)
        die.draw_die(stage, 1, dice[0], at, finish)


def _winners(stage: Stage, box: Box, stations: list[int], since: float) -> None:
    """Draw the first two winners' mascots, crowned, on either side of the dice."""
    rise = round(80 * (1 - overshoot(stage.anim.progress(since + 0.2, 0.4))))
    for station, side in zip(stations, (1, -1), strict=False):
        x, y = box.centre[0] + side * min(400, box.w / 2 - 100), box.centre[1] + 30 + rise
        cast.mascot(stage, station, (x, y), cast.MEDIUM, "cheer")
        stage.part(props.PROPS, "crown", (x, y - 88), cast.MEDIUM)
