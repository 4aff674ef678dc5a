"""Saves memory in software, by compressing the large sprites that no screen at hand can show."""

from collections.abc import Iterable, Iterator
from contextlib import contextmanager
from itertools import chain
from operator import attrgetter

from kiosk.graphics.render.canvas import Canvas
from kiosk.graphics.render.draw_calls import DrawCall, Frame, Texture
from kiosk.host.memory import return_free_memory

ALWAYS = "always drawn"
"""The group of the sprites that are never packed."""

_TEXTURE = attrgetter("texture")


class Packer:
    """Holds the sprites of the wanted groups ready to draw, and the others packed.

    A sprite is in each group for which preloading has drawn it. A packed one may still be drawn:
    that frame then waits for it to be unpacked. A GPU has memory of its own, so packs nothing.
    """

    def __init__(self, canvas: Canvas) -> None:
        self._canvas = canvas
        self._group = ALWAYS
        """The group that preloading is drawing."""
        self._groups: dict[str, dict[Texture, None]] = {}
        """Each group's textures, in the order in which they are first drawn."""
        self._wanted: tuple[str, ...] = ()
        self._unforeseen: set[Texture] = set()
        """What frames have had to unpack since `want` last changed. It stays ready until then."""
        self._unwanted: set[Texture] = set()
        """The textures to pack once they are off screen."""
        self._packed: set[Texture] = set()
        self.missing: list[Texture] = []
        """The packed textures that are wanted, with the most urgent last."""
        self._shown: Frame = []

    @contextmanager
    def group(self, name: str) -> Iterator[None]:
        """Put what preloading draws in a `with` block in this group."""
        outer, self._group = self._group, name
        try:
            yield
        finally:
            self._group = outer

    def note(self, textures: Iterable[Texture | None]) -> None:
        """Add textures that preloading has made or drawn to the current group."""
        group = self._groups.setdefault(self._group, {})
        if new := [each for each in textures if each and each.packable and each not in group]:
            group |= dict.fromkeys(new)
            self._plan()

    def want(self, *groups: str) -> None:
        """Have `tidy` unpack these groups, the most urgent first, and pack the others."""
        if groups != self._wanted:
            self._wanted, self._unforeseen = groups, set()
            self._plan()

    def _plan(self) -> None:
        """Work out which textures are to be packed, and which unpacked."""
        groups = (self._groups.get(name, ()) for name in (ALWAYS, *self._wanted))
        wanted = dict.fromkeys(chain(*groups))
        known = set(chain(*self._groups.values()))
        self._unwanted = known.difference(wanted, self._packed, self._unforeseen)
        self.missing = list(filter(self._packed.__contains__, reversed(wanted)))

    def tidy(self) -> bool:
        """Pack one texture or else unpack one, and return whether there was any to do."""
        shown = (map(_TEXTURE, layer.calls) for layer in self._shown)
        if self._unwanted and (spare := self._unwanted.difference(*shown)):
            self._canvas.pack(texture := spare.pop())
            self._unwanted.remove(texture)
            self._packed.add(texture)
            if not spare:
                return_free_memory()
        elif self.missing:
            self._unpack(self.missing.pop())
        else:
            return False
        return True

    def prepare(self, frame: Frame) -> None:
        """Unpack whatever a frame needs. It is not packed until the next frame."""
        self._shown = frame
        for layer in frame:
            self.unpack(layer.calls)

    def unpack(self, calls: list[DrawCall]) -> None:
        """Unpack whatever these draw calls need."""
        if needed := self._packed.intersection(map(_TEXTURE, calls)):
            for texture in needed:
                self._unpack(texture)
            self._unforeseen |= needed
            self.missing = list(filter(self._packed.__contains__, self.missing))

    def _unpack(self, texture: Texture) -> None:
        self._canvas.unpack(texture)
        self._packed.remove(texture)
