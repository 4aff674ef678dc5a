"""Quick goes, through the whole kiosk: the open table, kept marks, the podium and the books."""

import random
from contextlib import closing
from itertools import product

import pytest

from kiosk.games import faults
from kiosk.games.over_under.play import OverUnder
from kiosk.settings.prizes import sizes
from kiosk.stall import marks, prizes
from tests.booth import settings_with, words
from tests.stall import throughput
from tests.stall.fair import operate, pay
from tests.stall.simulate import roll_only
from tests.support.balance import imbalances
from tests.support.dispenser import TICKET_MS, TicketBooth

WIN, LOSE = (1, 2), (6, 6)
"""Dice for a bet on Under."""
PRIZES = {
    "name": ("Sweet", "Toy", "Teddy"),
    "stock": (3, 1, 1),
    "cash_out": (110, 150, 200),
    "consolation": "Sticker",
}


@pytest.fixture
def stall(build):
    """Return a function that builds a paid stall with quick goes, whose books must add up."""
    built = []

    def make(games=("over-under",), price="50p", **options):
        tables = {"prizes": PRIZES, "credits": {"price": price}} | options
        built.extend([booth := build(booth={"quick": True, "games": games}, **tables)])
        return booth

    yield make
    for booth in built:
        if (settings := booth.app.new_update().settings).credits.price:
            assert imbalances(booth.books, settings) == []


def left(booth):
    return prizes.left(sizes(booth.app.new_update().settings.prizes), booth.books.event)


def given(booth):
    return prizes.given_by_name(booth.books.event), prizes.consolations(booth.books.event)


def throws(booth, *dice):
    for pair in dice:
        booth.throw(*pair)


def seat_two(booth):
    pay(booth, 2)
    booth.press("p1.blue", "p1.blue", "p1.blue", "p2.red")
    assert booth.stations == [1, 2]


def podium(booth):
    assert booth.screen == "summary"
    return {each["seat"]: each["prize"] for each in booth.prizes}


# Its length.


@pytest.mark.parametrize("wins", [0, 1, 3, 5])
@pytest.mark.parametrize("bank", [100, 20], ids=["small stakes", "high stakes"])
def test_from_a_credit_to_the_next_child_is_at_most_7_presses_and_24_seconds(wins, bank):
    booth = throughput.school_fair()
    booth.change(table={"starting_bank": bank})
    dice = [(3, 2)] * wins + [(3, 6)] * (5 - wins)  # A first 3 leaves the second die to decide.
    go = throughput.play(booth, until=("initials",), dice=dice)
    assert go.presses <= 7
    assert go.seconds <= 24
    assert booth.screen in ("attract", "initials")
    won = bank + 10 * wins >= 1.5 * bank
    assert (sum(given(booth)[0].values()), given(booth)[1]) == (won, not won)
    booth.close()


@pytest.mark.slow
def test_at_a_childs_pace_the_queue_moves_nearly_twice_as_fast():
    usual, quick = (throughput.row(roll_only, 4, 30, quick=each)[0] for each in (False, True))
    assert quick > 1.8 * usual


# The open table.


def test_a_credit_opens_the_table_with_its_rules_and_the_first_throw_spends_it(stall):
    booth = stall()
    pay(booth, 1)
    assert (booth.screen, booth.credits, booth.books.in_play) == ("rules", 1, [])
    assert OverUnder.rules(booth.settings)[0] in words(booth)
    booth.bet("over", 25)
    booth.edge("roll", down=True)
    assert (booth.screen, booth.credits) == ("rules", 1)
    booth.edge("roll", down=False)
    assert (booth.screen, booth.credits, booth.bets()) == ("play", 0, {"over": 25})


def test_without_a_credit_the_table_opens_but_does_not_throw(stall):
    booth = stall()
    booth.press("roll", "roll")
    assert (booth.screen, booth.told) == ("rules", "Pay 50p to the attendant")


def test_each_friend_needs_a_credit_and_must_join_before_the_first_throw(stall):
    booth = stall(cabinet={"stations": 3})
    pay(booth, 1)
    booth.press("p1.red", "p2.red")
    assert booth.stations == [1]
    pay(booth, 2)
    booth.press("p2.red")
    throws(booth, LOSE)
    booth.press("p3.red")
    assert (booth.stations, booth.credits, booth.told) == ([1, 2], 1, "Frog, you play next!")


