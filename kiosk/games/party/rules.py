"""The rules of Party: who is right, how a pot is shared, who meets whom, and how a cat picks."""

from collections.abc import Callable, Mapping, Sequence
from itertools import product
from typing import Literal

from msgspec import Struct

from kiosk.games.craps import rules as craps
from kiosk.games.over_under import rules as over_under
from kiosk.games.split_or_steal import rules as split_or_steal

Choice = Literal["red", "blue"]
"""Red is Under, against the shooter, or steal. Blue is Over, with the shooter, or split."""
Choices = Mapping[int, Choice]
"""Each seat's pick. A seat that sits out has none."""
Scores = Mapping[int, int]
Pair = tuple[int, int]
Character = split_or_steal.Character

SEATS = (1, 2, 3, 4)
CHOICES: tuple[Choice, Choice] = ("red", "blue")

ACTS = OVER_UNDER, CRAPS, FINALE = 1, 2, 3
ROUNDS_IN = {OVER_UNDER: 4, CRAPS: len(SEATS), FINALE: 3}
STAKE = 12
"""The stars that each round before the finale adds to the pot. They divide by 2, 3 and 4."""

QUICKEN_AFTER = 5
"""The throws in one round of craps after which the rest are quicker."""
PICKS: dict[Choice, split_or_steal.Pick] = {"red": "steal", "blue": "split"}

_MEETINGS = (((0, 3), (1, 2)), ((0, 2), (1, 3)), ((0, 1), (2, 3)))
"""The seeds, from 0, that meet in each round of the finale."""
_TIMES = (5, 5, 10)
"""What multiplies Split or Steal's points in each round of the finale."""
_FRIENDLY_START: list[split_or_steal.Round] = [("split", "split")] * 2
"""The rounds that a cat imagines it has played, so that the Backstabber turns in the last."""


class Round(Struct, frozen=True):
    """A round that has been played."""

    act: int
    choices: dict[int, Choice]
    gains: dict[int, int]
    """The stars that each of the four seats won or lost."""
    shooter: int | None = None
    pairs: tuple[Pair, ...] = ()

    @property
    def winners(self) -> tuple[int, ...]:
        """The seats that gained."""
        return tuple(seat for seat, gain in self.gains.items() if gain > 0)

    @property
    def robbed(self) -> tuple[int, ...]:
        """The seats that split against a steal."""
        sides = (side for pair in self.pairs for side in (pair, pair[::-1]))
        choices = self.choices
        return tuple(
            own for own, other in sides if (choices[own], choices[other]) == ("blue", "red")
        )


def totals(history: Sequence[Round]) -> dict[int, int]:
    """Return each seat's stars after these rounds."""
    return {seat: sum(each.gains[seat] for each in history) for seat in SEATS}


def leaders(scores: Scores, among: Sequence[int] = SEATS) -> tuple[int, ...]:
    """Return those of these seats that have the most stars."""
    most = max(scores[seat] for seat in among)
    return tuple(seat for seat in among if scores[seat] == most)


def place(seat: int, scores: Scores) -> int:
    """Return a seat's place, from 1. Seats that tie share one."""
    return 1 + sum(score > scores[seat] for score in scores.values())


def best_first(scores: Scores) -> tuple[int, ...]:
    """Return the seats from the most stars to the fewest, with ties by seat."""
    return tuple(sorted(SEATS, key=lambda seat: -scores[seat]))


def fewest_first(scores: Scores) -> tuple[int, ...]:
    """Return the seats from the fewest stars to the most, with ties by seat."""
    return tuple(sorted(SEATS, key=lambda seat: scores[seat]))


# Acts 1 and 2.


def next_pot(history: Sequence[Round]) -> int:
    """Return the pot for the round after these: its own stake, and all that nobody has won."""
    return STAKE * (len(history) + 1) - sum(totals(history).values())


def throw_result(act: int, total: int, point: int | None) -> Choice | Literal["nobody", "again"]:
    """Return the pick that a throw makes right, or "nobody", or "again" if the round goes on."""
    if act == CRAPS:
        made = craps.pass_wins(total, point)
        return "again" if made is None else "blue" if made else "red"
    spot = over_under.winner(total)
    return "red" if spot == over_under.UNDER else "blue" if spot == over_under.OVER else "nobody"


