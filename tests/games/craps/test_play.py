"""The round, the shooter, and how a game of craps ends."""

import pytest

from kiosk.stall.measures import ROUNDS


@pytest.fixture
def craps(booth):
    booth.start("craps")
    return booth


@pytest.mark.parametrize(
    ("dice", "bank"), [((3, 4), 110), ((5, 6), 110), ((1, 1), 90), ((1, 2), 90), ((6, 6), 90)]
)
def test_a_natural_or_craps_ends_the_round_with_the_same_shooter(booth, dice, bank):
    booth.start("craps", players=2)
    booth.throw(*dice)
    assert (booth.screen, booth.point, booth.shooter) == ("again", None, 1)
    assert booth.seat()["bank"] == bank


@pytest.mark.parametrize("dice", [(1, 3), (2, 3), (3, 3), (4, 4), (4, 5), (4, 6)])
def test_the_point_is_thrown_for_until_it_is_made(booth, dice):
    booth.start("craps", players=2)
    for throw in (dice, (1, 1), (5, 6), (6, 6)):
        booth.throw(*throw)
        assert (booth.screen, booth.point, booth.bets()) == ("play", sum(dice), {"pass": 10})
    booth.throw(*dice)
    assert (booth.screen, booth.point, booth.shooter, booth.worth()) == ("again", None, 1, 110)
    assert booth.books.event[ROUNDS] == {"craps": 1}


@pytest.mark.parametrize(
    ("dice", "headline"), [((3, 3), "Roll a 6 before a 7"), ((4, 4), "Roll an 8 before a 7")]
)
def test_the_headline_says_what_to_roll(craps, dice, headline):
    craps.throw(*dice)
    assert craps.headline == headline


def test_seven_out_loses_and_passes_the_dice_round_the_table(build):
    booth = build(cabinet={"stations": 4})
    booth.start("craps", players=2)
    booth.press("p4.red")
    for shooter, bank in ((2, 90), (4, 80), (1, 70)):
        booth.throw(2, 2)
        booth.throw(3, 4)
        assert (booth.screen, booth.shooter, booth.worth()) == ("again", shooter, bank)
    booth.press("roll")
    assert booth.caption == ("new-shooter-3",)


def test_the_dice_go_round_by_station_whoever_joined_first(build):
    booth = build(cabinet={"stations": 3}, booth={"games": ["craps"]})
    booth.press("roll", "roll", "p3.red", "p2.red", "p1.red", "roll")
    for shooter in (1, 2, 3, 1):
        assert booth.shooter == shooter
        booth.throw(2, 2)
        booth.throw(3, 4)


def test_a_come_out_needs_one_line_bet(booth):
    booth.start("craps", players=2)
    booth.bet("pass", 0)
    booth.bet("pass", 0, station=2)
    booth.bet("field", 5)
    booth.throw(3, 4)
    assert (booth.dice, "roll" in booth.lit) == (None, False)
    assert "Bear" in booth.headline
    booth.bet("dont-pass", 1)
    booth.throw(3, 4)
    assert booth.dice == (3, 4)


def test_a_shooter_with_nothing_in_the_bank_needs_no_line_bet(craps):
    craps.bet("pass", 0)
    craps.bet("field", 100)
    craps.throw(1, 1)
    assert craps.worth() == 300


def test_a_seat_is_out_only_when_it_has_no_bank_and_no_bets(craps):
    craps.throw(2, 2)
    craps.bet("come", 90)
    craps.throw(3, 3)
    assert (craps.screen, craps.seat()["bank"]) == ("play", 0)
    craps.throw(3, 4)
    assert (craps.screen, craps.headline) == ("summary", "Out of chips")


def test_a_shooter_who_goes_broke_passes_the_dice(booth):
    booth.start("craps", players=2)
    booth.bet("pass", 100)
    booth.throw(1, 1)
    assert booth.shooter == 2


def test_a_seat_that_joins_with_a_point_on_bets_the_line_from_the_next_round(craps):
    craps.throw(2, 2)
    craps.press("p2.blue")
    assert (craps.seat(2)["bank"], craps.bets(2)) == (100, {})
    craps.throw(2, 2)
    craps.press("roll")
    assert craps.bets(2) == {"pass": 10}


def test_leaving_forfeits_pass_and_travelled_come_bets_and_says_so_first(craps):
    craps.throw(2, 2)
    craps.bet("come", 5)
    craps.throw(3, 3)
    for spot, amount in (("odds", 10), ("come", 1), ("field", 5), ("place-8", 12)):
        craps.bet(spot, amount)
    craps.ask_to_leave()
    assert "$85" in craps.warning
    assert "$15" in craps.warning
    craps.press("p1.red")
    assert (craps.screen, craps.seat()["bank"], craps.bets()) == ("summary", 85, {})


@pytest.mark.parametrize(("line", "throws"), [("pass", []), ("dont-pass", [(2, 2)])])
def test_other_line_bets_go_back_to_the_bank(craps, line, throws):
    craps.bet(line, 10)
    for dice in throws:
        craps.throw(*dice)
    craps.ask_to_leave()
    craps.press("p1.red")
    assert craps.seat()["bank"] == 100