def test_a_child_alone_at_another_station_spends_one_credit_of_several(stall):
    booth = stall()
    pay(booth, 3)
    booth.press("p2.red")
    throws(booth, LOSE)
    assert (booth.stations, booth.credits, booth.bets(2)) == ([2], 2, {"under": 10})


def test_a_friend_who_leaves_the_open_table_pays_nothing(stall):
    booth = stall()
    seat_two(booth)
    booth.ask_to_leave(2)
    throws(booth, LOSE)
    assert (booth.stations, booth.credits) == ([1], 1)


def test_coins_add_up_to_a_bundle_until_the_first_throw(stall):
    booth = stall(credits={"price": "50p", "bundle": "3 for £1", "pin": 4})
    booth.press("coin", "p1.red", "coin")
    assert (booth.screen, booth.credits) == ("rules", 3)


def test_tapping_on_after_a_go_does_not_spend_the_next_credit(stall):
    booth = stall()
    pay(booth, 2)
    throws(booth, *[LOSE] * 5)
    for _tap in range(30):
        booth.tap("roll")
        booth.wait(0.2)
    assert (booth.screen, booth.credits) == ("rules", 1)
    booth.settle()
    throws(booth, LOSE)
    assert booth.credits == 0


def test_free_play_has_five_throws_and_goes_back_to_the_table(stall):
    booth = stall(price="")
    booth.press("roll")
    throws(booth, LOSE)
    booth.press("p2.red")
    assert booth.stations == [1]
    throws(booth, *[LOSE] * 4)
    assert booth.controls == {"roll": "Finish"}
    booth.press("roll")
    assert (booth.screen, booth.rounds) == ("rules", 0)


def test_a_player_who_keeps_their_bet_is_never_sat_out(stall):
    booth = stall()
    booth.change(booth={"round_limit": 10})
    seat_two(booth)
    for _throw in range(9):
        booth.press("p1.red")
        throws(booth, WIN)
    assert booth.seat(2)["status"] == "playing"


def test_several_games_keep_the_menu(stall):
    booth = stall(games=("split-or-steal", "over-under"))
    pay(booth, 2)
    assert booth.screen == "menu"
    booth.press("p2.blue", "roll")
    assert (booth.screen, booth.stations) == ("rules", [2])
    throws(booth, *[LOSE] * 5)
    booth.press("roll")
    assert booth.screen == "attract"


def test_a_game_without_a_table_has_its_rules_page_and_gives_its_prize_on_the_podium(stall):
    booth = stall(games=("split-or-steal",), prizes=PRIZES | {"beat_the_house": True})
    pay(booth, 2)
    assert booth.screen == "rules"
    booth.press("roll")
    while booth.screen == "play":
        booth.pick("steal")
    assert (podium(booth), list(booth.controls)) == ({1: "Sweet"}, ["roll"])
    booth.press("roll")
    assert given(booth) == ({"Sweet": 1}, 0)
    assert booth.screen in ("initials", "rules")


# Kept marks.


def test_the_highest_mark_is_kept_and_the_score_is_the_final_bank(stall):
    booth = stall()
    pay(booth, 1)
    booth.bet("under", 25)
    throws(booth, WIN)
    assert (booth.seat()["kept"], left(booth)) == (110, [2, 1, 1])
    throws(booth, WIN, LOSE, WIN, LOSE)
    assert (booth.seat()["prize"], podium(booth), left(booth)) == ("Toy", {1: "Toy"}, [3, 0, 1])
    booth.tap("roll")
    assert (booth.screen, booth.prizes[0]["number"]) == ("summary", 1)
    assert "PRIZE NUMBER 1" in words(booth)
    booth.settle()
    booth.sign("ABC")
    assert (booth.screen, booth.high_scores()) == ("attract", [("ABC", 125)])
    assert given(booth) == ({"Toy": 1}, 0)


def test_a_bust_keeps_its_prize_and_does_not_hold_up_a_friend(stall):
    booth = stall()
    seat_two(booth)
    booth.bet("over", 10, station=2)
    throws(booth, WIN)
    booth.bet("under", 110)
    throws(booth, LOSE)
    assert (booth.screen, booth.stations) == ("play", [2])
    throws(booth, WIN, WIN, WIN)
    assert podium(booth) == {1: "Sweet", 2: "Sticker"}
    booth.press("roll")
    assert given(booth) == ({"Sweet": 1}, 1)


