"""What the screen tells a player."""

import pytest

from kiosk.screens.hud.hint_bar import hints
from tests.booth import words


def test_the_hint_bar_lists_red_blue_roll_and_then_how_to_leave(booth):
    booth.start("over-under")
    hint_bar = [each for call in booth.frame()[-1].calls for each in call.texts]
    assert [each.text for each in sorted(hint_bar, key=lambda each: each.ink.x)] == [
        "How much",
        "Where",
        "Hold to shake, let go to throw",
        "Hold both to leave",
    ]


def test_stations_that_differ_share_a_hint():
    red, blue, roll = hints({"p1.blue": "Keep playing", "p2.blue": "Ready", "p3.blue": "Join"})
    assert (red.live, blue.text, roll.live) == (False, "Keep playing / Ready", False)


def test_play_again_warns_of_bets_that_cashing_out_would_forfeit(booth):
    booth.start("craps")
    booth.throw(3, 3)
    booth.bet("come", 5)
    booth.throw(4, 4)
    booth.throw(3, 3)
    assert {"Cashing out loses bets still in play: $5", "YOU WIN $10"} <= set(words(booth))


def test_the_bet_under_the_cursor_is_explained_with_what_it_would_win(booth):
    booth.start("craps")
    booth.throw(3, 3)
    assert {"ODDS: $5 would win $6", "if the 6 comes before a 7"} <= set(words(booth))
    booth.bet("place-4", 25)
    assert "PLACE 4: $25 wins $45" in words(booth)


def test_a_shooter_on_dont_pass_is_told_what_wins_for_them(booth):
    booth.start("craps")
    booth.bet("dont-pass", 10)
    assert "Roll 2 or 3 to win" in words(booth)
    booth.throw(3, 3)
    assert "Roll a 7 before the 6" in words(booth)


def test_the_felt_prints_the_return_on_seven_that_is_in_force(build):
    booth = build(table={"seven_returns": 5})
    booth.start("over-under")
    assert "pays 5×" in words(booth)


def test_the_stickman_is_captioned(booth):
    booth.start("craps")
    booth.throw(3, 3)
    booth.throw(5, 3)
    assert "Easy eight! The point is six." in words(booth)


@pytest.mark.parametrize(
    "title", ["W" * 32, "Fe\u0302te \U0001f3b2\ufe0f", "Ярмарка  2", "\u200b", " "]
)
def test_any_title_can_be_drawn(build, title):
    booth = build(booth={"title": title})
    booth.frame()
    while booth.presenter.preload(booth.app.new_update()):
        pass
    assert "PRESS ANY BUTTON TO PLAY" in words(booth)
