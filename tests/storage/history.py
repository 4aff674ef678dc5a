"""A generated store with a long history, for tests and the benchmark."""

import random
from collections import Counter
from pathlib import Path

from kiosk.stall.measures import DICE_TOTALS, GAMES, MILLISECONDS, PRESSES, ROUNDS, endings
from kiosk.storage import files
from kiosk.storage.changes import NOTHING, Changes, Score
from kiosk.storage.rows import CONSOLATION, Credit, Go, Prize

ROUNDS_A_GAME, GOES_AN_HOUR = 20, 60
NAMES = ("over-under", "craps", "split-or-steal")


def fill(folder, rounds):
    """Make the store that this many rounds would leave, with a paid go for every game.

    Each dice game leaves a score, and each go a consolation.
    """
    store = Path(folder) / files.STORE
    store.parent.mkdir(parents=True, exist_ok=True)
    files.write_store(None, store, _history(rounds))
    with files.read_only(store) as db:
        files.write_store(db, store.with_name(files.COPY), NOTHING)


def _history(rounds):
    rng, counts, scores, paid = random.Random(0), Counter(), {}, []
    for number, done in enumerate(range(0, rounds, ROUNDS_A_GAME)):
        game, length = NAMES[number % len(NAMES)], min(ROUNDS_A_GAME, rounds - done)
        counts.update({(GAMES, game): 1, (ROUNDS, game): length, (endings(game), "cashed-out"): 1})
        counts.update({(MILLISECONDS, game): 6000 * length, (PRESSES, "roll"): length})
        go = {"event": 1, "seat": 1 + number % 4, "price": "50p"}
        hour = 1 + number // GOES_AN_HOUR
        paid += (
            Credit(**go, hour=hour, state="played", closed=1),
            Go(**go, hour=hour, game=game, state="played"),
            Prize(**go, game=game, size=CONSOLATION, name="Sticker", state="given"),
        )
        if game != "split-or-steal":
            counts.update(
                (DICE_TOTALS, str(rng.randint(1, 6) + rng.randint(1, 6))) for _ in range(length)
            )
            score = Score(f"history-{number}", game, rng.randrange(101, 5000), "ABC")
            scores[score.id] = 0, score
    rows = {(0, measure.key, name): amount for (measure, name), amount in counts.items()}
    return Changes(counts=rows, scores=scores, rows={row.id: row for row in paid})