def test_each_prize_is_on_its_winners_side_of_the_podium(stall):
    booth = stall()
    seat_two(booth)
    booth.bet("over", 10)
    throws(booth, *[WIN] * 5)
    booth.wait(4)
    texts = (each for layer in booth.frame() for call in layer.calls for each in call.texts)
    x = {each.text: each.ink.centerx for each in texts}
    assert x["RABBIT"] < x["BEAR"]
    assert x["TOY"] < x["STICKER"]


def test_two_prize_numbers_stay_up_for_twice_as_long_as_one(stall):
    booth = stall()
    seat_two(booth)
    throws(booth, WIN, *[LOSE] * 4)
    booth.tap("roll")
    booth.wait(2.6)
    assert [each["number"] for each in booth.prizes] == [1, 2]
    booth.wait(0.3)
    assert booth.screen != "summary"


def test_a_leaver_keeps_their_prize(stall):
    booth = stall()
    pay(booth, 1)
    throws(booth, WIN, LOSE, LOSE)
    booth.ask_to_leave()
    booth.press("p1.red")
    assert podium(booth) == {1: "Sweet"}


@pytest.mark.parametrize("ending", ["time-out", "operator", "time-out on the podium"])
def test_a_go_that_is_cut_short_leaves_its_prize_to_be_claimed(stall, ending):
    booth = stall()
    pay(booth, 1)
    throws(booth, WIN, *[LOSE] * (4 if "podium" in ending else 2))
    if ending == "operator":
        operate(booth, "end-game", "yes")
    booth.wait(70)
    assert (booth.screen, booth.unclaimed, booth.credits) == ("attract", [(1, 110)], 0)


def test_dice_in_the_air_count_when_the_operator_ends_the_go(stall):
    booth = stall()
    pay(booth, 1)
    booth.start_throw(*WIN)
    operate(booth, "end-game", "yes")
    assert (booth.unclaimed, booth.credits) == ([(1, 110)], 0)


def test_the_last_prize_stays_with_the_first_to_touch_it_and_passes_on_if_they_climb(stall):
    booth = stall()
    seat_two(booth)
    booth.bet("under", 50)
    booth.bet("under", 25, station=2)
    throws(booth, WIN)
    booth.bet("under", 1)
    booth.bet("under", 50, station=2)
    throws(booth, WIN)
    assert [(it["bank"] + sum(it["bets"].values()), it["prize"]) for it in booth.seats] == [
        (151, "Toy"),
        (175, "Sweet"),
    ]
    booth.bet("under", 50)
    booth.bet("over", 50, station=2)
    throws(booth, WIN)
    assert ([seat["prize"] for seat in booth.seats], left(booth)) == (["Teddy", "Toy"], [3, 0, 0])


def test_on_one_throw_the_higher_bank_has_the_last_prize(stall):
    booth = stall(prizes=PRIZES | {"cash_out": (105, 110, 300)})
    seat_two(booth)
    booth.bet("under", 25, station=2)
    throws(booth, WIN)
    assert [seat["prize"] for seat in booth.seats] == ["Sweet", "Toy"]


def test_a_kept_prize_is_given_though_the_stock_is_taken_away(stall):
    booth = stall()
    pay(booth, 1)
    throws(booth, WIN)
    for size in range(3):
        booth.app.act(lambda update, size=size: prizes.restock(size, -9, update))
    booth.bet("under", 100)
    throws(booth, WIN)
    assert "YOURS!" in words(booth)
    throws(booth, LOSE, LOSE, LOSE)
    booth.press("roll")
    assert given(booth) == ({"Sweet": 1}, 0)


def test_a_prize_that_the_operator_has_handed_over_is_not_given_again(stall):
    booth = stall()
    pay(booth, 1)
    throws(booth, WIN)
    booth.app.act(lambda update: prizes.give(prizes.unclaimed(update.books.event)[0], update))
    booth.bet("under", 50)
    throws(booth, WIN, LOSE, LOSE, LOSE)
    assert podium(booth) == {}
    booth.press("roll")
    assert (given(booth), booth.unclaimed) == (({"Sweet": 1}, 0), [])


def test_the_operator_is_offered_only_the_prizes_of_goes_that_are_over(stall):
    booth = stall()
    pay(booth, 1)
    throws(booth, WIN, WIN)
    booth.press("service")
    assert "unclaimed" not in booth.rows
    booth.choose("end-game", "yes")
    pay(booth, 1)
    booth.bet("under", 25)
    throws(booth, WIN)
    booth.press("service")
    booth.choose("unclaimed")
    assert booth.rows == {"1": "$110", "back": ""}
    booth.choose("1", "release")
    booth.press("service", "service")
    throws(booth, WIN, LOSE, LOSE, LOSE)
    assert podium(booth) == {1: "Toy"}


