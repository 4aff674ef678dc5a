"""Who leads a game, and so wears the crown."""

from collections.abc import Mapping


def leaders(scores: Mapping[int, int]) -> tuple[int, ...]:
    """Return the seats with the highest score. Nobody leads alone, or while all are level."""
    best = max(scores.values(), default=0)
    top = tuple(seat for seat, score in scores.items() if score == best)
    return top if len(top) < len(scores) else ()
