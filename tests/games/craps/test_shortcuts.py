"""How few presses a bet takes, and everything that a held blue button does."""

from itertools import pairwise

import pytest

from kiosk.core import replace
from kiosk.games.craps import spots
from kiosk.games.dice.rules import Purse
from tests.games.craps.moves import cursor_spots, place, throw

FIRST, SECOND, THIRD = 1.0, 2.0, 2.8
"""Seconds of holding that reach the first action, the stop after it, and the one after a second."""
SPREAD = {"pass": 10, "odds": 30, "place-5": 5, "place-6": 6, "place-8": 6}


@pytest.fixture
def spread(start, tmp_path):
    """Return two seats with a point of 4. The first has `SPREAD`, and its cursor is on Place 8."""
    booth = start(players=2, folder=tmp_path)
    throw(booth, 4)
    place(booth, {spot: stake for spot, stake in SPREAD.items() if spot != "pass"})
    return booth


def hold_blue(booth, seconds=FIRST):
    booth.hold("p1.blue", seconds=seconds)
    booth.wait(0.1)


def reach_take_down(booth):
    """Hold blue until releasing it would take the bet down."""
    booth.edge("p1.blue", down=True)
    booth.wait(FIRST)
    assert booth.prompts[1] == ["Let go: take it down", "Or keep holding"]


def test_full_odds_and_three_place_bets_take_ten_taps(booth):
    booth.start("craps")
    throw(booth, 4)
    for colour in ["red", "red", "red", "blue", "blue", "red", "blue", "red", "blue", "red"]:
        booth.tap(f"p1.{colour}")
    assert booth.bets() == SPREAD


@pytest.mark.slow
@pytest.mark.parametrize("point", [None, 6])
def test_every_spot_of_the_full_table_is_within_a_hold_and_five_taps_of_every_other(full, point):
    throw(full, *filter(None, [point]))
    # With a travelled bet of each kind on every number, all twelve of their odds are open.
    bets = dict.fromkeys(["pass", *spots.COME_ON.values(), *spots.DONT_COME_ON.values()], 10)
    manager = full.app.manager
    seat = replace(full.playing.seat(1), purse=Purse(500, bets))
    manager.screen = replace(manager.screen, game=full.playing.with_seat(seat))
    ring = cursor_spots(full)
    assert len(ring) == (44 if point else 31)
    for origin in ring:
        full.bet(origin, full.bets().get(origin, 0))
        stops = set()
        full.edge("p1.blue", down=True)
        for _ in range(12):
            full.wait(0.501)
            stops.add(ring.index(full.seat()["cursor"]))
        full.edge("p1.blue", down=False)
        full.bet("field", 0)
        assert {ring[(at + taps) % len(ring)] for at in stops for taps in range(6)} == {*ring}


def test_letting_go_stays_in_the_area_and_moves_no_chips(full):
    throw(full, 6)
    for area in ("place-4", "come", "hard-4", "any-seven", "buy-4", "lay-4", "odds"):
        hold_blue(full, 0.7)
        full.wait(2)
        assert (full.seat()["cursor"], full.bets()) == (area, {"pass": 10})


@pytest.mark.parametrize("seconds", [0.02, 0.1, 0.45])
def test_quick_and_slow_taps_are_single_steps(full, seconds):
    ring = cursor_spots(full)
    for _, following in pairwise(ring * 2):
        full.hold("p1.blue", seconds=seconds)
        full.wait(0.08)
        assert (full.seat()["cursor"], full.bets()) == (following, {"pass": 10})


def test_holding_red_counts_through_every_legal_amount_of_odds(start):
    booth = start()
    throw(booth, 5)
    booth.edge("p1.red", down=True)
    seen = set()
    for _ in range(120):
        booth.wait(0.04)
        seen.add(booth.bets()["odds"])
    assert seen == set(range(2, 41, 2))


def test_a_hold_takes_a_bet_down_in_one_step_and_another_puts_it_back(spread):
    spread.edge("p1.blue", down=True)
    for _ in range(20):
        spread.wait(FIRST / 20)
        assert spread.bets() == SPREAD
    spread.edge("p1.blue", down=False)
    assert SPREAD.items() ^ spread.bets().items() == {("place-8", 6)}
    assert (spread.worth(), spread.seat()["cursor"]) == (1000, "place-8")
    hold_blue(spread)
    assert spread.bets() == SPREAD


@pytest.mark.parametrize(("seconds", "cursor"), [(0.75, "place-9"), (SECOND, "place-8")])
def test_letting_go_before_or_after_the_offer_moves_no_chips(spread, seconds, cursor):
    hold_blue(spread, seconds)
    assert (spread.bets(), spread.seat()["cursor"]) == (SPREAD, cursor)


