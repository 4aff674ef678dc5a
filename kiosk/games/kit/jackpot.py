"""The top size of win, which takes over the whole screen."""

from collections.abc import Callable, Iterator, Sequence
from functools import partial
from itertools import cycle
from typing import NamedTuple

from kiosk.core import Context, _
from kiosk.core.players import Player
from kiosk.games.game import Game
from kiosk.games.kit import characters, payoff, seat_cards
from kiosk.games.kit.layout import Layout, for_game, lay_out
from kiosk.games.kit.throw import Throw
from kiosk.games.part import part_of
from kiosk.graphics import (
    Box,
    Point,
    Stage,
    cast,
    darker,
    die,
    motion,
    particles,
    props,
    scenery,
    shapes,
    theme,
)
from kiosk.graphics.die import Finish
from kiosk.graphics.easing import arc, ease_in_out, ease_out, lerp
from kiosk.graphics.offscreen import frames
from kiosk.graphics.props import LOW_MARQUEE, TALL_MARQUEE

_AFTER = 0.9
"""Seconds for which the table first shows why the bet has won."""
_SECONDS = payoff.SECONDS["jackpot"] - _AFTER
"""How long the show lasts. The times below are seconds into it."""
_COUNTED = 2.2
"""When the winnings have counted up, and the winners are crowned."""
_LAST_LEAP = _SECONDS - 1.2
"""When the winners leap for the last time, and stay in the air."""
_FIREWORKS = 0.1, _COUNTED, 2.9, 3.5, 4.0, _LAST_LEAP, 4.7, 4.95, 5.15
"""When each burst of stars starts. They come faster and faster."""
_DICE = 200
"""The height that the dice need."""


class _Areas(NamedTuple):
    """Where the parts of the show go."""

    winners: list[Box]
    sign: Box
    dice: Point
    host: Point | None = None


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
    """Draw the golden stage, with the winners and their winnings, a sign, the dice and the verdict.

    It leaves room for the layout's cards. Return the point for their mascots to look at.
    """
    since, winners = jackpot.since + _AFTER, list(jackpot.won)
    box = scenery.theatre(stage, golden=True)
    box = box.split_y(layout.cards[0].y + 20 - box.y)[0]
    areas = _areas(stage, box, len(winners), layout)
    _celebrate(stage, box, dict(zip(winners, areas.winners, strict=True)), since)
    if areas.host:
        cast.host(stage, areas.host, cast.MEDIUM, "cheer")
    counted = ease_out(stage.anim.progress(since - 0.1, _COUNTED))
    amounts = ["+" + jackpot.written(round(won * counted)) for won in jackpot.won.values()]
    _sign(stage, areas.sign, "".join(amounts) if len(winners) == 1 else "", since)
    hop = arc(stage.anim.loop(since) / 0.8 % 1)
    _dice(stage, jackpot.dice, (areas.dice[0], areas.dice[1] - round(16 * hop)), jackpot.finish)
    for winner, room in zip(winners, areas.winners, strict=True):
        _winner(stage, winner, room, since)
    for amount, room in zip(amounts if len(winners) > 1 else (), areas.winners, strict=False):
        wide = min(stage.text_width(amount, 54) + 54, room.w - 8)
        label = Box.around((room.centre[0], room.bottom - 100), wide, 80)
        stage.plate(label, theme.gold, radius=54)
        stage.text(amount, label.inset(18, 0), 54, theme.ink)
    if jackpot.verdict:
        at_foot = areas.sign.centre[0], areas.sign.bottom - 14
        props.pill(stage, jackpot.verdict, at_foot, 44, theme.cream)
    return areas.winners[0].centre if winners else areas.dice


def preload(stage: Stage, stations: Sequence[int]) -> Iterator[None]:
    """Draw the whole show off screen for each player alone, and for all of them together."""
    players, layout = [*map(Player, stations), Player(1, computer=True)], lay_out(stage.body, 4)
    for winners in (*([each] for each in players), players[:4]):
        for _frame in frames(stage, _AFTER, _SECONDS, 0.2):
            show(stage, layout, Show(0, dict.fromkeys(winners, 1), str, verdict="!"))
            yield


