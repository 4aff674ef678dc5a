"""The stickman's calls, and the explanations of bets."""

from itertools import product

import pytest

from kiosk.games.craps import calls, rules, words
from kiosk.games.craps.spots import KINDS
from kiosk.resources.assets import LINES
from tests.games.craps.moves import place, throw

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


@pytest.mark.parametrize(
    ("spot", "line", "wins", "loses", "pays", "percent"),
    [
        ("odds", "pass", "9", "7", "3:2", 40),
        ("odds", "dont-pass", "7", "9", "2:3", 60),
        ("come", "dont-pass", "7, 11 or its number again", "2, 3, 12 or a later 7", "1:1", 49),
        ("dont-come", "pass", "2, 3 or a later 7", "7, 11 or its number again", "1:1", 49),
        ("field", "pass", "2–4, 9–12", "anything else", "1:1, or 2:1 on 2 and 12", 44),
        ("hard-6", "pass", "3+3", "7 or any other 6", "9:1", 9),
        ("any-craps", "pass", "2, 3, 12", "anything else", "7:1", 11),
        ("buy-4", "dont-pass", "4", "7", "39:20", 33),
        ("lay-4", "pass", "7", "4", "19:40", 67),
    ],
)
def test_a_spot_is_explained(spot, line, wins, loses, pays, percent):
    text = f"Wins on {wins}; loses on {loses}. Pays {pays}. Chance: {percent}%."
    assert words.explanation(spot, {line: 5}, 9) == text


def test_every_spot_has_a_name_and_its_words_are_filled_in():
    for spot, point in product(KINDS, (None, 6)):
        said = words.spot_name(spot), words.needs(spot, {}, point), words.explanation(spot, {}, 6)
        assert all(text and "{" not in text and "None" not in text for text in said)


def test_an_unknown_bet_is_an_error_and_does_not_pay_evens():
    with pytest.raises(KeyError):
        rules.pays("hard-5", {}, None)


@pytest.mark.parametrize(
    ("before", "bets", "total", "call"),
    [
        ({}, {"hard-8": 1}, 8, "hard-wins"),
        ({}, {"hard-8": 50}, 8, "hard-wins"),
        ({}, {"yo": 25}, 11, "one-roll-wins"),
        ({}, {"buy-10": 20}, 10, "buy-wins"),
        ({}, {"lay-10": 40}, 7, "lay-wins"),
        ({}, {"dont-come": 5}, 9, "travels-behind"),
        ({"dont-come": 25}, {}, 7, "dont-come-wins"),
        ({"come": 5}, {"come-odds-9": 10}, 9, "come-odds-win"),
    ],
)
def test_the_full_tables_bets_are_called_after_the_total(full, before, bets, total, call):
    throw(full, 4)
    place(full, before)
    throw(full, 9)
    place(full, bets)
    full.heard()
    throw(full, total)
    assert full.said()[1:] == [call]


def test_a_win_is_not_called_when_the_throw_lost_money_overall(full):
    throw(full, 4)
    full.bet("any-seven", 1)
    full.heard()
    throw(full, 7)
    assert (full.worth(), "one-roll-wins" in full.said()) == (994, False)


def test_a_hot_shooters_run_builds_and_ends_with_a_seven_out(start):
    booth = start()
    heard = []
    for made in range(1, 8):
        throw(booth, 7, 6, 6)
        assert booth.points_made == made
        heard.append([name for name in booth.said() if name.startswith("hot-shooter")])
    assert heard == [[], *([line.name] for line in calls.HOT_SHOOTER), []]
    throw(booth, 6, 7)
    assert booth.points_made == 0


@pytest.mark.parametrize("leaves", [True, False])
def test_a_run_does_not_pass_to_the_next_shooter(start, leaves):
    booth = start(players=2)
    throw(booth, 6, 6)
    booth.press("p1.red" if leaves else "p1.blue", "p2.blue")
    if not leaves:
        booth.bet("pass", 0)
    throw(booth, 6, 6)
    assert (booth.shooter, booth.points_made) == (2, 1)
