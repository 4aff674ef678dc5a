"""The counts and scores in memory."""

import pytest

from kiosk.stall.measures import FAIR, PRESSES, PRIZES
from kiosk.storage.books import Books
from kiosk.storage.changes import HIGHEST_SCORE, NEW_EVENT, Score, put_score, remove_score
from tests.support.rows import prize


def books_of(*changes):
    """Return new books after these changes. A bare `Score` is added as a high score."""
    return Books().after(*(put_score(it) if isinstance(it, Score) else it for it in changes))


def test_fair_shares_are_those_of_two_dice():
    totals = [str(a + b) for a in range(1, 7) for b in range(1, 7)]
    assert pytest.approx({total: totals.count(total) / 36 for total in totals}) == FAIR


def test_counts_add_up_by_name():
    event = books_of(PRESSES.add("roll", 2), PRESSES.add("roll", 3), PRESSES.add("p1.red")).event
    assert (event[PRESSES], event[PRIZES]) == ({"roll": 5, "p1.red": 1}, {})


def test_a_new_event_starts_empty_and_all_time_goes_on():
    books = books_of(prize(), Score("a", "craps", 500), NEW_EVENT, prize())
    assert books.event_number == 2
    assert (books.event[PRIZES].total(), books.all_time[PRIZES].total()) == (1, 2)
    assert (len(books.event.top("craps")), len(books.all_time.top("craps"))) == (0, 1)


def test_of_equal_scores_the_earlier_stays_first_when_it_is_signed():
    first, second = Score("z", "craps", 200, "ZED"), Score("a", "craps", 200)
    assert books_of(Score("z", "craps", 200), second, first).event.top("craps") == (first, second)


def test_the_eleventh_score_moves_up_when_one_is_removed():
    scores = [Score(str(amount), "craps", amount) for amount in range(1, 13)]
    top = books_of(*scores, remove_score("12")).all_time.top("craps")
    assert [score.amount for score in top] == list(range(11, 1, -1))


def test_a_score_past_64_bits_is_capped():
    assert books_of(Score("a", "craps", 2**200)).event.top("craps")[0].amount == HIGHEST_SCORE


def test_earlier_books_do_not_change():
    before = books_of(prize())
    before.after(prize(), put_score(Score("a", "craps", 1)))
    assert (before.event[PRIZES], before.event.scores) == ({"craps": 1}, ())
