"""The rules of Split or Steal: the points, the endings, and how the House picks."""

from collections.abc import Sequence
from functools import lru_cache
from itertools import cycle, islice, product
from typing import Literal, NamedTuple, get_args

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

Character = Literal["copycat", "grudge", "gambler", "backstabber", "coin"]
"""A strategy that the House, the computer opponent, keeps for a whole game."""
CHARACTERS: tuple[Character, ...] = get_args(Character)

ROUNDS: tuple[Round, ...] = tuple(product(PICKS, PICKS))
"""Every way that a round can go."""
_LONG_GAME = 60
"""More rounds than it takes to end a game by a pattern of picks that keeps moving a score."""


class Payoffs(NamedTuple):
    """A side's points for each way that a round can go."""

    split: int
    """When both split."""
    steal: int
    """For stealing from someone who splits."""
    robbed: int
    """For splitting with someone who steals."""
    clash: int
    """When both steal."""

    @property
    def step(self) -> int:
        """The difference from one score on the track to the next."""
        return 1 if any(points % 2 for points in self) else 2

    @property
    def last_stretch(self) -> int:
        """The lowest score from which a steal wins, or else that of the last step but one."""
        return WIN - (self.steal if self.steal > 0 else self.step)

    def could_fall(self, score: int) -> bool:
        """Return whether a side that is still in could be out after one more round."""
        return score + min(self) <= OUT < score

    def could_arrive(self, score: int) -> bool:
        """Return whether a side that has not reached `WIN` could do so in one more round."""
        return score < WIN <= score + max(self)


CLASSIC, PRISONER = Payoffs(2, 2, 0, -2), Payoffs(2, 3, -2, -1)


def points(picks: Round, payoffs: Payoffs = CLASSIC) -> Scores:
    """Return each side's points for one round."""
    if picks[0] == picks[1]:
        both = payoffs.split if picks[0] == "split" else payoffs.clash
        return both, both
    return (
        (payoffs.steal, payoffs.robbed) if picks[0] == "steal" else (payoffs.robbed, payoffs.steal)
    )


def scores(history: Sequence[Round], payoffs: Payoffs = CLASSIC) -> Scores:
    """Return each side's total after these rounds."""
    gains = [points(picks, payoffs) for picks in history]
    return sum(each[0] for each in gains), sum(each[1] for each in gains)


def ending(
    history: Sequence[Round], round_limit: int = 0, payoffs: Payoffs = CLASSIC
) -> Ending | None:
    """Return how the game ends after these rounds, or None if it goes on.

    At the round limit the leader wins. A limit of 0 means none.
    """
    first, second = scores(history, payoffs)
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


def house_pick(
    character: Character, history: Sequence[Round], coin: Pick, payoffs: Payoffs = CLASSIC
) -> Pick:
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
            return mine if points(history[-1], payoffs)[1] > 0 else PICKS[mine == "split"]
    best = max(scores(history[:end], payoffs)[1] for end in range(1, len(history) + 1))
    return "steal" if best >= payoffs.last_stretch else "split"


@lru_cache(4)
def characters_for(payoffs: Payoffs) -> tuple[Character, ...]:
    """Return the characters against which a game can end, as one cannot with some pay-offs.

    With 0 for picking the same, and a steal that only moves points, the Copycat is always level.
    """

    def ends(character: Character, pattern: Round) -> bool:
        history: list[Round] = []
        for pick in islice(cycle(pattern), _LONG_GAME):
            history.append((pick, house_pick(character, history, pick, payoffs)))
            if ending(history, 0, payoffs):
                return True
        return False

    return tuple(it for it in CHARACTERS if it == "coin" or any(ends(it, way) for way in ROUNDS))
