"""The stickman's calls, and the explanations of bets."""

from itertools import product

import pytest

from kiosk.games.craps import calls, rules, words


@pytest.mark.parametrize(
    ("dice", "point", "said"),
    [
        ((1, 1), None, ["snake eyes", "line loses"]),
        ((1, 2), None, ["three", "line loses"]),
        ((6, 6), None, ["twelve", "line loses"]),
        ((3, 4), None, ["natural", "pay the line"]),
        ((5, 6), None, ["yo, eleven", "pay the line"]),
        ((2, 2), None, ["four, the hard way", "point is four"]),
        ((5, 3), 6, ["easy eight", "point is six"]),
        ((5, 6), 9, ["yo, eleven", "point is nine"]),
        ((1, 1), 10, ["snake eyes", "point is ten"]),
        ((5, 5), 10, ["ten, the hard way", "pay the line"]),
        ((3, 4), 5, ["seven out"]),
    ],
)
def test_the_stickman_calls(dice, point, said):
    for words_said, cue in zip(said, calls.call(dice, point), strict=True):
        assert words_said in cue.text.lower()


def test_every_throw_has_a_call():
    for *dice, point in product(range(1, 7), range(1, 7), (None, *rules.POINTS)):
        assert all(line.file("en").is_file() for line in calls.call(tuple(dice), point))


def test_odds_are_explained_for_the_side_that_they_back():
    assert words.condition("odds", {"pass": 5}, 9) == "if the 9 comes before a 7"
    assert words.condition("odds", {"dont-pass": 5}, 9) == "if a 7 comes before the 9"


def test_an_unknown_bet_is_an_error_and_does_not_pay_evens():
    with pytest.raises(KeyError):
        rules.pays("hard-4", {}, None)
