"""The service menu's actions: end the game, remove a score, start an event, shut down."""

import pytest

from kiosk.storage.changes import Score, put_score


@pytest.fixture
def booth(build, tmp_path):
    booth = build(folder=tmp_path)
    booth.store.record(
        put_score(Score("a", "craps", 300, "AAA")), put_score(Score("b", "craps", 200, "BBB"))
    )
    return booth


@pytest.mark.parametrize("question", ["end-game", "new-event", "shut-down"])
def test_pressing_roll_twice_answers_no(booth, question):
    booth.start("craps")
    booth.press("service")
    booth.choose(question)
    booth.press("roll", "service")
    assert (booth.screen, booth.books.event_number, booth.powered) == ("play", 1, True)


def test_ending_the_game_is_a_cash_out_that_counts_dice_in_the_air(booth):
    booth.start("over-under")
    booth.start_throw(1, 2)
    booth.press("service")
    booth.choose("end-game", "yes")
    assert (booth.screen, booth.high_scores()) == ("attract", [("", 110)])
    booth.restart()
    assert booth.screen == "attract"


def test_a_score_is_removed_for_good(booth):
    booth.press("service")
    booth.choose("remove-score", "b", "back", "a", "yes")
    booth.restart()
    assert booth.high_scores("craps") == [("BBB", 200)]
    assert len(booth.books.all_time.top("craps")) == 1


def test_a_new_event_keeps_the_old_ones_records(booth):
    booth.press("service")
    booth.choose("new-event", "yes")
    booth.restart()
    assert (booth.books.event_number, booth.high_scores("craps")) == (2, [])
    booth.press("service")
    booth.choose("remove-score")
    assert list(booth.rows) == ["a", "b", "back"]


def test_shutting_down_keeps_the_game_in_progress(booth):
    booth.start("craps")
    booth.throw(4, 5)
    booth.press("service")
    booth.choose("shut-down", "yes")
    assert not booth.powered
    booth.restart()
    assert booth.point == 9
