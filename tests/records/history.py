"""Builds the store of a booth with a long past, for tests and the benchmark."""

import random
from collections import Counter
from itertools import product
from pathlib import Path

from msgspec.structs import replace

from kiosk.records import files
from kiosk.records.changes import changes_from
from kiosk.records.entries import Played, Presses, Reveal, Round, Score, Throw

ROUNDS_A_GAME = 20
DICE = list(product(range(1, 7), repeat=2))
ROUNDS = {
    "over-under": [Throw("over-under", dice, ends_round=True) for dice in DICE],
    "craps": [Throw("craps", dice, ends_round=True) for dice in DICE],
    "split-or-steal": [Reveal("split-or-steal", splits, 2 - splits) for splits in range(3)],
}


def fill(folder, rounds):
    """Makes the store that this many rounds would leave, with a score from every dice game."""
    store = Path(folder) / files.STORE
    store.parent.mkdir(parents=True, exist_ok=True)
    files.publish(None, store, _history(rounds))
    with files.reading(store) as db:
        files.publish(db, store.with_name(files.COPY), [])


def _history(rounds):
    luck, played = random.Random(0), Counter()
    for number, done in enumerate(range(0, rounds, ROUNDS_A_GAME)):
        game, length = list(ROUNDS)[number % len(ROUNDS)], min(ROUNDS_A_GAME, rounds - done)
        duel = game == "split-or-steal"
        played.update(luck.choices(ROUNDS[game], k=length))
        played[Played(game, 6.0 * length, "winner" if duel else "cashed-out")] += 1
        played[Round(game)] += length * duel
        if not duel:
            yield Score(f"history-{number}", game, luck.randrange(101, 5000), "ABC")
    for entry, times in played.items():
        yield from (replace(count, amount=count.amount * times) for count in changes_from([entry]))
    yield from changes_from([Presses({"roll": rounds, "p1.red": 2 * rounds, "p1.blue": rounds})])
