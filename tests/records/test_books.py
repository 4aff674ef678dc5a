import pytest

from kiosk.records.books import FAIR, Books
from kiosk.records.changes import HIGHEST_SCORE, changes_from
from kiosk.records.entries import (
    NewEvent,
    Played,
    Presses,
    Prize,
    Reveal,
    Round,
    Score,
    Throw,
    Unscore,
)


def books_of(*entries):
    return Books().after(changes_from(entries))


def test_fair_shares_are_those_of_two_dice():
    totals = [a + b for a in range(1, 7) for b in range(1, 7)]
    assert pytest.approx({total: totals.count(total) / 36 for total in totals}) == FAIR


def test_play_is_counted():
    event = books_of(
        Throw("craps", (2, 2), ends_round=False),
        Throw("craps", (3, 4), ends_round=True),
        Played("craps", 12.5, "broke"),
        Reveal("duel", splits=2, steals=0),
        Reveal("duel", splits=0, steals=1),
        *[Round("duel")] * 2,
        Played("duel", 8, "house"),
        Prize("duel"),
        Presses({"roll": 2}),
        Presses({"roll": 3, "p1.red": 1}),
    ).event
    assert (event.games, event.rounds) == ({"craps": 1, "duel": 1}, {"craps": 1, "duel": 2})
    assert event.totals == dict.fromkeys(FAIR, 0) | {4: 1, 7: 1}
    assert (event.seconds, event.splits, event.steals, event.prizes) == (20.5, 2, 1, 1)
    assert event.presses == {"roll": 5, "p1.red": 1}
    assert event.endings("duel") == {"house": 1}


def test_a_new_event_starts_empty_and_all_time_goes_on():
    books = books_of(Prize("craps"), Score("a", "craps", 500), NewEvent(), Prize("craps"))
    assert (books.event_number, books.event.prizes, books.all_time.prizes) == (2, 1, 2)
    assert (len(books.event.top("craps")), len(books.all_time.top("craps"))) == (0, 1)


def test_of_equal_scores_the_earlier_stays_first_when_it_is_signed():
    first, second = Score("z", "craps", 200, "ZED"), Score("a", "craps", 200)
    assert books_of(Score("z", "craps", 200), second, first).event.top("craps") == (first, second)


def test_the_eleventh_score_moves_up_when_one_is_removed():
    scores = [Score(str(amount), "craps", amount) for amount in range(1, 13)]
    top = books_of(*scores, Unscore("12")).all_time.top("craps")
    assert [score.amount for score in top] == list(range(11, 1, -1))


def test_a_score_past_64_bits_is_capped():
    assert books_of(Score("a", "craps", 2**200)).event.top("craps")[0].amount == HIGHEST_SCORE


def test_earlier_books_do_not_change():
    before = books_of(Prize("craps"))
    before.after(changes_from([Prize("craps"), Score("a", "craps", 1)]))
    assert before == books_of(Prize("craps"))
