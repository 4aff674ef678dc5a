"""The game in progress comes back after a power cut."""

from threading import Event
from unittest.mock import patch

import pytest

from kiosk.runtime import saved_game
from kiosk.stall.measures import DICE_TOTALS, GAMES, ROUNDS
from kiosk.storage.changes import put_checkpoint
from kiosk.storage.database import Database
from tests.support.disk import failing_writes


@pytest.fixture
def booth(build, tmp_path):
    return build(folder=tmp_path, size=(400, 300))


def game_state(booth):
    """Return the `state` line without the fields that a restart need not restore."""
    state = booth.state()
    return {field: state[field] for field in state.keys() - {"sounds", "caption", "lamps", "clock"}}


def start_from(booth, stored):
    """Restart with these bytes as the saved game."""
    booth.store.record(put_checkpoint(stored))
    booth.restart()


def start_busy_craps(booth):
    """Play two-seat craps until the point is 6, player 2 shoots, and several bets are down."""
    booth.start("craps", players=2)
    booth.throw(2, 2)
    booth.throw(3, 4)
    booth.throw(3, 3)
    booth.bet("odds", 30)
    booth.bet("come", 5, station=2)


def test_banks_bets_point_and_shooter_come_back(booth):
    start_busy_craps(booth)
    before = game_state(booth)
    booth.restart()
    assert game_state(booth) == before
    assert (booth.point, booth.shooter, booth.bets()) == (6, 2, {"pass": 10, "odds": 30})


@pytest.mark.parametrize(("dice", "worth"), [((3, 3), 136), ((3, 4), 50)])
@pytest.mark.parametrize("phase", ["flying", "landing", "paying", "again"])
def test_once_the_dice_are_thrown_their_result_stands(booth, dice, worth, phase):
    start_busy_craps(booth)
    booth.start_throw(*dice)
    booth.wait_for(phase)
    booth.restart()
    assert booth.phase == phase
    booth.settle()
    assert (booth.screen, booth.dice, booth.worth()) == ("again", dice, worth)
    assert sum(booth.books.event[DICE_TOTALS].values()) == 4


@pytest.mark.parametrize("button", ["roll", "p1.red"])
def test_a_button_that_was_held_is_held_no_longer(booth, button):
    booth.start("over-under")
    booth.edge(button, down=True)
    booth.wait(2)
    bets = booth.bets()
    booth.restart()
    booth.wait(5)
    assert (booth.phase, booth.dice, booth.bets()) == ("betting", None, bets)


def test_a_cash_out_can_still_be_taken_back(booth):
    booth.win()
    booth.restart()
    assert booth.screen == "summary"
    booth.press("p1.blue")
    assert (booth.screen, booth.worth()) == ("again", 110)


def test_a_jackpot_that_is_cut_again_and_again_plays_out_and_pays_once(booth):
    booth.start("over-under")
    booth.bet("seven", 100)
    booth.land(3, 4)
    for _ in range(3):
        booth.wait(1)
        booth.restart()
        assert (booth.phase, booth.payoff, booth.worth()) == ("paying", "jackpot", 400)
    booth.press("p1.blue", "p1.red", "roll")
    assert booth.high_scores() == [("", 400)]


def test_lines_are_not_repeated_after_a_restart(booth):
    booth.start("over-under")
    booth.throw(1, 2)
    before = booth.said()
    booth.restart()
    booth.throw(1, 2)
    after = booth.said()
    assert after
    assert not set(before) & set(after)


@pytest.mark.parametrize("phase", ["paying", "last-look"])
def test_going_broke_cannot_be_undone(booth, phase):
    booth.start("over-under")
    booth.bet("under", 100)
    booth.start_throw(6, 6)
    booth.wait_for(phase)
    booth.restart()
    booth.settle()
    assert (booth.screen, booth.worth()) == ("summary", 0)


def test_the_leave_dialog_is_not_restored(booth):
    booth.start("over-under")
    booth.ask_to_leave()
    booth.restart()
    assert (booth.screen, booth.bets()) == ("play", {"under": 10})


def test_a_game_behind_the_service_menu_comes_back(booth):
    booth.start("craps")
    booth.throw(4, 5)
    booth.press("service")
    booth.restart()
    assert (booth.screen, booth.point) == ("play", 9)


