"""Prizes: winning, claiming, the stock, unclaimed prizes and power cuts."""

import re
from unittest.mock import patch

import pytest

from hardware.backend import Backend
from kiosk.games.dice import chances
from kiosk.games.registry import prize_chances
from kiosk.games.split_or_steal import rules
from kiosk.stall import prizes
from tests.booth import settings_with, words
from tests.support.disk import failing_writes, stalled_writes

PRIZES = {"cash_out": 150, "beat_the_house": True, "stock": 2}


class Dispenser(Backend):
    """A back end that records the length of each prize pulse."""

    def __init__(self):
        super().__init__()
        self.pulses = []

    def pulse(self, seconds, count=1):
        self.pulses.append(seconds)


@pytest.fixture
def dispenser():
    return Dispenser()


@pytest.fixture
def booth(build, tmp_path, dispenser):
    return build(folder=tmp_path, backends=[dispenser], prizes=PRIZES)


@pytest.fixture
def offered(booth):
    """Return a booth that is offering a prize."""
    booth.win(50)
    booth.press("roll")
    assert booth.screen == "prize"
    return booth


def test_prizes_are_off_by_default(build):
    booth = build()
    booth.win(100)
    booth.press("roll")
    assert booth.screen == "initials"


def test_a_cash_out_below_the_target_wins_no_prize(booth):
    booth.win(25)
    booth.press("roll")
    assert booth.screen == "initials"


def test_a_press_claims_the_prize_once_and_the_score_is_signed_next(offered, dispenser):
    assert not dispenser.pulses
    for _ in range(20):
        offered.tap("roll")
    assert (offered.headline, dispenser.pulses) == ("Prize number 1", [0.5])
    offered.settle()
    offered.press("roll")
    assert (offered.screen, offered.prizes_given) == ("initials", 1)


def time_out(booth):
    booth.wait(60)


def end_the_game(booth):
    booth.press("service")
    booth.choose("end-game", "yes")


@pytest.mark.parametrize("ending", [time_out, end_the_game])
@pytest.mark.parametrize("presses", [["p1.blue"], [], ["roll"]], ids=["play", "summary", "claim"])
def test_a_prize_that_was_left_is_kept_as_unclaimed(booth, dispenser, ending, presses):
    booth.win(50)
    booth.press(*presses)
    ending(booth)
    booth.restart()
    assert (booth.screen, booth.high_scores()) == ("attract", [("", 150)])
    assert (dispenser.pulses, booth.prizes_given, booth.unclaimed) == ([], 0, [(1, 150)])
    assert prizes.in_stock(booth.settings, booth.books) == 1


@pytest.mark.parametrize(("action", "given"), [("hand-over", 1), ("release", 0)])
@pytest.mark.parametrize("left", [True, False], ids=["left", "still on screen"])
def test_the_operator_hands_over_or_releases_an_unclaimed_prize(
    offered, dispenser, action, given, left
):
    booth = offered
    booth.wait(60 * left)
    booth.press("service")
    booth.choose("unclaimed", "1", action)
    assert (booth.prizes_given, len(dispenser.pulses), booth.unclaimed) == (given, given, [])
    assert prizes.in_stock(booth.settings, booth.books) == 2 - given
    while booth.screen == "service":
        booth.press("service")
    assert booth.screen == ("attract" if left else "initials")


def test_a_prize_handed_over_is_not_offered_again_after_a_power_cut(offered):
    offered.press("service")
    offered.choose("unclaimed", "1", "hand-over")
    offered.restart()
    assert offered.screen == "initials"


def test_beating_the_house_and_walking_away_keeps_the_prize(booth):
    with patch.object(rules, "house_pick", return_value="split"):
        booth.start("split-or-steal")
        for _ in range(5):
            booth.pick("steal")
    booth.wait(60)
    assert booth.unclaimed == [(1, 0)]


@pytest.mark.parametrize(
    "tables",
    [
        {"prizes": {"stock": 10}, "booth": {"games": ["over-under", "split-or-steal"]}},
        {"prizes": {"stock": 10, "beat_the_house": True}, "booth": {"games": ["craps"]}},
        {"prizes": {"stock": 10, "cash_out": 200}, "booth": {"games": ["split-or-steal"]}},
    ],
)
def test_the_operator_is_told_of_prizes_that_cannot_be_won(build, caplog, tables):
    booth = build(**tables)
    assert booth.notices == ["There are prizes, but no way to win one"]
    assert "no way to win" in caplog.text
    assert any("no way to win" in text for text in words(booth))
    booth.press("service")
    booth.choose("notices")
    assert "cash_out" in booth.message
    booth.press("service", "service")
    assert not any("no way to win" in text for text in words(booth))


