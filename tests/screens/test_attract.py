"""Attract mode, its demos, and the resting screen."""

from unittest.mock import patch

import pytest


def pages(booth, seconds):
    """Wait, and return the pages that attract showed, in order."""
    seen = []
    for _ in range(seconds):
        booth.wait(1)
        if [booth.showing] != seen[-1:]:
            seen.append(booth.showing)
    return seen


def test_each_game_plays_itself_in_silence_and_nothing_is_stored(booth):
    with patch.object(booth.store, "record") as record:
        seen = pages(booth, 80)
    assert [page for page in seen if page not in ("title", "summary")] == [
        "over-under",
        "craps",
        "split-or-steal",
    ]
    assert (record.called, booth.heard()) == (False, [])


@pytest.mark.parametrize("game", ["over-under", "craps", "split-or-steal"])
def test_the_demo_is_the_real_game_and_gets_as_far_as_results(build, game):
    booth = build(booth={"games": [game]})
    booth.wait(26)
    demo = booth.app.manager.screen.showing.game
    assert getattr(demo, "totals", None) or demo.history


def test_the_demo_does_not_use_the_players_rng(booth):
    booth.rng.fix_next_dice((6, 5))
    booth.wait(30)
    assert booth.rng.roll_dice() == (6, 5)


def test_high_scores_and_the_trust_meter_are_shown_once_there_are_any(booth):
    booth.win()
    booth.press("roll")
    booth.start("split-or-steal")
    booth.pick("split")
    booth.wait(61)
    assert pages(booth, 100).count("scores") == 2


@pytest.mark.parametrize("seconds", [0, 12, 40])
@pytest.mark.parametrize("button", ["roll", "p1.red", "p2.blue"])
def test_the_first_press_goes_to_the_menu_and_no_further(booth, seconds, button):
    booth.wait(seconds)
    booth.hold(button, seconds=3)
    assert (booth.screen, booth.item) == ("menu", "over-under")


def test_the_lamps_chase(booth):
    seen = []
    for _ in range(3):
        booth.wait(0.34)
        seen += booth.lit
    assert sorted(seen) == sorted(booth.settings.buttons)


def test_an_idle_kiosk_rests_until_a_press(build):
    booth = build(timeouts={"rest": 30})
    booth.wait(29)
    assert booth.screen == "attract"
    booth.wait(2)
    assert (booth.screen, booth.lit, booth.app.manager.screen.music) == ("rest", {"roll"}, None)
    booth.press("p1.red")
    assert booth.screen == "menu"


def test_a_rest_timeout_of_zero_turns_resting_off(build):
    booth = build(timeouts={"rest": 0})
    booth.wait(1000)
    assert booth.screen == "attract"
