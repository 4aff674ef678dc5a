"""The theme file, and the sprites that are built from SVG."""

import io
import re
import runpy

import numpy as np
import pygame
import pytest

from kiosk.graphics import theme
from tests.support.processes import ROOT

script = runpy.run_path(str(ROOT / "assets" / "build_art.py"))
DRAWINGS = script["drawings"](ROOT / "assets", ROOT / "kiosk", ROOT / "docs")


def pixels(file):
    """Return an image file's RGBA values as a flat array."""
    return np.frombuffer(pygame.image.tobytes(pygame.image.load(file), "RGBA"), np.uint8).astype(
        int
    )


@pytest.mark.sweep
@pytest.mark.parametrize("drawing", DRAWINGS, ids=lambda path: path.stem)
def test_each_committed_sprite_matches_its_svg(drawing):
    files = script["build"](drawing)
    for file, content in files.items():
        if file.suffix == ".json":
            assert file.read_bytes() == content, "run python3 .run art"
            assert set(file.parent.iterdir()) == set(files), "delete the parts that have gone"
        else:
            difference = pixels(io.BytesIO(content)) - pixels(file)
            assert np.abs(difference).mean() < 0.1, "run python3 .run art"


def test_the_colours_come_from_the_theme_file():
    text = (ROOT / "assets" / "theme.toml").read_text(encoding="utf-8")
    assert theme.gold == tuple(bytes.fromhex(re.search(r'gold = "#(\w+)"', text)[1]))
    assert set(theme.seats) == {1, 2, 3, 4}
