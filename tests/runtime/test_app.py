"""Recovery from an exception in a game or in drawing."""

from unittest.mock import patch

import pytest

from hardware.edges import Edge, Motion
from kiosk.games.craps.play import Craps
from kiosk.graphics import die
from kiosk.resources.assets import Sprite
from tests.booth import words

pytestmark = pytest.mark.usefixtures("forgiving_kiosk")


@pytest.mark.parametrize("broken", ["press", "decide", "controls", "due"])
def test_an_exception_is_logged_and_shows_the_crash_screen_then_attract(
    build, tmp_path, caplog, broken
):
    booth = build(folder=tmp_path)
    booth.start("craps")
    with patch.object(Craps, broken, side_effect=ZeroDivisionError):
        booth.tap("roll")
        booth.wait(2)
        assert (booth.screen, booth.headline) == ("apology", "Sorry!")
        assert "ZeroDivisionError" in caplog.text
        booth.wait(5)
        assert booth.screen == "attract"
    booth.restart()
    assert booth.screen == "attract"
    booth.start("craps")
    booth.throw(3, 4)
    assert booth.worth() == 110


@pytest.mark.parametrize("broken", ["controls", "due"])
def test_a_saved_game_that_raises_is_dropped(build, tmp_path, broken):
    booth = build(folder=tmp_path)
    booth.start("craps")
    with patch.object(Craps, broken, side_effect=ZeroDivisionError):
        booth.restart()
        assert booth.screen == "apology"
        booth.restart()
        assert booth.screen == "attract"


def test_a_game_that_crashes_keeps_its_high_score(booth):
    booth.start("craps")
    booth.throw(3, 4)
    with patch.object(Craps, "press", side_effect=ZeroDivisionError):
        booth.tap("roll")
    assert booth.screen == "apology"
    assert [score.amount for score in booth.books.event.top("craps")] == [110]


def test_an_error_while_drawing_loses_only_the_frame_and_is_logged_once(booth, caplog):
    booth.start("craps")
    with patch.object(booth.app.services, "draw", side_effect=ZeroDivisionError):
        booth.throw(3, 4)
    assert (booth.screen, booth.worth()) == ("again", 110)
    assert caplog.text.count("was not drawn") == 1


def test_a_missing_picture_loses_only_that_picture(booth, monkeypatch, tmp_path, caplog):
    monkeypatch.setattr(die, "_BODIES", [[Sprite(tmp_path / "die-0-00.png")]] * 2)
    booth.start("craps")
    assert "CRAPS" in words(booth)
    assert "die-0-00.png" in caplog.text


def test_a_press_between_frames_gets_a_frame_that_leaves_the_animation_where_it_was(booth):
    booth.start("over-under")
    booth.land(1, 2)
    drawn = []
    booth.app.services.draw = lambda _manager, _status, _ctx, anim: drawn.append(anim)
    booth.wait(0.1)
    booth.wait(0.004)
    booth.edge("p1.red", down=True)
    frame, press = drawn[-3], drawn[-1]
    assert press.now > frame.now
    assert press.progress(frame.now - 0.5, 1) == frame.progress(frame.now - 0.5, 1)
    assert press.progress(press.now - 0.002, 1) == 0
    booth.wait(0.013)
    assert drawn[-1].moved == drawn[-1].now


@pytest.mark.parametrize(("delay", "shown"), [(0.002, 0), (0.1, 0.1)])
def test_a_movement_that_a_press_begins_is_drawn_from_its_start_unless_it_is_late(
    booth, delay, shown
):
    booth.tap("roll")
    booth.wait(1)
    drawn = []
    booth.app.services.draw = lambda _manager, _status, _ctx, anim: drawn.append(anim)
    booth.now += 0.5
    booth.app.step([Edge("p1.blue", Motion.DOWN, booth.now - delay)])
    assert drawn[-1].progress(booth.app.manager.screen.moved, 1) == pytest.approx(shown)
