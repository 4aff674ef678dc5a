"""The lesson on the rules page of Craps, and its icon on the menu."""

from kiosk.games.api import LONG_AGO, Context, _, money
from kiosk.games.craps import spots, words
from kiosk.games.craps.plugin import COLOUR
from kiosk.games.dice import lesson, table_view
from kiosk.graphics import LEFT, Box, Colour, Stage, darker, die, props, shapes, theme
from kiosk.graphics.easing import ease_in_out, lerp

_NATURAL, _SET_POINT, _MAKE_POINT = range(3)
_ROLL_SHOWN, _ROLL_PRESSED = 0.8, 1.15
"""Seconds after a press of red or blue at which the Roll button appears, and throws the dice."""
_BUTTON = 120
"""The width that is kept for a button, at the left of the dice."""
_THROWS = ((3, 4), (2, 4), (5, 1))
"""Each step's dice."""
_POINT = sum(_THROWS[_SET_POINT])
_FELT = darker(COLOUR, 0.5)


def icon(stage: Stage, box: Box) -> None:
    """Draw hopping dice in front of stacks of chips."""
    box = box.within(400, 330)
    for station, across, count in ((2, 0.19, 4), (4, 0.81, 5), (1, 0.5, 6)):
        props.chips(stage, station, count, box.at(across, 0.32))
    lesson.icon_dice(stage, box.at(0.5, 0.64), ((6, 5), (4, 4), (5, 2)), die.CASINO, delay=7)


def draw(stage: Stage, box: Box, step: int, pressed: float, ctx: Context) -> None:
    """Draw a line bet that red raises and a 7 wins, and then another that sets a point.

    Blue then moves the cursor to another spot, before the point is made.
    """
    row, felt = box.split_y(lesson.DICE_ROW, 8)
    signs, bets = felt.rows(1, 1, gap=14)
    thrown = pressed + _ROLL_PRESSED * (step != _SET_POINT)
    landed = thrown + lesson.THROW
    down = stage.anim.reached(landed)
    won = down and step != _SET_POINT
    has_point = step == _MAKE_POINT or (step == _SET_POINT and down)

    wins, loses = signs.columns(1, 1, gap=14)
    _sign(stage, wins, str(_POINT) if has_point else "7  11", _("Wins"), theme.mint, lit=won)
    _sign(stage, loses, "7" if has_point else "2  3  12", _("Loses"), theme.rose, lit=False)
    _bets(stage, bets, step, pressed, landed if won else None)

    flown = stage.anim.reached(thrown)
    dice, since = (_THROWS[step], thrown) if flown else (_THROWS[step - 1], LONG_AGO)
    free = lesson.throw(stage, row.split_x(_BUTTON)[1], dice, die.CASINO, since)
    room = row.split_x(_BUTTON + free.w)[0]
    button, beside = room.split_x(_BUTTON, 10)
    if down:
        lesson.result(stage, room, sum(dice), _("You win!") if won else _("Your point"))
    elif step == _SET_POINT or stage.anim.reached(pressed + _ROLL_SHOWN):
        stage.shape(shapes.button, "roll", 40, True, flown, at=button.centre)
    elif step == _NATURAL:
        amounts = sorted(ctx.settings.table.chips)
        stake = amounts[len(amounts) // 2 - (not stage.anim.reached(pressed))]
        stage.shape(shapes.button, "red", 40, True, False, at=button.centre)
        stage.text(money(stake, ctx.settings), beside, 88, align=LEFT)
    else:
        stage.shape(shapes.button, "blue", 40, True, False, at=button.centre)
        stage.text(words.spot_name(spots.FIELD).upper(), beside, 68, align=LEFT)


def _bets(stage: Stage, box: Box, step: int, pressed: float, paid: float | None) -> None:
    """Draw the Pass line with its chips and any winnings, the Field, and the cursor."""
    line, field = box.columns(2.6, 1, gap=14)
    stage.panel(line, _FELT, theme.ink if paid is None else theme.mint, radius=24, line=6)
    stage.panel(field, _FELT, theme.ink, radius=24, line=6)
    name, bet = line.inset(20, 10).split_x(-264)
    x, y = bet.centre[0] - 66, bet.centre[1] + 12
    props.chips(stage, 1, 1, (x, y))
    for level in (1, 2):
        since = pressed + 0.2 * (level - 1) if step == _NATURAL else LONG_AGO
        lesson.dropped_chips(stage, 1, (x, y - level * props.CHIP_RISE), since)
    if paid is not None:
        lesson.dropped_chips(stage, 3, (x + 132, y), paid + 0.1)
    stage.text(words.spot_name(spots.PASS).upper(), name, 54)
    stage.text(words.spot_name(spots.FIELD).upper(), field.inset(20, 10), 54)
    moved = ease_in_out(stage.anim.progress(pressed, 0.3)) if step == _MAKE_POINT else 0
    cursor = Box(*(round(lerp(*ends, moved)) for ends in zip(line, field, strict=True)))
    table_view.highlight(stage, cursor, (1,))


def _sign(stage: Stage, box: Box, totals: str, meaning: str, colour: Colour, *, lit: bool) -> None:
    """Draw a sign with the totals that win, or those that lose."""
    if lit:
        stage.glow(box, colour, radius=24)
    stage.panel(box, theme.panel, colour, radius=24, line=6)
    numbers, word = box.inset(18, 8).columns(1, 1, gap=8)
    stage.text(totals, numbers, 88 if len(totals) == 1 else 68, colour)
    stage.text(meaning.upper(), word, 54, colour)
