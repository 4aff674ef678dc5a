"""Counts what the canvas asks of a GPU, by standing in for SDL's renderer on the GPU path.

SDL's OpenGL ES renderer joins quads into one draw call for as long as their texture and blend mode
stay the same. A change of viewport or target, a clear and an upload each end that call.
"""

from contextlib import closing, contextmanager
from typing import NamedTuple
from unittest.mock import patch
from weakref import WeakSet

from pygame import Rect, Vector2

from kiosk.animator import FRAME
from kiosk.graphics.render import canvas
from kiosk.host import window
from kiosk.host.performance import Detail
from tests.benchmark.scenes import SCENES, by_settings, virtual_stall


class Cost(NamedTuple):
    """What one frame asks of the GPU."""

    screens: float
    """The pixels drawn, as a multiple of the display's."""
    draw_calls: int
    uploads: int


BUDGET = Cost(screens=3, draw_calls=150, uploads=0)
LONGEST_SIDE = 2048
MOST_MIB = 128
"""Half of the 256 MiB that Raspberry Pi OS sets aside for a Pi 3's graphics."""


class Renderer:
    """Takes the calls of `pygame._sdl2.video.Renderer`, and counts them instead of drawing."""

    draw_color = draw_blend_mode = None

    def __init__(self, window, **_options):
        self._window = Rect((0, 0), window.size)
        self._target = self._viewport = self._batch = None
        self.textures = WeakSet()
        self.longest_side = self.most_bytes = 0
        self.pixels = self.draw_calls = self.uploads = 0
        self.frames = []

    @property
    def target(self):
        return self._target

    @target.setter
    def target(self, texture):
        self._target, self._viewport, self._batch = texture, None, None

    def get_viewport(self):
        return self._viewport or (self._target.rect if self._target else self._window)

    def set_viewport(self, view):
        self._viewport, self._batch = view, None

    def quad(self, batch, place):
        covered = Rect((0, 0), self.get_viewport().size).clip(place)
        self.pixels += covered.w * covered.h
        self.draw_calls += batch != self._batch
        self._batch = batch

    def upload(self):
        self.uploads += 1
        self._batch = None

    def fill_rect(self, place):
        self.quad(("fill", self.draw_blend_mode), place)

    def clear(self):
        """Count no pixels: a tiled GPU starts each tile from the colour, instead of loading it."""
        self._batch = None

    def to_surface(self, surface):
        return surface

    def present(self):
        screens = self.pixels / (self._window.w * self._window.h)
        self.frames.append(Cost(screens, self.draw_calls, self.uploads))
        self.start_frame()

    def start_frame(self):
        self.pixels = self.draw_calls = self.uploads = 0
        self._batch = None


class Texture:
    """Stands in for `pygame._sdl2.video.Texture`."""

    def __init__(self, renderer, size, **_options):
        self._renderer, self.rect = renderer, Rect((0, 0), size)
        renderer.textures.add(self)
        renderer.longest_side = max(renderer.longest_side, *size)
        in_use = sum(4 * each.rect.w * each.rect.h for each in renderer.textures)
        renderer.most_bytes = max(renderer.most_bytes, in_use)

    @classmethod
    def from_surface(cls, renderer, surface):
        renderer.upload()
        return cls(renderer, surface.size)

    def update(self, _surface, _area=None):
        self._renderer.upload()

    def draw(self, _area, place, angle=0, origin=None, _flip_x=False):
        turned = Rect(0, 0, place.h, place.w) if angle % 180 == 90 else place
        pivot = Vector2(place.topleft) + origin if origin else Vector2(place.center)
        turned = turned.move_to(center=pivot + (place.center - pivot).rotate(angle))
        self._renderer.quad(id(self), turned)


@contextmanager
def counting(kiosk):
    """Open a virtual kiosk's display on a counting `Renderer`, preload, and yield that renderer."""
    with patch.object(window, "Renderer", Renderer), patch.object(canvas, "Pixels", Texture):
        kiosk.frame()
        preload(kiosk)
        yield kiosk.presenter.display._canvas._renderer


def preload(kiosk):
    """Finish preloading, and leave what that uploads out of the next frame's count."""
    while kiosk.presenter.preload(kiosk.app.new_update()):
        pass
    kiosk.presenter.display._canvas._renderer.start_frame()


def scene_costs(folder, names=None, more=""):
    """Play these scenes, or all, at 1080p and 60 frames a second, with any `more` settings.

    Return the most that any frame of each costs, the longest side of a texture, and the most bytes
    of textures. Uploads count only in a frame that continues an animation.
    """
    costs, sizes = {}, []
    for settings, group in by_settings(names).items():
        kiosk = virtual_stall(folder, (1920, 1080), settings + more)
        with closing(kiosk), counting(kiosk) as renderer:
            costs |= _play(kiosk, renderer, group)
        sizes.append((renderer.longest_side, renderer.most_bytes))
    return costs, *map(max, zip(*sizes, strict=True))


def _play(kiosk, renderer, names):
    kiosk.app.services.draw, costs = kiosk.presenter.present, {}
    for name in names:
        SCENES[name].set_up(kiosk.app, 0)
        preload(kiosk)  # It starts again for new guests.
        until, frames = kiosk.now + SCENES[name].lasts, []
        while kiosk.now < until:
            moving = kiosk.presenter.pace.moving
            kiosk.app.step()
            frames += [each._replace(uploads=each.uploads * moving) for each in renderer.frames]
            renderer.frames.clear()
            kiosk.now = max(kiosk.now + FRAME, min(kiosk.app.redraw, kiosk.app.due))
        assert kiosk.presenter.pace.detail is Detail.FULL
        costs[name] = Cost(*map(max, zip(*frames, strict=True)))
    return costs