def test_a_line_bet_that_is_put_back_is_repeated_again(start):
    booth = start("line")
    hold_blue(booth)
    assert (booth.bets(), "roll" in booth.lit) == ({}, False)
    hold_blue(booth)
    throw(booth, 7)
    booth.press("roll")
    assert booth.bets() == {"pass": 10}


def test_putting_back_never_makes_a_second_line_bet(start):
    booth = start()
    hold_blue(booth)
    place(booth, {"dont-pass": 5, "field": 0})
    hold_blue(booth)
    assert booth.bets() == {"dont-pass": 5}


def test_what_a_seven_out_took_waits_for_a_point_and_fits_its_limits(spread):
    throw(spread, 7, 11, 6)
    hold_blue(spread)
    assert spread.bets() == SPREAD
    spread.bet("odds", 50)
    throw(spread, 7, 10)
    hold_blue(spread)
    assert spread.bets() == SPREAD


def test_only_the_last_throws_bets_are_put_back(full):
    throw(full, 4)
    place(full, {"yo": 5, "come": 5})
    throw(full, 6)
    place(full, {"field": 10, "hard-8": 1, "two": 1})
    full.throw(5, 3)
    hold_blue(full)
    assert full.bets() == {"pass": 10, "come-6": 5, "field": 10, "hard-8": 1, "two": 1}


def test_putting_back_stakes_what_the_bank_allows_in_whole_units(start):
    booth = start(table={"starting_bank": 70})
    throw(booth, 4)
    booth.bet("place-6", 30)
    throw(booth, 7, 4)
    hold_blue(booth)
    assert (booth.bets(), booth.seat()["bank"]) == ({"pass": 10, "place-6": 18}, 2)


@pytest.mark.parametrize(
    ("seconds", "changed"), [(FIRST, {("place-8", 6)}), (SECOND, {("field", 5)}), (THIRD, set())]
)
def test_taking_down_is_offered_before_putting_back(spread, seconds, changed):
    place(spread, {"field": 5, "place-8": 6})
    throw(spread, 6)
    hold_blue(spread, seconds)
    assert SPREAD.items() ^ spread.bets().items() == changed


def test_two_seats_hold_at_once(spread):
    spread.bet("odds", 20, station=2)
    spread.hold("p1.blue", "p2.blue", seconds=FIRST)
    assert ("place-8" in spread.bets(1), spread.bets(2)) == (False, {"pass": 10})


def test_another_players_presses_leave_a_hold_alone(spread):
    reach_take_down(spread)
    spread.tap("p2.red")
    spread.tap("p2.blue")
    spread.edge("p1.blue", down=False)
    assert "place-8" not in spread.bets()


INTERRUPTIONS = {
    "a throw": lambda booth: throw(booth, 11),
    "the service menu": lambda booth: booth.press("service", "service"),
    "a power cut": lambda booth: booth.restart(),
    "a stuck button": lambda booth: booth.wait(21),
    "a hold to leave": lambda booth: (booth.hold("p1.red", seconds=2.1), booth.press("roll")),
    "another's hold to leave": lambda booth: (booth.ask_to_leave(2), booth.press("p2.red")),
}


@pytest.mark.parametrize("interruption", INTERRUPTIONS)
def test_a_hold_that_is_interrupted_moves_no_chips(spread, interruption):
    reach_take_down(spread)
    INTERRUPTIONS[interruption](spread)
    assert (spread.screen, spread.playing.holds) == ("play", {})
    spread.edge("p1.blue", down=False)
    assert spread.bets() == SPREAD


def test_red_ends_a_hold_and_steps_the_bet(spread):
    reach_take_down(spread)
    spread.tap("p1.red")
    spread.edge("p1.blue", down=False)
    assert spread.bets() == SPREAD | {"place-8": 12}


def test_a_hold_to_leave_that_is_given_up_takes_no_bet_down(spread):
    spread.edge("p1.red", down=True)
    spread.edge("p1.blue", down=True)
    spread.wait(1.5)
    for button in ("p1.red", "p1.blue"):
        spread.edge(button, down=False)
        spread.wait(0.05)
    assert spread.bets() == SPREAD | {"place-8": 12}


def test_the_press_that_joins_or_starts_a_round_is_not_a_hold(start):
    booth = start("full")
    throw(booth, 7)
    hold_blue(booth)
    booth.hold("p2.blue", seconds=FIRST)
    assert [(seat["cursor"], seat["bets"]) for seat in booth.seats] == [("pass", {"pass": 10})] * 2


def test_a_hold_works_for_a_seat_whose_station_was_a_guess(build):
    booth = build(booth={"games": ["craps"]})
    booth.press("roll", "roll", "roll")
    assert booth.playing.seat_guessed
    booth.hold("p2.blue", seconds=FIRST)
    assert (booth.stations, booth.bets(2), booth.shooter) == ([2], {}, 2)
