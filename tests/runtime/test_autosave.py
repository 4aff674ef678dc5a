"""What is written when, and what the player sees when the disk fails."""

import pytest

from kiosk.stall.measures import DICE_TOTALS, GAMES, MILLISECONDS, PRESSES, ROUNDS
from tests.support.disk import failing_writes, stalled_writes


@pytest.fixture
def booth(build, tmp_path):
    return build(folder=tmp_path, size=(400, 300))


def test_a_throw_is_not_shown_until_it_is_written(booth):
    booth.start("over-under")
    with stalled_writes(booth):
        booth.start_throw(1, 2)
        booth.wait(4)
        assert (booth.dice, booth.worth(), booth.phase) == (None, 100, "flying")
        assert "win" not in booth.heard()
    booth.settle()
    assert (booth.dice, booth.worth()) == ((1, 2), 110)


def test_a_reveal_is_not_shown_until_it_is_written(booth):
    booth.start("split-or-steal", players=2)
    with stalled_writes(booth):
        booth.tap("p1.red")
        booth.tap("p2.blue")
        booth.wait(6)
        assert booth.points == (0, 0)
    booth.settle()
    assert booth.points == (2, 0)


def test_betting_does_not_wait_for_the_disk(booth):
    booth.start("over-under")
    with stalled_writes(booth):
        booth.tap("p1.red")
        assert booth.bets() == {"under": 25}


def test_a_hung_disk_is_reported_and_delays_play_only_once(booth):
    booth.start("over-under")
    with stalled_writes(booth):
        booth.start_throw(1, 2)
        booth.wait(9)
        assert (booth.worth(), booth.trouble) == (110, "failed")
        booth.tap("roll")
        booth.start_throw(1, 2)
        booth.wait(2.4)
        assert booth.worth() == 120
    booth.wait(1)
    assert booth.trouble is None
    booth.restart()
    assert booth.worth() == 120


@pytest.mark.parametrize(("reason", "trouble"), [("ENOSPC", "full"), ("EROFS", "read-only")])
def test_a_failed_write_is_reported_on_screen_and_play_goes_on(booth, reason, trouble):
    booth.win()
    booth.wait(5)
    healthy_frame = booth.frame()
    with failing_writes(reason):
        booth.press("p1.blue", "p1.red")
        booth.wait(5)
        assert booth.trouble == trouble
        assert booth.frame()[-1] != healthy_frame[-1]
        booth.win(25)
        booth.press("roll")
        assert booth.high_scores() == [("", 125)]
    booth.sign("ABC")
    assert booth.trouble is None
    booth.restart()
    assert booth.high_scores() == [("ABC", 125)]


def test_the_books_count_games_rounds_time_presses_and_totals(booth):
    booth.start("craps")
    booth.throw(2, 2)
    booth.throw(3, 4)
    booth.press("p1.red", "p2.blue", "roll")
    played = booth.now
    booth.restart()
    books = booth.books.event
    assert (books[GAMES], books[ROUNDS]) == ({"craps": 1}, {"craps": 1})
    assert books[PRESSES] == {"roll": 3, "p1.red": 1, "p2.blue": 1}
    assert {total for total, count in books[DICE_TOTALS].items() if count} == {"4", "7"}
    assert books[MILLISECONDS].total() / 1000 == pytest.approx(played, abs=1)
