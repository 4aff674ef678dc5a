"""What the host says at the table. Each name is a pool of lines for one occasion."""

from kiosk.resources.assets import SHARED, Lines
from kiosk.resources.language import N_

NEXT_ROUND = SHARED.lines(
    "next-round",
    N_("What will it be?"),
    N_("Here we go again!"),
    N_("Pick your spot!"),
    N_("Ready when you are."),
    N_("Give them a good shake!"),
    N_("The dice are all yours."),
    N_("Take your pick!"),
    N_("Show me what you can do!"),
    N_("Make this one count!"),
    N_("Who is feeling brave?"),
)
HIGH_STAKES = SHARED.lines(
    "high-stakes",
    N_("Hold your breath!"),
    N_("I can’t look!"),
    N_("This is the big one!"),
    N_("Fingers crossed!"),
    N_("My heart is racing!"),
)
"""Spoken as the dice leave the hand, so before anyone knows the result."""

SMALL_WIN = SHARED.lines(
    "small-win",
    N_("Nice one!"),
    N_("That’s a winner!"),
    N_("Well called!"),
    N_("You got it!"),
    N_("Very nice!"),
    N_("That will do nicely."),
    N_("Good call!"),
    N_("Right on target!"),
    N_("Every little helps."),
    N_("There it is!"),
)
GOOD_WIN = SHARED.lines(
    "good-win",
    N_("Now we’re talking!"),
    N_("What a throw!"),
    N_("Beautiful!"),
    N_("That’s more like it!"),
    N_("Look at that pile!"),
    N_("Nicely done, my friend!"),
)
BIG_WIN = SHARED.lines(
    "huge-win",
    N_("What a win!"),
    N_("Absolutely enormous!"),
    N_("Magnificent!"),
    N_("Somebody fetch a bigger box!"),
    N_("Hold on to your hats!"),
)
JACKPOT = SHARED.lines(
    "jackpot-call",
    N_("Jackpot! Ring the bells!"),
    N_("Ladies and gentlemen, a jackpot!"),
    N_("Stop the show! It’s a jackpot!"),
    N_("I have never seen anything like it!"),
)
LOSS = SHARED.lines(
    "loss",
    N_("Not this time."),
    N_("Oh, bad luck!"),
    N_("Those cheeky dice!"),
    N_("Never mind!"),
    N_("That one got away."),
    N_("Oh dear!"),
    N_("Chin up!"),
    N_("The cat likes that one."),
    N_("What a shame!"),
    N_("It happens to the best of us."),
    N_("Shake it off!"),
    N_("Blame the dice!"),
)
MIXED = SHARED.lines(
    "mixed",
    N_("Some win, some lose!"),
    N_("Smiles and tears!"),
    N_("The table is divided!"),
    N_("Good news for some!"),
    N_("You can’t please everyone."),
    N_("Ups and downs!"),
    N_("Cheers and groans!"),
    N_("What a mixed bag!"),
)
"""For a throw that wins for one seat and loses for another."""
EVEN = SHARED.lines(
    "even", N_("No harm done."), N_("That one evens out."), N_("Back where we started.")
)
STREAK = SHARED.lines(
    "streak-call",
    N_("You’re on fire!"),
    N_("What a run!"),
    N_("Is there no stopping you?"),
    N_("And another one!"),
    N_("These dice are smoking!"),
    N_("Simply unstoppable!"),
)
COMEBACK = SHARED.lines(
    "comeback-call", N_("What a comeback!"), N_("Back from the brink!"), N_("Never give up!")
)
BUST = SHARED.lines(
    "bust",
    N_("That was your last chip!"),
    N_("All gone, but what a ride!"),
    N_("You went out in style!"),
    N_("Empty pockets, brave heart!"),
)

WON_GAME = SHARED.lines(
    "won-game",
    N_("Take a bow!"),
    N_("A round of applause, please!"),
    N_("What a champion!"),
    N_("You were a joy to watch!"),
)
LOST_GAME = SHARED.lines(
    "lost-game",
    N_("You were a great sport!"),
    N_("Thank you for a wonderful show!"),
    N_("The crowd loved you!"),
    N_("You are still my favorite!"),
)
RECORD = SHARED.lines(
    "new-record", N_("A new record! Take a bow!"), N_("That’s the best score of the day!")
)
LEVEL = SHARED.lines("level", N_("It’s neck and neck!"), N_("We have a tie at the top!"))
"""For a throw after which the leader has been caught, but not passed."""
SEVERAL_BUST = SHARED.lines("several-bust", N_("They go down together!"))
MAY_GUESS = SHARED.lines("may-guess", N_("Out? Guess the dice for an award!"))

# Lines that name a player. Each is a dict from the seat to its pool.

GOES_BUST = SHARED.lines_about(
    "goes-bust",
    N_("Oh no, {player} is out!"),
    N_("{player} goes down in flames!"),
    N_("That was everything, {player}!"),
)
TAKES_LEAD = SHARED.lines_about(
    "takes-lead",
    N_("{player} takes the lead!"),
    N_("The crown goes to {player}!"),
    N_("Look out, {player} is in front!"),
)
ON_A_STREAK = SHARED.lines_about(
    "on-a-streak",
    N_("{player} is on fire!"),
    N_("{player} wins yet again!"),
    N_("Can anybody stop {player}?"),
)
COMES_BACK = SHARED.lines_about(
    "comes-back", N_("What a comeback, {player}!"), N_("{player} is back in the game!")
)
WINS_ON_SEVEN = SHARED.lines_about(
    "wins-on-seven", N_("{player} wins with that seven!"), N_("Just what {player} wanted!")
)
LONE_WINNER = SHARED.lines_about(
    "lone-winner",
    N_("Only {player} wins!"),
    N_("That one belongs to {player}!"),
    N_("Nobody but {player} is smiling!"),
)
LONE_LOSER = SHARED.lines_about(
    "lone-loser", N_("Only {player} loses!"), N_("Never mind, {player}!")
)
HITS_JACKPOT = SHARED.lines_about("hits-jackpot", N_("Make some noise for {player}!"))
GUESSES_RIGHT = SHARED.lines_about("guesses-right", N_("{player} saw that coming!"))
TO_CATCH = SHARED.lines_about("to-catch", N_("Can anybody catch {player}?"))
"""For the leader, as the last round opens."""
FINISHES_TOP = SHARED.lines_about("finishes-top", N_("{player} finishes on top!"))


def for_any_game(pool: Lines) -> Lines:
    """Return the lines of a pool that do not speak of dice or a throw."""
    return tuple(line for line in pool if "dice" not in line.text and "throw" not in line.text)
