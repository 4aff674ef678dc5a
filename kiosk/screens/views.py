"""The registry that finds the view for a screen."""

from collections.abc import Callable
from importlib import import_module
from typing import Any, TypeVar

from kiosk.core import Context, Screen
from kiosk.graphics import Stage

S = TypeVar("S", bound=Screen)
View = Callable[[Stage, S, Context], None]
"""A function that draws one kind of screen."""

_VIEWS: dict[type, View[Any]] = {}


def draws(kind: type[S]) -> Callable[[View[S]], View[S]]:
    """Mark a function as the view of a kind of screen.

    `frame.py` imports the view modules, apart from any that a screen names as its `LATE_VIEW`.
    """
    return lambda view: _VIEWS.setdefault(kind, view)


def draw_screen(stage: Stage, screen: Screen, ctx: Context) -> None:
    """Draw a screen with its own view, or with that of its nearest base class."""
    if module := getattr(screen, "LATE_VIEW", None):
        import_module(module)
    next(_VIEWS[kind] for kind in type(screen).__mro__ if kind in _VIEWS)(stage, screen, ctx)
