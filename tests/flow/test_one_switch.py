"""One-switch play. No test here presses anything but Roll, unless a friend does."""

import random

import pytest

from hardware.edges import Edge, Motion
from kiosk.flow.highlight import LEAD_IN
from kiosk.games.kit.throw import HOLD_TO_SHAKE
from tests.booth import Booth, words
from tests.support.switch import take, take_until


def switch_booth(seconds=1.5, slow=False, **tables):
    return Booth(access={"one_switch": True, "highlight_seconds": seconds, "slow": slow}, **tables)


def start_from_attract(booth, game):
    booth.tap("roll")
    take_until(booth, "Next", lambda: booth.item == game)
    take(booth, "Play")
    assert (booth.screen, booth.game) == ("rules", game)
    take(booth, booth.choices[0])


def throw(booth, first, second):
    booth.rng.fix_next_dice((first, second))
    take(booth, "Throw")
    booth.settle()


def test_without_the_setting_there_is_no_highlight():
    booth = Booth()
    booth.start("over-under")
    assert (booth.choices, booth.highlight) == ([], None)


@pytest.mark.parametrize(("slow", "seconds"), [(False, 2), (True, 4)])
def test_the_highlight_steps_at_the_set_pace_and_goes_round(slow, seconds):
    booth = switch_booth(2, slow)
    booth.start("over-under")
    booth.wait(0.1)
    seen = []
    for _ in range(5):
        seen.append(booth.highlight)
        booth.wait(seconds)
    assert seen == ["Throw", "How much", "Where", "More…", "Throw"]
    assert {"How much", "Where", "More…"} <= set(words(booth))


def test_a_press_takes_what_was_highlighted_when_it_went_down():
    booth = switch_booth()
    booth.start("over-under")
    booth.wait(3.01)
    assert booth.highlight == "Where"
    booth.app.step([Edge("roll", Motion.DOWN, 2.99)])  # It reaches the loop late.
    booth.wait(5)
    booth.app.step([Edge("roll", Motion.UP, booth.now)])
    assert (booth.phase, booth.bets()) == ("betting", {"under": 25})


@pytest.mark.parametrize("quick", [False, True])
def test_the_felt_does_not_say_that_roll_throws(quick):
    booth = switch_booth(booth={"quick": quick})
    booth.start("craps")
    booth.settle()
    assert "Throw" in words(booth)
    assert HOLD_TO_SHAKE not in words(booth)
    booth.close()


def test_a_choice_is_repeated_without_waiting_for_the_highlight():
    booth = switch_booth()
    booth.start("over-under")
    take(booth, "How much")
    for _ in range(2):
        booth.wait(1.2)
        booth.tap("roll")
    assert booth.bets() == {"under": 100}


@pytest.mark.slow
def test_over_under_from_attract_to_a_prize_initials_and_a_rematch():
    booth = switch_booth(prizes={"cash_out": 150, "stock": 5})
    start_from_attract(booth, "over-under")
    take(booth, "Where", "How much", "More…", "A bit more", "A bit more", "Close")
    assert booth.bets() == {"seven": 27}
    throw(booth, 3, 4)
    take(booth, "Cash out", "Keep playing", "Cash out", "Rematch!")
    assert booth.screen == "prize"
    while booth.screen == "prize":
        booth.press("roll")
    for letter, way in ("C", "Next"), ("Z", "Previous"), ("Z", "Next"):
        take_until(booth, way, lambda letter=letter: booth.initials[-1] == letter)
        take(booth, "Choose")
    assert (booth.high_scores(), booth.prizes_given) == ([("CZZ", 181)], 1)
    booth.settle()
    assert (booth.screen, booth.worth()) == ("play", 100)


@pytest.mark.slow
def test_every_spot_of_the_full_craps_table_can_be_bet_and_taken_down():
    booth = switch_booth(0.5, table={"craps": "full", "starting_bank": 1000})
    start_from_attract(booth, "craps")
    throw(booth, 2, 2)
    spots = booth.playing.spots(booth.bets())
    for _spot in spots:
        take(booth, "How much", "Where")
    assert set(booth.bets()) == {"pass", *spots}
    take(booth, "More…", "Next area")
    spot, stake = booth.seat()["cursor"], booth.bets()["place-4"]
    take(booth, "Take it down")
    assert spot == "place-4" not in booth.bets()
    take(booth, "Same again")
    assert booth.bets()[spot] == stake
    take(booth, "Leave", "Stay", "More…", "Leave", "Leave")
    assert (booth.screen, booth.worth()) == ("summary", 990)


@pytest.mark.slow
def test_split_or_steal_is_played_to_its_end_with_the_picks_that_were_taken():
    booth = switch_booth()
    start_from_attract(booth, "split-or-steal")
    picks, rng = [], random.Random(1)
    while booth.screen == "play":
        picks.append(rng.choice(["Split", "Steal"]))
        take(booth, picks[-1])
        booth.settle()
    assert booth.screen == "summary"
    assert [own for own, _house in booth.story] == [pick.lower() for pick in picks]


def test_a_pick_can_be_changed_before_the_countdown_locks_it():
    booth = switch_booth(5)
    booth.start("split-or-steal")
    take(booth, "Steal", "Split")
    booth.settle()
    assert [own for own, _house in booth.story] == ["split"]


