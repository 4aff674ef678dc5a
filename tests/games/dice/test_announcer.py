"""What is heard: it fits the result, and no line comes twice running."""

from contextlib import closing
from itertools import pairwise
from random import Random

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from kiosk.games.craps import calls
from kiosk.games.kit import lines
from kiosk.games.over_under.lines import LUCKY_SEVEN, OVER
from tests.booth import Booth, names

WIN, LOSE = (1, 2), (6, 6)
WIN_SOUNDS = {"win", "bigger-win", "big-win", "jackpot", "streak", "comeback"}
FOR_WINNERS = names(
    LUCKY_SEVEN,
    calls.NATURAL,
    calls.LINE_WINS,
    lines.SMALL_WIN,
    lines.GOOD_WIN,
    lines.BIG_WIN,
    lines.STREAK,
    lines.COMEBACK,
)


def last_heard(booth, *throws):
    """Throw each pair of dice, and return the sounds of the last."""
    for dice in throws:
        booth.heard()
        booth.throw(*dice)
    return set(booth.heard())


@pytest.mark.parametrize(
    ("game", "winner", "loser"), [("over-under", "seven", "under"), ("craps", "pass", "dont-pass")]
)
def test_a_winning_and_a_losing_seven_share_only_the_sounds_of_the_throw(
    build, game, winner, loser
):
    heard = []
    for spot in (winner, loser):
        booth = build()
        booth.start(game)
        booth.bet(spot, 5)
        heard.append(last_heard(booth, (3, 4)))
    assert heard[0] & heard[1] == {"dice-shake", "dice-throw", "suspense", "dice-land", "ask"}
    assert "win" in heard[0]
    assert "seven-loses" in heard[1]


def test_a_seven_that_divides_the_table_is_not_lucky(booth):
    booth.start("over-under", players=2)
    booth.bet("seven", 5)
    heard = last_heard(booth, (3, 4))
    assert booth.caption == ("plain-seven", "wins-on-seven-bear", "takes-lead-bear")
    assert not heard & WIN_SOUNDS


def test_jackpots_beside_a_loser_never_fall_back_on_congratulations(booth):
    booth.start("over-under", players=2)
    booth.bet("over", 10, station=2)
    for _ in range(len(lines.JACKPOT) + 1):
        booth.bet("seven", booth.worth())
        heard = last_heard(booth, (3, 4))
        assert {"jackpot", "chips-rake"} <= heard
        assert not heard & FOR_WINNERS
        booth.press("roll")
    assert heard & names(lines.JACKPOT)


def test_the_third_win_in_a_row_is_a_streak_and_a_loss_ends_it(booth):
    booth.start("over-under")
    assert "streak" not in last_heard(booth, WIN, WIN)
    assert {"streak", "streak-call"} <= last_heard(booth, WIN)
    assert "streak" not in last_heard(booth, LOSE, WIN)


@pytest.mark.parametrize(("amount", "comeback"), [(25, False), (50, True)])
def test_winning_back_half_the_bank_is_a_comeback(booth, amount, comeback):
    booth.start("over-under")
    booth.bet("under", amount)
    assert ({"comeback", "comeback-call"} <= last_heard(booth, LOSE, WIN)) == comeback
    assert "comeback" not in last_heard(booth, WIN)


def test_only_a_better_score_than_the_events_best_is_a_record(booth):
    for amount, record in ((25, True), (10, False), (25, False), (50, True)):
        booth.heard()
        booth.win(amount)
        heard = booth.heard()
        assert ("record" in heard, "fanfare" in heard) == (record, not record)
        booth.press("roll")


def test_the_next_game_has_other_lines(booth):
    captions = []
    for _ in range(2):
        booth.start("over-under")
        booth.throw(*WIN)
        captions.append(set(booth.caption))
        booth.wait(60)
    assert not captions[0] & captions[1]


def test_the_host_still_calls_a_throw_and_reacts_after_twenty_like_it(build):
    booth = build(table={"starting_bank": 1000})
    booth.start("over-under")
    last_heard(booth, *[LOSE] * 20)
    booth.press("roll")
    booth.land(*LOSE)
    call, reaction = booth.caption
    assert call in names(OVER)
    assert reaction in names(lines.LOSS)


@pytest.mark.slow
@settings(max_examples=25)
@given(st.sampled_from(["over-under", "craps"]), st.integers(1, 2), st.integers(0, 2**32))
def test_in_a_long_game_no_line_comes_twice_running_and_no_loser_is_cheered(game, players, seed):
    random, said = Random(seed), []
    buttons = [f"p{seat + 1}.{colour}" for seat in range(players) for colour in ("red", "blue")]
    with closing(Booth(seed=seed, table={"starting_bank": 300})) as booth:
        booth.start(game, players)
        for _ in range(40):
            if booth.screen == "again":
                booth.press("roll")
            if booth.screen == "summary":
                break
            for button in random.choices(buttons, k=random.randrange(4)):
                booth.tap(button)
            said += booth.said()
            worth = [seat.purse.worth for seat in booth.playing.seats]
            booth.press("roll")
            heard = set(booth.sounds)
            said += booth.said()
            gains = [
                seat.purse.worth - was for seat, was in zip(booth.playing.seats, worth, strict=True)
            ]
            if min(gains) < 0:
                assert not heard & FOR_WINNERS
            if max(gains) <= 0:
                assert not heard & (WIN_SOUNDS | names(lines.JACKPOT))
    assert said
    assert all(first != second for first, second in pairwise(said))
