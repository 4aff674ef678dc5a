"""The GPU renderer that a Pi uses (here Mesa's OpenGL ES under Xvfb) against the software one."""

import ctypes.util
import os
import subprocess
import sys
from itertools import filterfalse, islice

import numpy as np
import pygame
import pytest

from tests.support.processes import ROOT
from tests.support.tour import tour, tour_booth

TOLERANCE = 5
"""The largest difference allowed in a colour channel, out of 255.

Software rounds each blend down, so it is darker by up to 1 for each soft edge or shadow on a pixel.
"""
BLOCK, BLOCK_TOLERANCE = 16, 40
"""The renderers filter what is scaled or turned differently, so it is compared in blocks."""


def resampled(call):
    return call.transform and call.transform.resampled


def pixels_of(file):
    pixels = pygame.surfarray.array3d(pygame.image.load(file)).astype(int)
    if file.stem.endswith("whole"):
        w, h, _channels = pixels.shape
        return pixels.reshape(w // BLOCK, BLOCK, h // BLOCK, BLOCK, 3).mean(axis=(1, 3))
    return pixels


def save_screenshots(folder, size, rotation, stops):
    """Save every third of the tour's first `stops`, or of all. Each renderer needs a process."""
    booth = tour_booth(4, size=size, display={"rotation": rotation})
    display = booth.presenter.display
    display.open()
    print("software" if display._canvas.in_software else "gpu")
    for number, stop in enumerate(islice(tour(booth), stops)):
        if number % 3 == 0:
            frame = booth.frame()
            plain = [
                each._replace(calls=list(filterfalse(resampled, each.calls))) for each in frame
            ]
            pygame.image.save(display.screenshot(plain), f"{folder}/{number}-{stop}.bmp")
            if plain != frame:
                pygame.image.save(display.screenshot(frame), f"{folder}/{number}-{stop}-whole.bmp")


@pytest.mark.slow
@pytest.mark.parametrize(("rotation", "stops"), [(0, None), (90, None), (180, 45), (270, 45)])
def test_opengles2_draws_what_the_software_renderer_does(x_display, tmp_path, rotation, stops):
    if not ctypes.util.find_library("GLESv2"):
        pytest.skip("needs libgles2")
    renderers = {
        "gpu": {"DISPLAY": x_display, "SDL_VIDEODRIVER": "x11", "SDL_RENDER_DRIVER": "opengles2"},
        "software": {"SDL_VIDEODRIVER": "dummy"},
    }
    for name, environment in renderers.items():
        (folder := tmp_path / name).mkdir()
        arguments = str(folder), (800, 480), rotation, stops
        call = f"from tests.graphics.test_gpu import save_screenshots as save; save{arguments}"
        printed = subprocess.check_output(
            [sys.executable, "-c", call], cwd=ROOT, env=os.environ | environment
        )
        assert printed.split()[-1].decode() == name

    differences = {}
    for file in (tmp_path / "gpu").iterdir():
        gpu, software = (pixels_of(tmp_path / name / file.name) for name in renderers)
        differences[file.stem] = int(np.abs(gpu - software).max())
    assert len(differences) > (15 if stops else 30)
    assert any(stop.endswith("whole") for stop in differences)
    allowed = {
        stop: BLOCK_TOLERANCE if stop.endswith("whole") else TOLERANCE for stop in differences
    }
    assert {stop: most for stop, most in differences.items() if most > allowed[stop]} == {}