def test_a_cash_out_that_is_taken_back_forfeits_nothing(craps):
    craps.throw(2, 2)
    craps.bet("come", 25)
    craps.throw(3, 3)
    craps.throw(2, 2)
    craps.press("p1.red")
    assert craps.worth() == 85
    craps.press("p1.blue")
    assert (craps.worth(), craps.bets()) == (110, {"come-6": 25})


def test_a_shooter_who_leaves_passes_the_dice_and_the_point_stands(booth):
    booth.start("craps", players=2)
    booth.throw(4, 5)
    booth.ask_to_leave()
    booth.press("p1.red")
    assert (booth.stations, booth.shooter, booth.point) == ([2], 2, 9)


def test_at_the_round_limit_live_bets_play_out_and_no_others_are_taken(build):
    booth = build(booth={"round_limit": 1})
    booth.start("craps")
    booth.throw(2, 2)
    booth.bet("come", 25)
    booth.bet("place-8", 6)
    booth.throw(3, 3)
    booth.throw(2, 2)
    assert (booth.screen, booth.bets(), booth.lit) == ("play", {"come-6": 25}, {"roll"})
    booth.throw(5, 6)
    booth.throw(3, 3)
    assert (booth.screen, booth.worth()) == ("summary", 135)


def test_a_shooter_with_no_line_bet_gives_the_dice_to_a_seat_that_has_one(booth):
    booth.start("craps", players=2)
    booth.bet("pass", 0)
    assert (booth.shooter, "roll" in booth.controls) == (2, True)
    booth.throw(2, 2)
    assert (booth.point, booth.shooter) == (4, 2)


def test_stepping_the_line_bet_through_zero_keeps_the_shooter(booth):
    booth.start("craps", players=2)
    booth.bet("pass", 0)
    booth.bet("pass", 5)
    booth.throw(2, 2)
    assert booth.shooter == 1


def test_at_the_round_limit_the_pay_off_comes_first_and_only_live_bets_are_prompted(build):
    booth = build(booth={"round_limit": 1})
    booth.start("craps")
    assert booth.said() == ["last-round"]
    booth.throw(2, 2)
    booth.bet("come", 25)
    booth.throw(3, 3)
    booth.land(2, 2)
    assert booth.headline == "Won $10"
    booth.settle()
    assert booth.prompts == {1: ["Come: $25 becomes $50", "Needs 6 before 7"]}
    booth.heard()
    booth.throw(4, 5)
    assert booth.said() == ["call-nine"]


def test_the_table_opens_with_the_line_alone_until_blue_is_pressed(craps):
    craps.press("p1.red")
    craps.throw(3, 4)
    craps.press("p1.blue", "p2.blue")
    assert craps.playing.opened is None
    pressed = craps.now
    craps.press("p1.blue", "p1.blue")
    assert craps.playing.opened == pressed


def test_a_bet_off_the_line_opens_the_table(craps):
    craps.throw(3, 3)
    assert craps.playing.opened is None
    assert craps.prompts == {1: ["Pass line: $10 becomes $20", "Needs 6 before 7"]}
    craps.press("p1.red")
    assert craps.playing.opened is not None
    assert craps.prompts == {1: ["Odds: $10 becomes $22", "Needs 6 before 7"]}


def test_holding_to_leave_does_not_open_the_table(craps):
    craps.ask_to_leave()
    craps.press("p1.blue")
    assert craps.playing.opened is None


def test_a_seat_is_not_prompted_about_a_spot_that_is_hidden(craps):
    craps.throw(3, 3)
    craps.press("p2.red")
    assert (craps.playing.opened, craps.prompts[2]) == (None, ["$0 on table"])


def test_seats_on_opposite_lines_each_get_their_own_prompt(booth):
    booth.start("craps", players=2)
    booth.press("p2.blue")
    assert booth.prompts[2] == ["Don’t Pass: Red moves it here", "2 or 3 wins at once"]
    booth.press("p2.red")
    booth.throw(4, 5)
    assert [booth.prompts[seat][1] for seat in (1, 2)] == ["Needs 9 before 7", "Needs 7 before 9"]


def test_during_a_throw_the_prompt_is_about_a_bet_that_was_made(craps):
    craps.press("p1.blue", "p1.blue")
    assert craps.prompts == {1: ["Field: $1 could be $2", "Needs 2–4 or 9–12 next"]}
    craps.start_throw(3, 4)
    assert craps.prompts == {1: ["Pass line: $10 becomes $20", "7 or 11 wins at once"]}


def test_a_throw_that_settles_nothing_has_no_pay_off(craps):
    craps.start_throw(3, 3)
    craps.wait(2)
    assert (craps.phase, craps.point) == ("betting", 6)


def test_a_pay_off_within_a_round_leads_back_to_betting(craps):
    craps.bet("field", 5)
    craps.land(2, 2)
    craps.wait(0.5)
    craps.press("roll")
    assert (craps.phase, craps.point, craps.worth()) == ("betting", 4, 105)
