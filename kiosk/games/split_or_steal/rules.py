"""The rules of Split or Steal: the points, the endings, and how the House picks."""

from collections.abc import Sequence
from typing import Literal, get_args

Pick = Literal["split", "steal"]
Round = tuple[Pick, Pick]
"""The first side's pick and the second's."""
Scores = tuple[int, int]
Ending = Literal["first", "second", "big-winners", "scumbags", "draw"]
"""How a game ends: one side wins, both reach `WIN`, both sink to `OUT`, or they draw."""

SIDES = (0, 1)
PICKS: tuple[Pick, Pick] = ("split", "steal")
WIN = 10
"""The score at which a side wins."""
OUT = -6
"""The score at which a side loses."""
STEP = 2
"""The points that a side can gain or lose in a round."""

Character = Literal["copycat", "grudge", "gambler", "backstabber", "coin"]
"""A strategy that the House, the computer opponent, keeps for a whole game."""
CHARACTERS: tuple[Character, ...] = get_args(Character)

_POINTS: dict[Round, Scores] = {
    ("split", "split"): (2, 2),
    ("split", "steal"): (0, 2),
    ("steal", "split"): (2, 0),
    ("steal", "steal"): (-2, -2),
}
ROUNDS = tuple(_POINTS)
"""Every way that a round can go."""


def points(picks: Round) -> Scores:
    """Return each side's points for one round."""
    return _POINTS[picks]


def scores(history: Sequence[Round]) -> Scores:
    """Return each side's total after these rounds."""
    return sum(_POINTS[picks][0] for picks in history), sum(_POINTS[picks][1] for picks in history)


def ending(history: Sequence[Round], round_limit: int = 0) -> Ending | None:
    """Return how the game ends after these rounds, or None if it goes on.

    At the round limit the leader wins. A limit of 0 means none.
    """
    first, second = scores(history)
    if min(first, second) >= WIN:
        return "big-winners"
    if max(first, second) <= OUT:
        return "scumbags"
    if max(first, second) >= WIN or min(first, second) <= OUT or 0 < round_limit <= len(history):
        return "draw" if first == second else "first" if first > second else "second"
    return None


def winners(how: Ending | None) -> tuple[int, ...]:
    """Return the sides that win with this ending: none, one or both."""
    return {"first": (0,), "second": (1,), "big-winners": SIDES}.get(how or "", ())


def leader(totals: Scores) -> int | None:
    """Return the side that is ahead, or None if they are level."""
    return None if totals[0] == totals[1] else int(totals[1] > totals[0])


def house_pick(character: Character, history: Sequence[Round], coin: Pick) -> Pick:
    """Return the House's next pick. The House is the second side of each round in `history`.

    `coin` is a random pick, which only the "coin" character uses.
    """
    if character == "coin":
        return coin
    if not history:
        return "split"
    yours, mine = history[-1]
    match character:
        case "copycat":
            return yours
        case "grudge":
            return "steal" if any(picks[0] == "steal" for picks in history) else "split"
        case "gambler":
            return mine if points(history[-1])[1] > 0 else PICKS[mine == "split"]
    reached_eight = any(scores(history[:end])[1] >= 8 for end in range(1, len(history) + 1))
    return "steal" if reached_eight else "split"
