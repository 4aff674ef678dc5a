"""The kit's drawing of a throw, and of the faces that it needs."""

from itertools import pairwise

import pytest

from kiosk.games.kit import throw_view
from kiosk.graphics import Box


@pytest.mark.parametrize("box", [Box(100, 100, 260, 40), Box(100, 100, 400, 100)])
@pytest.mark.parametrize("count", range(7))
def test_a_row_of_faces_stays_in_its_box_and_none_covers_another(booth, box, count):
    booth.frame()
    stage = booth.presenter.display.stage
    calls = stage.recorded(throw_view.faces, tuple(range(1, count + 1)), box)
    assert len(calls) == count
    assert all(stage.pixels(box).inflate(2, 2).contains(call.bounds) for call in calls)
    assert all(left.bounds.right <= right.bounds.left for left, right in pairwise(calls))
