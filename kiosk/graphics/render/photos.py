"""The operator's pictures as textures, which are read in the background and freed after use."""

import logging
from collections.abc import Callable
from pathlib import Path
from typing import TYPE_CHECKING, NamedTuple

import pygame
from pygame import Rect, Surface

from kiosk.graphics.render.canvas import Canvas
from kiosk.graphics.render.draw_calls import DrawCall, Frame
from kiosk.host.memory import return_free_memory

if TYPE_CHECKING:
    from concurrent.futures import Future

RunInBackground = Callable[[Callable[[], list[Surface]]], "Future[list[Surface]]"]
"""A function that runs a job on another thread, and returns its future."""

_STRIP = 32
"""The rows or columns of a picture that are scaled at a time."""

log = logging.getLogger(__name__)


class _Photo(NamedTuple):
    """A picture that is being read, or has been, and its draw call once there is one."""

    file: Path
    place: Rect
    reading: "Future[list[Surface]]"
    calls: list[DrawCall]


class Photos:
    """Holds at most two pictures: one that is kept, and one that is freed once it is off screen."""

    def __init__(self, canvas: Canvas) -> None:
        self._canvas = canvas
        self._photos: dict[bool, _Photo] = {}
        """The pictures, by whether they are kept."""
        self._requested = False
        """Whether the picture that is not kept has been requested since the last frame."""

    def calls(
        self, file: Path, place: Rect, run: RunInBackground, *, keep: bool, upload: bool = True
    ) -> list[DrawCall]:
        """Return the draw call of a picture scaled to `place`, or none while it is loading.

        Once the file has been read, the next call with `upload` makes it a texture.
        """
        self._requested |= not keep
        if keep in self._photos and self._photos[keep][:2] != (file, place):
            self._free(keep)
        if keep not in self._photos:
            self._photos[keep] = _Photo(file, place, run(lambda: _read(file, place)), [])
        photo = self._photos[keep]
        if upload and photo.reading.done() and (surfaces := photo.reading.result()):
            texture, area = self._canvas.opaque_sprite(surfaces.pop())
            photo.calls.append(DrawCall(texture, ((area, place),)))
            photo.calls[0].solid = place
        return photo.calls

    def free_unused(self, frame: Frame) -> None:
        """Free the picture that is not kept, unless this frame shows it or is waiting for it."""
        requested, self._requested = self._requested, False
        if not requested and (photo := self._photos.get(False)):
            drawn = (call.texture for layer in frame for call in layer.calls)
            shown = bool(photo.calls) and photo.calls[0].texture in drawn
            if not shown:
                self._free(False)

    def _free(self, keep: bool) -> None:
        for call in self._photos.pop(keep).calls:
            # The last wipe may still hold the call.
            call.texture, call.pieces, call.solid = None, (), None


def _read(file: Path, place: Rect) -> list[Surface]:
    """Return the picture at the size of `place`, in a list that the caller empties to free it."""
    return_free_memory()
    try:
        picture = pygame.image.load(file)
        picture = _scaled(picture, (place.w, picture.height))
        return [_scaled(picture, place.size)]
    except (OSError, pygame.error) as error:
        log.warning("A picture is left out, as its copy cannot be loaded: %s", error)
        return []


def _scaled(picture: Surface, size: tuple[int, int]) -> Surface:
    """Return the picture with a new width or a new height, but not both.

    It is scaled in strips, as pygame makes 32-bit copies of both its source and its result.
    """
    if size == picture.size:
        return picture
    scaled, (w, h) = Surface(size, 0, picture), size
    if h == picture.height:
        strips = [(0, y, max(w, picture.width), _STRIP) for y in range(0, h, _STRIP)]
    else:
        strips = [(x, 0, _STRIP, max(h, picture.height)) for x in range(0, w, _STRIP)]
    for strip in strips:
        source, place = (
            picture.subsurface(picture.get_rect().clip(strip)),
            scaled.get_rect().clip(strip),
        )
        scaled.blit(pygame.transform.smoothscale(source, place.size), place)
    return scaled
