"""The rules page, where players join."""

import pytest

from kiosk.games.registry import game_named, plugin_named
from kiosk.screens.rules.timing import FIRST_PRESS, STEP, step_lengths
from tests.booth import NAMES, words


@pytest.mark.parametrize("game", NAMES)
def test_the_page_has_three_lines_and_roll_leaves_it(booth, game):
    assert len(game_named(game).rules(booth.settings)) == 3
    booth.press("roll")
    booth.choose(game)
    assert booth.screen == "rules"
    booth.press("roll")
    assert (booth.screen, booth.game) == ("play", game)


def test_split_or_steal_says_to_hide_your_buttons(booth):
    assert "under your hands" in game_named("split-or-steal").rules(booth.settings)[0]


def test_pressing_a_free_station_joins(build):
    booth = build(cabinet={"stations": 4})
    booth.press("roll", "roll", "p4.blue", "p2.red", "p4.red")
    assert booth.lit == {"roll", "p1.red", "p1.blue", "p3.red", "p3.blue"}
    booth.press("roll")
    assert booth.stations == [2, 4]


def test_someone_who_worked_the_menu_from_a_station_sits_there(booth):
    booth.press("roll", "p2.blue", "roll", "roll")
    assert booth.stations == [2]


@pytest.mark.parametrize(
    ("stations", "presses", "house"),
    [
        (2, [], "masked"),
        (2, ["p2.red"], "masked"),
        (2, ["p2.red", "p1.red"], None),
        (1, [], "masked"),
        (1, ["p1.blue"], None),
        (1, ["p1.blue", "p1.red"], "masked"),
    ],
)
def test_split_or_steal_offers_a_friend_or_the_house(build, stations, presses, house):
    booth = build(cabinet={"stations": stations}, booth={"games": ["split-or-steal"]})
    booth.press("roll", "roll", *presses, "roll")
    assert booth.house == house


@pytest.mark.parametrize("reduced_motion", [False, True])
@pytest.mark.parametrize("game", ["over-under", "craps"])
def test_a_lesson_loops_through_its_steps_each_with_its_rule(build, game, reduced_motion):
    booth = build(booth={"games": [game]}, display={"reduced_motion": reduced_motion})
    booth.press("roll", "roll")
    rules = game_named(game).rules(booth.settings)
    lengths = step_lengths(plugin_named(game).spoken_rules, booth.settings)
    booth.wait(FIRST_PRESS)
    for step in (0, 1, 2, 0):
        assert set(rules) & set(words(booth)) == {rules[step]}
        booth.wait(lengths[step])


def test_with_reduced_motion_a_lesson_asks_for_no_continuous_frames(build):
    booth = build(display={"reduced_motion": True})
    booth.press("roll", "roll")
    for _ in range(150):
        booth.wait(0.07)
        booth.frame()
        assert booth.presenter.display.stage.anim.next_frame > booth.now


def test_the_lesson_pays_the_return_on_seven_that_is_in_force(build):
    booth = build(table={"seven_returns": 6, "chips": [5, 20]}, access={"read_aloud": False})
    booth.press("roll", "roll")
    booth.wait(FIRST_PRESS + 2 * STEP + 1)
    assert {"pays 6×", "YOU WIN $100"} <= set(words(booth))


@pytest.mark.parametrize("presses", [["p1.red", "roll"], ["roll", "p1.red"]], ids="-".join)
def test_whoever_chose_the_game_is_in_it_when_a_friend_joins(booth, presses):
    booth.press("roll", "p2.blue", "roll", *presses)
    assert (booth.game, booth.stations) == ("craps", [1, 2])


def test_a_friend_who_would_join_the_chooser_needs_a_second_credit(build):
    booth = build(credits={"price": "50p"})
    booth.press("credit", "p2.blue", "roll", "p1.red")
    assert booth.told == "Pay 50p to the attendant"
    booth.press("roll")
    assert (booth.stations, booth.credits) == ([2], 0)
