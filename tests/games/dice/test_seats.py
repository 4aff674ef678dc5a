"""Taking a seat, sitting out, and "play again?"."""

import pytest

from kiosk.stall.measures import GAMES

WIN, LOSE = (1, 2), (6, 6)


@pytest.fixture
def two_seats(booth):
    """Return a booth where two seats have each won $10 and are asked whether to play again."""
    booth.start("over-under", players=2)
    booth.throw(*WIN)
    return booth


def play_rounds(booth, rounds, station=1):
    """Play winning rounds in which only this station and Roll are pressed."""
    for _ in range(rounds):
        booth.press(*[f"p{station}.blue"] * 3)
        booth.throw(*WIN)
        booth.press("roll")


def test_someone_who_presses_only_roll_sits_at_station_1(booth):
    booth.press("roll", "roll", "roll")
    booth.throw(*WIN)
    booth.press("p2.red")
    assert [(seat["seat"], seat["bank"]) for seat in booth.seats] == [(1, 110), (2, 100)]


@pytest.mark.parametrize("game", ["over-under", "craps"])
def test_a_guessed_seat_moves_to_the_first_station_pressed_before_a_throw(build, game):
    booth = build(booth={"games": [game]})
    booth.press("roll", "roll", "roll", "p2.red")
    assert booth.stations == [2]
    assert booth.shooter in (None, 2)
    booth.press("p1.red")
    assert booth.stations == [1, 2]


@pytest.mark.parametrize("button", ["p2.red", "p2.blue"])
def test_a_free_station_joins_between_throws_and_changes_no_bet(booth, button):
    booth.start("over-under")
    booth.press(button)
    assert (booth.seat(2)["bank"], booth.bets(2)) == (90, {"under": 10})
    assert "join" in booth.heard()


def test_roll_plays_on_for_everyone(two_seats):
    two_seats.press("roll")
    assert (two_seats.screen, two_seats.bets(1), two_seats.bets(2)) == (
        "play",
        {"under": 10},
        {"under": 10},
    )


def test_play_goes_on_when_every_seat_is_ready(two_seats):
    two_seats.press("p1.blue")
    assert two_seats.screen == "again"
    two_seats.press("p2.blue")
    assert (two_seats.screen, two_seats.phase) == ("play", "betting")


def test_red_cashes_out_this_seat_only_and_it_cannot_rejoin(two_seats):
    two_seats.press("p1.red", "roll")
    assert two_seats.stations == [2]
    assert two_seats.lit == {"roll", "p2.red", "p2.blue"}
    two_seats.press("p1.red", "p1.blue")
    two_seats.throw(*LOSE)
    two_seats.press("p2.red")
    assert [(seat["seat"], seat["bank"]) for seat in two_seats.seats] == [(1, 110), (2, 100)]
    assert two_seats.headline == "Bear is top with $110"


def test_a_broke_seat_cannot_rejoin(booth):
    booth.start("over-under", players=2)
    booth.bet("under", 100, station=2)
    booth.throw(*LOSE)
    booth.press("p2.red", "roll", "p2.blue")
    assert booth.stations == [1]


def test_blue_takes_back_a_cash_out(two_seats):
    two_seats.press("p1.red", "p1.blue", "roll")
    assert two_seats.stations == [1, 2]


def test_the_last_seat_to_answer_has_time_to_take_it_back(two_seats):
    two_seats.press("p1.blue")
    two_seats.tap("p2.red")
    two_seats.wait(2)
    two_seats.press("p2.blue")
    assert two_seats.screen == "again"
    two_seats.press("p2.red")
    assert (two_seats.screen, two_seats.stations) == ("play", [1])


def test_blue_takes_back_the_last_cash_out_from_the_summary(booth):
    booth.win()
    assert booth.screen == "summary"
    booth.press("p1.blue")
    assert (booth.screen, booth.worth()) == ("again", 110)
    assert not booth.books.event[GAMES]
    assert not booth.high_scores()


def test_rounds_played_alone_do_not_count_towards_sitting_out(booth):
    booth.start("over-under")
    for _ in range(6):
        booth.throw(1, 2)
    booth.press("p2.blue")
    booth.throw(1, 2)
    booth.press("roll")
    assert booth.seat(1)["bets"] == {"under": 10}


def test_a_seat_idle_for_five_rounds_while_others_play_sits_out_until_pressed(booth):
    booth.start("over-under", players=2)
    play_rounds(booth, 4)
    assert booth.bets(2) == {"under": 10}
    play_rounds(booth, 3)
    assert (booth.seat(2)["bank"], booth.bets(2)) == (150, {})
    booth.press("p2.red")
    assert booth.bets(2) == {"under": 10}


@pytest.mark.parametrize("players", [1, 2])
def test_nobody_sits_out_when_only_roll_is_pressed(booth, players):
    booth.start("over-under", players)
    for _ in range(8):
        booth.throw(*WIN)
    assert [seat["bank"] for seat in booth.seats] == [180] * players


def test_a_seat_that_sits_out_holds_nobody_up(booth):
    booth.start("over-under", players=2)
    play_rounds(booth, 5)
    booth.throw(*WIN)
    booth.press("p1.blue")
    assert booth.screen == "play"


def test_undoing_a_cash_out_keeps_a_seat_that_sits_out_in_the_game(booth):
    booth.start("over-under", players=2)
    play_rounds(booth, 5)
    booth.throw(*WIN)
    booth.press("p1.red")
    assert (booth.screen, booth.worth(2)) == ("summary", 150)
    booth.press("p1.blue", "roll")
    assert booth.stations == [1, 2]


def test_a_seat_that_sits_out_plays_on_when_the_others_are_broke(booth):
    booth.start("over-under", players=2)
    play_rounds(booth, 5)
    booth.bet("under", 150)
    booth.throw(*LOSE)
    booth.press("roll")
    assert booth.bets(2) == {"under": 10}


def test_the_round_limit_ends_the_game_as_a_cash_out(build):
    booth = build(booth={"round_limit": 3})
    booth.start("over-under")
    for _ in range(3):
        booth.throw(*WIN)
    assert (booth.screen, booth.worth()) == ("summary", 130)
    booth.press("p1.blue")
    assert booth.screen == "summary"


def test_nobody_can_join_when_no_bet_is_left_to_make(build):
    booth = build(table={"craps": "line"}, booth={"round_limit": 2})
    booth.start("craps")
    booth.throw(2, 2)
    assert booth.controls["p2.red"] == "Join"
    booth.throw(2, 2)
    booth.throw(3, 3)
    booth.press("p2.red")
    assert booth.stations == [1]
