"""The registry that finds the view for a screen."""

from collections.abc import Callable
from typing import Any, TypeVar

from kiosk.core import Context, Screen
from kiosk.graphics import Stage

S = TypeVar("S", bound=Screen)
View = Callable[[Stage, S, Context], None]
"""A function that draws one kind of screen."""

_VIEWS: dict[type, View[Any]] = {}


def draws(kind: type[S]) -> Callable[[View[S]], View[S]]:
    """Mark a function as the view of a kind of screen. `frame.py` imports every view module."""
    return lambda view: _VIEWS.setdefault(kind, view)


def draw_screen(stage: Stage, screen: Screen, ctx: Context) -> None:
    """Draw a screen with its own view, or with that of its nearest base class."""
    next(_VIEWS[kind] for kind in type(screen).__mro__ if kind in _VIEWS)(stage, screen, ctx)
