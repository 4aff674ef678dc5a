"""Drawing: preloading, partial redraws, contrast, feedback on presses, and reduced motion."""

from itertools import product
from random import Random

import pygame
import pytest

from kiosk.graphics import shapes
from kiosk.graphics.text import renderer
from tests.booth import NAMES
from tests.support.tour import tour, tour_booth
from tests.support.vision import contrast, texts_on_backgrounds


def pixels(surface):
    return pygame.image.tobytes(surface, "RGB")


@pytest.mark.slow
@pytest.mark.parametrize(
    ("language", "stations", "large_text"),
    [("en", 2, False), ("fr", 4, False), ("de", 1, False), ("es", 3, False), ("de", 4, True)],
)
def test_after_preloading_no_frame_renders_text_or_reads_a_file(
    monkeypatch, language, stations, large_text
):
    booth = tour_booth(stations, language, size=(800, 480), access={"large_text": large_text})
    booth.frame()
    late = []
    font_for, load = renderer.TextRenderer._font_for, pygame.image.load
    monkeypatch.setattr(
        renderer.TextRenderer, "_font_for", lambda *it: late.append(it[1:]) or font_for(*it)
    )
    monkeypatch.setattr(shapes.pygame.image, "load", lambda path: late.append(path) or load(path))
    for _stop in tour(booth):
        before = len(late)
        while booth.presenter.preload(booth.app.new_update()):  # It starts again for new settings.
            pass
        del late[before:]
        booth.frame()
    booth.close()
    assert late == []


@pytest.mark.slow
@pytest.mark.parametrize(("game", "table"), [*product(NAMES, ["standard"]), ("craps", "full")])
def test_a_partial_redraw_gives_the_same_pixels_as_a_full_one(build, game, table):
    booth = build(size=(800, 480), cabinet={"stations": 4}, table={"craps": table})
    booth.start(game, 2)
    rng = Random(1)
    booth.shot()
    canvas = booth.presenter.display._canvas
    for _ in range(250):
        if rng.random() < 0.3:
            booth.tap(rng.choice(["roll", *booth.settings.buttons]))
        booth.wait(rng.choice([0.016, 0.016, 0.1, 0.4]))
        canvas.paint(booth.frame())
        assert pixels(canvas.snapshot()) == pixels(booth.shot())


@pytest.mark.slow
def test_text_stands_out_from_what_is_behind_it():
    booth = tour_booth(2, size=(960, 540), bank=100)
    faint = {}
    for stop in tour(booth):
        if stop.startswith(("overlay", "attract")) or stop.endswith("result"):  # Chips are passing.
            continue
        booth.wait(2.5 * stop.startswith("prize"))
        for each, behind in texts_on_backgrounds(booth):
            if contrast(behind, each.colour) < (3 if each.size >= 60 else 4.5):
                faint[each.text] = stop
    booth.close()
    assert not faint, str(faint)


@pytest.mark.sweep
@pytest.mark.parametrize("game", NAMES)
def test_a_press_changes_the_picture_even_when_it_is_refused(build, game):
    booth = build(size=(800, 480))
    booth.start(game, 2)
    rng = Random(2)
    for _ in range(60):
        booth.wait(rng.choice([0.2, 0.6, 3]))
        button, before = rng.choice(booth.settings.buttons), pixels(booth.shot())
        booth.edge(button, down=True)
        assert pixels(booth.shot()) != before, (booth.screen, button)
        booth.edge(button, down=False)


@pytest.mark.parametrize("game", NAMES)
def test_a_waiting_screen_asks_for_only_eight_frames_a_second(booth, game):
    booth.start(game, 2)
    booth.settle()
    booth.tap("p1.red")
    booth.wait(1.5 if game == "party" else 8)  # Party then counts down for the other player.
    until, frames = booth.now + 3, 0
    while booth.now < until and frames < 100:
        booth.frame()
        booth.wait(booth.presenter.display.stage.anim.next_frame - booth.now + 1e-5)
        frames += 1
    assert 20 < frames <= 25


@pytest.mark.parametrize("game", NAMES)
def test_with_reduced_motion_a_waiting_screen_asks_for_no_frames(build, game):
    booth = build(display={"reduced_motion": True})
    booth.start(game, 2)
    booth.tap("p1.red")
    booth.wait(8)
    booth.frame()
    assert booth.presenter.display.stage.anim.next_frame > booth.now + 40


@pytest.mark.sweep
@pytest.mark.parametrize("game", NAMES)
def test_a_frame_does_not_depend_on_the_frames_that_were_drawn_before_it(build, game):
    watched, unwatched = (build(size=(480, 320), cabinet={"stations": 3}) for _ in range(2))
    rng = Random(3)
    for booth in (watched, unwatched):
        booth.start(game, 2)
    for step in range(400):
        button, seconds = rng.choice(["roll", *watched.settings.buttons]), rng.choice([0.02, 0.3])
        for booth in (watched, unwatched):
            booth.tap(button) if step % 5 == 0 else booth.wait(seconds)
        watched.frame()
        if step % 37 == 0:
            assert pixels(watched.shot()) == pixels(unwatched.shot())


@pytest.mark.parametrize("game", NAMES)
def test_with_reduced_motion_nothing_moves_between_one_state_and_the_next(build, game):
    booth = build(size=(800, 480), display={"reduced_motion": True})
    booth.start(game, 2)
    for button in ("p1.red", "p2.blue", "roll"):
        booth.tap(button)
    for _ in range(60):
        booth.wait(0.1)
        booth.frame()
        assert booth.presenter.display.stage.anim.next_frame > booth.now


def test_animation_follows_the_clock_and_not_the_frames(build):
    shots = []
    for frames in (1, 30):
        booth = build()
        booth.start("craps")
        booth.tap("roll")
        for _ in range(frames):
            booth.wait(0.5 / frames)
            booth.frame()
        shots.append(pixels(booth.shot()))
    assert shots[0] == shots[1]
