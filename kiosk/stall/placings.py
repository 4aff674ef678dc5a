"""Which of a game's new scores make the event's high-score table."""

from kiosk.core.state import State
from kiosk.storage.books import PLACES, Books, ranked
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
    fresh = {score.id: Placing(station, score) for station, score in scores.items()}
    games = {score.game for score in scores.values()}
    table = [it for it in ranked([*books.event.scores, *scores.values()]) if it.game in games]
    return tuple(fresh[score.id] for score in table[:top] if score.id in fresh)
