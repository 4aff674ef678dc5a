"""Each bet, as it is made with red and blue."""

import pytest

from tests.games.craps.moves import bet_amounts, cursor_spots, throw

PLACES = ["place-4", "place-5", "place-6", "place-8", "place-9", "place-10"]


@pytest.fixture
def craps(start):
    return start()


def test_blue_visits_the_spots_that_may_be_changed_and_moves_no_chips(craps):
    assert cursor_spots(craps) == ["pass", "dont-pass", "field"]
    throw(craps, 6)
    assert cursor_spots(craps) == ["odds", *PLACES, "come", "field"]
    assert craps.bets() == {"pass": 10}


def test_there_are_no_odds_without_a_line_bet(craps):
    throw(craps, 6)
    craps.press("p2.red")
    craps.ask_to_leave()
    craps.press("p1.red")
    cursors = set()
    for _ in range(10):
        craps.tap("p2.blue")
        cursors.add(craps.seat(2)["cursor"])
    assert cursors == {"come", "field", *PLACES}


def test_the_cursor_stays_put_while_its_spot_is_legal(craps):
    craps.bet("field", 1)
    throw(craps, 6, 5, 6, 7)
    assert craps.seat()["cursor"] == "field"


def test_red_on_the_other_line_moves_the_line_bet(craps):
    craps.press("p1.blue", "p1.red")
    assert craps.bets() == {"dont-pass": 10}
    craps.press("p1.red")
    assert craps.bets() == {"dont-pass": 25}


@pytest.mark.parametrize(
    ("totals", "won"),
    [([2], 10), ([3], 10), ([12], 0), ([7], -10), ([11], -10), ([8, 7], 10), ([8, 12, 8], -10)],
)
def test_dont_pass(craps, totals, won):
    craps.bet("dont-pass", 10)
    throw(craps, *totals)
    assert (craps.screen, craps.worth()) == ("again", 1000 + won)


@pytest.mark.parametrize(
    ("line", "points", "amounts", "won"),
    [
        ("pass", (4, 10), [10, 20, 30], 60),
        ("pass", (5, 9), [10, 20, 30, 40], 60),
        ("pass", (6, 8), [10, 20, 30, 40, 50], 60),
        ("dont-pass", (4, 10), [10, 20, 30, 40, 50, 60], 30),
        ("dont-pass", (5, 9), [12, 21, 30, 42, 51, 60], 40),
        ("dont-pass", (6, 8), [12, 24, 30, 42, 54, 60], 50),
    ],
)
def test_odds_have_their_units_limits_and_payouts(craps, line, points, amounts, won):
    for point in points:
        craps.start("craps")
        craps.bet(line, 10)
        throw(craps, point)
        assert bet_amounts(craps, "odds") == amounts
        craps.bet("odds", amounts[-1])
        throw(craps, point if line == "pass" else 7)
        assert (craps.seat()["bank"], craps.bets()) == (1010 + won, {})


@pytest.mark.parametrize(("line", "total"), [("pass", 7), ("dont-pass", 4)])
def test_odds_lose_with_their_line(craps, line, total):
    craps.bet(line, 10)
    throw(craps, 4)
    craps.bet("odds", 10)
    throw(craps, total)
    assert craps.worth() == 980


@pytest.mark.parametrize(
    ("numbers", "amounts", "won"),
    [
        ((4, 10), [5, 10, 25, 50, 100, 990], 9),
        ((5, 9), [5, 10, 25, 50, 100, 990], 7),
        ((6, 8), [6, 12, 30, 54, 102, 990], 7),
    ],
)
def test_place_bets_have_their_units_and_stay_up_after_a_win(craps, numbers, amounts, won):
    for number, point in (numbers, reversed(numbers)):
        craps.start("craps")
        throw(craps, point)
        spot = f"place-{number}"
        assert bet_amounts(craps, spot) == amounts
        craps.bet(spot, amounts[0])
        throw(craps, number)
        assert (craps.worth(), craps.bets()[spot]) == (1000 + won, amounts[0])
        throw(craps, 7)
        assert craps.bets() == {}


def test_place_bets_are_off_on_the_come_out(craps):
    throw(craps, 4)
    craps.bet("place-6", 6)
    throw(craps, 4, 7, 6)
    assert (craps.worth(), craps.bets()["place-6"]) == (1020, 6)


@pytest.mark.parametrize(("total", "won"), [(11, 5), (7, 5 - 10), (2, -5), (3, -5), (12, -5)])
def test_come_on_its_first_throw(craps, total, won):
    throw(craps, 4)
    craps.bet("come", 5)
    throw(craps, total)
    assert (craps.worth(), "come" in craps.bets()) == (1000 + won, False)


@pytest.mark.parametrize(("total", "won"), [(9, 5), (7, 10 - 5)])
def test_come_travels_and_works_on_the_come_out(craps, total, won):
    throw(craps, 4)
    craps.bet("come", 5)
    throw(craps, 9)
    assert craps.bets() == {"pass": 10, "come-9": 5}
    assert "come-9" not in cursor_spots(craps)
    throw(craps, 4, total)
    assert (craps.worth(), "come-9" in craps.bets()) == (1010 + won, False)


def test_a_come_bet_travels_to_the_number_that_has_just_paid_another(craps):
    throw(craps, 4)
    for amount in (5, 25):
        craps.bet("come", amount)
        throw(craps, 9)
    assert (craps.worth(), craps.bets()) == (1005, {"pass": 10, "come-9": 25})


def test_only_the_line_bet_is_put_back(craps):
    craps.bet("dont-pass", 25)
    craps.bet("field", 5)
    throw(craps, 2)
    craps.press("roll")
    assert (craps.worth(), craps.bets()) == (1035, {"dont-pass": 25})


def test_red_is_unlit_and_refused_where_not_even_a_unit_is_affordable(build):
    booth = build(table={"starting_bank": 14})
    booth.start("craps")
    throw(booth, 6)
    assert "p1.red" not in booth.lit
    booth.press("p1.red")
    assert (booth.heard()[-1], booth.bets()) == ("refuse", {"pass": 10})
