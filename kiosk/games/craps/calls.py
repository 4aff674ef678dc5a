"""The game's sounds, and the stickman's calls. Each name is a pool of lines for one occasion."""

from collections.abc import Iterable
from pathlib import Path

from kiosk.games.api import N_, Assets, Dice, Lines, cues
from kiosk.games.craps.spots import DONT_COME, KINDS, Kind
from kiosk.games.dice.seat import Seat

ASSETS = Assets(Path(__file__).with_name("assets"))
MUSIC = ASSETS.music("craps")
SEVEN_OUT_CRASH = ASSETS.effect("seven-out")

COMING_OUT = ASSETS.lines(
    "coming-out",
    N_("Coming out! Place your bets."),
    N_("A fresh round, coming out!"),
    N_("The dice are coming out!"),
    N_("New round, same dice!"),
    N_("Hands up, dice coming!"),
)
NEW_SHOOTER = ASSETS.lines(
    "new-shooter",
    N_("New shooter, coming out!"),
    N_("Pass the dice along!"),
    N_("Fresh hands on the dice!"),
    N_("Next player, step right up!"),
)
NATURAL = ASSETS.lines(
    "call-seven", N_("Seven, a natural!"), N_("Seven, first time!"), N_("Seven, straight away!")
)
"""For a seven on the come-out on which nobody loses."""
SEVEN_OUT = ASSETS.lines(
    "call-seven-out",
    N_("Seven out! Line away."),
    N_("The seven came first."),
    N_("Seven, and the round is over."),
    N_("Seven out, that’s the round."),
    N_("There goes the point."),
)
LINE_WINS = ASSETS.lines(
    "line-wins", N_("Winner! Pay the line."), N_("Front line winner!"), N_("The line wins!")
)
LINE_LOSES = ASSETS.lines("line-loses", N_("Craps, line loses!"), N_("The line goes down."))
ROLL_AGAIN = ASSETS.lines(
    "roll-again",
    N_("Roll again!"),
    N_("Keep them coming!"),
    N_("Still in the game!"),
    N_("Try another!"),
    N_("The round goes on!"),
    N_("Once more!"),
    N_("Keep shooting!"),
    N_("Have another go!"),
    N_("On we go!"),
    N_("Pick them up!"),
    N_("Still rolling!"),
    N_("Give them another shake!"),
)
"""For a throw that decides nothing."""

HOT_SHOOTER = ASSETS.lines(
    "hot-shooter",
    N_("Now we are warming up!"),
    N_("Another point! These dice are hot!"),
    N_("Point after point!"),
    N_("Stand back, this hand is on fire!"),
    N_("Somebody call the fire brigade!"),
)
"""One for each point that a shooter makes after the first, in order."""

_WINNERS: dict[Kind, Lines] = {
    "hard": ASSETS.lines("hard-wins", N_("The hard way wins!"), N_("Doubles, just as you said!")),
    "one-roll": ASSETS.lines(
        "one-roll-wins", N_("One roll, and you got it!"), N_("That long shot came in!")
    ),
    "come-odds": ASSETS.lines("come-odds-win", N_("The number came back, with odds!")),
    "dont-come": ASSETS.lines("dont-come-wins", N_("The seven does the trick!")),
    "buy": ASSETS.lines("buy-wins", N_("That number was worth buying!")),
    "lay": ASSETS.lines("lay-wins", N_("Seven first, just as you said!")),
}
"""The calls for a win on the full table's own bets, the rarest first."""
_TRAVELS = ASSETS.lines("travels-behind", N_("Behind the number you go!"))

POINTS = {
    4: ASSETS.lines(
        "point-4", N_("The point is four."), N_("Now we need another four."), N_("Mark the four!")
    ),
    5: ASSETS.lines(
        "point-5", N_("The point is five."), N_("Now we need another five."), N_("Mark the five!")
    ),
    6: ASSETS.lines(
        "point-6", N_("The point is six."), N_("Now we need another six."), N_("Mark the six!")
    ),
    8: ASSETS.lines(
        "point-8",
        N_("The point is eight."),
        N_("Now we need another eight."),
        N_("Mark the eight!"),
    ),
    9: ASSETS.lines(
        "point-9", N_("The point is nine."), N_("Now we need another nine."), N_("Mark the nine!")
    ),
    10: ASSETS.lines(
        "point-10", N_("The point is ten."), N_("Now we need another ten."), N_("Mark the ten!")
    ),
}
"""The lines for a throw that sets the point, by that point."""

