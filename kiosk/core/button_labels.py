"""The untranslated labels of controls that the host explains aloud.

`flow/instructions.py` picks its lines by these, so a screen uses the constant and not its words.
"""

from kiosk.resources.language import N_

# The game API lets a plug-in write these three out, so their words must stay as they are.
START, CONTINUE, FINISH = N_("Start"), N_("Continue"), N_("Finish")

PLAY = N_("Play")
PREVIOUS = N_("Previous")
CHOOSE = N_("Choose")
LEAVE = N_("Leave")
CARRY_ON = N_("Carry on")
CLAIM_PRIZE = N_("Claim your prize")

HOW_MUCH = N_("How much")
WHERE = N_("Where")
PLAY_AGAIN = N_("Play again")
START_FOR_ALL = N_("Start for all")
CASH_OUT = N_("Cash out")
