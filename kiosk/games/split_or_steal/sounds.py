"""The game's own music, effects and spoken lines."""

from pathlib import Path

from kiosk.games.api import N_, Assets

ASSETS = Assets(Path(__file__).with_name("assets"))

MUSIC = ASSETS.music("split-or-steal")
BIG_WINNERS = ASSETS.effect("big-winners")
SCUMBAGS = ASSETS.effect("scumbags")

QUESTION = ASSETS.line("split-or-steal", N_("Will you split, or steal?"))
LOOK_AWAY = ASSETS.line("look-away", N_("Swap over, and look away!"))
A_WINNER = ASSETS.line("we-have-a-winner", N_("We have a winner!"))
HOUSE_WINS = ASSETS.line("house-wins", N_("The House wins."))
BOTH_WIN = ASSETS.line("both-win", N_("You are both big winners!"))
BOTH_LOSE = ASSETS.line("both-lose", N_("What a pair of scumbags!"))
A_DRAW = ASSETS.line("a-draw", N_("It’s a draw!"))
VERDICTS = (
    ASSETS.line("both-split", N_("Fair and square!")),
    ASSETS.line("one-steals", N_("Daylight robbery!")),
    ASSETS.line("both-steal", N_("Nobody likes a thief!")),
)
"""The line for a round's result, indexed by its number of steals."""
