"""Finding which game an exception came from, and remembering that until the kiosk restarts."""

from collections.abc import Callable
from dataclasses import dataclass
from inspect import getattr_static, isfunction
from traceback import walk_tb
from typing import Any, NamedTuple

from kiosk.core import ScreenContext
from kiosk.games.game import Game

_IN_PLAY = "draw", "summary", "preload", "start", "showcase"
"""The views and class methods that run only for a go, or a demo of one."""


class Fault(NamedTuple):
    """An exception in a game."""

    game: str
    method: str
    """What the kiosk had called and, if that is another, the hook that raised. It may be ""."""

    error: str
    """The exception's type. Its message is only logged, as it could hold a secret pick."""

    off_menu: bool = False
    """Whether it happened outside a go, as in `icon`, so that the game cannot even be offered."""


FAULTS: dict[str, Fault] = {}
"""The fault of each game that has had one, by the game's name. Such a game has no demo."""


@dataclass(frozen=True, slots=True)
class Hook:
    """One of a plug-in's functions, wrapped so that a traceback shows whose it is.

    It is given only the part of a screen's context that a game may read.
    """

    game: str
    name: str
    function: Callable[..., Any]

    def __call__(self, *arguments: Any) -> Any:
        narrowed = (it.for_game() if isinstance(it, ScreenContext) else it for it in arguments)
        return self.function(*narrowed)


def name_hooks(game: type[Game]) -> None:
    """Wrap the hooks that a plug-in's class defines, so that a traceback shows whose they are.

    A hook with the wrong parameters, a lambda or a decorator leaves no frame that `blame` knows.
    """
    ours = [base for base in game.__mro__ if base.__module__.startswith("kiosk.")]
    theirs = {name for base in game.__mro__[:-1] if base not in ours for name in vars(base)}
    hooks = {name: member for base in ours for name, member in vars(base).items()}
    for name in theirs & hooks.keys() - {*game.__struct_fields__}:
        if name[0].isalpha() and hasattr(own := getattr_static(game, name), "__get__"):
            setattr(game, name, _named(name, own, like=hooks[name]))


def _named(name: str, own: Any, like: object) -> object:
    """Return a method, class method or property that calls `own` from a frame with this name."""

    def method(self: Game, /, *arguments: Any, **options: Any) -> Any:
        return own.__get__(self, type(self))(*arguments, **options)

    def class_method(cls: type[Game], /, *arguments: Any, **options: Any) -> Any:
        return own.__get__(None, cls)(*arguments, **options)

    def getter(self: Game) -> Any:
        return own.__get__(self, type(self))

    for function in (method, class_method, getter):
        function.__code__ = function.__code__.replace(co_name=name)
    if isinstance(like, classmethod):
        return classmethod(class_method)
    return method if isfunction(like) else property(getter)


def blame(error: BaseException) -> Fault | None:
    """Return the fault, if an exception passed through a game's hook or view."""
    calls: list[tuple[str, str, bool]] = []
    for frame, _line in walk_tb(error.__traceback__):
        code = frame.f_code
        owner = frame.f_locals.get(code.co_varnames[0]) if code.co_argcount else None
        is_method = code.co_varnames[:1] in (("self",), ("cls",)) and code.co_name[0].isalpha()
        if is_method and isinstance(owner, Game):
            calls.append((owner.NAME, code.co_name, False))
        elif is_method and isinstance(owner, type) and issubclass(owner, Game):
            calls.append((getattr(owner, "NAME", ""), code.co_name, code.co_name not in _IN_PLAY))
        elif isinstance(owner, Hook):
            calls.append((owner.game, owner.name, owner.name not in _IN_PLAY))
    if not calls:
        return None
    game, called, off_menu = calls[0]
    method = " → ".join(dict.fromkeys((called, calls[-1][1])))
    return Fault(game, method, type(error).__name__, off_menu)


def note(fault: Fault) -> None:
    """Remember a fault, unless its game is already off the menu."""
    if not is_off_menu(fault.game):
        FAULTS[fault.game] = fault


def is_off_menu(game: str) -> bool:
    """Return whether a fault has taken a game off the menu."""
    return game in FAULTS and FAULTS[game].off_menu
