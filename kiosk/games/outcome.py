"""How a game ended, and where each of its players came."""

from collections.abc import Collection, Iterable, Mapping

from kiosk.core.players import Player
from kiosk.core.state import State


class Result(State, frozen=True):
    """Where one player came."""

    player: Player
    place: int
    """From 1. Players who tie share a place, as in 1, 1, 3."""

    score: int
    """Their final money or points."""

    won: bool


def rank(scores: Mapping[Player, int], winners: Collection[Player]) -> tuple[Result, ...]:
    """Return each player's result, best first. Winners come first, whatever their scores."""
    merit = {player: (player in winners, score) for player, score in scores.items()}
    results = (
        Result(player, 1 + sum(other > own for other in merit.values()), own[1], own[0])
        for player, own in merit.items()
    )
    return tuple(sorted(results, key=lambda result: result.place))


class Outcome(State, frozen=True, kw_only=True):
    """How a game ended."""

    ending: str
    """The name under which the books count it."""

    winners: tuple[int, ...] = ()
    """The stations that won. Only they get a high score or a prize."""

    banks: dict[int, int] = {}  # noqa: RUF012 - msgspec copies an empty default
    """Each station's final money or points, which for a winner is its high score."""

    playing_on: tuple[int, ...] = ()
    """Stations whose banks are not final, because the game has ended only for the others."""

    results: tuple[Result, ...] = ()
    """Every player's result, from `rank`. It is needed only if `banks` does not rank them all."""

    def ranking(self, players: Iterable[Player]) -> tuple[Result, ...]:
        """Return the result of each of the game's players, best first."""
        scores = {player: self.banks.get(player.seat, 0) for player in players}
        return self.results or rank(scores, [each for each in scores if each.seat in self.winners])


def by_score(ending: str, players: Iterable[Player], scores: Mapping[int, int]) -> Outcome:
    """Return the outcome in which the highest score wins, if it is above 0. `scores` is by seat."""
    each = {player: scores.get(player.seat, 0) for player in players}
    best = [player for player, score in each.items() if 0 < score == max(each.values())]
    return Outcome(
        ending=ending,
        winners=tuple(player.seat for player in best if not player.computer),
        banks={player.seat: score for player, score in each.items() if not player.computer},
        results=rank(each, best),
    )
