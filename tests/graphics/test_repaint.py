"""The rectangles that are redrawn, and the scenery that is cut out, on random frames."""

from random import Random

import pytest
from pygame import Mask, Rect

from kiosk.graphics.render.draw_calls import DrawCall, Layer
from kiosk.graphics.render.repaint import changes, uncovered

PICTURE = Rect(0, 0, 960, 540)


def random_call(rng):
    place = Rect(rng.randrange(900), rng.randrange(500), rng.randint(1, 500), rng.randint(1, 300))
    call = DrawCall(object(), ((place.move_to(topleft=(0, 0)), place),))
    call.solid = rng.choice([None, place, place.inflate(-place.w // 2, -place.h // 2)])
    return call


def covered(rects):
    mask = Mask(PICTURE.size)
    for rect in rects:
        mask.draw(Mask(rect.size, fill=True), rect.topleft)
    return mask


def holds(whole, part):
    return whole.overlap_area(part, (0, 0)) == part.count()


@pytest.mark.parametrize("seed", range(20))
def test_the_changed_rectangles_cover_every_call_that_came_or_went(seed):
    rng = Random(seed)
    kept, gone, come = ([random_call(rng) for _ in range(rng.randint(1, 40))] for _ in range(3))
    patches = changes([Layer(kept + gone, PICTURE)], [Layer(come + kept, PICTURE)])
    assert holds(covered(patches), covered(call.bounds for call in gone + come))


@pytest.mark.parametrize("seed", range(20))
def test_only_what_is_hidden_is_cut_out(seed):
    rng = Random(seed)
    calls = [random_call(rng) for _ in range(12)]
    [(left, _window)] = uncovered([Layer(calls, PICTURE)], PICTURE)
    for at, call in enumerate(calls):
        pieces = [piece for each in left if each.texture is call.texture for piece in each.pieces]
        covers = [later.solid for later in calls[at + 1 :] if later.solid]
        assert holds(covered([*(to for _area, to in pieces), *covers]), covered([call.bounds]))
        assert all(area.move(call.bounds.topleft) == to for area, to in pieces)
