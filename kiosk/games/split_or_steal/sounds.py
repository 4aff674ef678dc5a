"""The game's own music, effects and lines. Each pool of lines is for one occasion."""

from pathlib import Path

from kiosk.games.api import N_, Assets, Lines
from kiosk.games.split_or_steal.rules import Character

ASSETS = Assets(Path(__file__).with_name("assets"))

MUSIC = ASSETS.music("split-or-steal")
BIG_WINNERS = ASSETS.effect("big-winners")
SCUMBAGS = ASSETS.effect("scumbags")
BALL_OPENS = ASSETS.effect("ball-opens")  # the same for either pick
HEARTBEAT = ASSETS.effect("heartbeat")  # 2 s, while the second ball waits at match point

QUESTION = ASSETS.lines(
    "split-or-steal",
    N_("Will you split, or steal?"),
    N_("Friend, or thief?"),
    N_("Who do you trust?"),
    N_("Share it, or grab it?"),
    N_("Look each other in the eye!"),
    N_("Time to choose!"),
    N_("Keep a straight face!"),
    N_("What are they thinking?"),
)
MATCH_POINT = ASSETS.lines(
    "match-point",
    N_("Match point!"),
    N_("This could decide it!"),
    N_("It could all end here!"),
    N_("One more could settle it!"),
    N_("We are right on the edge!"),
)
LOOK_AWAY = ASSETS.lines(
    "look-away",
    N_("Swap over, and look away!"),
    N_("Next player, no peeking!"),
    N_("Change places!"),
    N_("Cover your eyes!"),
    N_("Your turn to look away!"),
    N_("Eyes shut, please!"),
    N_("Now the other one!"),
    N_("Turn around, and no cheating!"),
)
HOUSE_WINS = ASSETS.line("house-wins", N_("The House wins."))
BOTH_WIN = ASSETS.line("both-win", N_("You are both big winners!"))
BOTH_LOSE = ASSETS.line("both-lose", N_("What a pair of scumbags!"))
A_DRAW = ASSETS.line("a-draw", N_("It’s a draw!"))
VERDICTS = (
    ASSETS.lines(
        "both-split",
        N_("Fair and square!"),
        N_("Sharing is caring!"),
        N_("What good friends!"),
        N_("Two honest faces!"),
        N_("How very civilized!"),
        N_("Everybody moves up!"),
        N_("That warms my heart!"),
    ),
    ASSETS.lines(
        "one-steals",
        N_("Daylight robbery!"),
        N_("Stop, thief!"),
        N_("Oh, how sneaky!"),
        N_("Right under your nose!"),
        N_("What a betrayal!"),
        N_("Somebody call the police!"),
        N_("Snatched away!"),
    ),
    ASSETS.lines(
        "both-steal",
        N_("Nobody likes a thief!"),
        N_("Too greedy, both of you!"),
        N_("Down you both go!"),
        N_("That serves you right!"),
        N_("Two thieves, no treasure!"),
        N_("What a mess!"),
    ),
)
"""The lines for a round's result that name nobody, indexed by its number of steals."""
ABOUT_POINTS = "both-split-6", "one-steals-7", "both-steal-3", "both-steal-4", "both-steal-5"
"""The names of those that say who gained or lost, which depends on the pay-offs."""

TWO_MATCHES = ASSETS.line("two-matches", N_("Two matches at once!"))
BOTH_SPLIT = {
    0: ASSETS.lines("splits-too", N_("The cat shares too!"), N_("The cat plays fair!")),
    1: ASSETS.lines(
        "left-split", N_("Bear and Rabbit both split!"), N_("Rabbit and Bear move up together!")
    ),
    3: ASSETS.lines(
        "right-split", N_("Frog and Pig both split!"), N_("Pig and Frog move up together!")
    ),
}
BOTH_STEAL = {
    0: ASSETS.lines("steals-too", N_("The cat was greedy too!")),
    1: ASSETS.lines(
        "left-steal", N_("Bear and Rabbit both slip back!"), N_("Too greedy, Rabbit and Bear!")
    ),
    3: ASSETS.lines(
        "right-steal", N_("Frog and Pig both slip back!"), N_("Too greedy, Pig and Frog!")
    ),
}
"""These two say which of two matches is meant. The key is its first seat, or 0 for the House's."""

