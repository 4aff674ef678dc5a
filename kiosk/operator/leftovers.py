"""The prizes that are left over at the end of an event, and who they can go to."""

from collections.abc import Iterator
from itertools import chain
from operator import attrgetter
from typing import NamedTuple

from kiosk.contest import final as finals
from kiosk.core import ScreenContext
from kiosk.games.registry import games_with_scores
from kiosk.settings.prizes import sizes
from kiosk.stall import prizes
from kiosk.stall.prizes import Win
from kiosk.storage.books import place_of
from kiosk.storage.changes import HIGHEST_SCORE, Score
from kiosk.storage.contest_rows import GuestGo


class Leftover(NamedTuple):
    """A prize, and the high score that it is offered to.

    For a guest, the score has their name and their points, and the id of their first `go`.
    """

    place: int
    score: Score
    win: Win
    go: GuestGo | None = None
    stars: int | None = None
    """A finalist's stars."""


_Candidate = tuple[int, Score, GuestGo | None, int | None]


def leftovers(ctx: ScreenContext, passed: tuple[str, ...] = ()) -> list[Leftover]:
    """Pair the prizes in stock, largest first, with the guests or else the high scores, best first.

    One is skipped if it has already had a leftover, or if its score's id is in `passed`.
    """
    ledger, listed = ctx.books.event, sizes(ctx.settings.prizes)
    done = {*passed, *(row.score for row in ledger.rows.prizes)}
    everyone = _guests(ctx) if ctx.contest.standings(ctx.settings) else _high_scores(ctx)
    board = (each for each in everyone if each[1].id not in done)
    left = prizes.left(listed, ledger)
    stock = (size for size in reversed(range(len(listed))) for _prize in range(left[size]))
    return [
        Leftover(place, score, Win(score.game, 0, score.amount, size, listed[size].name), go, stars)
        for size, (place, score, go, stars) in zip(stock, board, strict=False)
    ]


def _high_scores(ctx: ScreenContext) -> Iterator[_Candidate]:
    """Yield the high scores. Every game's first place comes before any second place."""
    ledger = ctx.books.event.scaled_to(ctx.scores_bank)
    board = [
        (place_of(score.amount, (each.amount for each in top)), score, None, None)
        for top in map(ledger.top, games_with_scores(ledger))
        for score in top
    ]
    yield from sorted(board, key=lambda each: each[0])


def _guests(ctx: ScreenContext) -> Iterator[_Candidate]:
    """Yield the guests who have had no leftover at any cabinet. Any finalists come first."""
    results = finals.results(ctx.contest, ctx.settings)
    finalists, stars = [it.standing for it in results], {it.guest.id: it.stars for it in results}
    others = (row for row in ctx.contest.standings(ctx.settings) if row not in finalists)
    for position, row in enumerate(chain(finalists, others), 1):
        goes = ctx.contest.goes[row.guest.id]
        if not any(go.leftover for go in goes):
            first = min(goes, key=attrgetter("began", "id"))
            score = Score(first.id, first.game, min(row.points, HIGHEST_SCORE), row.guest.name)
            yield position if finalists else row.place, score, first, stars.get(row.guest.id)
