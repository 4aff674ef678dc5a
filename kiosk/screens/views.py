"""The registry that finds the view for a screen."""

from collections.abc import Callable
from functools import cache
from importlib import import_module
from typing import Any, TypeVar

from kiosk.core import Screen, ScreenContext
from kiosk.graphics import Stage

S = TypeVar("S", bound=Screen)
View = Callable[[Stage, S, ScreenContext], None]
"""A function that draws one kind of screen."""

_VIEWS: dict[type, View[Any]] = {}


def draws(kind: type[S]) -> Callable[[View[S]], View[S]]:
    """Mark a function in the `view` module of a screen's folder as that screen's view."""
    return lambda view: _VIEWS.setdefault(kind, view)


def draw_screen(stage: Stage, screen: Screen, ctx: ScreenContext) -> None:
    """Draw a screen with its own view, or with that of its nearest base class."""
    _view_of(type(screen))(stage, screen, ctx)


@cache
def _view_of(kind: type) -> View[Any]:
    """Return a screen's view. Its module is imported now, so that start-up need not wait for it."""
    import_module(f"{kind.__module__.rpartition('.')[0]}.view")
    return _VIEWS.get(kind) or _view_of(kind.__bases__[0])
