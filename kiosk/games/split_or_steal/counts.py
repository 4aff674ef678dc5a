"""What Split or Steal records of each round."""

from kiosk.games.api import Measure, Move, Update, record_moves
from kiosk.games.split_or_steal import rules
from kiosk.games.split_or_steal.match import Match
from kiosk.games.split_or_steal.rules import CLASSIC, SIDES

GAME = "split-or-steal"
SPLITS, STEALS = Measure("splits"), Measure("steals")
"""The counts of people's picks. The House's are not counted."""
BETWEEN_PEOPLE = Measure("outcomes between people")
AGAINST_THE_HOUSE = Measure("outcomes against the house")
"""Revealed rounds, by the first side's pick and the second's, such as "split-steal"."""
BY_ROUND = {pick: Measure(f"{pick}s by round") for pick in rules.PICKS}
"""People's picks, by the number of the round. `LAST_ROUND` also stands for all later ones."""
OTHER_PAYOFFS = Measure("rounds with other pay-offs")
"""Rounds whose pay-offs were not the classic ones, by items such as "pay-offs 2 3 -2 -1"."""
LAST_ROUND = 10


def record(match: Match, update: Update) -> None:
    """Record the round whose balls have just both opened."""
    picks, number = match.history[-1], len(match.history)
    for pick in picks[: 1 if match.house else 2] if match.uncounted else ():
        counted = (SPLITS if pick == "split" else STEALS).add(GAME)
        update.record(counted, BY_ROUND[pick].add(str(min(number, LAST_ROUND))))
    update.record((AGAINST_THE_HOUSE if match.house else BETWEEN_PEOPLE).add("-".join(picks)))
    if match.payoffs != CLASSIC:
        update.record(OTHER_PAYOFFS.add(" ".join(map(str, ("pay-offs", *match.payoffs)))))
    moves = (
        Move(
            game=GAME,
            round=number,
            seat=match.numbers[side],
            computer=match.players[side].computer,
            choice=picks[side],
            opponent=match.numbers[1 - side],
            result=f"{picks[side]}-{picks[1 - side]}",
            won=match.gains[side],
            score=match.scores[side],
        )
        for side in SIDES
    )
    record_moves(update, *moves)