next_point = craps.next_point


def backers(choices: Choices, choice: str) -> tuple[int, ...]:
    """Return the seats that made this pick."""
    return tuple(seat for seat in SEATS if choices.get(seat) == choice)


def alone(choices: Choices) -> int | None:
    """Return the seat that is the only one on its side, against two or more."""
    few, many = sorted((backers(choices, choice) for choice in CHOICES), key=len)
    return few[0] if len(few) == 1 < len(many) else None


def shares(pot: int, choices: Choices, right: str) -> dict[int, int]:
    """Return each seat's share of the pot, which is 0 unless its pick was right."""
    sharing = backers(choices, right)
    return {seat: pot // len(sharing) if seat in sharing else 0 for seat in SEATS}


# The finale. Its rounds are numbered from 0.


def pairs(seeds: Sequence[int], number: int) -> tuple[Pair, ...]:
    """Return the two pairs of seats that meet in a round, given the seats in order of seed."""
    return tuple((seeds[first], seeds[second]) for first, second in _MEETINGS[number])


def pay_off(own: Choice, other: Choice, number: int) -> int:
    """Return the stars for a pick against another, before the floor at 0."""
    return split_or_steal.points((PICKS[own], PICKS[other]))[0] * _TIMES[number]


def meet(scores: Scores, meeting: Sequence[Pair], choices: Choices, number: int) -> dict[int, int]:
    """Return each seat's gain, which never takes it below 0. A pair that lacks a pick gains 0."""
    gains = dict.fromkeys(SEATS, 0)
    for pair in (each for each in meeting if choices.keys() >= {*each}):
        for own, other in (pair, pair[::-1]):
            gains[own] = max(-scores[own], pay_off(choices[own], choices[other], number))
    return gains


def possible_winners(
    scores: Scores, meeting: Sequence[Pair], known: Choices, among: Sequence[int] = SEATS
) -> set[tuple[int, ...]]:
    """Return each set of winners that the last round can give, once these picks are known."""
    options = ((known[seat],) if seat in known else CHOICES for seat in SEATS)
    endings = set()
    for choices in product(*options):
        gains = meet(scores, meeting, dict(zip(SEATS, choices, strict=True)), len(_TIMES) - 1)
        endings.add(leaders({seat: scores[seat] + gains[seat] for seat in SEATS}, among))
    return endings


# The cats.


def deal_characters(pick: Callable[[Sequence[Character]], Character]) -> dict[int, Character]:
    """Return a different character for each seat. `pick` chooses one at random."""
    dealt: dict[int, Character] = {}
    for seat in SEATS:
        dealt[seat] = pick([it for it in split_or_steal.CHARACTERS if it not in dealt.values()])
    return dealt


def cat_choices(
    cats: Mapping[int, Character], meeting: Sequence[Pair], history: Sequence[Round], coins: Choices
) -> dict[int, Choice]:
    """Return what each seat's cat would pick, given a random pick for each in `coins`.

    Before the finale that is its pick. In it, a cat plays in character, and judges its opponent by
    what they have done to others.
    """
    choices, met = dict(coins), [each.choices for each in history if each.act == FINALE]
    for own, other in (side for pair in meeting for side in (pair, pair[::-1])):
        seen = [(PICKS[each[other]], PICKS[each[own]]) for each in met]
        pick = split_or_steal.house_pick(cats[own], _FRIENDLY_START + seen, PICKS[coins[own]])
        choices[own] = "red" if pick == "steal" else "blue"
    return choices


HALF_BANKS = 4, 3, 2, 1
"""What each place scores in the guests' standings, in halves of a starting bank."""


def points_for_place(scores: Mapping[int, int], seat: int, starting_bank: int) -> int:
    """Return a seat's points in the guests' standings. Tied seats share their places' equally."""
    ahead = sum(score > scores[seat] for score in scores.values())
    tied = sum(score == scores[seat] for score in scores.values())
    halves = sum(HALF_BANKS[ahead : ahead + tied])
    return (starting_bank * halves + tied) // (2 * tied)  # A half rounds up.