_TOTALS = {
    2: ASSETS.lines(
        "call-two", N_("Two, snake eyes!"), N_("A pair of ones!"), N_("Two, as low as it goes!")
    ),
    3: ASSETS.lines(
        "call-three", N_("We have a three!"), N_("It’s a three!"), N_("One and two make three!")
    ),
    4: ASSETS.lines(
        "call-easy-four",
        N_("Easy four!"),
        N_("Four, the easy way!"),
        N_("Knock on the door, it’s four!"),
        N_("The dice say four!"),
    ),
    5: ASSETS.lines(
        "call-five",
        N_("Five, no field five!"),
        N_("Still alive, it’s five!"),
        N_("Give me five!"),
        N_("The dice say five!"),
        N_("We have a five!"),
    ),
    6: ASSETS.lines(
        "call-easy-six",
        N_("Easy six!"),
        N_("Six, the easy way!"),
        N_("Pick up sticks, it’s six!"),
        N_("That makes six!"),
        N_("Half a dozen!"),
        N_("We have a six!"),
    ),
    7: ASSETS.lines(
        "call-plain-seven",
        N_("Seven on the table."),
        N_("That is a seven."),
        N_("We have a seven."),
        N_("Here comes a seven."),
    ),
    8: ASSETS.lines(
        "call-easy-eight",
        N_("Easy eight!"),
        N_("Eight, the easy way!"),
        N_("Don’t be late, it’s eight!"),
        N_("The dice say eight!"),
        N_("We have an eight!"),
        N_("Feeling great, it’s eight!"),
    ),
    9: ASSETS.lines(
        "call-nine",
        N_("Nine, center field!"),
        N_("Doing fine, it’s nine!"),
        N_("The dice say nine!"),
        N_("On cloud nine!"),
        N_("We have a nine!"),
    ),
    10: ASSETS.lines(
        "call-easy-ten",
        N_("Easy ten!"),
        N_("Ten, the easy way!"),
        N_("The big ten!"),
        N_("The dice say ten!"),
    ),
    11: (
        cues.CALL_ELEVEN,
        *ASSETS.lines("call-yo", N_("Eleven, a six and a five!"), N_("The dice say eleven!")),
    ),
    12: ASSETS.lines(
        "call-twelve", N_("Twelve, boxcars!"), N_("A pair of sixes!"), N_("Twelve, a full dozen!")
    ),
}
_HARD_WAYS = {
    (2, 2): ASSETS.lines("call-hard-four", N_("Four, the hard way!"), N_("A pair of twos!")),
    (3, 3): ASSETS.lines("call-hard-six", N_("Six, the hard way!"), N_("A pair of threes!")),
    (4, 4): ASSETS.lines("call-hard-eight", N_("Eight, the hard way!"), N_("A pair of fours!")),
    (5, 5): ASSETS.lines("call-hard-ten", N_("Ten, the hard way!"), N_("A pair of fives!")),
}

CHEERFUL = ("call-five-2", "call-five-3", "call-easy-eight-6", "call-nine-2", "call-nine-4")
"""The names of the calls that sound like good news, and so are not for a throw that loses."""


def total(dice: Dice) -> Lines:
    """Return the lines that call a throw's total, whoever it is good for."""
    return _HARD_WAYS.get(dice, _TOTALS[sum(dice)])


def for_bets(seats: Iterable[Seat]) -> Lines:
    """Return the calls for what a throw did to the full table's own bets, if it did anything."""
    decisions = [bet for seat in seats for bet in seat.decisions]
    won = {KINDS[bet.spot][0] for bet in decisions if bet.won > 0}
    travelled = any(bet.spot == DONT_COME and bet.then for bet in decisions)
    return next((lines for kind, lines in _WINNERS.items() if kind in won), _TRAVELS * travelled)
