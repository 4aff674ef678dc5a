"""The scene of a game at the table: the felt, the cast around it, the status and the banner."""

from pygame import Surface

from kiosk.core import Context, _
from kiosk.games.game import Game
from kiosk.games.kit import crew, throw_view
from kiosk.games.kit.layout import RAIL, Layout, ThrowAreas, for_game
from kiosk.games.kit.payoff import Payoff
from kiosk.games.kit.throw import Throw
from kiosk.games.part import part_of
from kiosk.graphics import Box, Colour, Stage, cast, darker, particles, scenery, shapes, theme
from kiosk.graphics.colours import mix
from kiosk.graphics.stage import cached_drawing

FELT = (10, 92, 110)
_SHADE = 260
"""How far the felt darkens from its left and right edges, in units."""


def draw(
    stage: Stage, game: Game, ctx: Context, round_of: tuple[int, int], felt: Colour = FELT
) -> Box:
    """Draw the whole scene, with the game's headline and any `Throw` that it holds.

    `round_of` is the round's number and how many there are. Return the free part of the felt.
    """
    layout = for_game(stage, game, ctx)
    held, payoff = part_of(game, Throw), part_of(game, Payoff) or Payoff()
    throw = held or Throw()
    lane, areas = _divide(stage, layout.felt, throw.count)
    focus, mood = throw_view.focus(stage, throw, lane, areas), _mood(throw, payoff)
    scenery.backdrop(stage)
    crew.dealers(stage, layout, mood, focus)
    if layout.host_behind_table:
        crew.host(stage, layout, throw, mood, focus)
    table(stage, layout, felt)
    for seat in payoff.won if mood == "cheer" else ():
        particles.burst(stage, areas.home, payoff.since, theme.seats[seat])
    crew.stick(stage, layout, throw, areas)
    if not layout.host_behind_table:
        crew.host(stage, layout, throw, mood, focus)
    _status(stage, layout, game, round_of, ctx)
    crew.speech(stage, layout)
    stage.plate(layout.banner, theme.panel, theme.gold if game.busy else None, radius=44)
    stage.text(game.headline(ctx), layout.banner.inset(24, 10), 68)
    if not held:
        return layout.felt.inset(22, 20)
    throw_view.draw(stage, throw, lane, areas)
    return areas.question


def _divide(stage: Stage, felt: Box, dice: int) -> tuple[Box, ThrowAreas]:
    """Return the lane that the dice keep to, at the host's end of the felt, and their places."""
    inner = felt.inset(22, 20)
    share = 0.48 if dice == 1 else 0.6
    lane, rest = inner.split_y(360) if stage.portrait else inner.split_x(share * inner.w)
    y, reach = lane.centre[1], 40 + 100 * dice
    return lane, ThrowAreas((lane.x + reach, y), (lane.right - reach - 90, y), 70, None, rest)


def _mood(throw: Throw, payoff: Payoff) -> cast.Mood:
    """Return the mood of the host, who is on the players' side, and takes none between them."""
    won = {amount > 0 for amount in payoff.won.values()}
    if len(won) == 1:
        return "cheer" if True in won else "wince"
    return "tense" if throw.phase == "landing" else "idle"


def _status(
    stage: Stage, layout: Layout, game: Game, round_of: tuple[int, int], ctx: Context
) -> None:
    number, limit = round_of
    top = ctx.books.event.to_beat(game.NAME, ctx.settings.table.starting_bank)
    count = _("Round {number} of {limit}").format(number=number, limit=limit).upper()
    best = game.score_text(top.amount, ctx.settings) if top else ""
    lines = count, best and _("To beat: {amount}").format(amount=best), ""
    status(stage, layout.title, layout.status, _(game.TITLE), lines, number == limit)


@cached_drawing
def status(
    stage: Stage, title: Box | None, box: Box, name: str, lines: tuple[str, str, str], last: bool
) -> None:
    """Draw a game's name over a plate with up to three lines, which is red for the `last` round."""
    if title:
        stage.text(name.upper(), title, 68, theme.gold)
    stage.plate(box, darker(theme.red, 0.55) if last else theme.panel, theme.gold if last else None)
    looks = zip(lines, (44, 36, 36), (theme.cream, theme.gold, theme.mint), strict=True)
    shown = [(text, size, colour) for text, size, colour in looks if text]
    rows = box.inset(14, 12 if lines[2] else 22).rows(*(size for _text, size, _colour in shown))
    for (text, size, colour), row in zip(shown, rows, strict=True):
        stage.text(text, row, size, colour)


def table(stage: Stage, layout: Layout, felt: Colour) -> None:
    """Draw the bare table, with felt of this colour. It covers the whole of its box."""
    stage.layer(layout.table, _table, layout.table, felt, ends=RAIL + _SHADE)


def _cloth(scale: float, felt: Colour, start: float, width: float) -> Surface:
    """Paint an upright slice of the lit felt. Its `start` and `width` are shares of the whole."""
    red, green, blue = (min(255, round(part * 1.3)) for part in felt)
    whole = shapes.radial_gradient(scale, (red, green, blue), darker(felt, 0.35))
    return whole.subsurface(start * whole.width, 0, width * whole.width, whole.height)


def _table(stage: Stage, box: Box, felt: Colour) -> None:
    scenery.backdrop(stage)
    cloth = box.inset(RAIL)
    shade = min(_SHADE, cloth.w / 2)
    stage.stretch(_cloth, felt, 0.5, 0.01, over=cloth)
    stage.stretch(_cloth, felt, 0, 0.5, over=cloth.split_x(shade)[0])
    stage.stretch(_cloth, felt, 0.5, 0.5, over=cloth.split_x(-shade)[1])
    stage.panel(cloth, None, theme.night, radius=44, line=16, alpha=0.25)
    stage.panel(box, None, theme.wood, radius=74, line=RAIL)
    stage.panel(box.inset(9), None, mix(theme.wood, theme.gold, 0.3), radius=65, line=5)
    stage.panel(box, None, theme.ink, radius=74, line=6)
    stage.panel(cloth.inset(-6), None, theme.gold, radius=50, line=7)