def test_a_paced_mark_rises_above_the_highest_bank_and_not_the_final_one(stall):
    booth = stall(prizes={"stock": (25, 10, 5), "hours": 4})
    assert booth.marks[0] == 150
    pay(booth, 1)
    booth.bet("under", 50)
    throws(booth, WIN, WIN, LOSE, LOSE, LOSE)
    booth.press("roll")
    assert booth.marks[0] > 200


def test_the_operators_chance_is_that_of_a_player_who_only_presses_roll():
    settings = settings_with(booth={"quick": True, "round_limit": 5}, prizes=PRIZES)
    chance = 0
    for steps in product((10, -10), repeat=5):
        if any(sum(steps[:count]) >= 10 for count in range(6)):
            chance += (15 / 36) ** steps.count(10) * (21 / 36) ** steps.count(-10)
    line = OverUnder.prize_chances(marks.unpaced(settings)[0].as_only_prize(settings))
    assert f"{prizes.how_often(chance)} with small bets" in line


def test_only_a_new_top_three_asks_for_initials(stall):
    booth, asked = stall(), []
    for stake in 50, 25, 10, 5, 100:
        pay(booth, 1)
        booth.bet("under", stake)
        throws(booth, WIN, WIN, LOSE, WIN, LOSE)
        booth.press("roll")
        asked.append(booth.screen == "initials")
        booth.sign("AAA" * asked[-1])
    assert asked == [True, True, True, False, True]
    assert len(booth.high_scores()) == 5


def test_one_switch_plays_a_whole_go(stall):
    booth = stall(access={"one_switch": True})
    pay(booth, 1)
    for dice in WIN, *[LOSE] * 4:
        booth.rng.fix_next_dice(dice)
        booth.press("roll")
    booth.press("roll")
    assert given(booth) == ({"Sweet": 1}, 0)


def test_the_demo_reserves_no_prize(stall):
    booth = stall()
    for _look in range(12):
        booth.wait(4)
        booth.frame()
    assert (left(booth), faults.FAULTS) == ([3, 1, 1], {})


# Power cuts and mashing.


@pytest.mark.slow
@pytest.mark.parametrize("cut_after", range(0, 38, 2))
def test_a_power_cut_at_any_point_costs_nothing_and_gives_nothing_twice(stall, tmp_path, cut_after):
    booth = stall(folder=tmp_path)
    pay(booth, 1)
    for step in range(200):
        if step == cut_after:
            booth.restart()
        if booth.screen == "attract" and not booth.credits:
            break
        if booth.screen in ("rules", "play") and booth.phase == "betting":
            booth.rng.fix_next_dice(LOSE if booth.rounds else WIN)
        if "roll" in booth.controls:
            booth.tap("roll")
        booth.wait(0.5)
    assert (given(booth), booth.unclaimed, booth.credits) == (({"Sweet": 1}, 0), [], 0)


@pytest.mark.slow
@pytest.mark.parametrize("game", ["over-under", "craps", "split-or-steal", "party"])
def test_whatever_is_pressed_every_go_gets_one_thing_and_every_promise_is_kept(stall, game):
    booth, rng = stall(games=(game,), cabinet={"stations": 3}), random.Random(game)
    promised = 0
    for _press in range(500):
        booth.tap(rng.choice([*booth.settings.buttons, *["roll"] * 4, "credit"]))
        booth.wait(rng.choice([0.1, 1, 1, 3]))
        held = sum(prizes.won(sizes(booth.settings.prizes), booth.books.event))
        assert held >= promised
        promised = held
        assert imbalances(booth.books, booth.settings) == []
    booth.wait(400)
    rows = booth.books.event.rows
    played = sum(go.count for go in rows.goes if go.state == "played")
    assert sum(row.count for row in rows.prizes) == played > 1
    assert not faults.FAULTS


def test_the_podium_waits_for_a_prizes_tickets(tmp_path):
    with closing(TicketBooth(folder=tmp_path, booth={"quick": True})) as booth:
        booth.start("over-under")
        throws(booth, WIN, *[LOSE] * 4)
        booth.tap("roll")
        while booth.screen == "summary":
            booth.wait(0.1)
        assert (booth.screen, booth.tickets_owed) == ("attract", 0)
        assert booth.mechanism.moved >= 4 * TICKET_MS
