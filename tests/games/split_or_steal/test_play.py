"""Split or Steal, played with the buttons."""

import pytest

from kiosk.games.split_or_steal.counts import SPLITS, STEALS
from kiosk.games.split_or_steal.rules import CHARACTERS
from kiosk.stall.measures import ROUNDS, endings
from tests.games.split_or_steal.moves import (
    BOTH_SPLIT,
    BOTH_STEAL,
    FIRST_STEALS,
    SECOND_STEALS,
    play_until,
)


@pytest.fixture
def two_players(booth):
    booth.start("split-or-steal", players=2)
    return booth


@pytest.fixture
def one_station(build):
    """Return a booth where two people take turns at its only station."""
    booth = build(cabinet={"stations": 1}, booth={"games": ["split-or-steal"]})
    booth.press("roll", "roll", "p1.blue", "roll")
    return booth


@pytest.mark.parametrize(
    ("picks", "points"),
    [(BOTH_SPLIT, (2, 2)), (SECOND_STEALS, (0, 2)), (FIRST_STEALS, (2, 0)), (BOTH_STEAL, (-2, -2))],
)
def test_the_points_for_each_pair_of_picks(two_players, picks, points):
    assert two_players.seats == [{"seat": 1, "score": 0}, {"seat": 2, "score": 0}]
    two_players.pick(*picks)
    assert (two_players.screen, two_players.points) == ("play", points)


@pytest.mark.parametrize(
    ("history", "headline", "finale", "ending"),
    [
        ([BOTH_SPLIT] * 5, "Big Winners", "big-winners", "big-winners"),
        ([BOTH_STEAL] * 3, "Scumbags", "scumbags", "scumbags"),
        ([FIRST_STEALS] * 5, "Bear wins", "fanfare", "winner"),
        ([BOTH_SPLIT] * 4 + [SECOND_STEALS], "Rabbit wins", "fanfare", "winner"),
        ([FIRST_STEALS] + [BOTH_STEAL] * 3, "Bear wins", "fanfare", "winner"),
        ([SECOND_STEALS] + [BOTH_STEAL] * 3, "Rabbit wins", "fanfare", "winner"),
    ],
)
def test_the_endings(two_players, history, headline, finale, ending):
    for picks in history:
        assert two_players.screen == "play"
        two_players.pick(*picks)
    assert (two_players.screen, two_players.headline, two_players.story) == (
        "summary",
        headline,
        tuple(history),
    )
    assert finale in two_players.heard()
    two_players.press("roll")
    assert two_players.screen == "menu"
    assert two_players.books.event[endings("split-or-steal")] == {ending: 1}


@pytest.mark.parametrize(
    ("last", "headline"), [(BOTH_SPLIT, "A draw"), (SECOND_STEALS, "Rabbit wins")]
)
def test_at_the_round_limit_the_leader_wins(build, last, headline):
    booth = build(booth={"round_limit": 2})
    booth.start("split-or-steal", players=2)
    booth.pick(*BOTH_SPLIT)
    booth.pick(*last)
    assert (booth.screen, booth.headline) == ("summary", headline)


def test_roll_is_not_used_while_picking(two_players):
    assert two_players.lit == {"p1.red", "p1.blue", "p2.red", "p2.blue"}
    two_players.press("roll")
    assert two_players.heard()[-1] == "refuse"


def test_nothing_happens_until_both_have_picked(two_players):
    two_players.pick("steal")
    two_players.wait(45)
    assert (two_players.phase, two_players.rounds) == ("picking", 0)


def test_the_last_press_of_the_countdown_counts_and_does_not_prolong_it(two_players):
    two_players.tap("p1.blue")
    two_players.tap("p2.blue")
    two_players.wait(1.75)
    two_players.tap("p1.red")
    two_players.wait(0.1)
    two_players.tap("p2.red")
    two_players.settle()
    assert two_players.story == (FIRST_STEALS,)


def test_presses_just_after_the_reveal_are_not_picks(two_players):
    two_players.tap("p1.blue")
    two_players.tap("p2.blue")
    two_players.wait_for("result")
    two_players.wait(0.25)
    two_players.press("p1.red", "p2.red")
    assert (two_players.phase, two_players.rounds) == ("picking", 1)


def test_a_quick_player_need_not_wait_out_the_result(two_players):
    two_players.tap("p1.blue")
    two_players.tap("p2.blue")
    two_players.wait_for("result")
    two_players.wait(0.5)
    two_players.pick(*BOTH_STEAL)
    assert two_players.story == (BOTH_SPLIT, BOTH_STEAL)


def test_two_people_at_any_stations_play_each_other_and_no_one_joins_later(build):
    booth = build(cabinet={"stations": 4}, booth={"games": ["split-or-steal"]})
    booth.press("roll", "roll", "p4.red", "p2.blue", "roll", "p3.red")
    booth.press("p4.red", "p2.blue")
    assert booth.seats == [{"seat": 2, "score": 0}, {"seat": 4, "score": 2}]


def test_leaving_concedes(two_players):
    two_players.pick(*FIRST_STEALS)
    two_players.ask_to_leave(1)
    two_players.press("p1.red")
    assert (two_players.screen, two_players.headline) == ("summary", "Rabbit wins")


def test_a_hold_picks_nothing_even_when_it_started_the_countdown(two_players):
    two_players.tap("p2.red")
    two_players.ask_to_leave(1)
    two_players.press("p1.blue")
    assert (two_players.phase, two_players.rounds) == ("picking", 0)
    two_players.pick("split")
    assert two_players.story == (SECOND_STEALS,)


