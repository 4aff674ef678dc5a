"""Taking credits back, clearing them, and what each does to an event's takings."""

import csv

import pytest

from kiosk.reports.merge import merge
from kiosk.stall import credits
from tests.booth import FIGURES, words
from tests.stall.fair import operate, pay, report, start, takings
from tests.support.disk import failing_writes
from tests.support.pictures import Stall


@pytest.fixture
def booth(build, tmp_path):
    return build(folder=tmp_path, credits={"price": "50p", "pulses": 5})


def by_event(booth):
    """Return the takings of each event."""
    books = booth.books
    return [takings(books.ledger(at + 1)) for at in range(books.event_number)]


def lose(booth):
    start(booth)
    booth.throw(6, 6)
    booth.wait(70)


@pytest.mark.parametrize("played", [False, True])
def test_carried_trial_credits_leave_their_own_event_when_they_are_taken_back(booth, played):
    pay(booth, 2)
    operate(booth, "new-event", "keep")
    pay(booth, 1)
    if played:
        lose(booth)
    booth.restart()
    operate(booth, "credits", "take-back", "take-back")
    assert (by_event(booth), booth.credits) == (["", "£0.50"], 1 - played)
    assert credits.tally(booth.books.event).taken_back == 2


@pytest.mark.parametrize(("first", "slip", "left"), [("50p", "£1", "£0.50"), ("£1", "20p", "£1")])
def test_a_slip_is_taken_back_at_its_own_price(booth, first, slip, left):
    for price in (first, slip):
        operate(booth, "stall", "price", price)
        pay(booth, 1)
    booth.press("service")
    booth.choose("credits")
    assert booth.rows["take-back"] == slip
    booth.choose("take-back")
    assert by_event(booth) == [left]


def test_free_credits_go_first_then_carried_ones_and_then_the_newest(booth):
    pay(booth, 1)
    operate(booth, "new-event", "keep")
    operate(booth, "credits", "add-paid", "add-free")
    operate(booth, "stall", "price", "£2")
    pay(booth, 1)
    booth.press("service")
    booth.choose("credits")
    order = []
    for _credit in range(4):
        order.append(booth.rows["take-back"])
        booth.choose("take-back")
    assert order == ["Free", "50p • Event 1", "£2", "50p"]


def test_a_credit_taken_back_in_a_later_hour_leaves_the_hour_that_it_was_paid_in(build):
    booth = build(credits={"price": "50p"}, timeouts={"rest": 0})
    pay(booth, 3)
    lose(booth)
    booth.wait(3600)
    operate(booth, "credits", "take-back")
    assert credits.tally(booth.books.event).paid == {1: {"50p": 2}}


def test_part_of_a_credit_is_shown_and_can_be_cleared(booth):
    booth.press(*["coin"] * 8, "service")
    booth.choose("credits")
    assert {"Waiting to be played: 1, and part of one", "3 of 5 pulses"} <= set(words(booth))
    booth.choose("clear-part")
    assert "clear-part" not in booth.rows
    booth.press(*["coin"] * 4)
    assert (booth.credits, credits.tally(booth.books.event).cleared_pulses) == (1, 3)


def test_a_new_event_asks_about_credits_only_if_some_are_waiting(booth):
    booth.press("service")
    booth.choose("new-event")
    assert [*booth.rows] == ["back", "yes"]
    booth.press("coin")
    assert [*booth.rows] == ["back", "yes", "keep"]


@pytest.mark.parametrize(("answer", "waiting"), [("yes", (0, 0)), ("keep", (2, 2))])
def test_cleared_and_kept_credits_both_stay_in_the_old_takings(booth, tmp_path, answer, waiting):
    booth.press(*["coin"] * 12)
    operate(booth, "new-event", answer)
    booth.restart()
    assert (booth.credits, credits.pulses_waiting(booth.books)) == waiting
    assert by_event(booth) == ["£1.00", ""]
    assert ("Credits cleared: 2" in report(tmp_path)) == (answer == "yes")


def test_credits_can_be_taken_back_once_play_is_free(booth):
    pay(booth, 2)
    operate(booth, "stall", "price", "")
    booth.press("service")
    booth.choose("credits")
    assert [*booth.rows] == ["take-back", "back"]
    booth.choose("take-back", "take-back", "back")
    assert (by_event(booth), "credits" in booth.rows) == ([""], False)


def test_pulses_in_free_play_are_in_the_books_and_not_in_the_takings(build, tmp_path):
    booth = build(folder=tmp_path)
    booth.press("coin", "coin", "coin", "service")
    booth.choose("books")
    assert (booth.rows["free-play-pulses"], "takings" in booth.rows) == ("3", False)
    assert "Pulses in free play: 3" in report(tmp_path)
    booth.press("service", "service")
    operate(booth, "stall", "price", "50p")
    assert (booth.credits, credits.pulses_waiting(booth.books)) == (0, 0)


@pytest.fixture
def stall(tmp_path):
    """Yield a booth with a stick and a price."""
    booth = Stall(tmp_path)
    operate(booth, "stall", "price", "50p")
    yield booth
    booth.close()


def saved_csv(stall, tmp_path):
    """Save the report on the stick, and return the path of its CSV."""
    stall.press("service")
    stall.choose("stick", "save")
    path = tmp_path / "stick" / stall.state()["files"][1]
    stall.press("service", "service", "service")
    return path


def test_a_report_saved_with_the_card_full_has_the_figures_of_the_books_page(stall, tmp_path):
    pay(stall, 1)
    earlier = saved_csv(stall, tmp_path)
    with failing_writes():
        pay(stall, 9)
        later = saved_csv(stall, tmp_path)
    assert "£5.00" in later.with_suffix(".html").read_text(encoding="utf-8")
    assert merge([later, earlier], FIGURES).events[0].takings == "£5.00"


def test_that_report_also_has_events_that_never_reached_the_card(stall, tmp_path):
    pay(stall, 2)
    lose(stall)
    operate(stall, "new-event", "keep")
    stall.store.books = stall.store._database.books()
    with failing_writes():
        operate(stall, "credits", "take-back")
        pay(stall, 3)
        lose(stall)
        operate(stall, "new-event", "yes")
        pay(stall, 4)
        lines = saved_csv(stall, tmp_path).read_text(encoding="utf-8-sig").splitlines()
    figures = [(row[0], row[4]) for row in csv.reader(lines) if row[1] in ("takings", "games")]
    assert figures == [("1", "1"), ("1", "0.50"), ("2", "1"), ("2", "1.50"), ("3", "2.00")]
