"""The game's own music and lines. Each pool of lines is for one occasion."""

from pathlib import Path

from kiosk.games.api import N_, Assets
from kiosk.games.party.rules import CRAPS, FINALE, OVER_UNDER

ASSETS = Assets(Path(__file__).with_name("assets"))

MUSIC = {
    OVER_UNDER: ASSETS.music("party-1"),
    CRAPS: ASSETS.music("party-2"),
    FINALE: ASSETS.music("party-finale"),
}

LESSONS = {
    OVER_UNDER: (
        ASSETS.line("party-welcome", N_("Welcome to the party!")),
        ASSETS.line("party-share", N_("Pick right, and share the stars.")),
        ASSETS.line("party-stand-alone", N_("Stand alone, and take them all!")),
    ),
    CRAPS: (
        ASSETS.line("party-take-turns", N_("Now you each take the dice.")),
        ASSETS.line("party-choose-a-side", N_("Are you with them, or against them?")),
    ),
    FINALE: (
        ASSETS.line("party-finale-begins", N_("Time for the grand finale!")),
        ASSETS.line("party-hold-back", N_("Steal to hold a rival back.")),
        ASSETS.line("party-both-lose", N_("But if you both steal, you both lose!")),
    ),
}

PICK = ASSETS.lines(
    "party-pick",
    N_("Make your secret pick!"),
    N_("What will the others do?"),
    N_("Who dares to be different?"),
    N_("Hide your buttons, and pick!"),
)
BIG_POT = ASSETS.lines(
    "party-big-pot",
    N_("The pile is growing!"),
    N_("Look at all those stars!"),
    N_("What a pile of stars!"),
)
SHOOTER = ASSETS.lines_about("party-shooter", N_("{player} has the dice!"))
CAT_SHOOTER = ASSETS.lines(
    "party-cat-shooter",
    N_("The cat has the dice!"),
    N_("Let’s see if the cat can throw!"),
    N_("Do you trust a cat?"),
)
ALONE = ASSETS.lines_about(
    "party-alone", N_("{player} stands alone!"), N_("Keep your eyes on {player}!")
)
CAT_ALONE = ASSETS.lines(
    "party-cat-alone", N_("One cat against the rest!"), N_("Maybe the cat knows something!")
)
TWO_SIDES = ASSETS.lines(
    "party-two-sides",
    N_("The room is divided!"),
    N_("Somebody must be wrong!"),
    N_("Only one side can win!"),
)
ALL_AGREE = ASSETS.lines("party-all-agree", N_("Everybody agrees!"), N_("Great minds think alike!"))
POINT = ASSETS.lines(
    "party-point",
    N_("Same number again, before seven!"),
    N_("Now do it again!"),
    N_("The race is on!"),
    N_("Watch out for the seven!"),
)
QUICKER = ASSETS.lines("party-quicker", N_("Faster, faster!"), N_("Let’s speed this up!"))

TAKES_ALL = ASSETS.lines_about(
    "party-takes-all", N_("{player} takes the lot!"), N_("It all goes to {player}!")
)
CAT_TAKES_ALL = ASSETS.lines(
    "party-cat-takes-all", N_("The cat got the cream!"), N_("That cat takes everything!")
)
SHARED = ASSETS.lines(
    "party-shared",
    N_("Share them out!"),
    N_("Good thinking!"),
    N_("Stars for the clever ones!"),
    N_("A slice for each of you!"),
)
CARRIED = ASSETS.lines(
    "party-carried", N_("Nobody wins, so the stars stay!"), N_("It all carries over!")
)
DROPPED = ASSETS.lines("party-dropped", N_("Say goodbye to all the stars!"))
LEADS = ASSETS.lines_about(
    "party-leads", N_("{player} is in front!"), N_("Can anyone catch {player}?")
)
CAT_LEADS = ASSETS.lines("party-cat-leads", N_("A cat is in front!"), N_("Somebody stop that cat!"))
LEVEL = ASSETS.lines("party-level", N_("It’s neck and neck!"), N_("Nothing between them!"))

TALK = ASSETS.lines(
    "party-talk", N_("Talk it over. Make a deal!"), N_("New partners! What will you promise?")
)
FACE_A_CAT = ASSETS.lines(
    "party-face-a-cat", N_("Look into the eyes of the cat!"), N_("What kind of cat is this one?")
)
DOUBLE = ASSETS.lines("party-double", N_("Last round, and it all counts double!"))
DECIDER = ASSETS.lines_about("party-decider", N_("It all depends on {player}!"))
CAT_DECIDER = ASSETS.lines("party-cat-decider", N_("It all depends on the cat!"))
ALL_SPLIT = ASSETS.lines("party-all-split", N_("Friends all round!"), N_("Not a thief in sight!"))
ROBBED = ASSETS.lines_about("party-robbed", N_("{player} has been robbed!"))
A_THEFT = ASSETS.lines("party-theft", N_("There is a thief among us!"), N_("Never trust a smile!"))
BOTH_STOLE = ASSETS.lines(
    "party-both-stole", N_("Two thieves, and both go down!"), N_("Greed has its price!")
)

WINS = ASSETS.lines_about("party-wins", N_("{player} wins the crown!"))
CAT_WINS = ASSETS.lines("party-cat-wins", N_("A cat wins the crown!"))
SHARED_CROWN = ASSETS.lines("party-shared-crown", N_("They share the crown!"))
WHAT_A_PARTY = ASSETS.line("party-what-a-party", N_("What a party!"))
CAT_STEPS_IN = ASSETS.line("party-cat-steps-in", N_("A cat will keep that seat warm."))
