"""The lesson on Over/Under's rules page, and its icon on the menu."""

from kiosk.games.api import LONG_AGO, Context, _, money
from kiosk.games.dice import lesson
from kiosk.games.dice.prompt import offer
from kiosk.games.dice.rules import Spot
from kiosk.games.over_under import rules
from kiosk.games.over_under.play import NAMES, SEVEN_RETURNS
from kiosk.games.over_under.plugin import COLOUR
from kiosk.graphics import PLAIN, Box, Point, Stage, darker, die, props, shapes, theme
from kiosk.graphics.easing import arc, lerp_point, overshoot

_MOVE, _RAISE, _ROLL = range(3)
_TOTALS = {rules.UNDER: "2–6", rules.SEVEN: "7", rules.OVER: "8–12"}
_WAITING, _WINNING = (5, 1), (3, 4)
"""The dice before the throw, and after it."""
_FELT = darker(COLOUR, 0.5)


def icon(stage: Stage, box: Box) -> None:
    """Draw hopping dice, under three lamps that show whether they are under, on or over 7."""
    lamps, dice = box.within(400, 330).split_y(96)
    total = lesson.icon_dice(stage, dice.at(0.5, 0.5), ((3, 4), (6, 5), (1, 3)), die.IVORY)
    for spot, lamp in zip(rules.SPOTS, lamps.inset(20, 0).columns(1, 1, 1), strict=True):
        lit = total is not None and rules.winner(total) == spot
        fill, ink = (theme.gold, theme.ink) if lit else (_FELT, theme.cream)
        stage.shape(shapes.disc, fill, 44, theme.ink, at=lamp.centre)
        if spot == rules.SEVEN:
            stage.text("7", lamp, 54, ink)
        else:
            stage.shape(shapes.arrow, ink, 28, 0.5 * (spot == rules.UNDER), at=lamp.centre)


def draw(stage: Stage, box: Box, step: int, pressed: float, ctx: Context) -> None:
    """Draw a bet that moves from Under to Seven, is raised, and wins."""
    row, felt = box.split_y(lesson.DICE_ROW, 8)
    spots = dict(zip(rules.SPOTS, felt.columns(1, 1, 1, gap=14), strict=True))
    landed = pressed + lesson.THROW
    won = step == _ROLL and stage.anim.reached(landed)
    chosen = rules.SEVEN if step > _MOVE or stage.anim.reached(pressed) else rules.UNDER
    if won:
        stage.glow(spots[chosen], theme.mint, radius=24)
    for spot, place in spots.items():
        edge = theme.mint if won else theme.seats[1]
        stage.panel(place, _FELT, edge if spot == chosen else theme.ink, radius=24, line=6)
    _chips(stage, spots, step, pressed)
    for spot, place in spots.items():
        _print(stage, spot, place, ctx)

    dice, thrown = (_WINNING, pressed) if step == _ROLL else (_WAITING, LONG_AGO)
    room = lesson.throw(stage, row, dice, die.IVORY, thrown)
    amounts = sorted(ctx.settings.table.chips)
    stake = amounts[len(amounts) // 2 - (step == _MOVE)]
    gain = stake * (rules.returns(chosen, SEVEN_RETURNS.get(ctx.settings)) - 1)
    if won:
        words = _("You win {amount}").format(amount=money(gain, ctx.settings))
        lesson.result(stage, room, sum(dice), words)
    elif step != _ROLL:
        stage.text(offer(stake, gain, ctx.settings), room, 68)


def _print(stage: Stage, spot: Spot, box: Box, ctx: Context) -> None:
    """Draw a spot's name, its totals and what it pays."""
    name, totals, pays = box.inset(12).split_y(136)[0].rows(48, 52, 36)
    times = rules.returns(spot, SEVEN_RETURNS.get(ctx.settings))
    stage.text(_(NAMES[spot]).upper(), name, 44)
    stage.text(_TOTALS[spot], totals, 54, theme.gold)
    stage.text(_("pays {times}×").format(times=times), pays, 30, face=PLAIN)


def _stack(spot: Box) -> Point:
    return spot.centre[0], spot.bottom - 52


def _chips(stage: Stage, spots: dict[Spot, Box], step: int, pressed: float) -> None:
    """Draw the bet: one chip that hops to Seven, two more on it, and then the winnings."""
    x, y = _stack(spots[rules.SEVEN])
    if step == _MOVE:
        moved = stage.anim.progress(pressed, 0.6)
        x, y = lerp_point(_stack(spots[rules.UNDER]), (x, y), overshoot(moved))
        props.chips(stage, 1, 1, (x, y - 24 * arc(moved)))
    elif step == _RAISE:
        props.chips(stage, 1, 1, (x, y))
        for level in (1, 2):
            at = x, y - level * props.CHIP_RISE
            lesson.dropped_chips(stage, 1, at, pressed + 0.2 * (level - 1))
    else:
        for side, delay in ((-1, 0.2), (1, 0.4)):
            lesson.dropped_chips(stage, 3, (x + 74 * side, y - 6), pressed + lesson.THROW + delay)
        props.chips(stage, 1, 3, (x, y))
