"""The final and forgetting, at two cabinets that pass each other their rows."""

import pytest

from kiosk.operator import final as actions
from kiosk.operator import guests
from tests.support.contest import traces
from tests.support.final import SCORES, act, called, contest, decide, evening, start_final
from tests.support.guests import CARDS, scores, show

pytestmark = pytest.mark.slow


def exchange(*booths):
    """Give each booth the others' rows, twice, so that their answers arrive too."""
    for booth in booths * 2:
        for other in (each for each in booths if each is not booth):
            other.app.sources.replace(booth.store.cabinet, booth.books.contest_rows)
            other.wait(0.01)


@pytest.fixture
def room(build, tmp_path):
    """Yield the hall, where the guests have played, and the bar."""
    hall = evening(folder=tmp_path / "hall", link={"name": "Hall"})
    bar = build(folder=tmp_path / "bar", guests={"enabled": True}, cabinet={"stations": 3})
    exchange(hall, bar)
    yield hall, bar
    hall.close()


def test_the_other_cabinet_says_who_is_called_and_where_and_then_who_has_won(room):
    hall, bar = room
    bar.change(timeouts={"rest": 60})
    bar.wait(61)
    assert bar.screen == "rest"
    act(hall, actions.close_standings)
    exchange(hall, bar)
    assert (bar.headline, called(bar)) == ("Finalists, go to: Hall", ["Lucky Duck", "Top Hat"])
    assert {bar.wait(5) or bar.showing for _page in range(20)} == {"final", "standings"}
    bar.start("over-under")
    show(bar, "Ace")
    bar.bet("under", 10)
    bar.throw(1, 2)
    exchange(hall, bar)
    assert hall.waiting_for == []
    bar.press("p1.red", "roll", "service", "service")
    start_final(hall)
    decide(hall, 1, 2, 3, 4)
    exchange(hall, bar)
    assert (bar.headline, called(bar)) == ("Our champion: Top Hat", ["LUCKY DUCK", "TOP HAT"])


def test_the_call_waits_for_a_go_at_the_other_cabinet_which_can_change_it(room):
    hall, bar = room
    bar.change(table={"starting_bank": 5000})
    bar.start("over-under")
    show(bar, "Ace")
    bar.throw(1, 2)
    act(hall, actions.close_standings)
    exchange(hall, bar)
    assert hall.waiting_for == ["Ace"]
    bar.press("p1.red")
    exchange(hall, bar)
    assert (hall.waiting_for, called(hall)) == ([], ["Ace", "Lucky Duck"])


@pytest.mark.parametrize("meanwhile", ["plays on", "times out", "finishes"])
def test_another_cabinet_takes_over_whatever_the_first_does_while_it_is_cut_off(room, meanwhile):
    hall, bar = room
    start_final(hall)
    exchange(hall, bar)
    bar.press("service")
    bar.choose("guests", "final", "take-over", "yes")
    assert (bar.screen, called(bar)) == ("final", ["Lucky Duck", "Top Hat", "Boxcars"])
    if meanwhile == "times out":
        hall.wait(200)
    elif meanwhile == "finishes":
        decide(hall, 9, 0, 0, 0)
    exchange(hall, bar)
    assert (hall.screen, hall.final, bar.screen) == ("attract", "calling", "final")


@pytest.mark.parametrize("state", ["playing", "off", "cut off", "asking", "paused"])
def test_forgetting_reaches_the_other_cabinets_files_and_its_game_goes_on_unnamed(
    room, state, tmp_path
):
    hall, bar = room
    for name in ("Top Hat", "Ace"):
        bar.start("over-under", 2)
        show(bar, name)
        bar.card("555")
        bar.throw(1, 2)
        if name == "Top Hat" or state == "asking":
            bar.press("p1.red", "p2.red", *["roll"] * (name == "Ace"))
    exchange(hall, bar)
    assert bar.screen == ("name" if state == "asking" else "again")
    assert traces(tmp_path / "bar", ["Ace"])
    act(hall, guests.forget_all)
    if state == "off":
        bar.restart()
    elif state == "cut off":
        bar.wait(5)
        bar.start("over-under")
        show(bar, "Top Hat")
        bar.throw(1, 2)
        bar.press("p1.red")
    elif state == "paused":
        bar.press("service")
    exchange(hall, bar)
    assert traces(tmp_path, SCORES, [*CARDS.values(), "555"]) == []
    bar.restart()
    assert (contest(bar).guests, scores(bar)) == ([], {})
    if state in ("playing", "off", "paused"):
        assert [seat["name"] for seat in bar.seats] == [None, None]
        bar.press("p1.red", "p2.red", "roll", "service", "service")
        assert traces(tmp_path, SCORES, [*CARDS.values(), "555"]) == []


def test_a_cabinet_that_was_off_until_the_next_event_forgets_too(room, tmp_path):
    hall, bar = room
    act(bar, guests.add, "Snake Eyes")
    exchange(hall, bar)
    hall.press("service")
    hall.choose("guests", "forget", "yes")
    assert hall.note == "The guests are forgotten. Delete your own guests.csv too."
    hall.press("service", "service")
    hall.choose("new-event", "yes")
    hall.restart()
    act(hall, guests.add, "Big Six")
    exchange(hall, bar)
    assert [guest.name for guest in contest(bar).guests] == ["Big Six"]
    assert traces(tmp_path, ["Snake Eyes", *SCORES]) == []