def test_an_unclaimed_prize_survives_a_power_cut(offered, dispenser):
    offered.restart()
    offered.settle()
    assert not dispenser.pulses
    offered.press("roll")
    assert len(dispenser.pulses) == 1


def test_the_pulse_waits_for_the_claim_to_be_written(offered, dispenser):
    with stalled_writes(offered):
        offered.tap("roll")
        offered.wait(3)
        assert not dispenser.pulses
    offered.settle()
    assert len(dispenser.pulses) == 1


def test_a_power_cut_just_after_the_pulse_brings_no_second_one(offered, dispenser):
    with stalled_writes(offered):
        offered.tap("roll")
    with patch.object(offered.store, "record"):  # Nothing after the claim reaches the disk.
        offered.wait(0.1)
    assert len(dispenser.pulses) == 1
    offered.restart()
    offered.settle()
    assert offered.headline == "Prize number 1"
    offered.press("roll")
    assert (len(dispenser.pulses), offered.prizes_given) == (1, 1)


def test_a_claim_that_cannot_be_written_is_shown_but_not_pulsed(offered, dispenser):
    with failing_writes():
        offered.press("roll")
        assert (offered.headline, dispenser.pulses) == ("Prize number 1", [])


def test_the_stock_runs_out_until_a_new_event(booth, dispenser):
    for screen in ("prize", "prize", "initials"):
        booth.win(50)
        booth.press("roll")
        assert booth.screen == screen
        booth.press("roll")
    assert len(dispenser.pulses) == 2
    assert prizes.in_stock(booth.settings, booth.books) == 0
    booth.press("service")
    booth.choose("new-event", "end-game", "yes", "back")
    booth.press("roll", "roll")
    assert "Cash out with $150 to win a prize!" in words(booth)


def test_a_cash_out_that_is_taken_back_wins_no_prize(booth, dispenser):
    booth.win(50)
    booth.press("p1.blue", "p1.red", "p1.blue", "p1.red", "p1.blue")
    booth.throw(6, 6)
    booth.press("p1.red", "roll")
    assert (booth.screen, dispenser.pulses, booth.high_scores()) == ("menu", [], [])


def test_a_neighbours_losses_do_not_count(booth):
    booth.start("over-under", players=2)
    booth.bet("under", 50)
    booth.bet("over", 50, station=2)
    booth.throw(1, 2)
    booth.press("p2.red", "p1.red", "roll")
    assert (booth.screen, booth.stations) == ("prize", [1])


def test_a_neighbours_bet_in_play_does_not_count(booth):
    booth.start("craps", players=2)
    booth.bet("pass", 50)
    booth.throw(3, 4)
    booth.press("roll")
    booth.bet("pass", 0)
    booth.throw(2, 2)
    booth.ask_to_leave()
    booth.press("p1.red")
    assert (booth.screen, booth.stations) == ("prize", [1])


@pytest.mark.parametrize(("stock", "winners"), [(2, [2, 1]), (1, [2])])
def test_each_seat_wins_on_its_own_bank_and_the_higher_first(booth, dispenser, stock, winners):
    booth.restart(prizes=PRIZES | {"stock": stock})
    booth.start("over-under", players=2)
    booth.bet("under", 50)
    booth.bet("under", 100, station=2)
    booth.throw(1, 2)
    booth.press("p1.red", "p2.red", "roll")
    for number, station in enumerate(winners, start=1):
        booth.restart()
        booth.settle()
        assert (booth.screen, booth.stations) == ("prize", [station])
        booth.press("roll")
        assert booth.headline == f"Prize number {number}"
        booth.press("roll")
    assert (booth.screen, len(dispenser.pulses), booth.unclaimed) == ("initials", stock, [])


@pytest.mark.parametrize(
    ("players", "picks", "screen"),
    [
        (1, ["steal"], "prize"),
        (1, ["split"], "menu"),
        (2, ["steal", "split"], "menu"),
    ],
    ids=["beats the House", "ties with the House", "beats a friend"],
)
def test_only_a_win_over_the_house_wins_a_prize_at_split_or_steal(booth, players, picks, screen):
    with patch.object(rules, "house_pick", return_value="split"):
        booth.start("split-or-steal", players)
        for _ in range(5):
            booth.pick(*picks)
    booth.press("roll")
    assert booth.screen == screen


