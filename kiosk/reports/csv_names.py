"""The names in the CSV's `measure` column. They must never change: old exports have them."""

import re

SECONDS, RUNNING_SECONDS = "seconds", "running seconds"
GAMES, ROUNDS, ENDINGS, PRESSES = "games", "rounds", "endings", "presses"
DICE_TOTAL, HIGH_SCORE = "dice total", "high score"
SCORES_BANK, SCALED = "high scores from", "scaled"
GOES, GOES_BY_HOUR = "goes", "goes by hour"
PAID, PAID_BY_HOUR = "paid credits", "paid credits by hour"
FREE, REFUNDED, TAKEN_BACK = "free credits", "refunded credits", "credits taken back"
CLEARED, CLEARED_PULSES = "credits cleared", "pulses cleared"
FREE_PLAY_PULSES = "pulses in free play"
TAKINGS, TAKINGS_BY_HOUR = "takings", "takings by hour"
PRIZES, UNCLAIMED, CONSOLATIONS = "prizes", "unclaimed prizes", "consolations"
PRIZES_GIVEN, PRIZES_LEFT = "prizes given", "prizes left"
TICKETS = "tickets paid", "tickets owed", "tickets written off", "test tickets"
"""The counts of a ticket dispenser, in the order of `tickets.Tally`."""
CABINET, REBUILDS = "cabinet", "cabinet rebuilds"
STANDING, CHAMPION, CONTEST = "standing", "champion", "contest"
OF_GUESTS = frozenset([STANDING, CHAMPION, CONTEST])
"""The measures that a merge does not add up. It works the first two out from the third."""

OTHER_CREDITS = FREE, REFUNDED, TAKEN_BACK, CLEARED, CLEARED_PULSES, FREE_PLAY_PULSES
"""The counts that are listed after the paid credits."""

DURATIONS = frozenset([SECONDS, RUNNING_SECONDS])
DERIVED = frozenset([PAID, TAKINGS, TAKINGS_BY_HOUR])
"""The measures that are worked out from `PAID_BY_HOUR`."""
COUNTS = frozenset([
    GAMES, ROUNDS, ENDINGS, PRESSES, DICE_TOTAL, HIGH_SCORE, GOES, GOES_BY_HOUR, PAID_BY_HOUR, FREE,
    REFUNDED, TAKEN_BACK, PRIZES, UNCLAIMED, CONSOLATIONS, PRIZES_GIVEN, PRIZES_LEFT, CABINET,
    REBUILDS, CLEARED, CLEARED_PULSES, FREE_PLAY_PULSES, *TICKETS, *OF_GUESTS, SCORES_BANK,
])  # fmt: skip
"""The other measures of the kiosk's own, whose values are whole numbers."""
WHOLE = COUNTS | {"bets won", "bets lost", "staked", "returned", "thousandths expected back"}
"""Those, and the dice games' measures that are large enough for a spreadsheet to group digits."""

HOUR_AND_PRICE = re.compile(r"hour ([1-9]\d{0,8}): (.+)", re.DOTALL)
"""The item of a `PAID_BY_HOUR` row."""