def _areas(stage: Stage, box: Box, winners: int, layout: Layout) -> _Areas:
    """Divide the stage so that this many winners are as large as they can be."""
    height = TALL_MARQUEE if winners == 1 else LOW_MARQUEE
    if stage.portrait:
        sign, rest = box.split_y(height, 20)
        dice, rest = rest.split_y(_DICE + 30)
        rooms = rest.grid(winners, 2)
        if winners == 3:
            rooms[2] = rooms[2].moved(rest.w / 4, 0)
        return _Areas(rooms, sign.within(900, height), dice.centre)
    if winners > 2:
        top, rest = box.split_y(height, -20)
        sign, dice = top.within(1300, height).split_x(-500)
        return _Areas(rest.grid(winners, 4), sign, dice.centre)
    if winners == 2:
        left, middle, right = box.columns(1, 1.25, 1)
        sign, dice = middle.within(middle.w, height + 1.6 * _DICE).split_y(height)
        return _Areas([left, right], sign, dice.centre)
    room, rest = box.columns(1, 1.05)
    sign, dice = rest.within(860, rest.h).split_y(height)
    if rest.w < 860:
        return _Areas([room][:winners], sign, dice.centre)
    dice, corner = dice.split_x(-300)
    hidden = layout.cards[-1].right > corner.right - 40
    floor = box.bottom + 50 if hidden else stage.body.bottom
    host = corner.centre[0], floor - cast.FEET * cast.MEDIUM
    return _Areas([room][:winners], sign, dice.centre, host)


def _celebrate(stage: Stage, box: Box, rooms: dict[Player, Box], since: float) -> None:
    """Draw confetti, coins, bursts of stars near each winner, and rings round a lone one."""
    colours = theme.gold, theme.cream, *map(characters.colour, rooms)
    # Both outlast the show, so that they are still thick as it ends.
    particles.shower(stage, since, _SECONDS + 2.5, colours, shapes.confetti)
    particles.fountain(stage, box, since, _SECONDS + 2, coins=40)
    for count, (at, (winner, room)) in enumerate(zip(_FIREWORKS, cycle(rooms.items()))):
        place = room.at(0.5 + 0.35 * (count % 3 - 1), 0.2 + 0.2 * (count % 2))
        big = at in (_COUNTED, _LAST_LEAP)
        particles.burst(stage, place, since + at, characters.colour(winner), big=big)
    if len(rooms) == 1:
        [room] = rooms.values()
        for at, radius in ((_COUNTED, 350), (_LAST_LEAP, 460)):
            particles.wreath(stage, room.at(0.5, 0.5), radius, since + at, _SECONDS)


def _sign(stage: Stage, box: Box, amount: str, since: float) -> None:
    """Draw the sign, which pops up, and is jolted when the count ends and at the last leap."""
    jolted = since + (_LAST_LEAP if stage.anim.reached(since + _LAST_LEAP) else _COUNTED)
    with stage.transformed(
        box.centre, motion.pop_in(stage, since - 0.1), move=motion.shake(stage, jolted)
    ):
        title = props.marquee(stage, box, darker(theme.red, 0.2))
        if amount:
            title, figure = title.split_y(126)
            stage.text(amount, figure, 180, theme.gold)
        stage.text(_("Jackpot!").upper(), title, 120)


def _winner(stage: Stage, player: Player, room: Box, since: float) -> None:
    """Draw a winner who grows and jumps ever higher, is crowned, and ends in a leap."""
    anim, largest = stage.anim, min(1.15, room.w / 490, room.h / (640 if room.h > 600 else 700))
    built = anim.progress(since, _SECONDS)
    size = largest * lerp(0.84, 1, built)
    x, y = room.centre[0], room.bottom + 10
    leapt = ease_in_out(anim.progress(since + _LAST_LEAP, 0.5)) * (not anim.reduced_motion)
    squashed, (_across, down) = motion.bounce(
        stage, since, lerp(25, 60, built) * size, _LAST_LEAP / 7
    )
    if leapt:
        squashed, down = (1, 1), -40 * size * leapt
    grown, crowned = motion.pop_in(stage, since - 0.1, 0.45), anim.reached(since + _COUNTED)
    scale, move = (grown * squashed[0], grown * squashed[1]), (36 * size * leapt, down)
    with stage.transformed((x, y), scale, -7 * leapt, move):
        pose: cast.Pose = "leap" if crowned and down < -12 else "cheer"
        characters.figure(stage, player, (x, y), size, "cheer", pose, crown=crowned)


def _dice(stage: Stage, dice: tuple[int, ...], at: Point, finish: Finish) -> None:
    if len(dice) == 2:
        die.draw_pair(stage, dice, at, finish)
    elif dice:
        die.draw_shadow(stage, at)
        die.draw_die(stage, 1, dice[0], at, finish)
