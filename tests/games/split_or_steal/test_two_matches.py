"""Split or Steal for three or four, as two matches side by side."""

from itertools import pairwise

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from kiosk.games.split_or_steal import announcer
from kiosk.games.split_or_steal.counts import AGAINST_THE_HOUSE, BETWEEN_PEOPLE, SPLITS, STEALS
from kiosk.games.split_or_steal.state import PATIENCE
from kiosk.stall.measures import GAMES, ROUNDS, endings
from tests.booth import Booth, words
from tests.games.split_or_steal.moves import (
    BOTH_SPLIT,
    BOTH_STEAL,
    FIRST_STEALS,
    SECOND_STEALS,
    arrange,
    phases,
    tap_picks,
)

NAME = "split-or-steal"
CABINET = {"cabinet": {"stations": 4}}
PRIZES = {"prizes": {"beat_the_house": True, "stock": 5}}


@pytest.fixture
def four(build):
    booth = build(**CABINET)
    booth.start(NAME, 4)
    return booth


def seated(build, stations, **tables):
    """Return a booth at which these stations have paid, joined in this order, and started."""
    booth = build(**CABINET, booth={"games": [NAME]}, credits={"price": "$1"}, **tables)
    booth.press(*["credit"] * len(stations), "roll")
    booth.press(*(f"p{station}.red" for station in stations), "roll")
    return booth


def finish(booth, index, last):
    """Play the deciding round of a match, which has gone the same way four times already."""
    arrange(booth, index, history=(last,) * 4, picks=(None, last[1]))
    stations = booth.playing.matches[index].stations
    tap_picks(booth, last[: len(stations)], first=stations[0])
    booth.settle()


def test_one_plays_two_and_three_plays_four(four):
    four.pick(*FIRST_STEALS, *BOTH_STEAL)
    assert (four.pairs, four.stations, four.points) == (
        [[1, 2], [3, 4]],
        [1, 2, 3, 4],
        (2, 0, -2, -2),
    )
    assert [match["story"] for match in four.matches] == [(FIRST_STEALS,), (BOTH_STEAL,)]


@pytest.mark.parametrize(
    ("stations", "houses"),
    [
        ((1, 2, 3), [None, "masked"]),
        ((4, 1, 2), [None, "masked"]),
        ((1, 3, 4), ["masked", None]),
        ((4, 3, 2), ["masked", None]),
    ],
)
def test_whoever_has_no_neighbour_plays_the_house_in_the_free_seat(build, stations, houses):
    booth = seated(build, stations)
    assert [sorted(pair) for pair in booth.pairs] == [[1, 2], [3, 4]]
    assert [match["house"] for match in booth.matches] == houses
    assert {int(button[1]) for button in booth.lit} == {*stations}
    assert sorted(go.seat for go in booth.books.in_play) == sorted(stations)


def test_a_match_is_played_to_its_end_while_the_other_has_not_begun(four):
    for _ in range(5):
        four.press("p3.red", "p4.blue")
    assert (four.screen, phases(four), four.points) == ("play", ["picking", "over"], (0, 0, 10, 0))
    assert four.lit == {"p1.red", "p1.blue", "p2.red", "p2.blue"}
    assert {"FROG WINS", "WILL YOU SPLIT, OR STEAL?"} <= {*words(four)}


def test_each_match_has_its_own_places_winners_and_ending(four):
    finish(four, 1, SECOND_STEALS)
    finish(four, 0, BOTH_SPLIT)
    assert (four.screen, four.headline) == ("summary", "Bear, Rabbit and Pig win")
    places = {each.player.seat: (each.place, each.won) for each in four.playing.outcome.results}
    assert places == {1: (1, True), 2: (1, True), 3: (2, False), 4: (1, True)}
    four.press("roll")
    event = four.books.event
    assert (event[endings(NAME)], event[GAMES][NAME]) == ({"big-winners": 1, "winner": 1}, 1)


def test_rounds_and_picks_are_counted_for_each_match(build):
    booth = build(**CABINET)
    booth.start(NAME, 3)
    arrange(booth, 1, picks=(None, "steal"))
    booth.pick(*FIRST_STEALS, "split")
    event = booth.books.event
    assert [event[each].total() for each in (ROUNDS, SPLITS, STEALS)] == [2, 2, 1]
    assert (event[BETWEEN_PEOPLE], event[AGAINST_THE_HOUSE]) == (
        {"steal-split": 1},
        {"split-steal": 1},
    )


def right_match(moves):
    """Return when the right match enters each phase of a round, as these buttons are tapped."""
    booth = Booth(**CABINET)
    booth.start(NAME, 4)
    tap_picks(booth, BOTH_SPLIT)
    booth.wait(1)
    tap_picks(booth, FIRST_STEALS, first=3)
    seen = set()
    for button in moves:
        booth.tap(button) if button else booth.wait(0.1)
        booth.wait(0.15)
        match = booth.playing.second
        seen.add((match.phase, round(match.since, 3), match.history))
    booth.close()
    return seen


@settings(max_examples=15)
@given(st.lists(st.sampled_from(["p1.red", "p1.blue", "p2.red", "roll"]), min_size=28, max_size=28))
def test_no_press_at_the_other_match_or_of_roll_changes_a_matchs_pace(moves):
    assert right_match(moves) == right_match([None] * 28)


def test_a_pick_starts_the_next_round_of_its_own_match_only(four):
    tap_picks(four, BOTH_SPLIT * 2)
    four.wait(4.2)
    four.tap("p3.red")
    assert phases(four) == ["result", "picking"]


