"""The three tables, the full table's own bets, and the table maximum."""

import pytest

from kiosk.games.craps.spots import POINTS
from kiosk.games.craps.table import PAGE_SECONDS
from tests.games.craps.moves import bet_amounts, cursor_spots, place, throw

PLACE, BUY, LAY = ([f"{kind}-{number}" for number in POINTS] for kind in ("place", "buy", "lay"))
MIDDLE = ["hard-4", "hard-6", "hard-8", "hard-10"]
MIDDLE += ["any-seven", "any-craps", "two", "three", "yo", "twelve"]


def travel(booth, spot, odds):
    """Set a point of 4, and send $10 on Come or Don't Come to the 9, with these odds."""
    throw(booth, 4)
    booth.bet(spot, 10)
    throw(booth, 9)
    booth.bet(f"{spot}-odds-9", odds)


def test_the_line_table_has_only_the_line_and_just_roll_during_a_point(start):
    booth = start("line")
    assert cursor_spots(booth) == ["pass", "dont-pass"]
    throw(booth, 6)
    booth.hold("p1.blue", seconds=1)
    booth.press("p1.red")
    assert ({"p1.red", "p1.blue"} & booth.lit, booth.bets()) == (set(), {"pass": 10})
    assert booth.prompts == {1: ["Pass line: $10 becomes $20", "Needs 6 before 7"]}
    throw(booth, 6)
    assert booth.worth() == 1010


def test_at_the_line_table_a_seat_can_join_and_leave_during_a_point(start):
    booth = start("line")
    throw(booth, 6)
    booth.press("p2.blue", "p2.blue")
    assert (booth.prompts[2], bool(booth.frame())) == (["$0 on table"], True)
    booth.ask_to_leave()
    booth.press("p1.red")
    throw(booth, 7)
    booth.press("roll")
    assert (booth.stations, booth.bets(2)) == ([2], {"pass": 10})


def test_tapping_blue_visits_every_open_spot_of_the_full_table(full):
    assert cursor_spots(full) == ["pass", "dont-pass", "field", *MIDDLE, *LAY]
    throw(full, 4)
    first = ["odds", *PLACE, "come", "dont-come", "field"]
    assert cursor_spots(full) == [*first, *MIDDLE, *BUY, *LAY]
    place(full, {"come": 5, "dont-come": 5, "odds": 0})
    throw(full, 9)
    assert cursor_spots(full) == [*first, "come-odds-9", "dont-come-odds-9", *MIDDLE, *BUY, *LAY]


def test_a_change_of_table_waits_for_the_next_game(start, tmp_path):
    booth = start("full", folder=tmp_path)
    booth.bet("hard-6", 5)
    booth.restart(table={"craps": "line", "starting_bank": 1000})
    throw(booth, 6)
    assert (booth.worth(), "hard-6" in cursor_spots(booth)) == (1045, True)
    booth.start("craps")
    assert cursor_spots(booth) == ["pass", "dont-pass"]


@pytest.mark.parametrize(("total", "won"), [(2, 5), (3, 5), (12, 0), (11, -5), (7, -5 - 10)])
def test_dont_come_on_its_first_throw(full, total, won):
    throw(full, 4)
    full.bet("dont-come", 5)
    throw(full, total)
    assert (full.worth(), full.bets().keys() - {"pass"}) == (1000 + won, set())


@pytest.mark.parametrize(
    ("spot", "odds", "totals", "won"),
    [
        ("come", 40, [9], 10 + 60),
        ("come", 40, [7], -10 - 10 - 40),
        ("come", 40, [4, 9], 10 + 10),
        ("come", 40, [4, 7], 10 + 10 - 10),
        ("dont-come", 60, [7], -10 + 10 + 40),
        ("dont-come", 60, [9], -10 - 60),
        ("dont-come", 60, [4, 7], 10 + 10 + 10 + 40),
        ("dont-come", 60, [12, 4, 12, 9], 10 - 10 - 10 - 60),
    ],
)
def test_odds_end_with_their_bet_and_only_come_odds_are_off_on_the_come_out(
    full, spot, odds, totals, won
):
    travel(full, spot, odds)
    throw(full, *totals)
    assert (full.worth(), full.bets().keys() - {"pass"}) == (1000 + won, set())


@pytest.mark.parametrize(
    ("spot", "amounts"), [("come", [10, 20, 30, 40]), ("dont-come", [12, 21, 30, 42, 51, 60])]
)
def test_odds_on_a_travelled_bet_have_the_lines_limits(full, spot, amounts):
    travel(full, spot, 0)
    assert bet_amounts(full, f"{spot}-odds-9") == amounts


@pytest.mark.parametrize(("spot", "won"), [("come", 10 + 45), ("dont-come", -10 - 30)])
def test_a_bet_travels_to_a_number_once_the_bet_and_odds_there_are_settled(full, spot, won):
    travel(full, spot, 30)
    full.bet(spot, 25)
    throw(full, 9)
    assert (full.worth(), full.bets()) == (1000 + won, {"pass": 10, f"{spot}-9": 25})


