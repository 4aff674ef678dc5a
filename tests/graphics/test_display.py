"""The window: its size, rotation and overscan, hot-plugging, and the on-screen keypad."""

from collections import defaultdict
from unittest.mock import Mock, patch

import pygame
import pytest
from hypothesis import example, given, settings
from hypothesis import strategies as st

from kiosk.animator import Animator
from kiosk.core.players import named
from kiosk.graphics import Box
from kiosk.graphics import display as display_module
from kiosk.graphics.display import Display
from kiosk.graphics.render.canvas import Canvas
from kiosk.host.modes import choose_mode
from kiosk.hud import keypad
from kiosk.runtime.drawing.presenter import Presenter
from tests.booth import NAMES, Booth, settings_with


def pixels(surface):
    return pygame.image.tobytes(surface, "RGB")


def present(booth):
    update = booth.app.new_update()
    booth.presenter.present(
        booth.app.manager, booth.app.outputs.status, update, Animator(update.now)
    )


@pytest.mark.parametrize(
    ("desktop", "chosen"),
    [((3840, 2160), (1920, 1080)), ((2560, 1440), (1920, 1080)), ((1280, 720), (1280, 720))],
)
def test_a_large_display_gets_1080_lines(desktop, chosen):
    modes = [(3840, 2160), (2560, 1440), (2048, 1080), (1920, 1080), (1280, 720)]
    assert choose_mode(desktop, modes) == chosen


def test_a_larger_window_is_drawn_at_1080_lines_and_filled(build):
    booth = build(size=(3840, 2160))
    assert booth.shot().get_size() == (3840, 2160)
    assert booth.presenter.display.stage.pixel_rect.size == (1920, 1080)


@pytest.mark.parametrize("rotation", [90, 180, 270])
def test_a_rotated_picture_is_the_upright_one_rotated_clockwise(build, rotation):
    upright = build(size=(480, 800) if rotation % 180 else (800, 480)).shot()
    rotated = build(size=(800, 480), display={"rotation": rotation}).shot()
    assert pixels(rotated) == pixels(pygame.transform.rotate(upright, -rotation))


def test_overscan_keeps_text_off_the_edges(build):
    booth = build(size=(1000, 600), display={"overscan": 10})
    booth.start("craps")
    inks = [each.ink for layer in booth.frame() for call in layer.calls for each in call.texts]
    assert pygame.Rect(100, 60, 800, 480).contains(inks[0].unionall(inks))


def test_an_unchanged_frame_is_not_presented(booth):
    booth.start("craps")
    booth.wait(5)
    booth.frame()
    present(booth)
    present(booth)
    assert len(booth.presenter.pace.work) == 1


def test_with_no_display_play_waits_and_is_then_shown_where_it_was(booth, monkeypatch):
    display = booth.presenter.display
    monkeypatch.setenv("SDL_VIDEODRIVER", "unplugged")
    pygame.display.quit()
    display.open()
    assert display.trouble
    booth.start("craps")
    booth.throw(2, 2)
    present(booth)
    assert not display.check_cables()
    monkeypatch.setenv("SDL_VIDEODRIVER", "dummy")
    assert display.check_cables()
    assert "Needs 4 before 7" in [
        each.text for call in booth.frame()[0].calls for each in call.texts
    ]


def test_a_cable_pulled_and_put_back_opens_a_new_window(booth, monkeypatch):
    cables = {"card0-HDMI-A-1"}
    monkeypatch.setattr(display_module, "connected_displays", lambda: frozenset(cables))
    monkeypatch.setattr(pygame.display, "get_driver", lambda: "KMSDRM")
    booth.start("over-under")
    booth.settle()
    before, display = pixels(booth.shot()), booth.presenter.display
    assert not display.check_cables()
    cables.clear()
    display.check_cables()
    cables.add("card0-HDMI-A-1")
    assert display.check_cables()
    assert pixels(booth.shot()) == before


def test_a_resized_window_is_laid_out_afresh(booth):
    booth.shot()
    display = booth.presenter.display
    display._window.sdl.size = (600, 1000)
    display.events()
    assert display.stage.portrait
    assert booth.shot().get_size() == (600, 1000)


@pytest.mark.parametrize(
    ("x", "y", "button"),
    [(640, 760, "roll"), (414, 760, "p1.red"), (866, 760, "p2.blue"), (640, 300, None)],
)
def test_the_keypad_can_be_clicked(x, y, button):
    settings = settings_with()
    display = Display(settings, (1280, 820), keypad=True)
    display.open()
    presenter = Presenter(display)
    clicks = [
        presenter.click(pygame.Event(kind, button=1, pos=(x, y)), settings)
        for kind in (pygame.MOUSEBUTTONDOWN, pygame.MOUSEBUTTONUP)
    ]
    display.close()
    assert clicks == ([(button, True), (button, False)] if button else [None, None])


SIDES = st.sampled_from([1, 2, 7, 100, 239, 240, 1280, 4000])


@pytest.mark.slow
@settings(max_examples=25)
@given(SIDES, SIDES, st.sampled_from([0, 90]))
@example(1280, 100, 0)
def test_no_size_of_window_is_too_small_or_too_oblong(w, h, rotation):
    booth = Booth(size=(w, h), display={"rotation": rotation, "overscan": 10})
    try:
        for name in NAMES:
            assert booth.shot().get_size() == (w, h)
            booth.start(name, 2)
            booth.press("p1.red", "roll")
        booth.press("service")
        assert booth.shot().get_size() == (w, h)
    finally:
        booth.close()


def test_the_title_is_presented_twice_since_the_first_swap_can_be_lost():
    display = Display(settings_with(), (320, 240))
    with patch.object(Canvas, "present") as present:
        display.open()
        display.splash("Red Blue Roll")
    display.close()
    assert present.call_count == 2


@pytest.mark.parametrize(
    ("desktop", "window"),
    [((1920, 1080), (1280, 820)), ((1366, 768), (1019, 653)), ((1280, 720), (955, 612))],
)
def test_the_window_fits_the_desktop(monkeypatch, desktop, window):
    monkeypatch.setattr(pygame.display, "get_desktop_sizes", lambda: [desktop])
    display = Display(settings_with(), (1280, 820), fit=True)
    display.open()
    assert display.stage.pixel_rect.size == window
    display.close()


def test_the_keypad_names_the_mascots_as_a_guests_name_would_not_fit():
    settings = settings_with()
    stage = Mock(keypad=Box(0, 1080, 1920, 150), full=Box(0, 0, 1920, 1230))
    with named({1: "Bobbington"}):
        keypad.draw(stage, defaultdict(bool), Mock(buttons=()), settings)
    assert "Bear: A" in [call.args[0] for call in stage.text.call_args_list]


def test_closing_frees_the_textures_that_something_still_holds(booth):
    held = [call.texture for layer in booth.frame() for call in layer.calls if call.texture]
    assert all(texture.pixels for texture in held)
    booth.presenter.display.close()
    assert not any(texture.pixels for texture in held)