def test_two_who_win_together_leave_the_other_match_its_lamps(four):
    arrange(four, history=(BOTH_SPLIT,) * 4)
    tap_picks(four, BOTH_SPLIT)
    four.wait_for("result")
    assert {"p3.red", "p3.blue", "p4.red", "p4.blue"} <= four.lit


@pytest.mark.parametrize("answer", ["p1.red", "p1.blue"], ids=["leave", "stay"])
@pytest.mark.parametrize(("wait", "phase"), [(1.5, "countdown"), (2.9, "opening"), (5, "result")])
def test_the_question_of_leaving_costs_the_other_match_no_time(four, wait, phase, answer):
    tap_picks(four, FIRST_STEALS, first=3)
    four.wait(wait)
    four.ask_to_leave(1)
    four.wait(10)
    four.tap(answer)
    four.wait(0.7)
    assert phases(four) == ["over" if answer == "p1.red" else "picking", phase]
    four.settle()
    assert (four.screen, four.points) == ("play", (0, 0, 2, 0))


def test_the_summary_says_who_gave_up(four):
    for station in (1, 3):
        four.ask_to_leave(station)
        four.press(f"p{station}.red")
    assert four.screen == "summary"
    assert {"Bear gave up.", "Frog gave up."} <= set(words(four))


def test_a_pick_in_the_other_match_neither_cancels_a_hold_nor_is_undone_by_it(build):
    booth = build(**CABINET)
    booth.start(NAME, 3)
    booth.edge("p3.red", down=True)
    booth.edge("p3.blue", down=True)
    booth.tap("p1.red")
    booth.wait(2)
    assert booth.screen == "leave"
    booth.press("roll", "p2.blue")
    assert [match["story"] for match in booth.matches] == [(FIRST_STEALS,), ()]


def test_those_who_have_finished_can_stop_waiting_for_a_match_that_has_stalled(four):
    finish(four, 0, FIRST_STEALS)
    four.wait(PATIENCE - 2)
    four.tap("p3.red")
    four.wait(PATIENCE - 2)
    assert "roll" not in four.controls
    four.wait(2)
    assert "roll" in four.lit
    four.press("roll")
    assert (four.screen, four.headline) == ("summary", "Bear wins")
    four.press("roll")
    assert four.books.event[endings(NAME)] == {"winner": 1, "abandoned": 1}


@pytest.mark.parametrize("house_first", [True, False])
def test_only_the_third_person_wins_a_prize_and_it_waits_for_the_summary(build, house_first):
    booth = seated(build, (1, 2, 3), **PRIZES)
    first, second = (1, 0) if house_first else (0, 1)
    finish(booth, first, FIRST_STEALS)
    assert booth.screen == "play"
    finish(booth, second, FIRST_STEALS)
    booth.press("roll")
    assert (booth.screen, booth.unclaimed) == ("prize", [(3, 0)])


def test_a_time_out_keeps_the_prize_and_counts_both_endings(build):
    booth = seated(build, (1, 2, 3), **PRIZES)
    finish(booth, 1, FIRST_STEALS)
    booth.wait(70)
    assert (booth.screen, booth.unclaimed) == ("attract", [(3, 0)])
    assert booth.books.event[endings(NAME)] == {"abandoned": 1, "winner": 1}


def test_the_operator_gives_back_only_the_goes_of_a_match_that_is_not_over(build):
    booth = seated(build, (1, 2, 3, 4))
    finish(booth, 0, BOTH_SPLIT)
    booth.press("p3.red", "p4.red", "service")
    booth.choose("end-game", "yes")
    assert booth.credits == 2
    assert booth.books.event[endings(NAME)] == {"big-winners": 1, "abandoned": 1}


def test_the_service_menu_over_both_last_results_counts_each_ending_once(four):
    for index in (0, 1):
        arrange(four, index, history=(BOTH_STEAL,) * 2)
    tap_picks(four, BOTH_STEAL * 2)
    four.wait(5)
    four.press("service", "service", "roll")
    assert four.books.event[endings(NAME)] == {"scumbags": 2}


def test_a_power_cut_resumes_each_match_where_it_was(build, tmp_path):
    booth = build(folder=tmp_path, **CABINET)
    booth.start(NAME, 4)
    tap_picks(booth, FIRST_STEALS)
    booth.wait(2.4)
    tap_picks(booth, BOTH_STEAL, first=3)
    booth.restart()
    assert phases(booth) == ["opening", "countdown"]
    booth.settle()
    assert (booth.points, booth.books.event[ROUNDS][NAME]) == ((2, 0, -2, -2), 2)


def test_the_host_tells_both_results_by_name_one_after_the_other(four):
    four.wait(3)
    four.heard()
    tap_picks(four, FIRST_STEALS + BOTH_STEAL)
    said = []
    for _ in range(80):
        four.wait(0.1)
        said += [(four.now, name) for name in four.said()]
    assert [name for _at, name in said] == ["gets-ahead-bear", "right-steal"]
    assert all(later[0] - first[0] > announcer.LINE - 0.15 for first, later in pairwise(said))


def test_a_pair_that_breaks_up_before_any_round_gets_its_credits_back(build):
    booth = seated(build, (1, 2, 3, 4))
    booth.ask_to_leave(2)
    booth.press("p2.red")
    assert (booth.credits, phases(booth)) == (2, ["over", "picking"])
    finish(booth, 1, BOTH_SPLIT)
    booth.press("roll")
    assert (booth.credits, booth.books.in_play) == (2, [])


def test_a_rematch_has_the_same_pairs(build):
    booth = build(**CABINET)
    booth.start(NAME, 3)
    for index in (0, 1):
        finish(booth, index, FIRST_STEALS)
    booth.press("p1.red")
    assert (booth.screen, booth.pairs, booth.points) == ("play", [[1, 2], [3, 4]], (0, 0, 0, 0))
