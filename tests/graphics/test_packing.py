"""In software, the sprites that are not at hand are compressed, and come back in good time."""

import pygame
import pytest

from kiosk.animator import Animator
from kiosk.graphics import Box, cast, scenery, theme
from kiosk.graphics.render.canvas import Canvas
from kiosk.graphics.render.draw_calls import Layer

SIZE = 960, 540


def show(booth):
    frame = booth.frame()
    booth.presenter.display.show(frame)


def idle(booth):
    """Draw a frame and then preload, as the loop does."""
    show(booth)
    while booth.presenter.preload(booth.app.new_update()):
        pass


def draw(stage):
    """Draw a layer, a plate, a tinted and faded figure and a large letter, and yield."""
    scenery.backdrop(stage)
    stage.plate(Box(100, 100, 600, 400), theme.gold)
    with stage.transformed(alpha=0.5):
        cast.figure(stage, 1, (900, 800), cast.STAR)
    stage.text("W", Box(100, 100, 600, 400), 180)
    yield


@pytest.fixture
def unpacked(monkeypatch):
    """The number of pixels in each texture that has been unpacked."""
    sizes, unpack = [], Canvas.unpack

    def spy(canvas, texture):
        was_packed, pixels = not texture.pixels, unpack(canvas, texture)
        sizes.extend([pixels.width * pixels.height] * was_packed)
        return pixels

    monkeypatch.setattr(Canvas, "unpack", spy)
    return sizes


@pytest.mark.parametrize("wanted", [False, True])
def test_a_group_that_has_been_packed_looks_exactly_the_same(build, unpacked, wanted):
    booth = build(size=(1280, 720))
    booth.frame()
    display = booth.presenter.display
    stage, packer = display.stage, display.stage.packer
    with packer.group("rare"):
        stage.preload_step(draw(stage))
    frame = [Layer(stage.begin(Animator(0)), stage.pixel_rect)]
    next(draw(stage))
    before = pygame.image.tobytes(display.screenshot(frame), "RGB")
    assert not packer.tidy()  # They are on screen.

    display.show([])
    while packer.tidy():
        pass
    packed = {call.texture for call in frame[0].calls if call.texture and not call.texture.pixels}
    assert len(packed) > 5
    packer.want("rare" * wanted)
    while packer.tidy():
        pass
    assert len(unpacked) == len(packed) * wanted
    assert pygame.image.tobytes(display.screenshot(frame), "RGB") == before
    assert len(unpacked) == len(packed)


@pytest.mark.slow
@pytest.mark.parametrize("quick", [False, True])
def test_games_take_turns_in_memory_and_no_frame_waits_for_much(build, unpacked, quick):
    booth = build(size=SIZE, booth={"quick": quick})
    idle(booth)
    packer, late, ahead = booth.presenter.display.stage.packer, [], 0
    presses = {150: "roll", 152: "p1.blue", 154: "roll", 156: "p1.red", 158: "roll", 162: "roll"}
    for second in range(170):
        booth.tap(presses[second]) if second in presses else booth.wait(1)
        unpacked.clear()
        show(booth)
        late.append(sum(unpacked))
        idle(booth)
        ahead += sum(unpacked) - late[-1]
    assert booth.state()["game"] == "craps"
    assert max(late) < SIZE[0] * SIZE[1] / 4 < ahead / 4
    unpacked.clear()
    booth.tap("service")
    idle(booth)
    assert sum(unpacked) < SIZE[0] * SIZE[1] / 4
    party = set(packer._groups["party"])
    assert len({each for each in party if each.pixels is None}) > len(party) / 3
