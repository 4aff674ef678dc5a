"""The 3D dice: their pips, their tumble and their landing."""

from collections import Counter
from itertools import pairwise, product

import pygame
import pytest
from pygame import Vector3

from kiosk.graphics import die
from kiosk.graphics.render import poses

AXES = [Vector3(1, 0, 0), Vector3(0, 1, 0), Vector3(0, 0, 1)]


@pytest.mark.parametrize(("which", "top"), list(product((0, 1), range(1, 7))))
def test_a_die_at_rest_shows_the_face_that_was_thrown(which, top):
    pips = die.pips(which, 0, top)
    face, facing, _place = max(pips, key=lambda pip: pip[1][2])
    assert face == top
    assert sum(pip[1] == facing for pip in pips) == top


@pytest.mark.parametrize("top", range(1, 7))
def test_every_face_in_view_has_its_own_number_of_pips_and_never_its_opposite(top):
    for step in range(60):
        faces = Counter(face for face, _facing, _place in die.pips(0, step, top))
        assert all(count == face and 7 - face not in faces for face, count in faces.items())


def test_the_tumble_is_one_continuous_rotation():
    for before, after in pairwise(range(100)):
        for axis in AXES:
            assert poses.rotated(axis, 1, before).angle_to(poses.rotated(axis, 1, after)) < 10.01


def test_each_step_uses_the_picture_of_a_cube_in_the_same_position():
    for step in range(100):
        pictured = [poses.rotated(axis, 0, poses.step_of(poses.picture_at(step))) for axis in AXES]
        for axis in AXES:
            assert max(abs(poses.rotated(axis, 0, step).dot(each)) for each in pictured) > 0.9999


@pytest.mark.parametrize("game", ["over-under", "craps"])
def test_the_dice_do_not_jump_as_they_land(booth, game):
    def dice():
        calls = [call for layer in booth.frame() for call in layer.calls]
        return [
            (call.pieces[0][0], call.bounds)
            for call in calls
            if call.tint in (die.CASINO[1], die.IVORY[1])
        ][-2:]

    booth.start(game)
    booth.edge("roll", down=True)
    booth.edge("roll", down=False)
    booth.wait_for("landing")
    booth.wait(booth.playing.since + booth.playing.rocking - booth.now - 0.001)
    assert booth.phase == "landing"
    landing = dice()
    booth.wait(0.002)
    assert booth.dice
    for (area, place), (area_before, place_before) in zip(dice(), landing, strict=True):
        assert area == area_before
        assert pygame.Vector2(place.topleft).distance_to(place_before.topleft) <= 2  # A close-up.


@pytest.mark.sweep
@pytest.mark.parametrize("reduced_motion", [False, True])
@pytest.mark.parametrize("game", ["over-under", "craps"])
def test_until_the_second_die_topples_the_picture_gives_nothing_away(build, game, reduced_motion):
    films = []
    for second in (1, 3, 6):
        booth = build(size=(480, 320), display={"reduced_motion": reduced_motion})
        booth.start(game, 2)
        booth.start_throw(4, second)
        films.append([])
        for _ in range(8):
            booth.wait(0.19)
            films[-1].append(pygame.image.tobytes(booth.shot(), "RGB"))
        assert booth.phase == "landing"
    assert films[0] == films[1] == films[2]
