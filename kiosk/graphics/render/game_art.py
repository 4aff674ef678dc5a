"""Frees the textures of the games that are not in play, and paints them again in good time."""

from collections.abc import Callable, Iterable, Iterator
from contextlib import contextmanager
from itertools import chain
from operator import attrgetter

from kiosk.graphics.render.draw_calls import DrawCall, Frame, Texture

_TEXTURE = attrgetter("texture")


class GameArt:
    """Which large sprites only games draw, as preloading has found, and which game's are wanted.

    Drawings of a freed texture stay valid, as its pixels are put back before a frame shows it.
    """

    def __init__(self, paint: Callable[..., Texture], *, frees: bool) -> None:
        """`paint` makes a texture from a `Texture.recipe`. Nothing is freed unless `frees`."""
        self._paint, self._frees = paint, frees
        self._preloading: str | None = None
        """The game that preloading is drawing."""
        self._shared: set[Texture] = set()
        self._of: dict[str, dict[Texture, None]] = {}
        """Each game's textures, in the order in which it first draws them."""
        self._wanted = ""
        self._unwanted: set[Texture] = set()
        """The textures to free once they are off screen."""
        self._freed: set[Texture] = set()
        self.missing: list[Texture] = []
        """The freed textures that are wanted, with the most urgent last."""
        self._shown: Frame = []

    @contextmanager
    def drawing(self, game: str | None) -> Iterator[None]:
        """Count what preloading draws in a `with` block as this game's or, for None, as shared."""
        self._preloading = game
        try:
            yield
        finally:
            self._preloading = None

    def note(self, calls: list[DrawCall]) -> None:
        """Note that preloading has made these draw calls."""
        if not self._frees:
            return
        game = self._preloading
        known = self._shared if game is None else self._of.setdefault(game, {})
        for texture in [each for each in map(_TEXTURE, calls) if each and each.recipe]:
            if texture in known:
                continue
            if game is None:
                self._shared.add(texture)
            else:
                self._of[game][texture] = None
            self._sort((texture,))

    def want(self, game: str) -> None:
        """Have `tidy` bring back this game's textures, and free those of the others."""
        if game != self._wanted:
            self._wanted = game
            self._sort(chain(*self._of.values()))
            self.missing = [each for each in self._of.get(game, ()) if each in self._freed][::-1]
            self.missing += self._shared & self._freed

    def _sort(self, textures: Iterable[Texture]) -> None:
        """Mark each of these textures to be freed or brought back, if it has to be."""
        wanted = self._of.get(self._wanted, {})
        for texture in textures:
            if texture in wanted or texture in self._shared:
                self._unwanted.discard(texture)
                if texture in self._freed:
                    self.missing.append(texture)
            elif texture not in self._freed:
                self._unwanted.add(texture)

    def tidy(self) -> bool:
        """Free what is neither wanted nor on screen. Paint one of the `missing`, if any are."""
        if self._unwanted:
            shown = (map(_TEXTURE, layer.calls) for layer in self._shown)
            for texture in self._unwanted.difference(*shown):
                texture.pixels = None
                self._unwanted.remove(texture)
                self._freed.add(texture)
        if not self.missing:
            return False
        self._repaint(self.missing.pop())
        return True

    def prepare(self, frame: Frame) -> None:
        """Paint again any freed texture of a frame that is about to be shown."""
        self._shown = frame
        for layer in frame:
            for texture in self._freed.intersection(map(_TEXTURE, layer.calls)):
                self._of.setdefault(self._wanted, {})[texture] = None  # In time for its next turn.
                self._repaint(texture)

    def _repaint(self, texture: Texture) -> None:
        if texture not in self._freed:
            return
        texture.pixels = self._paint(*texture.recipe).pixels
        self._freed.remove(texture)
        self._sort((texture,))
