"""A paid go is played or given back, however it ends, and leaves one prize or consolation."""

import pytest

from kiosk.games.game import JOIN
from kiosk.stall import credits, prizes
from kiosk.stall.measures import GOES
from kiosk.storage.changes import Score, put_score
from tests.booth import words
from tests.stall.fair import operate, pay, start, takings

PRIZES = {"stock": 5, "cash_out": 150, "consolation": "Sticker"}


@pytest.fixture
def booth(build, tmp_path):
    return build(folder=tmp_path, credits={"price": "50p"}, prizes=PRIZES)


def end(booth, how):
    """End the game as the operator does, or by leaving the service menu open."""
    booth.press("service")
    booth.choose("end-game", "yes") if how == "operator" else booth.wait(301)
    assert booth.screen == "attract"


def got(booth):
    """Return the credits that are waiting, the prizes, the consolations and the scores."""
    ledger = booth.books.event
    scores = [score.amount for score in ledger.scores]
    return booth.credits, booth.unclaimed, prizes.consolations(ledger), scores


ENDED = pytest.mark.parametrize("how", ["operator", "menu time-out"])


@ENDED
@pytest.mark.parametrize(
    ("bet", "dice", "expected"),
    [
        (10, None, (1, [], 0, [])),
        (10, (6, 6), (1, [], 0, [])),
        (10, (1, 2), (0, [], 1, [110])),
        (50, (1, 2), (0, [(1, 150)], 0, [150])),
    ],
    ids=["no throw", "behind", "high score", "prize"],
)
def test_a_go_that_is_ended_keeps_what_it_reached_or_gets_its_credit(
    booth, how, bet, dice, expected
):
    pay(booth, 1)
    start(booth)
    booth.bet("under", bet)
    if dice:
        booth.throw(*dice)
    end(booth, how)
    booth.restart()
    assert (got(booth), takings(booth.books.event)) == (expected, "£0.50")


def test_a_profit_too_small_for_the_table_is_no_high_score(booth):
    booth.store.record(*(put_score(Score(str(n), "over-under", 900)) for n in range(10)))
    pay(booth, 1)
    start(booth)
    booth.throw(1, 2)
    end(booth, "operator")
    assert got(booth) == (1, [], 0, [900] * 10)


def test_each_seat_is_settled_by_itself_and_one_that_had_left_stays_played(build):
    booth = build(credits={"price": "50p"}, prizes=PRIZES, cabinet={"stations": 3})
    pay(booth, 3)
    start(booth, seats=(1, 2, 3))
    booth.bet("over", 50, station=1)
    booth.throw(6, 6)
    booth.press("p3.red", "roll")
    end(booth, "operator")
    assert got(booth) == (1, [(1, 150)], 1, [150])
    assert [go.state for go in booth.books.event.rows.goes] == ["played", "given back", "played"]


@ENDED
def test_undecided_bets_go_back_to_their_owner_with_the_prize(booth, how):
    pay(booth, 1)
    start(booth, "craps")
    booth.bet("pass", 50)
    booth.throw(3, 4)
    booth.throw(2, 2)
    end(booth, how)
    assert got(booth) == (0, [(1, 150)], 0, [150])


def test_walking_away_from_a_point_still_forfeits_the_bet_and_counts_a_consolation(booth):
    pay(booth, 1)
    start(booth, "craps")
    booth.bet("pass", 50)
    booth.throw(3, 4)
    booth.throw(2, 2)
    booth.wait(70)
    assert got(booth) == (0, [], 1, [])


@pytest.mark.parametrize(
    ("game", "presses"), [("over-under", ["p1.red"]), ("split-or-steal", ["p1.red"])]
)
def test_a_time_out_before_the_first_throw_or_reveal_gives_the_credits_back(booth, game, presses):
    pay(booth, 2)
    start(booth, game, seats=(1, 2))
    booth.press(*presses)
    booth.restart()
    booth.wait(70)
    assert (got(booth), credits.tally(booth.books.event).refunded) == ((2, [], 0, []), 2)


def test_two_people_at_one_station_both_get_their_credit_back(build):
    booth = build(credits={"price": "50p"}, cabinet={"stations": 1})
    pay(booth, 2)
    booth.choose("split-or-steal")
    booth.press("p1.blue", "roll")
    assert booth.credits == 0
    booth.wait(70)
    assert booth.credits == 2


def test_a_finished_game_is_not_given_back(booth):
    pay(booth, 1)
    start(booth)
    booth.throw(6, 6)
    booth.press("p1.red")
    end(booth, "operator")
    assert got(booth) == (0, [], 1, [])


def test_after_the_first_throw_a_bystander_spends_nothing_and_plays_next(booth):
    pay(booth, 2)
    start(booth)
    booth.throw(1, 2)
    booth.restart()
    booth.tap("p2.red")
    assert (booth.stations, booth.credits, "p2.red" in booth.lit) == ([1], 1, False)
    assert booth.told == "Rabbit, you play next!"
    assert {booth.told, "Join the next game"} <= set(words(booth))


