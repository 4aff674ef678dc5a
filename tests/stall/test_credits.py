"""Paying for goes: adding credits, spending one for each person, and giving them back."""

from random import Random
from unittest.mock import patch

import pytest

from hardware.edges import Edge, Motion
from kiosk.games.over_under.play import OverUnder
from kiosk.stall import credits
from kiosk.stall.measures import GOES, GOES_BY_HOUR
from kiosk.storage.changes import NEW_EVENT, put_checkpoint
from tests.booth import settings_with, words
from tests.support.disk import failing_writes, stalled_writes

PAID = {"price": "50p"}


@pytest.fixture
def booth(build, tmp_path):
    return build(folder=tmp_path, size=(400, 300), credits=PAID)


def pay(booth, count):
    for _ in range(count):
        booth.tap("credit")


def open_rules(booth, game="over-under"):
    if booth.screen == "attract":
        booth.press("roll")
    booth.choose(game)


def play(booth, people=1):
    """Pay for these people, and start Over/Under through the menu."""
    pay(booth, people)
    open_rules(booth)
    booth.press(*(f"p{station}.red" for station in range(1, people + 1)), "roll")
    assert booth.screen == "play"


def test_with_no_price_play_is_free_and_the_credit_button_does_nothing(build):
    booth = build()
    booth.press("credit", "coin")
    assert (booth.screen, booth.credits) == ("attract", 0)
    booth.press("roll", "roll", "roll")
    assert booth.screen == "play"
    assert booth.app.new_update().settings.booth.round_limit == 0
    assert booth.books.event[GOES] == {"1": 1}


@pytest.mark.parametrize("price", ["free", " ", "0", "£0.00", "None", "¡Gratis!", "Kostenlos"])
def test_a_price_of_nothing_is_free_play(price):
    assert settings_with(credits={"price": price}).credits.price == ""


def test_the_price_shows_and_a_credit_opens_the_menu(booth):
    assert {"50p a go", "Credits: 0"} <= set(words(booth))
    booth.press("credit")
    assert (booth.screen, booth.credits) == ("menu", 1)
    assert {"Credits: 1", "Credit added. Credits: 1"} <= set(words(booth))


@pytest.mark.parametrize("button", ["roll", "p1.red", "p2.blue"])
@pytest.mark.parametrize(
    ("pin", "advice"), [(None, "Pay 50p to the attendant"), (4, "Insert 50p to play")]
)
def test_without_a_credit_a_press_says_what_to_do(build, button, pin, advice):
    booth = build(credits=PAID | {"pin": pin})
    open_rules(booth)
    assert not booth.lit
    booth.tap(button)
    assert (booth.screen, booth.seats) == ("rules", [])
    assert advice in words(booth)


@pytest.mark.parametrize(
    ("price", "sign", "advice"),
    [
        ("50p", "20p paid", "Insert 30p more to play"),
        ("2,50 €", "1 € paid", "Insert 1,50\xa0€ more to play"),
        ("1 €", "0,40 € paid", "Insert 0,60\xa0€ more to play"),
        ("5 tokens", "2 tokens paid", "Insert 3 tokens more to play"),
        ("£1 or 2 tix", "Credits: 0", "Insert £1 or 2 tix to play"),
    ],
)
def test_coins_short_of_a_credit_are_shown_and_only_the_rest_is_asked_for(
    build, price, sign, advice
):
    booth = build(credits={"price": price, "pin": 4, "pulses": 5})
    booth.press("coin", "coin")
    open_rules(booth)
    booth.tap("roll")
    assert {sign, advice} <= set(words(booth))
    booth.press("coin", "coin", "coin")
    assert "Credits: 1" in words(booth)


def test_coins_beyond_a_credit_are_shown_beside_it(build):
    (booth := build(credits=PAID | {"pin": 4, "pulses": 5})).press(*["coin"] * 7)
    assert "Credits: 1 + 20p" in words(booth)


def test_each_person_costs_one_credit_which_is_taken_when_play_starts(booth):
    pay(booth, 3)
    open_rules(booth)
    booth.press("p1.red", "p2.red")
    assert booth.credits == 3
    booth.press("roll")
    assert (booth.credits, booth.books.event[GOES]) == (1, {"1": 1, "2": 1})


