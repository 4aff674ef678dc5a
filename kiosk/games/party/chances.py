"""How often a Party gives a prize, from seeded matches between people who pick at random."""

from functools import cache

from kiosk.games.api import Rng
from kiosk.games.party import rules
from kiosk.games.party.rules import CHOICES, CRAPS, FINALE, OVER_UNDER, SEATS, Round

_TRIALS = 200


@cache
def of_a_prize(people: int) -> float:
    """Return the share of matches that one of this many people wins outright."""
    rng = Rng(seed=0)
    winners = (rules.leaders(rules.totals(simulate(people, rng))) for _ in range(_TRIALS))
    return sum(len(seats) == 1 and seats[0] <= people for seats in winners) / _TRIALS


def simulate(people: int, rng: Rng) -> list[Round]:
    """Return the rounds of a match in which people have the first seats, and cats the rest."""
    history: list[Round] = []
    for act in (OVER_UNDER, CRAPS):
        for seat in rules.fewest_first(rules.totals(history)):
            choices = {each: rng.pick(CHOICES) for each in SEATS}
            if shooter := seat if act == CRAPS else None:
                choices[shooter] = "blue"
            point, total = None, sum(rng.roll_dice())
            while (right := rules.throw_result(act, total, point)) == "again":
                point, total = rules.next_point(total, point), sum(rng.roll_dice())
            gains = rules.shares(rules.next_pot(history), choices, right)
            history.append(Round(act, choices, gains, shooter))
    seeds, cats = rules.best_first(rules.totals(history)), rules.deal_characters(rng.pick)
    for number in range(rules.ROUNDS_IN[FINALE]):
        pairs, coins = rules.pairs(seeds, number), {seat: rng.pick(CHOICES) for seat in SEATS}
        theirs = rules.cat_choices(cats, pairs, history, coins)
        choices = {seat: coins[seat] if seat <= people else theirs[seat] for seat in SEATS}
        gains = rules.meet(rules.totals(history), pairs, choices, number)
        history.append(Round(FINALE, choices, gains, pairs=pairs))
    return history