@pytest.mark.parametrize(("spot", "bank"), [("come", 980), ("dont-come", 990)])
def test_leaving_returns_odds_and_dont_come(full, spot, bank):
    travel(full, spot, 30)
    full.ask_to_leave()
    full.press("p1.red")
    assert (full.seat()["bank"], full.bets()) == (bank, {})


@pytest.mark.parametrize(("spot", "bank"), [("come", 1000), ("dont-come", 1020)])
def test_at_the_round_limit_a_travelled_bet_plays_out_without_its_odds(start, spot, bank):
    booth = start("full", booth={"round_limit": 1})
    travel(booth, spot, 30)
    place(booth, {"hard-8": 1, "lay-10": 40})
    throw(booth, 4)
    assert booth.bets() == {f"{spot}-9": 10}
    throw(booth, 6, 7)
    assert (booth.screen, booth.worth()) == ("summary", bank)


@pytest.mark.parametrize("spot", ["come", "dont-come"])
def test_a_seat_that_sits_out_keeps_a_travelled_bet_without_its_odds(start, spot):
    booth = start("full", players=2)
    travel(booth, spot, 30)
    for _ in range(6):
        throw(booth, 4)
        booth.press("p2.blue")
        throw(booth, 4)
    assert (booth.seat()["status"], booth.bets()) == ("resting", {f"{spot}-9": 10})


@pytest.mark.parametrize(
    ("spot", "stake", "point", "dice", "won", "stays"),
    [
        ("hard-8", 1, None, (4, 4), 9, True),
        ("hard-8", 1, None, (5, 3), -1, False),
        ("hard-10", 1, 6, (5, 5), 7, True),
        ("yo", 1, 6, (5, 6), 15, False),
        ("buy-4", 20, 6, (1, 3), 39, True),
        ("lay-4", 40, 6, (3, 4), 19 - 10, True),
        ("lay-9", 30, None, (3, 4), 19 + 10, True),
        ("lay-6", 24, None, (1, 5), -24, False),
    ],
)
def test_the_first_tap_bets_one_unit_and_the_house_rules_settle_it(
    full, spot, stake, point, dice, won, stays
):
    throw(full, *filter(None, [point]))
    assert bet_amounts(full, spot)[0] == stake
    full.tap("p1.red")
    full.throw(*dice)
    assert (full.worth(), spot in full.bets()) == (1000 + won, stays)


def test_the_dealers_settle_one_page_after_another(full):
    travel(full, "come", 10)
    place(full, {"dont-come": 5, "hard-6": 1, "place-6": 6})
    full.land(3, 3)
    order = ["come", "dont-come", "place-6", "hard-6"]
    assert [full.playing.dealt_after(spot) / PAGE_SECONDS for spot in order] == [0, 0, 1, 2]
    full.wait(3 * PAGE_SECONDS - 0.1)
    assert full.phase == "paying"
    full.wait(0.2)
    assert full.phase == "betting"


def test_a_dont_come_bet_travels_when_its_page_is_shown(full):
    throw(full, 4)
    place(full, {"come": 5, "dont-come": 5})
    full.land(3, 3)
    assert [full.playing.dealt_after(spot) for spot in ("come", "dont-come")] == [0, PAGE_SECONDS]


def test_the_maximum_is_rounded_down_to_the_unit_and_spares_odds(start):
    booth = start("full", table={"maximum": 25})
    assert bet_amounts(booth, "pass") == [1, 5, 10, 25]
    booth.bet("pass", 25)
    throw(booth, 6)
    assert bet_amounts(booth, "place-8") == [6, 12, 24]
    assert bet_amounts(booth, "buy-4") == [20]
    assert bet_amounts(booth, "odds") == [25, 50, 75, 100, 125]
    assert (bet_amounts(booth, "lay-4"), "p1.red" in booth.lit) == ([], False)


@pytest.mark.parametrize(("game", "spot"), [("craps", "pass"), ("over-under", "under")])
def test_the_first_bet_a_newcomers_and_a_held_red_keep_to_the_maximum(build, game, spot):
    booth = build(table={"maximum": 7})
    booth.start(game)
    booth.press("p2.red")
    assert (booth.bets(1), booth.bets(2)) == ({spot: 7}, {spot: 7})
    booth.hold("p1.red", seconds=8)
    assert booth.bets() == {spot: 7}


def test_a_change_of_maximum_waits_for_the_next_game(start, tmp_path):
    booth = start(table={"maximum": 50}, folder=tmp_path)
    booth.bet("pass", 50)
    booth.restart(table={"maximum": 5})
    throw(booth, 7)
    booth.press("roll")
    assert (booth.bets(), bet_amounts(booth, "pass")) == ({"pass": 50}, [1, 5, 10, 25, 50])
    booth.start("craps")
    assert booth.bets() == {"pass": 5}