def test_one_credit_seats_one_person(booth):
    pay(booth, 1)
    open_rules(booth)
    booth.press("p2.red", "p1.red", "roll")
    assert (booth.stations, booth.credits) == ([2], 0)


def test_a_guessed_seat_that_moves_is_not_charged_again(booth):
    pay(booth, 2)
    open_rules(booth)
    booth.press("roll", "p2.red")
    assert (booth.stations, booth.credits, booth.books.event[GOES].total()) == ([2], 1, 1)


def test_a_latecomer_pays_too(booth):
    play(booth)
    booth.tap("p2.red")
    assert booth.stations == [1]
    assert {"50p to join", "Pay 50p to the attendant"} <= set(words(booth))
    booth.press("credit", "p2.red")
    assert (booth.stations, booth.credits, booth.books.event[GOES]["2"]) == ([1, 2], 0, 1)


def test_two_people_at_one_station_pay_two_credits(build):
    booth = build(credits=PAID, cabinet={"stations": 1})
    pay(booth, 1)
    open_rules(booth, "split-or-steal")
    booth.tap("p1.blue")
    assert not booth.app.manager.screen.sharing
    booth.press("credit", "p1.blue", "roll")
    assert (booth.screen, booth.credits, booth.books.event[GOES]) == ("play", 0, {"1": 2})


def test_the_house_plays_for_nothing(booth):
    pay(booth, 2)
    open_rules(booth, "split-or-steal")
    booth.press("roll", "p2.blue")
    assert booth.credits == 1


def test_taking_back_a_cash_out_and_sitting_out_cost_nothing(build):
    booth = build(credits=PAID, booth={"round_limit": 20})
    play(booth, 2)
    for _ in range(7):
        booth.throw(1, 2)
        booth.press("p1.blue")
    assert booth.seat(2)["status"] == "resting"
    booth.press("p2.red")
    booth.throw(1, 2)
    booth.press("p1.red", "p2.red", "p1.blue")
    assert (booth.screen, booth.credits, booth.books.event[GOES].total()) == ("again", 0, 2)


def test_a_paid_go_ends_after_five_rounds_unless_another_limit_is_set(booth):
    play(booth)
    for _ in range(5):
        booth.throw(1, 2)
    assert booth.screen == "summary"


def test_the_game_line_skips_paying(booth):
    pay(booth, 1)
    booth.start("craps", 2)
    assert (booth.screen, booth.credits) == ("play", 1)


def test_pulses_add_up_to_credits_across_a_power_cut(build, tmp_path):
    booth = build(folder=tmp_path, credits=PAID | {"pulses": 5})
    booth.press(*["coin"] * 8)
    assert booth.credits == 1
    booth.restart()
    booth.press("coin", "coin")
    assert booth.credits == 2


def test_a_credit_is_stored_before_it_shows(booth):
    with stalled_writes(booth):
        booth.tap("credit")
        booth.wait(2)
        assert booth.credits == 0
        assert "cash-out" not in booth.heard()
    booth.wait(0.1)
    assert (booth.credits, booth.heard()) == (1, ["cash-out"])


def test_if_the_disk_fails_a_credit_counts_in_memory_with_a_warning(booth):
    with failing_writes():
        play(booth)
        pay(booth, 2)
        assert booth.credits == 2
        booth.wait(3)
        assert "Credits and scores are not being kept: the disk is full" in words(booth)


def test_a_coin_counts_while_there_is_no_display(booth):
    booth.app.step_frozen([Edge("coin", Motion.DOWN, 0), Edge("coin", Motion.UP, 0)])
    booth.wait(0.1)
    assert booth.credits == 1


def test_credits_outlast_a_power_cut_and_a_new_event_and_a_go_is_not_charged_twice(booth):
    pay(booth, 2)
    play(booth)
    booth.store.record(NEW_EVENT)
    for _ in range(2):
        booth.restart()
        assert (booth.screen, booth.credits) == ("play", 2)
    booth.press("p2.red")
    assert booth.credits == 1


