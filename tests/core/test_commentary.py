"""Choosing the line that was heard longest ago, or never."""

import random
from itertools import pairwise

import pytest

from kiosk.core.commentary import Commentary
from kiosk.games.kit import lines


@pytest.fixture
def update(booth):
    return booth.app.new_update()


def test_a_remark_to_be_made_once_is_not_repeated(update):
    commentary = Commentary()
    for _ in range(10):
        commentary = commentary.say(update, (), lines.EVEN, lines.RECORD, once=True)
    assert tuple(update.sounds) == update.caption == lines.EVEN + lines.RECORD


def test_another_start_begins_further_into_the_pool_and_wraps_round(update):
    commentary = Commentary(start=len(lines.EVEN) + 1)
    for _ in lines.EVEN:
        commentary = commentary.say(update, lines.EVEN)
    assert update.caption == lines.EVEN[1:] + lines.EVEN[:1]


def test_pools_are_used_up_in_order_and_then_come_round_again(update):
    commentary, every = Commentary(), lines.EVEN + lines.RECORD
    for _ in every * 3:
        commentary = commentary.say(update, (), lines.EVEN, lines.RECORD)
    assert update.caption == every * 3


def test_a_pool_of_one_line_is_silent_until_another_has_been_spoken(update):
    only, other = lines.EVEN[:1], lines.RECORD[:1]
    commentary = Commentary()
    for pool in only, only, other, only, ():
        commentary = commentary.say(update, pool)
    assert update.caption == only + other + only


def test_a_long_game_never_runs_dry_or_repeats_at_once_and_stores_each_line_once(update):
    rng, pools = random.Random(1), (lines.EVEN, lines.RECORD, lines.LOSS)
    commentary = Commentary(start=5)
    for _ in range(500):
        commentary = commentary.say(update, *rng.sample(pools, rng.randint(1, 3)))
    assert len(update.caption) == 500
    assert all(first != second for first, second in pairwise(update.caption))
    assert len(commentary.said) == sum(map(len, pools))
