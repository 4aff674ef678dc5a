"""The object that a package's entry point names, to add a game to the kiosk."""

from __future__ import annotations

from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass
from inspect import isabstract
from typing import TYPE_CHECKING, Any, Generic, TypeVar

from kiosk.core import Context
from kiosk.games.game import Game
from kiosk.resources.assets import Assets
from kiosk.settings.catalogue import Setting
from kiosk.stall.measures import Figures
from kiosk.storage.books import Ledger

if TYPE_CHECKING:
    from kiosk.graphics import Box, Colour, Stage

G = TypeVar("G", bound=Game)


@dataclass(frozen=True, kw_only=True)
class Plugin(Generic[G]):
    """A game's logic class, with its drawing functions, settings and assets."""

    game: type[G]
    colour: Colour
    """The colour of its card on the menu. It must be dark enough for cream and gold text."""
    draw: Callable[[Stage, G, Context], None]
    """Draws the game in play: everything above the button hints."""
    icon: Callable[[Stage, Box], None]
    """Draws its picture on the menu."""
    diagram: Callable[[Stage, Box, Context], None]
    """Draws its picture on the rules page."""
    summary: Callable[[Stage, G, Box, Context], None]
    """Draws what goes under the headline when it has ended."""
    score_board: Callable[[Stage, Box, Context], None] | None = None
    """Draws its page of scores, in place of the high-score tables."""
    preload: Callable[[Stage, Context], Iterator[None]] | None = None
    """Draws what a few demo rounds might miss, such as a rare ending, so that it is cached.

    It yields between steps.
    """
    figures: Callable[[Ledger], Figures] = lambda _ledger: Figures()
    """Returns its own lines for `kiosk stats`, and rows for the CSV."""
    settings: Sequence[Setting[Any]] = ()
    """The settings that it adds to the settings file."""
    assets: Assets | None = None
    """The folder that holds its translations."""
    menu_order: int = 100
    """Lower numbers come first on the menu."""

    def __post_init__(self) -> None:
        texts = {name: getattr(self.game, name, None) for name in ("NAME", "TITLE", "BLURB")}
        missing = [f"{name} = '...'" for name, text in texts.items() if not isinstance(text, str)]
        if missing or isabstract(self.game):
            missing += sorted(self.game.__abstractmethods__)
            raise TypeError(f"{self.game.__name__} must define {', '.join(missing)}")
