"""The "More" row, which does with taps all that holds do."""

import pytest

from kiosk.flow.chooser import MORE_STAYS
from kiosk.flow.tap_codes import COLOURS, REST
from tests.booth import Booth, words
from tests.support.switch import open_more, pick_from_more

HINT = "Tap for more, or to leave"


def tap_roll(booth, times, gap=0.3):
    for _ in range(times):
        booth.tap("roll")
        booth.wait(gap)


def test_the_run_is_taken_back_and_an_exact_amount_can_be_bet():
    booth = Booth()
    booth.start("over-under")
    open_more(booth)
    assert (booth.bets(), booth.highlight) == ({"under": 10}, "Close")
    for _ in range(3):
        pick_from_more(booth, "A bit less")
    pick_from_more(booth, "Close")
    assert (booth.bets(), booth.choices) == ({"under": 7}, [])


def test_an_amount_stays_between_the_least_chip_and_all_in():
    booth = Booth(table={"starting_bank": 10, "chips": [9]})
    booth.start("over-under")
    open_more(booth)
    assert booth.choices == ["Close", "A bit less", "Leave"]
    pick_from_more(booth, "A bit less")
    assert booth.choices == ["Close", "A bit more", "Leave"]


def test_a_bet_is_taken_down_and_put_back_and_the_game_left_on_a_point():
    booth = Booth()
    booth.start("craps")
    booth.throw(2, 2)
    booth.bet("place-6", 12)
    open_more(booth)
    pick_from_more(booth, "A bit more")
    pick_from_more(booth, "Take it down")
    assert booth.bets() == {"pass": 10}
    pick_from_more(booth, "Same again")
    assert booth.bets() == {"pass": 10, "place-6": 18}
    pick_from_more(booth, "Leave")
    booth.press("p1.red")
    assert (booth.screen, booth.worth()) == ("summary", 90)


def test_the_taps_do_what_they_always_do_unless_a_rest_follows():
    booth = Booth()
    booth.start("over-under")
    for colour in (*COLOURS, "blue"):
        booth.tap(f"p1.{colour}")
    booth.wait(5)
    assert (booth.choices, booth.bets()) == ([], {"over": 1})


def test_slow_taps_open_it():
    booth = Booth()
    booth.start("over-under")
    for colour in COLOURS:
        booth.wait(4)
        booth.tap(f"p1.{colour}")
    booth.settle()
    assert booth.highlight == "Close"


def test_a_friend_bets_on_and_roll_comes_back_if_it_is_left_open():
    booth = Booth()
    booth.start("over-under", 2)
    open_more(booth, 2)
    booth.tap("p1.red")
    assert (booth.bets(1), booth.bets(2)) == ({"under": 25}, {"under": 10})
    assert booth.highlight == "Close"
    booth.wait(MORE_STAYS)
    booth.throw(1, 2)
    assert booth.rounds == 1


def test_the_rules_page_is_left():
    booth = Booth()
    booth.press("roll", "roll")
    open_more(booth)
    pick_from_more(booth, "Leave")
    assert booth.screen == "menu"


@pytest.mark.parametrize("game", ["split-or-steal", "party"])
def test_three_taps_of_roll_open_it_during_secret_picks(game):
    booth = Booth()
    booth.start(game)
    booth.settle()
    tap_roll(booth, 3)
    booth.settle()
    pick_from_more(booth, "Leave")
    booth.press("p1.red")
    assert booth.screen == "summary"


def test_each_of_two_people_is_offered_leaving_and_must_confirm_it():
    booth = Booth()
    booth.start("split-or-steal", 2)
    tap_roll(booth, 3)
    booth.settle()
    assert {"Bear: Leave", "Rabbit: Leave"} <= set(words(booth))
    booth.press("p2.red", "roll")
    assert set(booth.controls) == {"roll", "p2.red", "p2.blue"}


@pytest.mark.parametrize("taps", [1, 2, 4, 5, 6, 7])
def test_other_numbers_of_taps_do_not_open_it(taps):
    booth = Booth()
    booth.start("split-or-steal")
    tap_roll(booth, taps)
    booth.wait(REST)
    assert booth.choices == []


def test_tapping_on_after_skipping_a_result_does_not_open_it():
    booth = Booth()
    booth.start("split-or-steal")
    booth.tap("p1.blue")
    booth.wait_for("result")
    booth.wait(0.5)
    tap_roll(booth, 4)
    booth.wait(REST)
    assert (booth.phase, booth.choices) == ("picking", [])


def test_changing_a_secret_pick_does_not_open_it():
    booth = Booth()
    booth.start("split-or-steal", 2)
    open_more(booth)
    assert booth.choices == []


def test_the_hint_bar_shows_the_run_to_someone_who_has_paused():
    booth = Booth()
    booth.start("craps")
    booth.tap("p1.red")
    assert HINT not in words(booth)
    booth.wait(7)
    assert HINT in words(booth)
