"""Views that are imported when they are first drawn, so that finding the games is quick."""

from collections.abc import Callable
from dataclasses import dataclass
from functools import cached_property
from pkgutil import resolve_name
from typing import Any


@dataclass(frozen=True)
class Late:
    """A function that is named now and imported at its first call: `Late("my_game.view:draw")`."""

    name: str

    @cached_property
    def function(self) -> Callable[..., Any]:
        """The function itself. Reading this imports its module."""
        function: Callable[..., Any] = resolve_name(self.name)
        return function

    def __call__(self, *arguments: Any) -> Any:
        return self.function(*arguments)
