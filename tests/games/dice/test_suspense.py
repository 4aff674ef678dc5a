"""The wait for the second die, which must not give it away."""

from contextlib import closing

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from kiosk.games.dice import last_bets, suspense
from tests.booth import Booth

FACES = st.integers(1, 6)
PRESSES = st.lists(st.sampled_from(["p1.red", "p1.blue", "p2.red", "p2.blue"]), max_size=12)


@pytest.mark.parametrize(
    ("prospects", "text"),
    [
        ((1, 1, 1, 1, 1, 1), "wins on anything"),
        ((-1, -1, -1, -1, -1, -1), "can’t win this one"),
        ((0, 0, 0, 0, 0, 0), "is safe"),
        ((1, 1, -1, -1, -1, -1), "needs 1 or 2"),
        ((-1, -1, -1, 1, 1, 1), "needs 4 to 6"),
        ((1, 0, 1, 0, 1, 0), "needs 1, 3 or 5"),
        ((0, 0, 1, -1, 0, 0), "needs 3, not 4"),
        ((0, 0, 0, 0, 0, -1), "anything but 6"),
    ],
)
def test_what_a_seat_needs_in_words(prospects, text):
    assert suspense.needs(prospects) == text


@pytest.mark.parametrize(
    ("amount", "first", "seconds", "sounds"),
    [
        (100, 6, 0.6, []),
        (25, 3, 1.2, ["suspense"]),
        (50, 3, 1.7, ["long-suspense", "high-stakes"]),
    ],
)
def test_the_wait_is_as_long_as_the_stakes_deserve(booth, amount, first, seconds, sounds):
    booth.start("over-under")
    booth.bet("under", amount)
    booth.start_throw(first, 1)
    booth.heard()
    booth.wait_for("landing")
    began = booth.now
    assert booth.heard() == sounds
    booth.wait_for("paying")
    assert booth.now - began == pytest.approx(seconds, abs=0.02)


def states_until_the_dice_are_down(game, presses, dice, **tables):
    """Make these presses, with a point on in Craps, and return the throw's state every 0.1 s."""
    with closing(Booth(**tables)) as booth:
        booth.start(game, players=2)
        if game == "craps":
            booth.throw(3, 3)
        for button in presses:
            booth.tap(button)
        booth.wait(last_bets.REST)
        booth.start_throw(*dice)
        states = []
        while booth.dice is None:
            states.append(booth.state() | {"due": booth.app.due})
            booth.wait(0.1)
        return states


@settings(max_examples=20)
@given(st.sampled_from(["over-under", "craps"]), PRESSES, FACES)
def test_the_suspense_is_the_same_for_every_second_die(game, presses, first):
    one, *others = (
        states_until_the_dice_are_down(game, presses, (first, second)) for second in suspense.FACES
    )
    assert one[-1]["phase"] == "landing"
    assert others == [one] * 5


@pytest.mark.parametrize("first", [2, 4])
def test_the_suspense_over_hardways_and_propositions_is_the_same_for_every_second_die(first):
    presses = ["p1.blue"] * 9 + ["p1.blue", "p1.red"] * 10
    one, *others = (
        states_until_the_dice_are_down("craps", presses, (first, second), table={"craps": "full"})
        for second in suspense.FACES
    )
    assert {"hard-4", "hard-8", "twelve"} <= one[-1]["seats"][0]["bets"].keys()
    assert others == [one] * 5
