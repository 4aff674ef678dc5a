"""The prizes that are left over at the end of an event, and the high scores that they can go to."""

from typing import NamedTuple

from kiosk.core import Context
from kiosk.games.registry import games_with_scores
from kiosk.settings.prizes import sizes
from kiosk.stall import prizes
from kiosk.stall.prizes import Win
from kiosk.storage.books import place_of
from kiosk.storage.changes import Score


class Leftover(NamedTuple):
    """A prize, and the high score that it is offered to."""

    place: int
    score: Score
    win: Win


def leftovers(ctx: Context, passed: tuple[str, ...] = ()) -> list[Leftover]:
    """Pair the prizes in stock, largest first, with the high scores, best first.

    Every game's first place comes before any second place. A score is skipped if it has already had
    a leftover, or if its id is in `passed`.
    """
    ledger, listed = ctx.books.event, sizes(ctx.settings.prizes)
    done = {*passed, *(row.score for row in ledger.rows.prizes)}
    board = [
        (place_of(score.amount, (each.amount for each in top)), score)
        for top in map(ledger.top, games_with_scores(ledger))
        for score in top
        if score.id not in done
    ]
    board.sort(key=lambda each: each[0])
    left = prizes.left(listed, ledger)
    stock = (size for size in reversed(range(len(listed))) for _prize in range(left[size]))
    return [
        Leftover(place, score, Win(score.game, 0, score.amount, size, listed[size].name))
        for (place, score), size in zip(board, stock, strict=False)
    ]
