"""Which of a game's new scores make the event's high-score table."""

from kiosk.core.state import State
from kiosk.storage.books import PLACES, Books
from kiosk.storage.changes import Score

QUICK_PLACES = 3
"""How many places of the table ask for initials after a quick go."""


class Placing(State, frozen=True):
    """A score that makes the high-score table, and the station that earned it."""

    station: int
    score: Score

    def is_on_the_board(self, books: Books) -> bool:
        """Return whether the score is still stored.

        Check before signing, which would restore it.
        """
        return any(score.id == self.score.id for score in books.event.scores)


def places(scores: dict[int, Score], books: Books, top: int = PLACES) -> tuple[Placing, ...]:
    """Return those of one game's new scores that are in this event's `top` places, best first."""
    fresh = [Placing(station, score) for station, score in scores.items()]
    fresh.sort(key=lambda placing: -placing.score.amount)
    ranked = enumerate(fresh)
    return tuple(each for ahead, each in ranked if ahead + _beaten_by(each.score, books) < top)


def _beaten_by(score: Score, books: Books) -> int:
    """Return how many scores in this event's table rank above a new one. Ties go to the older."""
    table = books.event.top(score.game)
    return sum(other.scaled_to(score.start).amount >= score.amount for other in table)
