"""The guard that stops a player who is still tapping red from cashing out."""

from contextlib import closing

import pytest
from hypothesis import example, given, settings
from hypothesis import strategies as st

from tests.booth import Booth


@pytest.fixture
def paying(booth):
    """Return a booth that has just begun to pay a small win."""
    booth.start("over-under")
    booth.land(1, 2)
    return booth


@settings(max_examples=40)
@given(
    game=st.sampled_from(["over-under", "craps"]),
    station=st.sampled_from([1, 2]),
    rate=st.floats(1.2, 10),
    held=st.floats(0.01, 0.9),
    delay=st.floats(0, 0.8),
    skip=st.booleans(),
)
@example(game="over-under", station=1, rate=1.2, held=0.01, delay=0, skip=False)
@example(game="over-under", station=2, rate=2, held=0.1, delay=0, skip=False)
def test_tapping_through_a_throw_never_cashes_out(game, station, rate, held, delay, skip):
    """Station 2 is free, so its tapping also joins the game."""
    with closing(Booth()) as booth:
        booth.start(game)
        booth.start_throw(3, 4)
        booth.wait(delay)
        while booth.now < 6:
            booth.hold(f"p{station}.red", seconds=held / rate)
            if skip and booth.controls.get("roll") == "Skip":
                booth.hold("roll", seconds=0)
            booth.wait((1 - held) / rate)
        assert booth.screen == "again"
        assert "cash-out" not in booth.heard()
        booth.settle()
        booth.tap(f"p{station}.red")
        assert "cash-out" in booth.heard()


def test_one_tap_cashes_out_once_the_card_is_up(paying):
    paying.wait_for("again")
    assert "p1.red" not in paying.controls
    paying.wait(0.25)
    paying.tap("p1.red")
    assert paying.screen == "summary"


def test_red_needs_under_a_second_of_quiet(paying):
    paying.wait_for("again")
    paying.tap("p1.red")
    paying.wait(0.85)
    paying.tap("p1.red")
    assert paying.screen == "summary"


def test_one_seats_tapping_does_not_hold_up_another(booth):
    booth.start("over-under", players=2)
    booth.start_throw(1, 2)
    for _ in range(40):
        booth.tap("p2.red")
    booth.tap("p1.red")
    assert [seat["status"] for seat in booth.seats] == ["cashing", "playing"]


@pytest.mark.parametrize("presses", [("p1.red", "roll"), ("roll", "p1.red")])
def test_red_that_was_held_through_the_throw_is_not_quiet_until_it_is_let_go(booth, presses):
    booth.start("over-under")
    booth.rng.fix_next_dice((1, 2))
    for button in presses:
        booth.edge(button, down=True)
    booth.edge("roll", down=False)
    booth.wait(8)
    booth.edge("p1.red", down=False)
    booth.press("p1.red")
    assert booth.screen == "again"
    booth.press("p1.red")
    assert booth.screen == "summary"


def test_a_stuck_red_cashes_nothing_out_and_holds_nothing_up(paying):
    paying.edge("p1.red", down=True)
    paying.settle()
    assert paying.now < 5
    paying.wait(25)
    assert (paying.screen, paying.set_aside) == ("again", ["p1.red"])
    paying.press("roll")
    assert paying.phase == "betting"


@pytest.mark.parametrize("press", ["roll", "p1.red"], ids=["skipped", "tapped"])
def test_on_the_card_the_lamps_agree_with_the_hints(paying, press):
    paying.wait(0.6)
    paying.tap(press)
    paying.wait_for("again")
    red_lit = []
    for _ in range(50):
        assert paying.lit == paying.controls.keys()
        red_lit.append("p1.red" in paying.lit)
        paying.wait(0.02)
    assert red_lit == sorted(red_lit)
    assert (red_lit[0], red_lit[-1]) == (False, True)
