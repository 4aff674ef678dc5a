"""The headlines of Split or Steal."""

import pytest
from hypothesis import given
from hypothesis import strategies as st

from kiosk.core import Context
from kiosk.games.split_or_steal import rules, story
from kiosk.games.split_or_steal.match import Match
from tests.booth import settings_with
from tests.games.split_or_steal.moves import BOTH_SPLIT, BOTH_STEAL, FIRST_STEALS, SECOND_STEALS


def headline(history, phase, picks=(None, None), house=None, limit=0):
    ctx = Context(now=0, settings=settings_with(booth={"round_limit": limit}), books=None)
    match = Match(
        stations=(1,) if house else (1, 2),
        house=house,
        since=0,
        phase=phase,
        picks=picks,
        history=tuple(history),
        ending=rules.ending(history, limit),
    )
    return story.headline(match, ctx)


@given(st.lists(st.sampled_from(rules.ROUNDS), max_size=30), st.sampled_from([None, "coin"]))
def test_no_headline_comes_two_rounds_running(rounds, house):
    last = set()
    for count, picks in enumerate(rounds):
        if rules.ending(rounds[:count]):
            break
        before = ("picking", "countdown", "locked", "opening")
        shown = {headline(rounds[:count], phase, picks, house) for phase in before}
        shown.add(headline(rounds[: count + 1], "result", picks, house))
        assert not shown & last
        last = shown


@pytest.mark.parametrize(
    ("history", "text"),
    [
        ([BOTH_SPLIT], "Fair and square!"),
        ([SECOND_STEALS], "Rabbit gets ahead!"),
        ([SECOND_STEALS] * 2, "How sneaky, Rabbit!"),
        ([SECOND_STEALS, FIRST_STEALS], "Bear catches up!"),
        ([FIRST_STEALS] + [BOTH_STEAL] * 2, "Rabbit is on the edge!"),
        ([FIRST_STEALS] + [BOTH_STEAL] * 3, "Rabbit falls off the cliff!"),
        ([FIRST_STEALS] * 4, "One more step for Bear!"),
        ([FIRST_STEALS] * 5, "Bear reaches the flag!"),
    ],
)
def test_a_result_tells_what_happened(history, text):
    assert headline(history, "result") == text


@pytest.mark.parametrize(
    ("history", "first", "text"),
    [
        ([FIRST_STEALS] * 4, "steal", "If Rabbit splits, Bear wins!"),
        ([SECOND_STEALS] * 4, "split", "Rabbit cannot be caught!"),
        ([SECOND_STEALS] * 4, "steal", "And the picks are…"),
        ([BOTH_SPLIT] * 4, "split", "A steal wins it for Rabbit!"),
        ([BOTH_STEAL] * 2, "steal", "If Rabbit steals, both fall!"),
    ],
)
def test_the_first_ball_tells_what_rides_on_the_second(history, first, text):
    assert {headline(history, "opening", (first, hidden)) for hidden in rules.PICKS} == {text}
