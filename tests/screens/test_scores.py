"""High scores, and entering initials."""

import re

import pytest

from kiosk.screens.scores.screen import ScoresScreen
from kiosk.storage.changes import Score, put_score
from tests.booth import FIGURES, words
from tests.stall.fair import report, save_report


@pytest.fixture
def signing(booth):
    """Return a booth that is asking for the initials of a $125 score."""
    booth.win(25)
    booth.press("roll")
    assert booth.screen == "initials"
    return booth


def test_three_initials_are_entered_and_the_table_is_shown(signing):
    signing.sign("ZED")
    assert (signing.screen, signing.scores) == ("scores", [["ZED", 125]])
    assert signing.books.all_time.top("over-under") == signing.books.event.top("over-under")
    assert not signing.high_scores("craps")
    signing.press("roll")
    assert signing.screen == "menu"


def test_red_steps_back_to_the_backspace_arrow(signing):
    signing.sign("BA")
    signing.press("p1.red", "roll")
    signing.sign("OB")
    assert signing.high_scores() == [("BOB", 125)]


def test_a_held_button_runs_through_the_letters_until_it_is_let_go(signing):
    signing.hold("p1.blue", seconds=2)
    letter = signing.initials
    signing.wait(2)
    assert "H" < letter == signing.initials


@pytest.mark.parametrize("rude", ["ASS", "KKK", "CUL"])
def test_rude_initials_are_refused_and_others_can_be_tried(signing, rude):
    signing.sign(rude)
    assert (signing.screen, signing.heard()[-1]) == ("initials", "refuse")
    assert signing.high_scores() == [("", 125)]
    signing.sign("AMY")
    assert signing.high_scores() == [("AMY", 125)]


def test_walking_away_keeps_the_score(signing):
    signing.sign("AS")
    signing.wait(60)
    assert (signing.screen, signing.high_scores()) == ("attract", [("", 125)])


def test_only_a_profit_is_a_score(booth):
    booth.start("over-under")
    booth.throw(1, 2)
    booth.throw(6, 6)
    booth.press("p1.red", "roll")
    assert (booth.screen, booth.high_scores()) == ("menu", [])


def test_each_winner_signs_best_first(booth):
    booth.start("over-under", players=2)
    booth.bet("under", 50, station=2)
    booth.throw(1, 2)
    booth.press("p1.red", "p2.red", "roll")
    for station, initials in ((2, "BBB"), (1, "CCC")):
        assert booth.stations == [station]
        booth.sign(initials)
    assert booth.scores == [["BBB", 150], ["CCC", 110]]


@pytest.mark.parametrize(("bet", "screen"), [(10, "menu"), (25, "initials")])
def test_a_full_table_has_to_be_beaten(booth, bet, screen):
    booth.store.record(
        *(put_score(Score(str(place), "over-under", 110, "OLD")) for place in range(10))
    )
    booth.win(bet)
    booth.press("roll")
    assert booth.screen == screen


def test_no_wipe_or_old_caption_breaks_the_ceremony(build):
    booth = build(prizes={"cash_out": 110, "stock": 1})
    booth.win(25)
    booth.press("roll")
    wipe = booth.app.manager.wipe
    assert (booth.screen, booth.caption) == ("prize", ("won-a-prize",))
    assert {"BEAR", "$125", "You have won a prize!"} <= set(words(booth))
    booth.press("roll", "roll")
    assert (booth.screen, booth.caption) == ("initials", ("high-score",))
    assert {"BEAR", "$125", "A new high score!"} <= set(words(booth))
    assert booth.app.manager.wipe is wipe


def test_ties_rank_alike_on_the_screen_in_the_text_and_in_the_report(build, tmp_path):
    booth = build(folder=tmp_path)
    amounts = 300, 200, 200, 150
    booth.store.record(*(put_score(Score(str(at), "craps", it)) for at, it in enumerate(amounts)))
    booth.store.flush()
    booth.app.act(lambda it: booth.app.manager.jump_to(ScoresScreen(game="craps", since=0), it))
    assert [text for text in words(booth) if text.isdigit()][:4] == ["2", "2", "4", "5"]
    assert re.findall(r"(\d)\. ---", report(tmp_path))[:4] == ["1", "2", "2", "4"]
    page = save_report(tmp_path, tmp_path, FIGURES)[0].read_text(encoding="utf-8")
    assert re.findall(r">(\d)</th><td>\(unsigned", page) == ["1", "2", "2", "4"]
