"""A cache for work that every step of the loop repeats on the same frozen values."""

from collections.abc import Callable
from functools import wraps
from operator import is_
from typing import TypeVar, TypeVarTuple

Args = TypeVarTuple("Args")
T = TypeVar("T")


def keeps_last(work: Callable[[*Args], T]) -> Callable[[*Args], T]:
    """Decorate a function so that it returns its last result if given the very same objects.

    Unlike with `lru_cache`, they need not be hashable, which settings and games are not.
    """
    last: list[tuple[tuple[*Args], T]] = []

    @wraps(work)
    def cached(*args: *Args) -> T:
        if not (last and all(map(is_, args, last[0][0]))):
            last[:] = [(args, work(*args))]
        return last[0][1]

    return cached