def test_the_chance_of_reaching_a_target_matches_the_gamblers_ruin():
    win = 15 / 36
    odds = (1 - win) / win
    assert chances.reach(100, 200, (win, 1), 100, 200, bold=True) == pytest.approx(win)
    assert chances.reach(100, 200, (win, 1), 2, 50, bold=True) == pytest.approx(win**2)
    ruin = (1 - odds**3) / (1 - odds**5)
    assert chances.reach(30, 50, (win, 1), 100, 10, bold=False) == pytest.approx(ruin)


def test_the_operator_is_told_how_often_each_prize_is_won():
    over_under, craps, split_or_steal, party = prize_chances(
        settings_with(prizes=PRIZES | {"cash_out": 200})
    )
    assert "42 in 100 games with bold" in over_under
    assert "49 in 100 games with bold" in craps
    assert re.search(r"9\d in 100 games always stealing", split_or_steal)
    assert re.fullmatch(r"Party: 2\d in 100 games for one player, 9\d .* group of four", party)


@pytest.fixture
def early_winner(booth):
    """Return a booth where player 1 has cashed out with $150 and player 2 plays on."""
    booth.start("over-under", players=2)
    booth.bet("under", 50)
    booth.throw(1, 2)
    booth.press("p1.red", "p2.blue")
    return booth


def test_a_seat_that_cashes_out_while_others_play_is_offered_its_prize_at_once(
    early_winner, dispenser
):
    booth = early_winner
    assert (booth.screen, booth.seats) == ("prize", [{"seat": 1}])
    booth.press("roll", "roll")
    assert (booth.screen, booth.stations, len(dispenser.pulses)) == ("play", [2], 1)


def test_an_early_and_a_late_winner_each_win_once_even_with_a_restart(early_winner, dispenser):
    booth = early_winner
    booth.press("roll")
    booth.restart(prizes=PRIZES | {"stock": 9})
    booth.settle()
    assert booth.phase == "claimed"
    booth.press("roll")
    booth.bet("under", 100, station=2)
    booth.throw(1, 2)
    booth.press("p2.red", "roll")
    assert (booth.screen, booth.stations) == ("prize", [2])
    booth.press("roll", "roll")
    assert (booth.screen, booth.prizes_given, len(dispenser.pulses)) == ("initials", 2, 2)


def test_walking_away_from_an_early_winners_offer_keeps_both_scores(early_winner):
    early_winner.wait(61)
    top = early_winner.books.event.top("over-under")
    assert [score.amount for score in top] == [150, 110]


def test_a_seat_that_plays_on_wins_nothing_when_another_leaves(booth):
    booth.start("over-under", players=2)
    booth.bet("under", 50)
    booth.throw(1, 2)
    booth.press("p2.red", "p1.blue")
    assert booth.screen == "play"


def test_the_chances_count_a_bold_bet_on_seven():
    settings = settings_with(prizes=PRIZES | {"cash_out": 400}, booth={"round_limit": 1})
    assert "17 in 100 games with bold ones" in prize_chances(settings)[0]


def test_an_offer_is_not_repeated_from_a_disk_that_cannot_be_written(offered):
    with failing_writes():
        offered.restart()
        assert (offered.screen, offered.trouble) == ("attract", "full")


def test_the_last_throw_is_announced_after_a_prize_in_front_of_the_game(build):
    booth = build(prizes=PRIZES, booth={"round_limit": 2})
    booth.start("over-under", players=2)
    booth.bet("under", 50)
    booth.throw(1, 2)
    booth.heard()
    booth.press("p1.red", "roll")
    assert (booth.screen, booth.said()) == ("prize", ["won-a-prize"])
    booth.press("roll", "roll")
    assert (booth.phase, booth.caption, booth.said()) == (
        "betting",
        ("last-throw", "to-catch-bear"),
        ["last-throw", "to-catch-bear"],
    )


def test_tapping_red_through_another_seats_prize_does_not_cash_out(build):
    booth = build(prizes=PRIZES)
    booth.start("over-under", players=2)
    booth.bet("under", 50)
    booth.throw(1, 2)
    booth.ask_to_leave()
    booth.press("p1.red", "roll")
    for button in ("p2.red", "roll", "p2.red"):
        booth.tap(button)
    assert (booth.screen, booth.seat(2)["status"]) == ("again", "playing")
