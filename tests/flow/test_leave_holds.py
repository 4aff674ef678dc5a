"""Holding a station's red and blue to leave a game."""

import pytest

ORDERS = [("p1.red", "p1.blue"), ("p1.blue", "p1.red")]


@pytest.mark.parametrize("game", ["over-under", "craps"])
@pytest.mark.parametrize("buttons", ORDERS)
def test_two_seconds_undo_both_presses_and_ask_whether_to_leave(booth, game, buttons):
    booth.start(game)
    seats = booth.seats
    for button in buttons:
        booth.edge(button, down=True)
        booth.wait(0.1)
    booth.wait(1.85)
    assert booth.screen == "play"
    booth.wait(0.1)
    assert (booth.screen, booth.seats) == ("leave", seats)


@pytest.mark.parametrize("players", [1, 2])
@pytest.mark.parametrize("buttons", ORDERS)
def test_at_play_again_both_answers_are_undone(booth, players, buttons):
    booth.start("over-under", players)
    booth.throw(1, 2)
    seats = booth.seats
    booth.hold(*buttons, seconds=2.1)
    assert booth.screen == "leave"
    booth.press("p1.blue")
    assert (booth.screen, booth.seats) == ("again", seats)


def test_letting_go_early_asks_nothing(booth):
    booth.start("over-under")
    booth.hold("p1.red", "p1.blue", seconds=1.9)
    booth.wait(5)
    assert booth.screen == "play"


def test_buttons_of_two_stations_are_no_hold(booth):
    booth.start("over-under", players=2)
    booth.hold("p1.red", "p2.blue", seconds=3)
    assert booth.screen == "play"


@pytest.mark.parametrize("button", ["p1.blue", "roll"])
def test_blue_or_roll_cancels_leaving(booth, button):
    booth.start("over-under")
    booth.ask_to_leave()
    booth.press(button)
    assert (booth.screen, booth.phase, booth.bets()) == ("play", "betting", {"under": 10})


def test_only_the_station_that_asked_can_leave(booth):
    booth.start("over-under", players=2)
    booth.ask_to_leave(2)
    booth.press("p1.red")
    assert booth.screen == "leave"
    booth.press("p2.red")
    assert (booth.screen, booth.stations) == ("play", [1])


def test_what_another_seat_did_meanwhile_stands(booth):
    booth.start("over-under", players=2)
    booth.edge("p1.red", down=True)
    booth.edge("p1.blue", down=True)
    booth.tap("p2.red")
    booth.wait(2)
    assert (booth.screen, booth.bets(1), booth.bets(2)) == ("leave", {"under": 10}, {"under": 25})


def test_a_hold_does_nothing_during_a_throw(booth):
    booth.start("over-under")
    booth.start_throw(6, 6)
    booth.hold("p1.red", "p1.blue", seconds=5)
    assert (booth.screen, booth.worth()) == ("again", 90)


def test_a_hold_does_nothing_during_a_pay_off(booth):
    booth.start("over-under")
    booth.land(1, 2)
    booth.hold("p1.red", "p1.blue", seconds=5)
    assert (booth.screen, booth.worth()) == ("again", 110)


@pytest.mark.parametrize(("first", "second"), ORDERS)
def test_a_hold_that_is_completed_after_the_pay_off_asks_to_leave(booth, first, second):
    booth.start("over-under")
    booth.land(1, 2)
    booth.edge(first, down=True)
    booth.wait_for("again")
    booth.hold(second, seconds=2.1)
    assert booth.screen == "leave"
    booth.press("roll")
    assert (booth.screen, booth.worth()) == ("again", 110)


@pytest.mark.parametrize("phase", ["paying", "again"])
def test_a_hold_cannot_undo_a_throw(booth, phase):
    booth.start("over-under")
    booth.edge("p1.red", down=True)
    booth.start_throw(6, 6)
    booth.wait_for(phase)
    booth.hold("p1.blue", seconds=2.1)
    assert booth.worth() == 75


def test_a_hold_cannot_undo_a_reveal(booth):
    booth.start("split-or-steal")
    booth.edge("p1.red", down=True)
    booth.wait(3)
    booth.hold("p1.blue", seconds=2.1)
    assert booth.rounds == 1


def test_a_hold_cannot_undo_a_cash_out_that_has_become_final(booth):
    booth.start("over-under", players=2)
    booth.throw(1, 2)
    booth.press("p2.blue")
    booth.edge("p1.red", down=True)
    booth.wait(3)
    booth.hold("p1.blue", seconds=2.1)
    assert (booth.screen, booth.stations) == ("play", [2])


def test_on_the_rules_page_it_goes_back_to_the_menu(booth):
    booth.press("roll", "p1.blue", "roll")
    booth.ask_to_leave()
    assert (booth.screen, booth.item) == ("menu", "craps")


def test_a_hold_that_began_a_round_does_not_undo_the_others_bets(build):
    booth = build(cabinet={"stations": 3})
    booth.start("over-under", players=2)
    booth.throw(1, 2)
    booth.press("p2.blue")
    for button in ("p1.blue", "p1.red"):
        booth.edge(button, down=True)
    booth.wait(0.1)
    for button in ("p2.red", "p3.red"):
        booth.tap(button)
    booth.wait(2)
    assert booth.screen == "leave"
    assert [booth.bets(station) for station in (1, 2, 3)] == [{"under": n} for n in (10, 25, 10)]
