"""Paced marks are round, a tenth above the bank, and never overlap those of another size."""

from collections import defaultdict

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from kiosk.settings.prizes import MOST_SIZES, sizes
from kiosk.stall import event_time, pacing, prizes, ranges
from kiosk.storage.books import Measure
from kiosk.storage.changes import NEW_EVENT
from tests.booth import settings_with
from tests.stall.model import Stall
from tests.stall.simulate import HOUR, PRIZES, overlap
from tests.stall.test_pacing import lose
from tests.stall.test_sizes import change

FLOORS = st.one_of(st.just(0), st.integers(1, 1500), st.integers(1, 10**9))
VALUES = {
    "prizes.stock": st.lists(st.integers(1, 30), min_size=1, max_size=MOST_SIZES).map(tuple),
    "prizes.hours": st.sampled_from([0.05, 0.5, 4, 100]),
    "prizes.cash_out": FLOORS | st.lists(FLOORS, min_size=2, max_size=4).map(tuple),
    "table.starting_bank": st.sampled_from([100, 1, 7, 25, 500]) | st.integers(1, 10**6),
    "table.maximum": st.sampled_from([0, 1, 5, 10, 25, 100, 10**6]),
    "booth.round_limit": st.sampled_from([5, 0, 1, 2, 1000]),
}
SETTINGS = st.fixed_dictionaries(VALUES)
GOES = st.tuples(st.just("go"), st.lists(st.integers(0, 1200), min_size=1, max_size=4))
"""Each seat's final bank is in percent of the starting bank."""
USUAL = st.one_of(
    GOES,
    st.tuples(st.just("wait"), st.integers(1, 900)),
    st.tuples(st.just("restock"), st.tuples(st.integers(0, MOST_SIZES), st.integers(-9, 9))),
)
CHANGES = st.one_of(st.tuples(st.just(key), values) for key, values in VALUES.items())


def begin(values):
    stall = Stall()
    for key, value in values.items():
        stall.change(key, value)
    return stall


