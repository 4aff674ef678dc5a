"""`docs/reference/drawing.md` and its pictures, which `python3 .run drawing-page` updates."""

import re

import pytest
from PIL import Image, ImageChops

from docs.drawing import build
from kiosk.core import cues
from kiosk.graphics import props

CURE = "Run: python3 .run drawing-page"


def test_the_page_is_up_to_date():
    assert build.PAGE.read_text(encoding="utf-8") == build.page(), CURE


def test_the_pictures_are_up_to_date():
    pictures = build.pictures()
    assert set(build.FOLDER.glob("*.webp")) == set(pictures), CURE
    for path, picture in pictures.items():
        with Image.open(path) as stored:
            assert stored.size == picture.size, CURE
            # Blocks of 8 pixels average out the compression, and differences between machines.
            difference = ImageChops.difference(stored.reduce(8), picture.reduce(8))
        assert max(most for _least, most in difference.getextrema()) < 32, f"{path.name}. {CURE}"


def test_a_new_function_cannot_be_left_out(monkeypatch):
    def balloon(stage, at):
        stage.shape(props.shapes.disc, (0, 0, 0), 9, at=at)

    balloon.__module__ = props.__name__
    monkeypatch.setattr(props, "balloon", balloon, raising=False)
    with pytest.raises(SystemExit, match=r"examples\.py: props\.balloon$"):
        build.page()


def test_every_cue_is_listed_and_every_link_leads_to_a_file():
    page = build.page()
    declared = {name for name in vars(cues) if name.isupper()} - {"SHARED", "N_"}
    assert set(re.findall(r"cues\.(\w+)", page)) == declared
    links = re.findall(r"\]\((.*?)\)", page)
    assert [link for link in links if not (build.PAGE.parent / link).is_file()] == []
