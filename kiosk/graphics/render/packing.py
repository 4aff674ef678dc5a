"""Saves memory in software, by compressing the sprites that no screen at hand can show."""

from collections.abc import Iterable, Iterator
from contextlib import contextmanager
from itertools import chain

from kiosk.graphics.render.canvas import Canvas
from kiosk.graphics.render.draw_calls import Texture
from kiosk.host.memory import return_free_memory

ALWAYS = "always drawn"
"""The group of the sprites that are never packed."""


class Packer:
    """Holds the sprites of the wanted groups ready to draw, and the others packed.

    A sprite is in each group for which preloading has drawn it. A packed one may still be drawn:
    the canvas then unpacks it, and it stays ready until other groups are wanted. A GPU has memory
    of its own, so nothing is packed there.
    """

    def __init__(self, canvas: Canvas) -> None:
        self._canvas = canvas
        self._group = ALWAYS
        """The group that preloading is drawing."""
        self._groups: dict[str, dict[Texture, None]] = {}
        """Each group's textures, in the order in which they are first drawn."""
        self._wanted: tuple[str, ...] = ()
        self._planned = True
        self._unwanted: set[Texture] = set()
        """The textures to pack once they are off screen."""
        self._missing: list[Texture] = []
        """The textures to unpack, with the most urgent last."""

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
            self._planned = False

    def want(self, *groups: str) -> None:
        """Have `tidy` unpack these groups, the most urgent first, and pack the others."""
        if groups != self._wanted:
            self._wanted, self._planned = groups, False

    @property
    def lacking(self) -> bool:
        """Whether `tidy` has wanted textures to unpack."""
        self._plan()
        return bool(self._missing)

    def _plan(self) -> None:
        """Work out which textures are to be packed and which unpacked, if that has changed."""
        if not self._planned:
            groups = (self._groups.get(name, ()) for name in (ALWAYS, *self._wanted))
            wanted, known = dict.fromkeys(chain(*groups)), chain(*self._groups.values())
            self._unwanted = {each for each in set(known).difference(wanted) if each.pixels}
            self._missing = [each for each in reversed(wanted) if not each.pixels]
            self._planned = True

    def tidy(self) -> bool:
        """Pack one texture or else unpack one, and return whether there was any to do."""
        self._plan()
        if self._unwanted and (spare := self._unwanted.difference(self._canvas.on_screen())):
            self._canvas.pack(texture := spare.pop())
            self._unwanted.remove(texture)
            if not spare:
                return_free_memory()
        elif self._missing:
            self._canvas.unpack(self._missing.pop())
        else:
            return False
        return True
