"""What the screen tells a player."""

import pytest

from kiosk.hud.hint_bar import hints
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
    booth.bet("odds", 0)
    booth.press(*["p1.blue"] * 9)
    assert "Odds: $10 could be $22" in words(booth)
    assert "Wins on 6; loses on 7. Pays 6:5. Chance: 45%." in " ".join(words(booth))
    booth.bet("place-4", 25)
    assert {"Place 4: $25 becomes $70", "Needs 4 before 7"} <= set(words(booth))


def test_the_hint_for_holding_blue_names_what_the_hold_offers_first(booth):
    booth.start("craps")
    booth.throw(3, 3)
    booth.bet("field", 5)
    booth.bet("place-8", 6)
    assert "Hold blue to take this bet down." in " ".join(words(booth))
    booth.throw(2, 3)
    booth.wait(10)
    assert "same bets again" not in " ".join(words(booth))
    booth.press("p1.blue")
    assert "Hold blue for the same bets again." in " ".join(words(booth))


def signs(booth):
    """Return the words on the two signs over the craps table."""
    shown = words(booth)
    at = shown.index("WINS") - 1
    return shown[at : at + 4]


def test_the_signs_say_what_wins_and_what_loses_for_the_line_that_is_bet(booth):
    booth.start("craps")
    assert signs(booth) == ["7, 11", "WINS", "2, 3, 12", "LOSES"]
    booth.bet("dont-pass", 10)
    booth.wait(10)  # Until then, the bet is explained in their place.
    assert signs(booth) == ["2, 3", "WINS", "7, 11", "LOSES"]
    booth.throw(3, 3)
    assert signs(booth) == ["7", "WINS", "6", "LOSES"]


def test_seats_on_opposite_lines_are_not_told_that_their_own_number_loses(booth):
    booth.start("craps", 2)
    booth.bet("dont-pass", 10, station=2)
    booth.throw(3, 3)
    assert signs(booth) == ["6", "WINS", "7", "WINS"]
    assert {"Needs 6 before 7", "Needs 7 before 6"} <= set(words(booth))


def test_craps_shows_only_the_line_until_blue_is_pressed(booth):
    booth.start("craps")
    assert "PASS LINE" in words(booth)
    assert "FIELD" not in words(booth)
    booth.press("p1.blue")
    assert {"FIELD", "COME", "ODDS"} <= set(words(booth))


def test_each_bet_shows_its_own_result_and_each_seat_its_net(booth):
    booth.start("craps", 2)
    booth.throw(3, 3)
    booth.bet("field", 10)
    booth.bet("place-8", 6)
    booth.land(4, 4)
    booth.wait(0.5)
    assert {"−$10", "+$7", "LOSES $3"} <= set(words(booth))


@pytest.mark.parametrize("game", ["over-under", "craps"])
def test_the_round_the_score_to_beat_and_the_prize_stay_on_screen(build, game):
    booth = build(booth={"round_limit": 5}, prizes={"cash_out": 150, "stock": 3})
    booth.start(game)
    booth.start_throw(5, 6)
    for phase in ("flying", "landing", "paying", "again"):
        booth.wait_for(phase)
        assert {"ROUND 1 OF 5", "To beat: $100", "Prize at $150"} <= set(words(booth))


def test_play_again_is_not_shown_until_the_money_has_moved(booth):
    booth.start("over-under")
    booth.land(1, 2)
    assert "$90" in words(booth)
    assert "PLAY AGAIN?" not in words(booth)
    booth.settle()
    assert {"PLAY AGAIN?", "Cash out", "Play again", "$110"} <= set(words(booth))


def test_the_podium_shows_a_lone_players_best_throw(booth):
    booth.start("over-under")
    booth.bet("over", 25)
    booth.throw(5, 6)
    booth.press("p1.red")
    assert "Best throw: 11 won $25" in words(booth)


def test_the_podium_shows_the_places_an_award_and_a_record(booth):
    booth.start("over-under", 2)
    booth.bet("over", 25, station=2)
    booth.throw(5, 6)
    booth.press("p1.red", "p2.red")
    shown = set(words(booth))
    assert {"$125", "Biggest win", "New record!", "$90", "Thanks for playing!"} <= shown


def test_the_felt_prints_the_return_on_seven_that_is_in_force(build):
    booth = build(table={"seven_returns": 5})
    booth.start("over-under")
    assert "×5" in words(booth)


def test_the_stickman_is_captioned(booth):
    booth.start("craps")
    booth.throw(3, 3)
    booth.throw(5, 3)
    assert "Easy eight!" in words(booth)
    booth.wait(1)
    assert "Roll again!" in words(booth)


@pytest.mark.slow
@pytest.mark.parametrize(
    "title", ["W" * 60, "Fe\u0302te \U0001f3b2\ufe0f", "Ярмарка  2", "\u200b", " "]
)
def test_any_title_can_be_drawn(build, title):
    booth = build(booth={"title": title})
    booth.frame()
    while booth.presenter.preload(booth.app.new_update()):
        pass
    assert "PRESS ANY BUTTON TO PLAY" in words(booth)
