"""`Stage.transformed`, the movements that feed it, and the figures that are made with it."""

from itertools import product
from random import Random
from typing import get_args

import numpy as np
import pygame
import pytest

from kiosk.animator import Animator
from kiosk.graphics import Box, cast, motion, scenery, shapes, theme
from kiosk.graphics.display import Display
from kiosk.graphics.render.draw_calls import Layer
from kiosk.settings.schema import Settings

BOX = Box(700, 400, 520, 200)
MAGENTA = 255, 0, 255


@pytest.fixture(scope="module")
def display():
    display = Display(Settings(), (640, 360))
    display.open()
    yield display
    display.close()


@pytest.fixture
def stage(display):
    display.stage.begin(Animator(0))
    return display.stage


def frame_of(stage):
    return [Layer(stage.calls, stage.pixel_rect)]


def shot(display):
    return pygame.surfarray.array3d(display.screenshot(frame_of(display.stage))).astype(int)


def sign(stage):
    stage.plate(BOX, theme.panel, theme.gold)
    stage.text("Frog wins", BOX, 88)


def bounds(calls):
    return calls[0].bounds.unionall([call.bounds for call in calls])


def test_the_identity_leaves_the_draw_calls_as_they_are(stage):
    sign(stage)
    plain, calls = stage.calls, stage.begin(Animator(0))
    with stage.transformed(BOX.centre):
        sign(stage)
    assert calls == plain


def test_a_transform_that_stands_still_needs_no_repaint_and_no_texture(display, stage):
    sign(stage)
    textures, frames = display._canvas.textures, []
    for _ in range(2):
        frames.append(stage.begin(Animator(0)))
        with stage.transformed(BOX.centre, 1.2, 5, (9, 9), 0.5):
            sign(stage)
    assert frames[0] == frames[1]
    assert display._canvas.textures == textures


def test_nested_transforms_apply_from_the_inside_out(stage):
    with stage.transformed(move=(300, 0)), stage.transformed((0, 0), (2, 1), turn=90):
        stage.fill(Box(30, -120, 60, 90), theme.red)
    expected = stage.pixels(Box(330, 60, 90, 120))
    assert bounds(stage.calls).contains(expected)
    assert expected.inflate(12, 12).contains(bounds(stage.calls))


@pytest.mark.parametrize("options", [{"scale": 0}, {"scale": (1, 0)}, {"alpha": 0}])
def test_what_has_no_size_or_is_invisible_is_left_out(stage, options):
    with stage.transformed(BOX.centre, **options):
        sign(stage)
    assert stage.calls == []


def test_a_faded_plate_shows_what_is_behind_it(display, stage):
    stage.fill(stage.full, (200, 0, 0))
    with stage.transformed(alpha=0.5):
        stage.fill(stage.full, (0, 0, 200))
    assert np.abs(shot(display) - (100, 0, 100)).max() <= 2


def test_the_record_of_a_text_follows_it(stage):
    with stage.transformed(BOX.centre, 0.5, move=(300, 0)):
        sign(stage)
    [run] = [run for call in stage.calls for run in call.texts]
    assert run.size == 44
    assert run.box.contains(run.ink)
    assert run.box.center == pytest.approx(stage.pixels(BOX.moved(300, 0)).center, abs=1)


@pytest.mark.parametrize("seed", range(12))
@pytest.mark.parametrize("kind", ["plate", "panel"])
def test_a_plate_has_no_seams(display, stage, kind, seed):
    rng = Random(seed)
    scale, turn = rng.uniform(0.7, 1.6), rng.uniform(-20, 20) * (seed % 2)
    stage.fill(stage.full, MAGENTA)
    with stage.transformed(BOX.centre, scale, turn):
        getattr(stage, kind)(BOX, (0, 90, 0), (0, 200, 0))
    red, middle = shot(display)[..., 0], pygame.Vector2(stage.pixels(BOX).center)
    inside = product(range(-83, 84), range(-20, 21))
    points = (middle + pygame.Vector2(at).rotate(turn) * scale for at in inside)
    assert max(red[int(x), int(y)] for x, y in points) < 120


@pytest.mark.parametrize("seed", range(12))
def test_a_camera_never_shows_the_edge_of_the_scene(display, stage, seed):
    rng = Random(seed)
    about, move = stage.full.at(rng.random(), rng.random()), (rng.uniform(-40, 40), -25)
    stage.fill(stage.full, MAGENTA)
    with stage.transformed(about, rng.choice((1, 0.9, 1.3)), rng.choice((0, 0, 3)), move):
        scenery.theatre(stage)
    above_hint_bar = shot(display)[:, : stage.pixels(stage.hint_bar).y]
    assert not (above_hint_bar == MAGENTA).all(axis=2).any()