def test_a_second_press_on_start_does_not_make_a_pick():
    booth = switch_booth()
    start_from_attract(booth, "split-or-steal")
    assert booth.highlight is None
    booth.tap("roll")
    booth.wait(LEAD_IN)
    assert (booth.phase, booth.highlight) == ("picking", "Steal")


@pytest.mark.slow
def test_party_is_played_to_its_end():
    booth = switch_booth()
    start_from_attract(booth, "party")
    while booth.screen == "play":
        if booth.choices:
            take(booth, booth.choices[0])
        booth.settle()
    assert booth.screen == "summary"
    assert not booth.seat()["computer"]
    assert len(booth.playing.history) > 3


def test_the_time_to_pick_waits_for_the_slowest_highlight_but_not_for_ever():
    def after(seconds):
        booth = switch_booth(10)
        booth.start("party", 2)
        booth.settle()
        booth.tap("p2.red")
        booth.wait(seconds)
        return booth

    booth = after(35)
    assert booth.phase == "picking"
    take(booth, booth.choices[1])
    assert booth.playing.picks.choices[1] == "blue"
    assert after(70).playing.contestants[1].misses == 1


def test_the_time_out_waits_for_two_laps_and_roll_then_only_carries_on():
    booth = switch_booth(10, timeouts={"idle": 15})
    booth.start("over-under")
    booth.wait(84)
    assert booth.highlight == "Throw"
    booth.wait(8)
    assert booth.highlight is None
    booth.tap("roll")
    assert (booth.phase, booth.bets()) == ("betting", {"under": 10})
    booth.wait(100)
    assert booth.screen == "attract"


@pytest.mark.parametrize("game", ["over-under", "craps", "split-or-steal", "party"])
def test_every_game_can_be_left(game):
    booth = switch_booth()
    booth.start(game)
    booth.settle()
    take(booth, *["More…"] * ("More…" in booth.choices), "Leave")
    assert (booth.screen, booth.choices) == ("leave", ["Stay", "Leave"])
    take(booth, "Leave")
    assert booth.screen == "summary"


def test_a_friend_joins_and_bets_with_red_and_blue():
    booth = switch_booth()
    booth.tap("roll")
    take(booth, "Play", "Join")
    booth.tap("p2.red")
    take(booth, "Start", "How much")
    booth.tap("p2.blue")
    assert (booth.bets(1), booth.bets(2)) == ({"under": 25}, {"seven": 10})


def test_the_service_menu_has_no_highlight_and_the_game_goes_on_after_it():
    booth = switch_booth()
    booth.start("over-under")
    booth.press("service")
    assert booth.choices == []
    booth.press("service")
    take(booth, "How much")
    assert booth.bets() == {"under": 25}


@pytest.mark.slow
@pytest.mark.parametrize("seed", range(4))
def test_random_presses_raise_nothing(seed, caplog):
    rng = random.Random(seed)
    booth = switch_booth(0.5, slow=seed == 3, seed=seed, table={"craps": "full"})
    booth.start(["over-under", "craps", "split-or-steal", "party"][seed], 2)
    for _ in range(250):
        booth.tap(rng.choice(["roll"] * 6 + ["p1.red", "p1.blue", "p2.red", "p2.blue"]))
        booth.wait(rng.random() * 2)
        state = booth.app.state()
        assert state["highlight"] in (None, *state["choices"])
    assert not [record for record in caplog.records if record.exc_info]


def test_the_class_results_can_be_opened_and_closed():
    booth = switch_booth(booth={"class_results": True})
    booth.tap("roll")
    take(booth, "Previous", "Show")
    assert booth.screen == "results"
    take(booth, "Close")
    assert booth.screen == "menu"


@pytest.mark.slow
def test_a_paid_quick_go_is_played_to_its_prize_and_ends_the_operator_s_setting():
    booth = Booth(
        booth={"quick": True, "games": ["over-under"]},
        credits={"price": "50p"},
        prizes={"cash_out": 150, "stock": 5},
    )
    booth.press("service")
    booth.choose("access", "one_switch", "slow")
    booth.press("service", "service", "credit", "credit")
    take(booth, "Where", "Where", "How much", "More…", "A bit less", "Close")
    assert (booth.screen, booth.bets()) == ("rules", {"over": 24})
    for _ in range(5):
        throw(booth, 6, 5)
    assert (booth.screen, booth.worth()) == ("summary", 220)
    booth.press("roll")
    take(booth, "Next", "Choose", "Choose", "Choose")
    assert (booth.high_scores(), booth.prizes_given) == ([("BBB", 220)], 1)
    assert (booth.screen, booth.choices, booth.access["slow"]) == ("rules", [], False)


@pytest.mark.parametrize(("paid", "seated"), [(2, [1, 2]), (1, [2])])
def test_a_friend_who_joins_a_quick_go_first_leaves_the_switch_its_seat_if_both_have_paid(
    paid, seated
):
    booth = switch_booth(booth={"quick": True, "games": ["over-under"]}, credits={"price": "50p"})
    booth.press(*["credit"] * paid, "p2.red")
    take(booth, "How much")
    assert (booth.stations, booth.bets(seated[0])) == (seated, {"under": 25})
    throw(booth, 1, 2)
    assert (booth.screen, booth.stations, booth.credits) == ("play", seated, 0)
