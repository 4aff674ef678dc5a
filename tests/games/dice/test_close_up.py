"""The close-up of the deciding die, and the faces that each seat needs."""

from unittest.mock import patch

import pytest

from kiosk.games.kit import throw_view
from kiosk.graphics import die
from tests.booth import words


def rock(booth, first):
    booth.start_throw(first, 1)
    booth.wait_for("landing")
    booth.wait(0.4)


def faces_shown(booth):
    """Return each row of faces in the frame, as those that win and those to avoid."""
    with patch.object(throw_view, "faces", wraps=throw_view.faces) as faces:
        booth.frame()
    return [(call.args[1], call.kwargs["avoid"]) for call in faces.call_args_list]


def largest_pip(booth):
    calls = (call for layer in booth.frame() for call in layer.calls)
    return max(max(call.bounds.size) for call in calls if call.tint == die.CASINO[1])


@pytest.mark.parametrize("calm", [False, True])
def test_each_seat_is_shown_the_faces_that_it_needs(build, calm):
    booth = build(cabinet={"stations": 4}, display={"reduced_motion": calm})
    booth.start("over-under", 4)
    booth.press("p2.blue", "p3.blue", "p3.blue")
    booth.wait(2)
    rock(booth, 4)
    assert faces_shown(booth) == [((1, 2), ()), ((3,), ()), ((4, 5, 6), ()), ((1, 2), ())]
    assert not any("1 or 2" in text.lower() for text in words(booth))


@pytest.mark.parametrize(("first", "row"), [(2, ((4,), (5,))), (6, ((), (1,)))])
def test_with_a_point_the_face_that_loses_is_shown_too(booth, first, row):
    booth.start("craps")
    booth.throw(3, 3)
    rock(booth, first)
    assert faces_shown(booth) == [row]


@pytest.mark.parametrize("calm", [False, True])
def test_the_view_pushes_in_and_comes_back_unless_motion_is_reduced(build, calm):
    booth = build(display={"reduced_motion": calm})
    booth.start("craps")
    booth.wait(1)
    usual = largest_pip(booth)
    rock(booth, 6)
    assert (largest_pip(booth) > 1.3 * usual) != calm
    assert ("PASS LINE" in words(booth)) == calm
    booth.wait_for("paying")
    booth.wait(0.5)
    assert largest_pip(booth) <= usual + 1
    assert "PASS LINE" in words(booth)


def test_a_die_that_decides_nothing_has_no_close_up(booth):
    booth.start("over-under")
    rock(booth, 6)
    assert {"UNDER", "CAN’T WIN THIS ONE"} <= set(words(booth))
