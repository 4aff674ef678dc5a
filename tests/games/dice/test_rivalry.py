"""The lead, what would take it, the host's story and the awards."""

from contextlib import closing
from itertools import product
from random import Random

import pytest

from kiosk.core import replace
from kiosk.games.dice import chase, lead
from kiosk.games.dice.suspense import FACES
from kiosk.games.kit import lines
from kiosk.games.kit.standings import leaders
from tests.booth import Booth, names, words

LOW, SEVEN, HIGH = (1, 2), (3, 4), (6, 6)


def table(build, *bets, game="over-under", **tables):
    """Return a booth with one player for each of these bets, which have been placed."""
    booth = build(cabinet={"stations": 4, "input": "usb"}, **tables)
    booth.start(game, len(bets))
    for station, bet in enumerate(bets, start=1):
        booth.bet(*bet, station)
    return booth


def told(booth, *throws):
    """Make these throws, and return what was heard for the last."""
    for dice in throws:
        booth.heard()
        booth.throw(*dice)
    return set(booth.heard())


@pytest.mark.parametrize(
    ("scores", "top"),
    [({1: 9}, ()), ({1: 5, 2: 5}, ()), ({1: 5, 2: 6}, (2,)), ({1: 6, 2: 5, 3: 6}, (1, 3))],
)
def test_nobody_leads_alone_or_while_all_are_level(scores, top):
    assert leaders(scores) == top


def test_the_lead_changes_when_the_dice_land_and_never_with_a_bet(build):
    booth = table(build, ("under", 50), ("over", 10))
    booth.start_throw(*LOW)
    booth.wait_for("landing")
    assert booth.leaders == []
    booth.settle()
    booth.press("roll")
    booth.bet("under", 150)
    assert booth.leaders == [1]


def test_an_overtake_is_seen_and_heard_once(build):
    booth = table(build, ("under", 10), ("over", 25))
    assert {"reveal", "takes-lead-bear"} <= told(booth, LOW)
    assert "In the lead!" in words(booth)
    assert not told(booth, LOW) & names(*lines.TAKES_LEAD.values())
    assert told(booth, HIGH, HIGH, HIGH) & names(lines.TAKES_LEAD[2])


def test_a_bust_is_named_and_has_its_own_sound(build):
    booth = table(build, ("under", 10), ("under", 10), ("over", 100))
    heard = told(booth, LOW)
    assert {"goes-bust-frog", "game-over"} <= heard
    assert not heard & names(lines.MIXED)


@pytest.mark.parametrize(
    ("bets", "throws", "pool"),
    [
        ((("under", 10), ("over", 10)), (LOW,) * 3, lines.ON_A_STREAK[1]),
        ((("over", 10), ("under", 50)), (HIGH, LOW), lines.COMES_BACK[2]),
        ((("under", 10), ("seven", 10)), (SEVEN,), lines.WINS_ON_SEVEN[2]),
        ((("under", 10), ("over", 10)), (LOW, HIGH), lines.LEVEL),
        ((("over", 10), ("over", 10), ("under", 10)), (LOW, LOW), lines.LONE_WINNER[3]),
        ((("under", 10), ("over", 10), ("under", 10)), (LOW,), lines.LONE_LOSER[2]),
    ],
)
def test_each_story_has_its_own_lines(build, bets, throws, pool):
    heard = told(table(build, *bets), *throws)
    assert heard & names(pool)
    assert not heard & names(lines.MIXED)


def last_round(build, **tables):
    """Return the last round of two, with Bear on $125 and Rabbit on $90."""
    booth = table(build, ("under", 25), ("over", 10), booth={"round_limit": 2}, **tables)
    booth.throw(*LOW)
    booth.press("roll")
    return booth


def test_the_trailing_seat_is_told_the_least_bet_that_leads_and_when_it_has_one(build):
    booth = last_round(build)
    assert booth.prompts[2] == ["Try Over: $25", "Roll 8–12 to lead"]
    assert booth.prompts[1][1] == "Needs 6 or less"
    booth.bet("over", 25, 2)
    assert booth.prompts[2] == ["Over: $25 becomes $50", "Roll 8–12 to lead"]


def test_the_advice_follows_the_leaders_bet_and_keeps_to_the_maximum(build):
    booth = last_round(build, table={"maximum": 25})
    booth.bet("over", 25)
    assert booth.prompts[2][0] == "Try Under: $25"
    booth.bet("seven", 1)
    assert booth.prompts[2] == ["Try Seven: $25", "Roll 7 to lead"]


def test_a_seat_that_cannot_lead_is_told_only_the_gap(build):
    booth = table(build, ("seven", 100), ("over", 50), booth={"round_limit": 2})
    booth.throw(*SEVEN)
    booth.press("roll")
    assert booth.prompts[2][1] == "$350 behind"


def test_the_trailing_seat_is_told_before_the_last_of_a_limited_number_of_throws(build):
    paid = {"booth": {"round_limit": 2}, "credits": {"price": "50p"}}
    booth = table(build, ("pass", 10), ("pass", 25), game="craps", **paid)
    told(booth, (2, 2), *[HIGH] * 3)
    assert booth.prompts[2][1] == "Needs 4 before 7"
    booth.throw(*HIGH)
    assert (booth.rounds, booth.prompts[2][1]) == (0, "Roll 4 to lead")


def test_the_advice_counts_what_an_undecided_dont_pass_bet_is_paid_after_the_last_throw(build):
    paid = {"booth": {"round_limit": 1}, "credits": {"price": "50p"}}
    booth = table(build, ("dont-pass", 50), ("field", 5), game="craps", **paid)
    told(booth, (3, 3), (2, 3))
    booth.bet("field", 10, 2)
    assert booth.prompts[2][1] == "Roll 6, 12 to lead"
    booth.throw(5, 6)
    assert (booth.worth(1), booth.worth(2)) == (105, 105)


@pytest.mark.parametrize(("name", "seed"), list(product(("over-under", "craps"), range(4))))
def test_every_total_that_is_promised_takes_the_lead(name, seed):
    rng, promises = Random(seed), 0
    with closing(Booth(seed=seed, booth={"round_limit": 2})) as booth:
        booth.start(name, 2)
        for _ in range(12):
            for button in rng.choices(["p1.red", "p1.blue", "p2.red", "p2.blue"], k=4):
                if booth.phase == "betting":
                    booth.tap(button)
            game, update = booth.playing, booth.app.new_update().sandbox(seed=0)
            for seat in (seat for seat in game.seats if chase.is_on(game, seat, update)):
                if found := chase.chance(game, seat, update):
                    promises += 1
                    check_promise(game, seat, found, update)
            if booth.phase != "over":
                booth.press("roll")
    assert promises


def check_promise(game, seat, found, update):
    if found.bet:
        seat = replace(seat, cursor=found.bet[0])
        assert found.bet[1] in game.amounts(seat, update)
        seat = replace(seat, purse=game.line_under_cursor(seat).bet(*found.bet))
    for dice in (dice for dice in product(FACES, FACES) if sum(dice) in found.totals):
        landed = replace(game.with_seat(seat), dice=dice, phase="landing").tick(update)
        assert lead.sole_leader(landed.seats) == seat.station


def test_awards_are_true_of_each_players_game(build):
    booth = table(build, ("under", 10), ("over", 100), ("over", 100), ("over", 1))
    told(booth, LOW)
    booth.press("p2.red", "p3.blue")
    told(booth, LOW, LOW)
    awards = [booth.playing.award(seat) for seat in booth.playing.final_seats]
    assert awards == ["3 wins in a row", "Fortune teller: 1 of 1", "Daredevil", ""]
