"""The frame that answers a press: what it shows at once, and what it leaves for the next."""

from random import Random

import pytest

from kiosk.animator import FRAME, Animator
from kiosk.graphics import Box, theme
from kiosk.graphics.render.draw_calls import Layer
from kiosk.graphics.render.repaint import changes
from tests.booth import words


@pytest.fixture
def sign(build):
    """Return a function that draws a text that can wait, and returns the text in the frame."""
    booth = build(size=(480, 320))
    booth.frame()
    display = booth.presenter.display

    def draw(text, *, answering, shown=True):
        anim, stage = Animator(0), display.stage
        anim.answering = answering
        calls = stage.begin(anim)
        stage.fill(stage.full, theme.ink)
        stage.keep("sign", text, lambda: stage.text(text, Box(0, 0, 400, 99), 44), can_wait=True)
        if shown:
            display.show([Layer(calls, stage.pixel_rect)])
        return calls[1].texts[0].text, anim.next_frame <= anim.now

    return draw


def test_a_drawing_that_can_wait_asks_for_the_next_frame_and_waits_only_once(sign):
    assert sign("one", answering=False) == ("one", False)
    assert sign("two", answering=True) == ("one", True)
    assert sign("three", answering=True) == ("three", False)
    assert sign("four", answering=False) == ("four", False)


def test_a_drawing_that_was_laid_out_but_never_shown_is_not_shown_late(sign):
    sign("one", answering=False)
    sign("ahead", answering=False, shown=False)
    assert sign("two", answering=True) == ("two", False)


def test_laying_out_the_next_screens_does_not_stop_a_card_from_waiting(build):
    booth = build(size=(480, 320), display={"reduced_motion": True})
    booth.press("roll")
    booth.frame()
    booth.app.services.draw = booth.presenter.present
    booth.wait(1)
    while booth.presenter.look_ahead(booth.app.manager, booth.app.new_update()):
        pass
    booth.edge("p1.blue", down=True)
    lit = {run.text for run in runs_on_screen(booth) if run.colour == theme.gold}
    assert lit == {"OVER / UNDER 7", "CRAPS"}


def test_moving_the_menus_marquee_redraws_none_of_the_scaled_pictures(build):
    booth = build(size=(1920, 1080))
    booth.press("roll")
    booth.frame()
    booth.app.services.draw = booth.presenter.present
    canvas = booth.presenter.display._canvas
    for _game in range(4):
        booth.now += 1
        booth.app.step()
        before = canvas._painted
        booth.edge("p1.blue", down=True)
        calls = [call for layer in canvas._painted for call in layer.calls]
        scaled = [call.bounds for call in calls if call.transform and call.transform.resampled]
        patches = changes(before, canvas._painted)
        assert scaled
        assert patches
        assert not any(patch.collidelistall(scaled) for patch in patches)
        booth.edge("p1.blue", down=False)


def runs_on_screen(booth):
    painted = booth.presenter.display._canvas._painted
    return [run for layer in painted for call in layer.calls for run in call.texts]


def on_screen(booth):
    return [run.text for run in runs_on_screen(booth)]


def live_table(build, game):
    booth = build(size=(480, 320), cabinet={"stations": 2}, display={"reduced_motion": True})
    booth.start(game, 2)
    booth.frame()
    booth.app.services.draw = booth.presenter.present
    booth.wait(1)
    return booth


def test_the_card_of_a_player_who_raises_a_bet_changes_at_once(build):
    booth = live_table(build, "over-under")
    booth.edge("p2.red", down=True)
    assert booth.seat(2)["bank"] != booth.seat(1)["bank"]
    assert f"${booth.seat(2)['bank']}" in on_screen(booth)


@pytest.mark.parametrize("game", ["over-under", "craps"])
def test_one_frame_after_any_press_nothing_on_screen_is_out_of_date(build, game):
    booth, rng = live_table(build, game), Random(0)
    for _press in range(40):
        button = rng.choice(["p1.red", "p1.blue", "p2.red", "p2.blue", "roll"])
        for down in (True, False):
            booth.edge(button, down=down)
            if booth.app.redraw <= booth.now + FRAME:
                booth.wait(FRAME)
            shown = on_screen(booth)
            booth.presenter.display.stage.forget_drawings()
            assert shown == words(booth)
            booth.wait(rng.uniform(0.05, 0.5))


def test_a_decoration_keeps_its_beat_while_movements_are_held():
    held = Animator(1.01, moved=0.99)
    assert (held.beat(0.25), held.count(0.25)) == (3, 4)
    assert held.next_frame <= held.now
    assert Animator(1.01, moved=0.99).beat(0.25, start=1.0) == 0