def test_a_hold_that_begins_in_the_countdown_does_not_leave(two_players):
    two_players.tap("p1.red")
    two_players.tap("p2.red")
    two_players.ask_to_leave(1)
    two_players.settle()
    assert (two_players.screen, two_players.rounds) == ("play", 1)


def test_a_hold_that_begins_with_the_result_carries_no_pick_into_the_next_round(two_players):
    two_players.tap("p1.red")
    two_players.tap("p2.red")
    two_players.wait_for("result")
    two_players.ask_to_leave(1)
    two_players.press("p1.blue")
    two_players.pick("split")
    assert (two_players.phase, two_players.rounds) == ("picking", 1)


def test_the_trust_meter_counts_peoples_picks_only(two_players):
    two_players.pick(*FIRST_STEALS)
    two_players.start("split-or-steal")
    two_players.pick("split")
    assert (two_players.books.event[SPLITS].total(), two_players.books.event[STEALS].total()) == (
        2,
        1,
    )


def test_a_lone_player_meets_every_character_and_learns_which_in_the_summary(booth):
    met = set()
    for _ in range(25):
        booth.start("split-or-steal")
        while booth.screen == "play":
            assert booth.house == "masked"
            booth.pick("steal")
        met.add(booth.house)
    assert met == set(CHARACTERS)


def test_the_house_picks_before_the_player_does(build):
    for seed in range(20):
        answers = set()
        for presses in (["p1.red"], ["p1.blue"], ["p1.red", "p1.blue", "p1.red"]):
            booth = build(seed=seed)
            booth.start("split-or-steal")
            booth.pick("split")
            for button in presses:
                booth.tap(button)
            booth.settle()
            answers.add(booth.story[1][1])
        assert len(answers) == 1


def test_the_house_is_played_from_whichever_station_is_pressed(build):
    booth = build(booth={"games": ["split-or-steal"]})
    booth.press("roll", "roll", "roll", "p2.red")
    assert (booth.stations[0], booth.rounds) == (2, 1)
    assert booth.lit == {"p2.red", "p2.blue"}


def test_a_game_against_the_house_can_be_left(booth):
    booth.start("split-or-steal")
    booth.ask_to_leave()
    booth.press("p1.red")
    assert (booth.headline, booth.rounds) == ("The House wins", 0)


def test_at_one_station_two_people_pick_in_turn_while_the_other_looks_away(one_station):
    assert one_station.headline == "Rabbit, look away!"
    one_station.press("p1.red")
    assert one_station.headline == "Bear, look away!"
    one_station.press("p1.blue")
    assert (one_station.points, one_station.headline) == ((2, 0), "Rabbit, look away!")


def test_at_one_station_a_quick_second_press_does_not_change_the_pick(one_station):
    for _ in ("first", "second"):
        one_station.tap("p1.blue")
        one_station.press("p1.red")
    assert one_station.story == (BOTH_SPLIT,)


@pytest.mark.parametrize(
    ("limit", "history", "seconds"),
    [
        (0, [], 0.9),
        (0, [FIRST_STEALS] * 3, 0.9),
        (0, [FIRST_STEALS] * 4, 1.9),
        (0, [SECOND_STEALS] * 4, 0.9),  # The first ball's split has lost the match.
        (0, [BOTH_STEAL] * 2, 0.9),  # After its split, nobody can fall.
        (2, [BOTH_SPLIT], 1.9),
        (3, [FIRST_STEALS] * 2, 0.9),  # The leader could not be caught.
    ],
)
def test_the_second_ball_waits_longer_only_if_the_ending_depends_on_it(
    build, limit, history, seconds
):
    booth = build(booth={"round_limit": limit})
    booth.start("split-or-steal", 2)
    for picks in history:
        booth.pick(*picks)
    booth.heard()
    play_until(booth, SECOND_STEALS, "opening")
    opened = booth.now
    assert ("heartbeat" in booth.heard()) == (seconds > 1)
    assert (booth.lit, booth.rounds) == (set(), len(history))
    booth.wait_for("result")
    assert booth.now - opened == pytest.approx(seconds, abs=0.03)


def test_roll_skips_the_result_but_not_at_once(two_players):
    play_until(two_players, FIRST_STEALS, "result")
    two_players.tap("roll")
    assert two_players.phase == "result"
    two_players.wait(0.4)
    two_players.tap("roll")
    assert (two_players.phase, two_players.points) == ("picking", (2, 0))


def test_a_double_tap_on_roll_skips_the_last_result_but_not_the_summary(build):
    booth = build(booth={"round_limit": 1})
    booth.start("split-or-steal", 2)
    play_until(booth, FIRST_STEALS, "result")
    booth.wait(0.5)
    booth.tap("roll")
    booth.tap("roll")
    assert (booth.screen, booth.headline) == ("summary", "Bear wins")


@pytest.mark.parametrize("phase", ["countdown", "locked", "opening", "result", "picking"])
def test_a_power_cut_in_any_phase_resumes_and_counts_the_round_once(build, tmp_path, phase):
    booth = build(folder=tmp_path)
    booth.start("split-or-steal", 2)
    play_until(booth, FIRST_STEALS, phase)
    booth.restart()
    assert booth.phase == phase
    booth.settle()
    counts = [booth.books.event[measure].total() for measure in (ROUNDS, SPLITS, STEALS)]
    assert (booth.story, counts) == ((FIRST_STEALS,), [1, 1, 1])


def test_the_second_ball_waits_behind_the_service_menu(two_players):
    play_until(two_players, FIRST_STEALS, "opening")
    two_players.tap("service")
    two_players.wait(20)
    two_players.tap("service")
    assert two_players.phase == "opening"
    two_players.wait(1)
    assert two_players.story == (FIRST_STEALS,)