@pytest.mark.usefixtures("forgiving_kiosk")
def test_a_crash_refunds_those_who_were_still_playing_and_keeps_a_coin_that_came_with_it(build):
    booth = build(credits=PAID, cabinet={"stations": 3})
    play(booth, 3)
    booth.throw(6, 6)
    booth.press("p3.red", "roll")
    with patch.object(OverUnder, "press", side_effect=ZeroDivisionError):
        booth.app.step([Edge(each, Motion.DOWN, booth.now) for each in ("coin", "roll")])
    booth.wait(0.1)
    assert (booth.screen, booth.credits) == ("apology", 3)
    assert credits.tally(booth.books.event)[:4] == ({1: {"50p": 4}}, 0, 2, 0)


def test_a_game_that_cannot_be_resumed_is_refunded_once(booth):
    play(booth, 2)
    booth.store.record(put_checkpoint(b"{ not a game"))
    for _ in range(2):
        booth.restart()
        booth.wait(0.1)
        assert (booth.screen, booth.credits) == ("attract", 2)


def test_a_game_that_no_longer_fits_the_cabinet_is_refunded(booth):
    play(booth, 2)
    booth.restart(cabinet={"stations": 1})
    booth.wait(0.1)
    assert booth.credits == 2


@pytest.mark.parametrize("ending", ["time-out", "finish"])
def test_a_go_that_ends_in_the_usual_way_is_not_refunded(booth, ending):
    play(booth)
    booth.throw(6, 6)
    booth.wait(70) if ending == "time-out" else booth.press("p1.red", "roll")
    booth.restart()
    assert booth.credits == 0


def test_the_service_menu_gives_credits_and_takes_them_back_free_ones_first(booth):
    booth.press("service")
    booth.choose("credits", "add-paid", "add-paid", "add-free", "take-back")
    assert (booth.credits, credits.tally(booth.books.event)[:4]) == (2, ({1: {"50p": 2}}, 0, 0, 1))
    booth.choose(*["take-back"] * 3)
    assert (booth.credits, credits.tally(booth.books.event)[:4]) == (0, ({}, 0, 0, 3))


@pytest.mark.slow
def test_goes_and_payments_are_counted_in_their_hour_of_running_time(build):
    booth = build(credits=PAID, timeouts={"rest": 3000})
    booth.wait(5000)  # Time before the first go does not count,
    for _ in range(3):
        booth.press("p1.red")
        play(booth)
        booth.wait(20_000)  # and nor does rest.
    assert booth.books.event[GOES_BY_HOUR] == {"1": 2, "2": 1}
    assert credits.tally(booth.books.event).paid == {1: {"50p": 2}, 2: {"50p": 1}}


@pytest.mark.sweep
@pytest.mark.parametrize("seed", range(4))
def test_under_mashing_and_power_cuts_every_credit_is_a_go_or_is_still_waiting(
    build, tmp_path, seed
):
    booth = build(folder=tmp_path, seed=seed, credits=PAID, cabinet={"stations": 1 + seed})
    random, paid = Random(seed), 0
    for _ in range(500):
        chance = random.random()
        if chance < 0.04:
            booth.tap("credit")
            paid += 1
        elif chance < 0.05:
            booth.restart()
        elif chance < 0.09:
            booth.ask_to_leave(random.randint(1, 1 + seed))
        else:
            booth.tap(random.choice(["roll", *booth.settings.buttons]))
            booth.wait(random.choice([0, 0.5, 3]))
        ledger = booth.books.event
        assert booth.credits + ledger[GOES].total() - credits.tally(ledger).refunded == paid
    assert booth.books.event[GOES].total() > 3


def test_a_coin_counts_after_a_restart_once_an_earlier_events_credits_are_spent(booth):
    pay(booth, 2)
    booth.store.record(NEW_EVENT)
    open_rules(booth)
    booth.press("p1.red", "p2.red", "roll")
    assert booth.credits == 0
    booth.throw(6, 6)
    booth.wait(300)
    booth.restart()
    pay(booth, 1)
    assert booth.credits == 1
