"""Wraps a game's hooks for the length of a test, to check what each of them returns."""

from collections.abc import Callable, Iterator
from contextlib import ExitStack, contextmanager
from copy import deepcopy
from functools import wraps
from inspect import getattr_static, isfunction
from typing import Any, Self, get_args
from unittest.mock import patch

from kiosk.core.state import State
from kiosk.games.game import Game
from kiosk.testing.errors import GameError
from kiosk.testing.saving import save_problem

_MOST_TICKS = 1000
"""How many ticks at one instant count as an endless loop."""


@contextmanager
def checked_hooks(game: type[Game]) -> Iterator[None]:
    """Make a game's hooks raise `GameError` if they return something that the kiosk cannot use."""
    checker = _Checker(game)
    with ExitStack() as patches:
        for name, returns in _hooks(game).items():
            member = getattr_static(game, name)
            if function := _function(member):
                checked: Any = checker.wrap(name, function, returns)
                wrapped = checked if member is function else type(member)(checked)
                patches.enter_context(patch.object(game, name, wrapped))
        yield


def _function(member: object) -> Callable[..., Any] | None:
    """Return the function of a method, a class method or a property. Anything else has none."""
    if isinstance(member, property):
        return member.fget
    if isinstance(member, classmethod | staticmethod):
        return member.__func__
    return member if isfunction(member) else None


def _hooks(game: type[Game]) -> dict[str, object]:
    """Return each hook's return annotation, by name.

    The hooks are the members of `Game`, and those of the kiosk's other bases, such as `DiceGame`,
    that the game overrides.
    """
    hooks: dict[str, object] = {}
    for base in game.__mro__:
        for name, member in vars(base).items() if base.__module__.startswith("kiosk.") else ():
            is_hook = base is Game or member is not getattr_static(game, name)
            if is_hook and not name.startswith("_") and (function := _function(member)):
                hooks[name] = function.__annotations__.get("return")
    return hooks


def _allows_none(returns: object) -> bool:
    if isinstance(returns, str):
        return "None" in returns
    return returns is None or type(None) in get_args(returns)


class _Checker:
    """The checks on one game's hooks."""

    def __init__(self, game: type[Game]) -> None:
        self._game = game
        self._depth = 0
        """How many hooks are running. Only what the outermost returns is saved."""
        self._inner: list[tuple[str, Game, Game]] = []
        """The hooks that the outermost has called, each with the game before it and after it."""
        self._ticked_at, self._ticks = 0.0, 0

    def wrap(self, name: str, hook: Callable[..., Any], returns: object) -> Callable[..., Any]:
        """Return a function that calls the hook, and checks its result."""
        optional, gives_game = _allows_none(returns), returns in (Self, "Self")

        @wraps(hook)
        def checked(*arguments: Any, **options: Any) -> Any:
            moves = gives_game and not self._depth and isinstance(arguments[0], Game)
            before = deepcopy(arguments[0]) if moves else None
            if not self._depth:
                self._inner.clear()
            self._depth += 1
            try:
                result = hook(*arguments, **options)
            finally:
                self._depth -= 1
            if result is None and not optional:
                raise self._error(name, "returned None. Is a `return` missing?")
            if gives_game and not isinstance(result, self._game):
                raise self._error(name, f"returned {result!r}, and not the next state of the game.")
            if self._depth and gives_game and isinstance(arguments[0], Game):
                self._inner.append((name, arguments[0], result))
            if not self._depth and isinstance(result, State):
                self._check_saving(name, result)
            if moves and before != arguments[0]:
                cure = "Return a changed copy, from `replace`."
                raise self._error(name, f"changed the game in place, which is not saved. {cure}")
            if moves and name == "tick":
                self._count_tick(arguments[1].now)
            return result

        return checked

    def _check_saving(self, name: str, state: State) -> None:
        """Raise if a state cannot be saved, naming the innermost hook that made it so."""
        if why := save_problem(state):
            spoilers = (
                inner
                for inner, before, after in self._inner
                if save_problem(after) and not save_problem(before)
            )
            problem = f"returned a state that a restart would lose: {why}."
            raise self._error(next(spoilers, name), problem)

    def _count_tick(self, now: float) -> None:
        self._ticked_at, self._ticks = now, self._ticks + 1 if now == self._ticked_at else 1
        if self._ticks > _MOST_TICKS:
            raise self._error("tick", "never stops. After it, `due` must return a later time.")

    def _error(self, hook: str, problem: str) -> GameError:
        return GameError(f"{self._game.NAME}: {self._game.__name__}.{hook} {problem}")
