"""Roll waits for the bets to rest."""

import pytest

from tests.booth import words


@pytest.fixture(params=["over-under", "craps"])
def waiting(booth, request):
    """Two players, with Roll tapped 0.1 s after one of them raised a bet."""
    booth.start(request.param, 2)
    booth.wait(0.1)
    booth.tap("p2.red")
    booth.tap("roll")
    return booth


def test_roll_throws_a_second_after_the_last_change_and_says_why(waiting):
    assert (waiting.roll_waits, waiting.headline) == (True, "Waiting for the last bets")
    assert waiting.headline in words(waiting)
    waiting.wait(0.75)
    assert waiting.phase == "betting"
    waiting.wait(0.1)
    assert waiting.phase == "flying"


def test_bets_stay_open_for_three_seconds_at_most_however_roll_is_tapped(waiting):
    pressed = waiting.now - 0.1
    while waiting.phase == "betting":
        waiting.tap("p2.red")
        waiting.tap("roll")
    assert waiting.now - pressed == pytest.approx(3.1, abs=0.15)


def test_settle_waits_for_the_throw(waiting):
    waiting.settle()
    assert waiting.dice


def test_a_held_roll_shakes_after_the_wait_and_throws_when_let_go(waiting):
    waiting.edge("roll", down=True)
    waiting.settle()
    assert waiting.phase == "shaking"
    waiting.edge("roll", down=False)
    assert waiting.phase == "flying"


def test_a_roll_that_sticks_never_throws(waiting):
    waiting.edge("roll", down=True)
    waiting.wait(45)
    assert (waiting.phase, waiting.dice, waiting.set_aside) == ("betting", None, ["roll"])


def test_the_service_menu_forgets_the_press(waiting):
    waiting.tap("service")
    waiting.press("service")
    assert (waiting.phase, waiting.roll_waits, waiting.dice) == ("betting", False, None)


def test_a_restart_forgets_the_press(build, tmp_path):
    booth = build(folder=tmp_path)
    booth.start("over-under", 2)
    booth.throw(1, 2)
    booth.press("roll")
    booth.tap("p2.red")
    booth.tap("roll")
    booth.restart()
    booth.settle()
    assert (booth.phase, booth.roll_waits, booth.rounds) == ("betting", False, 1)


def test_a_player_alone_and_repeated_bets_do_not_wait(booth):
    for players, presses in ((1, ["p1.red", "roll"]), (2, ["roll"])):
        booth.start("over-under", players)
        booth.wait(0.1)
        for button in presses:
            booth.tap(button)
        assert booth.phase == "flying"


def test_nothing_is_thrown_if_the_line_bets_are_taken_down_meanwhile(booth):
    booth.start("craps", 2)
    booth.bet("pass", 0)
    booth.tap("roll")
    booth.bet("pass", 0, 2)
    booth.settle()
    assert (booth.phase, booth.roll_waits, booth.dice) == ("betting", False, None)
