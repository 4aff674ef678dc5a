"""The stickman's calls, and the game's music."""

from pathlib import Path

from kiosk.games.api import N_, Assets, Dice, Line, cues
from kiosk.games.craps import rules

ASSETS = Assets(Path(__file__).with_name("assets"))
MUSIC = ASSETS.music("craps")


def _line(name: str, text: str) -> Line:
    """Declare a line in the stickman's voice."""
    return ASSETS.line(name, text, "stickman")


COMING_OUT = _line("coming-out", N_("Coming out! Place your bets."))
NEW_SHOOTER = _line("new-shooter", N_("New shooter, coming out!"))
_SEVEN_OUT = _line("call-seven-out", N_("Seven out! Line away."))
_LINE_WINS = _line("line-wins", N_("Winner! Pay the line."))
_LINE_LOSES = _line("line-loses", N_("Craps, line loses!"))
_TOTALS = {
    2: _line("call-two", N_("Two, snake eyes!")),
    3: _line("call-three", N_("Three, ace deuce!")),
    4: _line("call-easy-four", N_("Easy four!")),
    5: _line("call-five", N_("Five, no field five!")),
    6: _line("call-easy-six", N_("Easy six!")),
    7: _line("call-seven", N_("Seven, a natural!")),
    8: _line("call-easy-eight", N_("Easy eight!")),
    9: _line("call-nine", N_("Nine, center field!")),
    10: _line("call-easy-ten", N_("Easy ten!")),
    11: cues.CALL_ELEVEN,
    12: _line("call-twelve", N_("Twelve, boxcars!")),
}
_HARD_WAYS = {
    (2, 2): _line("call-hard-four", N_("Four, the hard way!")),
    (3, 3): _line("call-hard-six", N_("Six, the hard way!")),
    (4, 4): _line("call-hard-eight", N_("Eight, the hard way!")),
    (5, 5): _line("call-hard-ten", N_("Ten, the hard way!")),
}
_POINTS = {
    4: _line("point-4", N_("The point is four.")),
    5: _line("point-5", N_("The point is five.")),
    6: _line("point-6", N_("The point is six.")),
    8: _line("point-8", N_("The point is eight.")),
    9: _line("point-9", N_("The point is nine.")),
    10: _line("point-10", N_("The point is ten.")),
}


def call(dice: Dice, point: int | None) -> tuple[Line, ...]:
    """Return the lines for a throw: its total, and what that means to the Pass line."""
    total = sum(dice)
    if point and total == 7:
        return (_SEVEN_OUT,)
    wins = rules.pass_wins(total, point)
    meaning = _POINTS[point or total] if wins is None else _LINE_WINS if wins else _LINE_LOSES
    return _HARD_WAYS.get(dice, _TOTALS[total]), meaning
