"""The lesson on the rules page of Craps, and its icon on the menu."""

from kiosk.games.api import Context, _
from kiosk.games.craps import spots, words
from kiosk.games.craps.plugin import COLOUR
from kiosk.games.dice import lesson
from kiosk.graphics import Box, Colour, Stage, darker, die, props, theme

_NATURAL, _SET_POINT, _MAKE_POINT = range(3)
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
    """Draw a line bet that wins with a 7, and then another that sets a point and makes it."""
    row, felt = box.split_y(lesson.DICE_ROW, 8)
    signs, line = felt.rows(1, 1, gap=14)
    landed = pressed + lesson.THROW
    down = stage.anim.reached(landed)
    won = down and step != _SET_POINT
    has_point = step == _MAKE_POINT or (step == _SET_POINT and down)

    stage.panel(line, _FELT, theme.mint if won else theme.seats[1], radius=24, line=6)
    name, bet = line.inset(20, 10).columns(1, 1)
    x, y = bet.centre[0] - 66, bet.centre[1] + 8
    if won:
        lesson.dropped_chips(stage, 3, (x + 132, y), landed + 0.2)
    props.chips(stage, 1, 3, (x, y))
    stage.text(words.spot_name(spots.PASS).upper(), name, 54)

    wins, loses = signs.columns(1, 1, gap=14)
    _sign(stage, wins, str(_POINT) if has_point else "7  11", _("Wins"), theme.mint, lit=won)
    _sign(stage, loses, "7" if has_point else "2  3  12", _("Loses"), theme.rose, lit=False)

    room = lesson.throw(stage, row, _THROWS[step], die.CASINO, pressed)
    if down:
        meaning = _("You win!") if won else _("Your point")
        lesson.result(stage, room, sum(_THROWS[step]), meaning)


def _sign(stage: Stage, box: Box, totals: str, meaning: str, colour: Colour, *, lit: bool) -> None:
    """Draw a sign with the totals that win, or those that lose."""
    if lit:
        stage.glow(box, colour, radius=24)
    stage.panel(box, theme.panel, colour, radius=24, line=6)
    numbers, word = box.inset(18, 8).columns(1, 1, gap=8)
    stage.text(totals, numbers, 88 if len(totals) == 1 else 68, colour)
    stage.text(meaning.upper(), word, 54, colour)