def act(stall, action, value):
    if action == "go":
        stall.go(*(stall.update.settings.table.starting_bank * each // 100 for each in value))
    elif action == "wait":
        stall.wait(value)
    elif action == "restock":
        prizes.restock(value[0] % len(stall.left), value[1], stall.update)
    else:
        stall.change(action, value)


def check_each(stall):
    """Check the rules that each mark must keep on its own."""
    bank, listed = stall.update.settings.table.starting_bank, sizes(stall.update.settings.prizes)
    for mark, size in zip(stall.marks(), listed, strict=True):
        if mark is not None:
            assert 10 * mark >= 11 * bank
            assert mark >= size.floor
            assert mark <= 10 or mark % 5 == 0


@pytest.mark.slow
@settings(max_examples=150)
@given(SETTINGS, st.lists(st.one_of(USUAL, USUAL, CHANGES), min_size=15, max_size=40))
def test_marks_are_fair_through_any_event(values, actions):
    stall, shown = begin(values), defaultdict(list)
    for action in [("go", [0]), *actions]:
        for _ in range(2):
            check_each(stall)
            shown[stall.update.settings.table.starting_bank].append(stall.marks())
            act(stall, *action)
    assert not any(map(overlap, shown.values()))


@given(SETTINGS, st.lists(USUAL, max_size=20), CHANGES.filter(lambda it: "cash_out" not in it[0]))
def test_after_the_hours_every_size_in_stock_is_on_offer(values, actions, last_change):
    stall = begin(values | {"prizes.cash_out": 0})
    for action in [("go", [0]), *actions, last_change, ("prizes.hours", 0.05), ("wait", 300)]:
        act(stall, *action)
    assert [mark is not None for mark in stall.marks()] == [left > 0 for left in stall.left]


@given(SETTINGS, st.lists(USUAL, max_size=30))
def test_the_goes_that_begin_with_a_size_withheld_are_counted(values, actions):
    stall, withheld = begin(values), 0
    for action, value in actions:
        missing = any(left and not it for it, left in zip(stall.marks(), stall.left, strict=True))
        withheld += len(value) if action == "go" and missing else 0
        act(stall, action, value)
    assert pacing.withheld_goes(stall.ledger) == withheld


@given(VALUES["table.starting_bank"])
def test_marks_have_two_significant_digits_or_a_third_that_is_5(bank):
    allowed = ranges.for_settings(settings_with(prizes=PRIZES, table={"starting_bank": bank}))
    figures = [str(mark).rstrip("0") for mark in allowed.figures]
    assert all(len(it) <= 2 or (len(it) == 3 and it.endswith("5")) for it in figures)


@pytest.mark.parametrize(
    ("tables", "ends"),
    [
        ({}, [(110, 350), (400, 600), (700, 5000)]),
        ({"booth": {"round_limit": 5}}, [(110, 350), (400, 600), (700, 3000)]),
        ({"booth": {"round_limit": 1}}, [(110, 150), (170, 170), (200, 200)]),
        ({"table": {"starting_bank": 1}}, [(2, 3), (4, 6), (7, 50)]),
        ({"table": {"starting_bank": 75}}, [(85, 270), (300, 450), (550, 3000)]),
        ({"table": {"starting_bank": 500}}, [(550, 1800), (2000, 3000), (3500, 25000)]),
        (
            {"table": {"maximum": 10}, "booth": {"round_limit": 5}},
            [(110, 120), (130, 130), (140, 150)],
        ),
        ({"prizes": PRIZES | {"cash_out": 125}}, [(130, 350), (400, 600), (700, 5000)]),
        ({"prizes": PRIZES | {"cash_out": 500}}, [(500, 800), (900, 1500), (2000, 5000)]),
        ({"prizes": PRIZES | {"cash_out": (110, 160, 300)}}, [(110, 150), (160, 250), (300, 5000)]),
        ({"prizes": {"stock": 9}}, [(110, 5000)]),
    ],
)
def test_the_ranges_follow_the_settings(tables, ends):
    by_size = ranges.for_settings(settings_with(**{"prizes": PRIZES} | tables)).by_size
    assert [(each[0], each[-1]) for each in by_size] == ends


def test_marks_shown_before_a_restart_still_hold_back_those_of_new_settings(build, tmp_path):
    booth = build(folder=tmp_path, prizes=PRIZES)
    lose(booth)
    booth.wait(900)
    assert booth.marks == [110, 400, 700]
    booth.restart(prizes=PRIZES | {"cash_out": [110, 120, 130]})
    booth.wait(900)
    assert booth.marks == [110, 170, 450]


def test_settings_are_free_to_change_before_the_first_go(build):
    booth = build(prizes=PRIZES)
    booth.wait(100)
    change(booth, "prizes.cash_out", (800, 900, 1000))
    assert booth.marks == [800, 900, 1000]


def test_a_floor_raised_to_a_larger_sizes_mark_withholds_its_size_until_a_new_event():
    stall = Stall(prizes=PRIZES)
    stall.go(0)
    stall.change("prizes.cash_out", (400, 500, 1000))
    assert stall.marks() == [None, 500, 1000]
    stall.update.record(NEW_EVENT)
    assert stall.marks() == [400, 500, 1000]


def begun_by_2_0_0(profits):
    """Return a stall an hour into an event, with the counts that version 2.0.0's pacing kept."""
    stall = Stall(prizes=PRIZES | {"hours": 0})
    stall.go(0)
    stall.update.record(event_time.RUNNING.add(amount=1000 * HOUR))
    stall.update.record(Measure("paced milliseconds").add(amount=1000 * HOUR))
    for at, profit in enumerate(profits):
        stall.update.record(Measure("last marks").add(str(at), profit))
        stall.update.record(Measure("prize allowance").add(str(at), 500_000))
    stall.change("prizes.hours", 4)
    return stall


@given(
    st.sets(st.sampled_from([1, 2, 5, 10, 15, 20, 25, 50, 100, 400, 900]), min_size=3, max_size=3),
    st.lists(USUAL, max_size=30),
)
def test_an_event_that_2_0_0_began_goes_on_from_its_marks_if_they_were_fair(profits, actions):
    stall = begun_by_2_0_0(sorted(profits))
    shown = [[100 + each for each in sorted(profits)]] if min(profits) >= 10 else []
    assert None not in stall.marks()
    for action in actions:
        check_each(stall)
        shown.append(stall.marks())
        act(stall, *action)
    assert not overlap(shown)
