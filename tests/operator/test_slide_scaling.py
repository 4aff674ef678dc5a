"""Scaling a picture's copy to its place on the screen."""

import pygame
import pytest
from PIL import Image
from pygame import Rect
from pygame.transform import smoothscale

from kiosk.graphics.render.photos import _read


@pytest.mark.parametrize("size", [(70, 50), (333, 250), (130, 40), (41, 97), (130, 97)])
def test_scaling_in_strips_leaves_no_seams(tmp_path, size):
    Image.effect_noise((130, 97), 80).convert("RGB").save(file := tmp_path / "copy.png")
    whole = smoothscale(smoothscale(pygame.image.load(file), (size[0], 97)), size)
    [scaled] = _read(file, Rect((0, 0), size))
    assert pygame.image.tobytes(scaled, "RGB") == pygame.image.tobytes(whole, "RGB")