@pytest.mark.parametrize("seed", range(6))
def test_repainting_what_changed_gives_the_same_picture_as_painting_it_all(display, stage, seed):
    rng = Random(seed)
    zoom, turn = rng.choice((1, 1.17)), rng.choice((0, 6))
    for step in range(6):
        stage.begin(Animator(step * 0.4))
        with stage.transformed(BOX.centre, zoom):
            scenery.theatre(stage)
            with stage.transformed(BOX.centre, 1.3, turn):
                sign(stage)
            cast.figure(stage, 2, (500, 900), 0.7, "tense", "teeter", crown=True)
            stage.shape(shapes.star, theme.gold, 24, at=BOX.at(rng.random(), rng.random()))
        display._canvas.paint(frame_of(stage), force=not step)
    repainted = pygame.surfarray.array3d(display._canvas.snapshot())
    assert (repainted == shot(display)).all()


def movements(stage):
    return (
        motion.pop_in(stage, 1),
        motion.squash(stage, 1),
        motion.shake(stage, 1),
        motion.push_in(stage, 1, 2),
    )


def test_movements_start_and_end_at_rest_and_reduced_motion_stills_them(stage):
    rest = 1, (1, 1), (0, 0), 1
    stage.begin(Animator(0.5))
    assert movements(stage) == (0, *rest[1:])
    stage.begin(Animator(1.05))
    assert all(now != still for now, still in zip(movements(stage), rest, strict=True))
    for anim in Animator(3), Animator(1.05, reduced_motion=True):
        stage.begin(anim)
        assert movements(stage) == rest
    assert motion.bounce(stage, 0.6, 50) == ((1, 1), (0, 0))


@pytest.mark.parametrize("size", [0.3, cast.MEDIUM, 0.9])
@pytest.mark.parametrize("station", range(5))
def test_a_figure_stands_on_its_feet_at_any_size(stage, station, size):
    cast.figure(stage, station, (900, 900), size)
    whole = bounds(stage.calls)
    assert whole.bottom / stage.scale == pytest.approx(900, abs=7)
    assert cast.HEIGHT - 20 <= whole.h / stage.scale / size <= cast.HEIGHT + 120


def test_each_pose_is_different_and_flip_mirrors_it(display, stage):
    pictures = set()
    for pose, flip in [*product(get_args(cast.Pose), [False]), ("hold", True)]:
        stage.begin(Animator(0.8))
        stage.fill(stage.full, MAGENTA)
        cast.figure(stage, 4, (960, 900), cast.LARGE, pose=pose, flip=flip)
        pictures.add((picture := shot(display)).tobytes())
    assert len(pictures) == len(get_args(cast.Pose)) + 1
    hand = 960 - cast.HELD[0] * cast.LARGE, 900 + cast.HELD[1] * cast.LARGE
    assert tuple(picture[tuple(round(each * stage.scale) for each in hand)]) != MAGENTA


def framed(stage, box):
    stage.fill(stage.full, MAGENTA)
    stage.plate(box, theme.panel, theme.gold, radius=60)
    stage.fill(box.split_x(-90)[1].inset(30), theme.red)


@pytest.mark.parametrize("wide", [300, 1401, 1404])
@pytest.mark.parametrize("move", [(0, 0), (-300, 30)])
def test_a_layer_that_keeps_only_its_ends_looks_the_same(display, wide, move):
    stage, box, shots, widths = display.stage, Box(90, 90, wide, 300), [], []
    for ends in (0, 120):
        stage.begin(Animator(0))
        scenery.backdrop(stage)
        with stage.transformed(move=move):
            stage.layer(box, framed, box, ends=ends)
        shots.append(shot(display))
        widths.append(stage.calls[-1].texture.pixels.width)
    assert np.abs(shots[0] - shots[1]).max() <= 1
    assert widths[1] == min(widths[0], 208)


@pytest.mark.parametrize("edge", [None, theme.red])
@pytest.mark.parametrize("radius", [0, 4, 12, 34])
def test_a_plate_is_the_same_all_along_its_middle(display, stage, radius, edge):
    stage.fill(stage.full, MAGENTA)
    stage.plate(BOX, theme.gold, edge, radius)
    middle = stage.pixels(BOX.inset(60, 0))
    columns = shot(display)[middle.left : middle.right]
    assert np.abs(columns - columns[0]).max() <= 1
