import pytest

from kiosk.games.split_or_steal.play import SPLITS, STEALS
from kiosk.games.split_or_steal.rules import CHARACTERS
from kiosk.stall.measures import endings

FAIR, GREEDY = ("split", "split"), ("steal", "steal")
FIRST_STEALS, SECOND_STEALS = ("steal", "split"), ("split", "steal")


@pytest.fixture
def duel(booth):
    booth.start("split-or-steal", players=2)
    return booth


@pytest.fixture
def shared(build):
    booth = build(cabinet={"stations": 1}, booth={"games": ["split-or-steal"]})
    booth.press("roll", "roll", "p1.blue", "roll")
    return booth


def until_the_result(booth):
    while booth.phase != "result":
        booth.wait(0.01)


@pytest.mark.parametrize(
    ("picks", "points"),
    [(FAIR, (2, 2)), (SECOND_STEALS, (0, 2)), (FIRST_STEALS, (2, 0)), (GREEDY, (-2, -2))],
)
def test_a_round(duel, picks, points):
    assert duel.seats == [{"seat": 1, "score": 0}, {"seat": 2, "score": 0}]
    duel.pick(*picks)
    assert (duel.screen, duel.points) == ("play", points)


@pytest.mark.parametrize(
    ("history", "headline", "finale", "ending"),
    [
        ([FAIR] * 5, "Big Winners", "big-winners", "big-winners"),
        ([GREEDY] * 3, "Scumbags", "scumbags", "scumbags"),
        ([FIRST_STEALS] * 5, "Player 1 wins", "fanfare", "winner"),
        ([FAIR] * 4 + [SECOND_STEALS], "Player 2 wins", "fanfare", "winner"),
        ([FIRST_STEALS] + [GREEDY] * 3, "Player 1 wins", "fanfare", "winner"),
        ([SECOND_STEALS] + [GREEDY] * 3, "Player 2 wins", "fanfare", "winner"),
    ],
)
def test_the_endings(duel, history, headline, finale, ending):
    for picks in history:
        assert duel.screen == "play"
        duel.pick(*picks)
    assert (duel.screen, duel.headline, duel.story) == ("summary", headline, tuple(history))
    assert finale in duel.heard()
    duel.press("roll")
    assert duel.screen == "menu"
    assert duel.books.event[endings("split-or-steal")] == {ending: 1}


@pytest.mark.parametrize(("last", "headline"), [(FAIR, "A draw"), (SECOND_STEALS, "Player 2 wins")])
def test_at_the_round_limit_the_leader_wins(build, last, headline):
    booth = build(booth={"round_limit": 2})
    booth.start("split-or-steal", players=2)
    booth.pick(*FAIR)
    booth.pick(*last)
    assert (booth.screen, booth.headline) == ("summary", headline)


def test_roll_is_not_used(duel):
    assert duel.lit == {"p1.red", "p1.blue", "p2.red", "p2.blue"}
    duel.press("roll")
    assert duel.heard()[-1] == "refuse"


def test_nothing_happens_until_both_have_picked(duel):
    duel.pick("steal")
    duel.wait(45)
    assert (duel.phase, duel.rounds) == ("picking", 0)


def test_the_last_press_of_the_countdown_counts_and_does_not_prolong_it(duel):
    duel.tap("p1.blue")
    duel.tap("p2.blue")
    duel.wait(1.75)
    duel.tap("p1.red")
    duel.wait(0.1)
    duel.tap("p2.red")
    duel.settle()
    assert duel.story == (FIRST_STEALS,)


def test_presses_during_the_reveal_and_its_first_moments_are_not_picks(duel):
    duel.tap("p1.blue")
    duel.tap("p2.blue")
    until_the_result(duel)
    duel.wait(0.25)
    duel.press("p1.red", "p2.red")
    assert (duel.phase, duel.rounds) == ("picking", 1)


def test_a_quick_player_need_not_wait_out_the_result(duel):
    duel.tap("p1.blue")
    duel.tap("p2.blue")
    until_the_result(duel)
    duel.wait(0.5)
    duel.pick(*GREEDY)
    assert duel.story == (FAIR, GREEDY)


def test_the_first_two_stations_pressed_play_and_no_one_joins_later(build):
    booth = build(cabinet={"stations": 4}, booth={"games": ["split-or-steal"]})
    booth.press("roll", "roll", "p4.red", "p2.blue", "p1.red", "roll", "p3.red")
    booth.press("p4.red", "p2.blue")
    assert booth.seats == [{"seat": 2, "score": 0}, {"seat": 4, "score": 2}]


def test_leaving_concedes(duel):
    duel.pick(*FIRST_STEALS)
    duel.ask_to_leave(1)
    duel.press("p1.red")
    assert (duel.screen, duel.headline) == ("summary", "Player 2 wins")


def test_a_hold_picks_nothing_even_when_it_started_the_countdown(duel):
    duel.tap("p2.red")
    duel.ask_to_leave(1)
    duel.press("p1.blue")
    assert (duel.phase, duel.rounds) == ("picking", 0)
    duel.pick("split")
    assert duel.story == (SECOND_STEALS,)


def test_a_hold_that_begins_in_the_countdown_does_not_leave(duel):
    duel.tap("p1.red")
    duel.tap("p2.red")
    duel.ask_to_leave(1)
    duel.settle()
    assert (duel.screen, duel.rounds) == ("play", 1)


def test_a_hold_that_begins_with_the_result_carries_no_pick_into_the_next_round(duel):
    duel.tap("p1.red")
    duel.tap("p2.red")
    until_the_result(duel)
    duel.ask_to_leave(1)
    duel.press("p1.blue")
    duel.pick("split")
    assert (duel.phase, duel.rounds) == ("picking", 1)


def test_the_trust_meter_counts_peoples_picks_only(duel):
    duel.pick(*FIRST_STEALS)
    duel.start("split-or-steal")
    duel.pick("split")
    assert (duel.books.event[SPLITS].total(), duel.books.event[STEALS].total()) == (2, 1)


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
        for feints in (["p1.red"], ["p1.blue"], ["p1.red", "p1.blue", "p1.red"]):
            booth = build(seed=seed)
            booth.start("split-or-steal")
            booth.pick("split")
            for button in feints:
                booth.tap(button)
            booth.settle()
            answers.add(booth.story[1][1])
        assert len(answers) == 1


def test_the_house_is_met_at_whichever_station_is_pressed(build):
    booth = build(booth={"games": ["split-or-steal"]})
    booth.press("roll", "roll", "roll", "p2.red")
    assert (booth.stations[0], booth.rounds) == (2, 1)
    assert booth.lit == {"p2.red", "p2.blue"}


def test_a_game_against_the_house_can_be_left(booth):
    booth.start("split-or-steal")
    booth.ask_to_leave()
    booth.press("p1.red")
    assert (booth.headline, booth.rounds) == ("The House wins", 0)


def test_at_one_station_two_people_pick_in_turn_while_the_other_looks_away(shared):
    assert shared.headline == "Player 2, look away!"
    shared.press("p1.red")
    assert shared.headline == "Player 1, look away!"
    shared.press("p1.blue")
    assert (shared.points, shared.headline) == ((2, 0), "Player 2, look away!")


def test_at_one_station_a_double_tap_is_one_pick_and_there_are_no_feints(shared):
    for _ in ("first", "second"):
        shared.tap("p1.blue")
        shared.press("p1.red")
    assert shared.story == (FAIR,)
