"""The sounds that every game can use. A game declares its own in its folder."""

from kiosk.resources.assets import SHARED
from kiosk.resources.language import N_

MOVE = SHARED.effect("move")  # a cursor moves
CHOOSE = SHARED.effect("choose")  # a menu item is chosen
REFUSE = SHARED.effect("refuse")  # a press is refused
JOIN = SHARED.effect("join")
READY = SHARED.effect("ready")
CHIP = SHARED.effect("chip")  # a bet changes
CASH_OUT = SHARED.effect("cash-out")
DICE_SHAKE = SHARED.effect("dice-shake")  # 0.3 s, repeated while Roll is held
DICE_THROW = SHARED.effect("dice-throw")  # hits the rail at 0.4 s, bounces at 0.72 s and 0.98 s
DICE_LAND = SHARED.effect("dice-land")
CHIPS_PAY = SHARED.effect("chips-pay")
CHIPS_RAKE = SHARED.effect("chips-rake")  # lost chips are swept away
SUSPENSE = SHARED.effect("suspense")  # 1.2 s, while the second die rocks
LONG_SUSPENSE = SHARED.effect("long-suspense")  # 1.7 s, for high stakes
WIN = SHARED.effect("win")
GOOD_WIN = SHARED.effect("bigger-win")
BIG_WIN = SHARED.effect("big-win")
JACKPOT = SHARED.effect("jackpot")
LOSE = SHARED.effect("lose")
SEVEN_LOSES = SHARED.effect("seven-loses")
STREAK = SHARED.effect("streak")  # played over a win
COMEBACK = SHARED.effect("comeback")  # played over a win
ASK = SHARED.effect("ask")  # a card with a question comes up
BELL = SHARED.effect("bell")  # the last round begins
RECORD = SHARED.effect("record")  # in place of FANFARE, for a new best score
PICK = SHARED.effect("pick")  # the same for red and for blue
DRUM_ROLL = SHARED.effect("drum-roll")  # 2 s
REVEAL = SHARED.effect("reveal")
TICK = SHARED.effect("tick")  # each second of a countdown
FANFARE = SHARED.effect("fanfare")
GAME_OVER = SHARED.effect("game-over")
PRIZE = SHARED.effect("prize")

ATTRACT = SHARED.music("attract")
CELEBRATION = SHARED.music("celebration")  # takes over from a game's music for its top win

CHOOSE_GAME = SHARED.line("choose-game", N_("Step right up! Choose your game."))
WELL_PLAYED = SHARED.line("well-played", N_("Well played!"))
BETTER_LUCK = SHARED.line("better-luck", N_("Better luck next time!"))
HIGH_SCORE = SHARED.line("high-score", N_("A new high score!"))
WON_A_PRIZE = SHARED.line("won-a-prize", N_("You have won a prize!"))
STILL_THERE = SHARED.line("still-there", N_("Are you still there?"))
CALL_ELEVEN = SHARED.line("call-eleven", N_("Yo! Eleven!"))  # also the voice test
LAST_ROUND = SHARED.line("last-round", N_("Last round, everybody!"))
REMATCH = SHARED.lines(
    "rematch", N_("It’s a rematch!"), N_("Here we go again!"), N_("Time for a rematch!")
)
MOST_CROWNS = SHARED.lines_about("most-crowns", N_("Can anyone stop {player}?"))
LEVEL_ON_CROWNS = SHARED.line("level-on-crowns", N_("Who will take the lead?"))
INVITATIONS = SHARED.lines(
    "invitation",
    N_("Roll up, roll up! Try your luck!"),
    N_("You there! Yes, you! Come and play!"),
    N_("Three buttons, and anyone can win!"),
    N_("Can you beat the top score?"),
    N_("Bring a friend, and find out who is luckier!"),
    N_("Don’t be shy! Press a button!"),
    N_("The dice are waiting for you!"),
    N_("Who will be our next champion?"),
)
BEAT_THE_SCORE = INVITATIONS[3]
WHO_IS_PLAYING = SHARED.line("who-is-playing", N_("Who is playing?"))
WHOSE_CARD = SHARED.line("whose-card", N_("Whose card is this?"))

TAKE_YOUR_SEATS = SHARED.line("take-your-seats", N_("Finalists, please take your seats!"))
LAST_CALL = SHARED.line("last-call", N_("This is the last call for the final!"))
NEW_FINALIST = SHARED.line("new-finalist", N_("We have a new finalist!"))
WATCH_THE_FINAL = SHARED.line("watch-the-final", N_("It is time for the final!"))
THE_CHAMPION_IS = SHARED.line("the-champion-is", N_("And the champion is…"))
BIG_APPLAUSE = SHARED.line("big-applause", N_("A big round of applause, please!"))

# What to press, which is read aloud for those who cannot read.
PRESS_TO_BROWSE = SHARED.line("press-to-browse", N_("Red and blue show the other games."))
PRESS_TO_JOIN = SHARED.line("press-to-join", N_("Press your red or blue button to join."))
PRESS_TO_SHARE = SHARED.line("press-to-share", N_("Red plays alone. Blue plays with a friend."))
PRESS_TO_START = SHARED.line("press-to-start", N_("Press the big yellow button to start."))
PRESS_FOR_MORE = SHARED.line("press-for-more", N_("Press red to play for more."))
PRESS_TO_MOVE = SHARED.line("press-to-move", N_("Press blue to pick another spot."))
PRESS_TO_THROW = SHARED.line("press-to-throw", N_("Press the yellow button to throw the dice."))
PRESS_TO_PICK = SHARED.line("press-to-pick", N_("Press red or blue to pick."))
PRESS_TO_STEAL = SHARED.line("press-to-steal", N_("Press red to steal, or blue to split."))
PRESS_TO_PLAY_ON = SHARED.line("press-to-play-on", N_("Press the yellow button to play again."))
PRESS_TO_STOP = SHARED.line("press-to-stop", N_("Press red to stop playing."))
PRESS_FOR_REMATCH = SHARED.line("press-for-rematch", N_("Press red to play again."))
PRESS_TO_GO_ON = SHARED.line("press-to-go-on", N_("Press the yellow button to go on."))
PRESS_FOR_PRIZE = SHARED.line("press-for-prize", N_("Press the yellow button for your prize."))
SHOW_THE_PRIZE = SHARED.line("show-the-prize", N_("Call our helper, and show this screen."))
PRESS_FOR_LETTER = SHARED.line("press-for-letter", N_("Red and blue change the letter."))
PRESS_TO_SIGN = SHARED.line("press-to-sign", N_("Press the yellow button to keep that letter."))
PRESS_FOR_NAME = SHARED.line("press-for-name", N_("Press the button that shows your name."))
PRESS_TO_SPELL = SHARED.line("press-to-spell", N_("Press the button that shows your next letter."))
PRESS_TO_LEAVE = SHARED.line("press-to-leave", N_("Press red to leave, or blue to stay."))
PRESS_TO_STAY = SHARED.line("press-to-stay", N_("Press any button to keep playing."))
PRESS_WHEN_LIT = SHARED.line("press-when-lit", N_("Press when your choice lights up."))
PAY_AT_THE_SLOT = SHARED.line("pay-at-the-slot", N_("Put a coin in the slot to play."))
PAY_AT_THE_STALL = SHARED.line("pay-at-the-stall", N_("Please ask a helper if you want to play."))
