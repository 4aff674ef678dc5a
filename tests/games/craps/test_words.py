"""The stickman's calls, and the explanations of bets."""

from itertools import product

import pytest

from kiosk.games.craps import calls, rules, words
from kiosk.resources.assets import LINES

TEXTS = {line.name: line.text for line in LINES}


def start_with_point(booth, point):
    booth.start("craps")
    if point:
        first = max(1, point - 6)
        booth.throw(first, point - first)
    booth.heard()


@pytest.mark.parametrize(
    ("dice", "point", "said"),
    [
        ((1, 1), None, ["snake eyes", "line loses"]),
        ((1, 2), None, ["three", "line loses"]),
        ((6, 6), None, ["twelve", "line loses"]),
        ((3, 4), None, ["natural", "pay the line"]),
        ((5, 6), None, ["yo! eleven", "pay the line"]),
        ((2, 2), None, ["four, the hard way", "point is four"]),
        ((5, 3), 6, ["easy eight", "roll again"]),
        ((5, 6), 9, ["yo! eleven", "roll again"]),
        ((1, 1), 10, ["snake eyes", "roll again"]),
        ((5, 5), 10, ["ten, the hard way", "pay the line"]),
        ((3, 4), 5, ["seven out", "not this time"]),
    ],
)
def test_the_stickman_calls(booth, dice, point, said):
    start_with_point(booth, point)
    booth.throw(*dice)
    for words_said, name in zip(said, booth.said(), strict=True):
        assert words_said in TEXTS[name].lower()


def test_every_throw_has_a_recorded_call():
    for dice in product(range(1, 7), repeat=2):
        assert {line.file("en").is_file() for line in calls.total(dice)} == {True}


@pytest.mark.parametrize(
    ("dice", "cheers"),
    [
        ((2, 3), {"Still alive, it’s five!", "Give me five!"}),
        ((3, 5), {"Feeling great, it’s eight!"}),
        ((4, 5), {"Doing fine, it’s nine!", "On cloud nine!"}),
    ],
)
def test_a_total_is_not_called_cheerfully_to_a_loser(booth, dice, cheers):
    booth.start("craps")
    booth.bet("dont-pass", 10)
    booth.throw(*dice)
    before = booth.playing.call_lines(dice)
    booth.throw(*dice)
    assert booth.worth() == 90
    assert {line.text for line in {*before} - {*booth.playing.call_lines(dice)}} == cheers


@pytest.mark.parametrize(
    ("spot", "line", "point", "need"),
    [
        ("pass", "pass", None, "7 or 11 wins at once"),
        ("pass", "pass", 5, "Needs 5 before 7"),
        ("dont-pass", "dont-pass", None, "2 or 3 wins at once"),
        ("odds", "dont-pass", 5, "Needs 7 before 5"),
        ("come", "dont-pass", 5, "7 or 11 wins at once"),
        ("come-8", "dont-pass", None, "Needs 8 before 7"),
        ("place-8", "dont-pass", 5, "Needs 8 before 7"),
    ],
)
def test_what_a_bet_needs(spot, line, point, need):
    assert words.needs(spot, {line: 5}, point) == need


def test_odds_are_explained_for_the_side_that_they_back():
    assert words.condition("odds", {"pass": 5}, 9) == "if the 9 comes before a 7"
    assert words.condition("odds", {"dont-pass": 5}, 9) == "if a 7 comes before the 9"


def test_an_unknown_bet_is_an_error_and_does_not_pay_evens():
    with pytest.raises(KeyError):
        rules.pays("hard-4", {}, None)
