"""Views that are imported when they are first drawn, so that finding the games is quick."""

from collections.abc import Callable
from dataclasses import dataclass
from functools import cache
from pkgutil import resolve_name
from typing import Any

_resolve = cache(resolve_name)


@dataclass(frozen=True)
class Late:
    """A function that is named now and imported at its first call: `Late("my_game.view:draw")`."""

    name: str

    def load(self) -> Callable[..., Any]:
        """Return the function, importing its module if need be."""
        function: Callable[..., Any] = _resolve(self.name)
        return function

    def __call__(self, *arguments: Any) -> Any:
        return self.load()(*arguments)
