"""The pay-off: its size, its length, and the presses around it."""

from itertools import pairwise

import pytest
from hypothesis import given
from hypothesis import strategies as st

from kiosk.core import cues
from kiosk.games.dice import payoff
from kiosk.games.registry import game_named

STATIONS = {"p1.red", "p1.blue", "p2.red", "p2.blue"}
SIZES = [
    (10, "small", "win"),
    (25, "good", "bigger-win"),
    (50, "big", "big-win"),
    (300, "jackpot", "jackpot"),
]


def bet_to_win(booth, amount):
    """Start a game, bet to win this much, on Seven if Under cannot, and return the winning dice."""
    booth.start("over-under")
    booth.bet(*("seven", amount // 3) if amount > 100 else ("under", amount))
    return (3, 4) if amount > 100 else (1, 2)


def win(booth, amount):
    """Win this much, and return as the pay-off begins."""
    booth.land(*bet_to_win(booth, amount))


@pytest.mark.parametrize(("amount", "size", "sound"), SIZES)
def test_a_win_is_sized_by_its_share_of_the_bank(booth, amount, size, sound):
    win(booth, amount)
    assert (booth.payoff, booth.headline) == (size, f"Won ${amount}")
    assert set(booth.heard()) & {each for *_, each in SIZES} == {sound}


def test_doubling_the_last_dollar_is_a_small_win():
    assert payoff.size_of(1, worth=1, start=100, staked=1) == "small"


@pytest.mark.parametrize(
    ("won", "worth", "staked", "size"),
    [
        (150, 100, 50, "jackpot"),
        (175, 100, 100, "jackpot"),
        (100, 100, 100, "big"),  # All in at even money.
        (800, 800, 800, "big"),
        (75, 25, 25, "big"),  # Only back to the start.
        (150, 1000, 50, "small"),
    ],
)
def test_a_jackpot_is_a_big_win_at_long_odds_that_is_worth_the_starting_bank(
    won, worth, staked, size
):
    assert payoff.size_of(won, worth, 100, staked) == size


@given(st.integers(-999, 999), st.integers(0, 999), st.integers(1, 999), st.integers(1, 999))
def test_more_money_is_never_a_shorter_pay_off_and_a_loss_is_never_a_win(won, more, worth, start):
    less, larger = (payoff.size_of(each, worth, start, worth) for each in (won, won + more))
    assert payoff.SECONDS[less] <= payoff.SECONDS[larger]
    assert (less == "loss") == (won < 0)


def test_each_size_lasts_longer_and_a_jackpot_at_least_twice_a_small_win(booth):
    lengths = []
    for amount, *_ in SIZES:
        dice = bet_to_win(booth, amount)
        pressed = booth.clock
        booth.throw(*dice)
        assert booth.screen == "again"
        lengths.append(booth.clock - pressed)
    assert all(shorter < longer for shorter, longer in pairwise(lengths))
    assert lengths[0] <= 4
    assert lengths[-1] >= 2 * lengths[0]


def test_a_small_win_after_the_longest_suspense_is_over_within_four_seconds(booth):
    booth.start("over-under", players=2)
    booth.bet("over", 100, station=2)
    booth.wait(1)
    pressed = booth.now
    booth.start_throw(3, 1)
    booth.wait(pressed + 4 - booth.now)
    assert (booth.screen, booth.payoff, booth.controls["p1.red"]) == ("again", "small", "Cash out")


@pytest.mark.parametrize("amount", [amount for amount, *_ in SIZES])
def test_roll_skips_to_the_question_and_answers_nothing(booth, amount):
    win(booth, amount)
    booth.wait(0.4)
    assert (booth.screen, booth.controls) == ("play", {"roll": "Skip"})
    booth.hold("roll", seconds=3)
    assert (booth.screen, booth.worth(), booth.rounds) == ("again", 100 + amount, 1)


def test_nobody_joins_or_answers_until_the_money_has_moved(booth):
    win(booth, 300)
    booth.wait(1)
    for button in sorted(STATIONS):
        booth.tap(button)
    booth.settle()
    assert (booth.screen, booth.stations, booth.seat()["status"]) == ("again", [1], "playing")
    booth.press("p2.blue")
    assert booth.stations == [1, 2]


def test_a_jackpot_takes_over_the_music_until_it_ends(booth):
    win(booth, 300)
    assert booth.app.manager.screen.music == cues.CELEBRATION
    booth.settle()
    assert booth.app.manager.screen.music == booth.playing.MUSIC


def lamps_during_a_jackpot(booth):
    """Return the stations' lit lamps, every 0.02 s for 6 s."""
    win(booth, 300)
    seen = []
    for _ in range(300):
        seen.append(booth.lit & STATIONS)
        booth.wait(0.02)
    return seen


def test_a_jackpot_flashes_every_station_under_three_times_a_second(booth):
    seen = lamps_during_a_jackpot(booth)
    for button in STATIONS:
        assert 6 < sum(button in after - before for before, after in pairwise(seen)) < 3 * 6


def test_with_reduced_motion_a_jackpot_lights_every_station_steadily(build):
    assert lamps_during_a_jackpot(build(display={"reduced_motion": True})) == [STATIONS] * 300


def test_the_service_menu_pauses_a_pay_off(booth):
    win(booth, 300)
    booth.wait(1)
    booth.tap("service")
    booth.wait(20)
    booth.tap("service")
    booth.wait(5.2)
    assert booth.phase == "paying"
    booth.wait(0.3)
    assert (booth.screen, booth.worth()) == ("again", 400)


def test_taking_back_a_cash_out_does_not_repeat_the_pay_off(booth):
    booth.win(100)
    booth.heard()
    booth.tap("p1.blue")
    assert (booth.screen, booth.worth(), booth.heard()) == ("again", 200, ["ready"])


@pytest.mark.parametrize(("name", "total"), [("over-under", 7), ("craps", 12)])
def test_the_showcase_is_a_jackpot(booth, name, total):
    update = booth.app.new_update().sandbox(seed=0)
    game = game_named(name).showcase(update)
    while game.throwing:
        update.now = game.due(update)
        game = game.tick(update)
    assert (game.celebrating, sum(game.dice)) == (True, total)
