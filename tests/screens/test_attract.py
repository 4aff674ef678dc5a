"""Attract mode, its demos, and the resting screen."""

from unittest.mock import patch

import pytest

from kiosk.core import cues
from kiosk.games.dice import payoff
from kiosk.screens.attract.screen import AttractScreen
from kiosk.storage.changes import Score, put_score
from tests.booth import words
from tests.support.rows import prize


def pages(booth, seconds):
    """Wait, and return the pages that attract showed, in order."""
    seen = []
    for _ in range(seconds):
        booth.wait(1)
        if [booth.showing] != seen[-1:]:
            seen.append(booth.showing)
    return seen


def test_each_game_plays_itself_and_only_the_host_is_heard_and_nothing_is_stored(booth):
    with patch.object(booth.store, "record") as record:
        seen = pages(booth, 100)
    assert [page for page in seen if page not in ("title", "summary")] == [
        "over-under",
        "craps",
        "split-or-steal",
    ]
    assert not record.called
    calls = [line.name for line in cues.INVITATIONS if line != cues.BEAT_THE_SCORE]
    assert booth.heard() == calls[: seen.count("title")]


@pytest.mark.parametrize("scored", [False, True])
def test_the_host_asks_for_the_top_score_to_be_beaten_only_if_there_is_one(booth, scored):
    if scored:
        booth.store.record(put_score(Score("first", "craps", 150)))
    asked = []
    for calls in range(len(cues.INVITATIONS)):
        booth.app.manager.screen = AttractScreen(entered=booth.now, since=booth.now, calls=calls)
        booth.wait(1)
        shown = words(booth)
        assert ("Set the first high score!" in shown) != scored
        asked.append("Can you beat the top score?" in shown)
    assert any(asked) == scored


def test_the_hosts_call_is_captioned_until_the_page_ends(booth):
    booth.wait(1)
    assert cues.INVITATIONS[0].text in words(booth)
    booth.wait(6.1)
    assert booth.caption == ()


@pytest.mark.parametrize("game", ["over-under", "craps"])
def test_a_jackpot_follows_the_title_and_is_paid_in_full(build, game):
    booth = build(booth={"games": [game]})
    booth.wait(7)
    celebrated = 0
    for _ in range(120):
        booth.wait(0.1)
        celebrated += 0.1 * booth.app.manager.screen.showing.game.celebrating
        assert booth.showing == game
    assert celebrated >= payoff.SECONDS["jackpot"] - 0.11


def test_the_score_to_beat_is_the_best_of_this_event(booth):
    assert "Set the first high score!" in words(booth)
    booth.store.record(*(put_score(Score(str(n), "craps", n, "ADA")) for n in (150, 425)))
    assert {"Score to beat: ADA $425", "Craps"} <= set(words(booth))


def test_prizes_are_offered_in_turn_while_there_is_stock(build):
    booth = build(prizes={"cash_out": 200, "beat_the_house": True, "stock": 1})
    assert "Cash out with $200 to win a prize!" in words(booth)
    booth.wait(4)
    assert "Beat the House to win a prize!" in words(booth)
    booth.store.record(prize(state="unclaimed", seat=1, bank=200))
    assert [text for text in words(booth) if "prize" in text] == ["The prizes have run out"]


@pytest.mark.parametrize("size", [(1024, 768), (1080, 1920)])
def test_the_demo_label_is_clear_of_the_hint(build, size):
    booth = build(size=size, booth={"games": ["split-or-steal"]})
    booth.wait(8)
    *hint, label = booth.frame()[-1].calls
    plate = hint.pop()
    assert label.texts[0].text == "DEMO"
    assert not [call for call in hint if call.texture and call.bounds.colliderect(plate.bounds)]


@pytest.mark.parametrize("game", ["over-under", "craps", "split-or-steal"])
def test_the_demo_is_the_real_game_and_gets_as_far_as_results(build, game):
    booth = build(booth={"games": [game]})
    booth.wait(26 if game == "split-or-steal" else 35)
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
    assert pages(booth, 125).count("scores") == 2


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