# The pools that are about one player are by seat, with 0 for the House.
STEALS = ASSETS.lines_about(
    "steals",
    N_("{player} steals the points!"),
    N_("How sneaky, {player}!"),
    N_("{player} takes it all!"),
) | {0: ASSETS.lines("steals-house", N_("The cat steals the points!"), N_("What a sneaky cat!"))}
LEADS = ASSETS.lines_about(
    "gets-ahead", N_("{player} gets ahead!"), N_("The crown goes to {player}!")
) | {0: ASSETS.lines("gets-ahead-house", N_("The cat gets ahead!"))}
LEVELS = ASSETS.lines_about("catches-up", N_("{player} catches up!")) | {
    0: ASSETS.lines("catches-up-house", N_("The cat catches up!"))
}
ON_THE_EDGE = ASSETS.lines_about("on-the-edge", N_("{player} is on the edge!")) | {
    0: ASSETS.lines("on-the-edge-house", N_("The cat is on the edge!"))
}
NEARLY_THERE = ASSETS.lines_about("one-more-step", N_("One more step for {player}!")) | {
    0: ASSETS.lines("one-more-step-house", N_("One more step for the cat!"))
}
FALLS = ASSETS.lines_about("falls", N_("{player} falls off the cliff!")) | {
    0: ASSETS.lines("falls-house", N_("The cat falls off the cliff!"))
}
ARRIVES = ASSETS.lines_about("at-the-flag", N_("{player} reaches the flag!")) | {
    0: ASSETS.lines("at-the-flag-house", N_("The cat reaches the flag!"))
}
WINS = ASSETS.lines_about("wins-the-match", N_("{player} wins the match!")) | {0: (HOUSE_WINS,)}

HOUSE_LINES: dict[Character, Lines] = {
    "copycat": ASSETS.lines(
        "house-eager",
        N_("Whatever you say, friend!"),
        N_("I do admire your style."),
        N_("Oh, you are so clever!"),
        N_("I am learning so much!"),
        N_("I want to be just like you."),
        N_("After you, my friend!"),
        N_("Great minds think alike!"),
        N_("You have wonderful ideas!"),
        voice="house",
    ),
    "grudge": ASSETS.lines(
        "house-stern",
        N_("I am watching you."),
        N_("I have a very long memory."),
        N_("Choose carefully."),
        N_("Let us keep this polite."),
        N_("I write everything down."),
        N_("Mind your manners."),
        N_("I take this very seriously."),
        N_("I expect fair play."),
        voice="house",
    ),
    "gambler": ASSETS.lines(
        "house-flashy",
        N_("I love this game!"),
        N_("Let the good times roll!"),
        N_("I live for the thrill!"),
        N_("Easy come, easy go!"),
        N_("My whiskers are tingling!"),
        N_("Now this is exciting!"),
        N_("Fortune loves a cat!"),
        N_("What a night, what a crowd!"),
        voice="house",
    ),
    "backstabber": ASSETS.lines(
        "house-sweet",
        N_("Trust me."),
        N_("Would this face lie to you?"),
        N_("We are the best of friends."),
        N_("What lovely shoes you have."),
        N_("Relax, my dear."),
        N_("You look tired. Take your time."),
        N_("I am only a little cat."),
        N_("Such a pleasure to play with you."),
        voice="house",
    ),
    "coin": ASSETS.lines(
        "house-dizzy",
        N_("Is it my turn?"),
        N_("Which button was it again?"),
        N_("Look, a butterfly!"),
        N_("What game is this?"),
        N_("I forgot what I was doing."),
        N_("Is it time for lunch?"),
        N_("Where did I put my hat?"),
        N_("Sorry, I was asleep."),
        voice="house",
    ),
}
"""What each of the House's characters says as a round opens, whatever it has picked.

The lines are named for its manner, as the replay state must not name the character.
"""