@pytest.mark.parametrize(
    ("seconds", "phase"), [(1, "countdown"), (2, "locked"), (3, "opening"), (4, "result")]
)
def test_a_reveal_happens_once(booth, seconds, phase):
    booth.start("split-or-steal", players=2)
    booth.pick("split", "split")
    booth.tap("p1.red")
    booth.tap("p2.blue")
    booth.wait(seconds)
    assert booth.phase == phase
    booth.restart()
    booth.settle()
    assert (booth.points, booth.books.event[ROUNDS]) == ((4, 2), {"split-or-steal": 2})


@pytest.mark.parametrize(("stations", "second"), [(2, "p2.blue"), (1, "p1.blue")])
def test_a_first_pick_is_remembered(booth, stations, second):
    booth.restart(cabinet={"stations": stations})
    booth.start("split-or-steal", players=2)
    booth.tap("p1.red")
    booth.restart()
    booth.settle()
    booth.press(second)
    assert booth.points == (2, 0)


def test_initials_come_back_half_entered(booth):
    booth.win()
    booth.press("roll")
    booth.sign("JO")
    booth.restart()
    booth.sign("E")
    assert booth.high_scores() == [("JOE", 110)]


def test_a_finished_game_does_not_come_back(booth):
    booth.start("over-under")
    booth.wait(61)
    booth.restart()
    assert (booth.screen, booth.books.event[GAMES]) == ("attract", {"over-under": 1})


def test_a_resumed_game_waits_a_whole_minute_for_its_players(booth):
    booth.start("over-under")
    booth.wait(55)
    booth.restart()
    booth.wait(55)
    assert booth.screen == "play"


def test_a_throw_that_never_reached_the_disk_never_happened(booth):
    booth.start("over-under")
    with failing_writes():
        booth.start_throw(1, 2)
        booth.close()
    booth.restart()
    assert (booth.phase, booth.worth(), booth.books.event[ROUNDS]) == ("betting", 100, {})


def test_resuming_does_not_wait_for_ever_for_the_disk(booth, monkeypatch):
    start_busy_craps(booth)
    booth.close()
    monkeypatch.setattr("kiosk.runtime.autosave.DISK_TIMEOUT", 0.05)
    unblocked = Event()
    with patch.object(Database, "write", lambda *_: unblocked.wait(30)):
        booth.restart()
        assert (booth.point, booth.trouble) == (6, "failed")
        unblocked.set()


def test_a_game_that_needs_a_removed_station_ends_as_a_cash_out(booth):
    start_busy_craps(booth)
    booth.throw(3, 3)
    booth.restart(cabinet={"stations": 1})
    assert (booth.screen, booth.high_scores("craps")) == ("attract", [("", 136)])


@pytest.mark.parametrize(
    "stored",
    [
        b"\xff\x00 not JSON",
        b"[]",
        b'{"now": 1, "tries": 0, "flow": {"game": "poker"}, "screens": {"game": {}}}',
        b'{"now": 1, "tries": 0, "flow": {}, "screens": {"dice": {}}}',
        b'{"now": 1, "tries": 0, "flow": {"game": "craps"}, "screens": {"game": {"game": 3}}}',
        b'{"now": 1, "tries": 0, "flow": {}, "screens": {"\xff": {}}}',
        b'{"now": 1, "tries": 0, "flow": {}, "screens": {}}',
    ],
)
def test_an_unreadable_game_is_logged_and_dropped(booth, caplog, stored):
    start_from(booth, stored)
    assert booth.screen == "attract"
    assert "cannot be read" in caplog.text
    booth.restart()
    assert booth.store.books.checkpoint is None


def test_a_game_that_causes_a_crash_loop_is_dropped(booth):
    booth.start("craps")
    for _ in range(saved_game.TRIES):
        booth.restart()
        assert booth.screen == "play"
    booth.restart()
    assert booth.screen == "attract"


def test_any_number_of_power_cuts_is_survived_if_the_kiosk_runs_between_them(booth):
    booth.start("craps")
    for _ in range(2 * saved_game.TRIES):
        booth.restart()
        booth.wait(6)
    assert booth.screen == "play"


def test_a_whole_float_in_an_int_field_does_not_lose_the_game(booth):
    booth.start("craps")
    booth.throw(2, 2)
    stored = booth.books.checkpoint
    assert b'"point":4,' in stored
    start_from(booth, stored.replace(b'"point":4,', b'"point":4.0,'))
    assert (booth.screen, booth.point) == ("play", 4)
