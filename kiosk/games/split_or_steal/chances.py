"""The prize for beating the House, and how often it is won."""

from functools import lru_cache

from kiosk.games.api import Rng, Setting
from kiosk.games.split_or_steal import rules

BEAT_THE_HOUSE = Setting(
    "prizes.beat_the_house",
    False,
    "Whether beating the House at Split or Steal wins a prize.",
    wins_prize=True,
)

_TRIALS = 100
"""The number of simulated games against each character."""
_LONGEST_GAME = 100
"""The round limit of a simulated game, if the booth sets none."""


@lru_cache(16)
def of_winning(round_limit: int, payoffs: rules.Payoffs, *, stealing: bool) -> float:
    """Return the share of seeded games, against every character, that the player wins outright.

    The player always steals if `stealing`, and otherwise picks at random.
    """
    rng = Rng(seed=0)
    wins, characters = 0, rules.characters_for(payoffs)
    for character in characters * _TRIALS:
        history: list[rules.Round] = []
        while not (ending := rules.ending(history, round_limit or _LONGEST_GAME, payoffs)):
            house = rules.house_pick(character, history, rng.pick(rules.PICKS), payoffs)
            history.append(("steal" if stealing else rng.pick(rules.PICKS), house))
        wins += ending == "first"
    return wins / (len(characters) * _TRIALS)
