"""The points, the endings, and how each of the House's characters picks."""

from collections.abc import Sequence
from typing import Literal, get_args

Pick = Literal["split", "steal"]
Round = tuple[Pick, Pick]
Scores = tuple[int, int]
Ending = Literal["first", "second", "big-winners", "scumbags", "draw"]

PICKS: tuple[Pick, Pick] = ("split", "steal")
WIN = 10
OUT = -6

Character = Literal["copycat", "grudge", "gambler", "backstabber", "coin"]
CHARACTERS: tuple[Character, ...] = get_args(Character)

_POINTS: dict[Round, Scores] = {
    ("split", "split"): (2, 2),
    ("split", "steal"): (0, 2),
    ("steal", "split"): (2, 0),
    ("steal", "steal"): (-2, -2),
}


def points(picks: Round) -> Scores:
    return _POINTS[picks]


def scores(history: Sequence[Round]) -> Scores:
    return sum(_POINTS[picks][0] for picks in history), sum(_POINTS[picks][1] for picks in history)


def ending(history: Sequence[Round], round_limit: int = 0) -> Ending | None:
    """At a round limit the leader wins."""
    first, second = scores(history)
    if min(first, second) >= WIN:
        return "big-winners"
    if max(first, second) <= OUT:
        return "scumbags"
    if max(first, second) >= WIN or min(first, second) <= OUT or 0 < round_limit <= len(history):
        return "draw" if first == second else "first" if first > second else "second"
    return None


def house_pick(character: Character, history: Sequence[Round], coin: Pick) -> Pick:
    """The House is the second of each round's two picks."""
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