def test_in_free_play_a_latecomer_still_joins(build):
    booth = build()
    start(booth)
    booth.throw(1, 2)
    booth.press("p2.red")
    assert booth.stations == [1, 2]


def test_undoing_a_hold_to_leave_keeps_the_seat_of_someone_who_joined_during_it(booth):
    pay(booth, 1)
    booth.press("roll", "roll")
    for button in ("p2.red", "p2.blue"):
        booth.edge(button, down=True)
    booth.tap("credit")
    booth.tap("p1.red")
    booth.wait(2)
    assert booth.screen == "leave"
    booth.press("roll")
    assert (booth.stations, booth.bets(2), booth.credits) == ([1, 2], {"under": 10}, 0)


def test_undoing_a_hold_keeps_another_players_answer(build):
    booth = build(cabinet={"stations": 3})
    start(booth, seats=(1, 2, 3))
    booth.throw(1, 2)
    booth.press("p3.blue")
    booth.edge("p1.blue", down=True)
    booth.tap("p2.blue")
    booth.edge("p1.red", down=True)
    booth.wait(2.1)
    booth.press("roll")
    assert (booth.phase, booth.bets(1), booth.bets(2)) == ("betting", {"under": 10}, {"under": 10})


def test_the_rows_have_the_event_the_price_and_the_seat_that_really_played(booth):
    pay(booth, 1)
    operate(booth, "stall", "price", "£1")
    booth.press("roll", "roll", "roll", "p2.red", "p2.red")
    booth.throw(1, 2)
    booth.press("p2.red", "roll")
    rows = booth.store._database.connection.execute(
        " UNION ALL ".join(
            f"SELECT event, price, seat, state FROM {table}"
            for table in ("credits", "goes", "prizes")
        )
    )
    assert [*rows] == [(1, "50p", 2, state) for state in ("played", "played", "unclaimed")]
    assert booth.books.event[GOES] == {"2": 1}


def test_a_game_that_no_longer_fits_gives_a_prize_or_a_refund_but_not_both(build, tmp_path):
    booth = build(folder=tmp_path, credits={"price": "50p"}, prizes={"stock": 3, "cash_out": 105})
    pay(booth, 2)
    start(booth, seats=(1, 2))
    booth.bet("under", 10, station=1)
    booth.bet("over", 10, station=2)
    booth.throw(1, 2)
    booth.restart(cabinet={"stations": 1})
    booth.wait(0.1)
    assert (booth.unclaimed, booth.credits) == ([(1, 110)], 1)


def leave(booth, station):
    booth.ask_to_leave(station)
    warning = booth.warning
    booth.press(f"p{station}.red")
    return warning


@pytest.mark.parametrize(
    ("game", "seats"), [("over-under", (1,)), ("split-or-steal", (1,)), ("split-or-steal", (1, 2))]
)
def test_leaving_before_the_first_throw_or_reveal_gives_the_credits_back(booth, game, seats):
    pay(booth, len(seats))
    start(booth, game, seats=seats)
    assert leave(booth, 1) == "Play has not begun, so you get your credit back."
    booth.restart()
    assert (booth.controls, booth.crowns) == ({"roll": "Finish"}, {})
    booth.press("roll")
    assert (booth.screen, got(booth)) == ("menu", (len(seats), [], 0, []))


def test_one_who_leaves_before_the_first_throw_is_refunded_and_wins_nothing(booth):
    pay(booth, 2)
    start(booth, seats=(1, 2))
    leave(booth, 1)
    assert booth.credits == 1
    booth.throw(6, 6)
    booth.press("p2.red")
    assert (booth.crowns, "p1.red" in booth.controls) == ({}, False)
    booth.press("roll")
    assert got(booth) == (1, [], 1, [])
    assert [go.state for go in booth.books.event.rows.goes] == ["given back", "played"]


def test_leaving_after_the_first_throw_uses_the_credit_and_the_station_is_told(booth):
    pay(booth, 2)
    start(booth, seats=(1, 2))
    booth.throw(6, 6)
    booth.press("roll")
    assert "credit" not in leave(booth, 2)
    booth.tap("p2.blue")
    assert (booth.credits, booth.told) == (0, "Rabbit, your game has ended.")


def test_a_refunded_player_can_only_come_back_for_another_credit(booth, monkeypatch):
    pay(booth, 2)
    start(booth, seats=(1, 2))
    leave(booth, 1)
    offered = {"p1.red": JOIN, "p1.blue": "Where"}
    monkeypatch.setattr(type(booth.playing), "controls", lambda *_: offered)
    monkeypatch.setattr(type(booth.playing), "press", lambda game, *_: game)
    monkeypatch.setattr(type(booth.playing), "outcome_so_far", None)
    assert booth.controls == {"p1.red": JOIN}
    booth.press("p1.red", "p1.red")
    assert (booth.controls, booth.credits, len(booth.books.in_play)) == (offered, 0, 2)
