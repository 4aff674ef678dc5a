"""With a price, each seat presses for its own credit, which is spent only as the rematch starts."""

import pytest

from kiosk.screens.rematch.offer import TO_PAY, TO_PRESS
from tests.screens.test_rematch import ONE_ROUND, to_game, to_podium
from tests.stall.fair import operate, pay, start
from tests.support.balance import imbalances


@pytest.fixture
def booth(build, tmp_path):
    """Return a paid stall on the podium of a game of three, with no credit left."""
    tables = {"booth": ONE_ROUND, "cabinet": {"stations": 3}, "credits": {"price": "50p"}}
    booth = build(folder=tmp_path, **tables)
    pay(booth, 3)
    start(booth, seats=(1, 2, 3))
    to_podium(booth, winner=0)
    yield booth
    assert not imbalances(booth.books, booth.settings)


def ask(booth, *stations):
    for station in stations:
        booth.tap(f"p{station}.red")


def test_it_goes_on_as_soon_as_all_have_pressed(booth):
    pay(booth, 4)
    ask(booth, 2, 2, 1)
    assert (booth.screen, booth.rematch, booth.credits) == ("summary", [1, 2], 4)
    ask(booth, 3)
    assert to_game(booth) == ["rematch"]
    assert (booth.stations, booth.credits) == ([1, 2, 3], 1)


@pytest.mark.parametrize("hurried", [False, True])
def test_those_who_do_not_press_drop_out(booth, hurried):
    pay(booth, 3)
    ask(booth, 3, 1)
    booth.tap("roll") if hurried else booth.wait(TO_PRESS)
    to_game(booth)
    assert (booth.stations, booth.credits, booth.crowns) == ([1, 3], 1, {1: 1, 3: 1})


def test_a_seat_with_no_credit_is_told_the_price_and_gets_time_to_pay(booth):
    pay(booth, 1)
    ask(booth, 1, 2)
    assert (booth.told, booth.rematch) == ("Pay 50p to the attendant", [1])
    booth.wait(TO_PAY - 3)
    booth.tap("credit")
    ask(booth, 2)
    assert (booth.screen, booth.rematch) == ("summary", [1, 2])
    booth.settle()
    assert (booth.stations, booth.credits) == ([1, 2], 0)


def test_pressing_on_with_no_credit_does_not_hold_the_others_up(booth):
    pay(booth, 1)
    ask(booth, 1)
    for _second in range(int(TO_PAY) + 5):
        booth.wait(1)
        ask(booth, 2)
    assert (booth.screen, booth.stations) == ("play", [1])


@pytest.mark.parametrize("seconds", [0, TO_PRESS + 1, TO_PRESS + 5])
def test_a_power_cut_loses_no_press_and_no_credit(booth, seconds):
    pay(booth, 2)
    ask(booth, 1, 3)
    booth.wait(seconds)
    booth.restart()
    booth.settle()
    assert (booth.stations, booth.credits) == ([1, 3], 0)
    booth.wait(70)
    assert (booth.screen, booth.credits) == ("attract", 2)


@pytest.mark.parametrize("seconds", [0, TO_PRESS + 1])
@pytest.mark.parametrize(
    ("rows", "waiting"),
    [(("end-game", "yes"), 1), (("new-event", "keep"), 1), (("credits", "take-back"), 0)],
)
def test_the_operator_can_end_it_and_nothing_is_spent(booth, seconds, rows, waiting):
    pay(booth, 1)
    ask(booth, 1)
    booth.wait(seconds)
    operate(booth, *rows)
    booth.settle()
    assert (booth.screen in ("attract", "menu"), booth.credits) == (True, waiting)


def test_the_wait_stands_still_behind_the_service_menu(booth):
    pay(booth, 2)
    ask(booth, 1)
    booth.press("service")
    booth.wait(30)
    booth.tap("service")
    booth.wait(2)
    ask(booth, 2)
    assert (booth.screen, booth.rematch) == ("summary", [1, 2])


@pytest.mark.parametrize("seconds", [0, TO_PRESS + 1])
def test_a_game_that_is_taken_off_the_menu_has_no_rematch(booth, seconds):
    pay(booth, 1)
    ask(booth, 1)
    booth.wait(seconds)
    booth.change(booth={"games": ["craps"]})
    booth.settle()
    assert (booth.screen, booth.credits) == ("menu", 1)


def test_a_press_in_free_play_spends_nothing_once_there_is_a_price(build):
    booth = build(booth=ONE_ROUND)
    booth.start("over-under", 2)
    to_podium(booth, winner=0)
    ask(booth, 1)
    booth.tap("service")
    booth.choose("stall", "price", "50p")
    while booth.screen == "service":
        booth.tap("service")
    booth.tap("credit")
    booth.tap("credit")
    booth.wait(5)
    assert (booth.screen, booth.rematch, booth.credits) == ("rematch", [], 2)
    booth.press("p2.red")
    assert (booth.stations, booth.credits) == ([2], 1)


@pytest.mark.parametrize(("gap", "people"), [(0.2, 1), (1, 2)])
def test_two_at_one_station_press_in_turn_and_a_double_tap_is_one_press(build, gap, people):
    booth = build(booth=ONE_ROUND, credits={"price": "50p"}, cabinet={"stations": 1})
    pay(booth, 4)
    booth.choose("split-or-steal")
    booth.press("p1.blue", "roll", "p1.blue", "p1.red")
    ask(booth, 1)
    booth.wait(gap)
    booth.press("p1.red")
    seated = [player for player in booth.playing.roster if not player.computer]
    assert (booth.screen, len(seated), booth.credits) == ("play", people, 2 - people)


def test_a_rematch_has_the_marks_of_a_new_go(build):
    prizes = {"stock": [1, 1], "cash_out": [105, 500]}
    booth = build(booth=ONE_ROUND, credits={"price": "50p"}, prizes=prizes)
    pay(booth, 2)
    start(booth)
    to_podium(booth)
    assert booth.marks == [105, 500]
    ask(booth, 1)
    to_game(booth)
    assert (booth.screen, booth.marks, booth.prizes_given) == ("play", [None, 500], 1)
