"""A class's records, made quickly, for the pages that show them."""

from random import Random

from kiosk.games.dice import returns
from kiosk.games.over_under import rules
from kiosk.games.split_or_steal import counts
from kiosk.stall import final_banks
from kiosk.stall.measures import DICE_TOTALS, WAYS


def record_child(update, random, start=100):
    """Record five throws of Over/Under and five rounds of Split or Steal."""
    bank = start
    for number in range(1, 6):
        total = random.randint(1, 6) + random.randint(1, 6)
        bets = {random.choice(rules.SPOTS): min(bank, start // random.choice((20, 10, 4)))}
        [bet] = rules.decide(bets, total, 4)
        mean = sum(ways * rules.decide(bets, it, 4)[0].won for it, ways in WAYS.items()) / 36
        update.record(DICE_TOTALS.add(str(total)), *returns.changes("over-under", bet, mean))
        bank += bet.won
        picks = ["split" if random.random() > 0.1 * number + 0.1 else "steal" for _ in "ab"]
        outcomes = counts.BETWEEN_PEOPLE.add("-".join(picks))
        update.record(counts.BY_ROUND[picks[0]].add(str(number)), outcomes)
    final_banks.record("over-under", [bank], start, update)


def record_class(booth, children, start=100, seed=1):
    """Record the games of this many children."""
    random = Random(seed)
    for _child in range(children):
        booth.app.act(lambda update: record_child(update, random, start))
