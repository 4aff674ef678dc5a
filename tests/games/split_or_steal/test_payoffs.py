"""Other pay-offs: the setting, and all that follows it."""

from pathlib import Path
from random import Random

import pytest

from kiosk.games.split_or_steal import payoffs, rules, sounds, story
from kiosk.games.split_or_steal.figures import figures
from kiosk.games.split_or_steal.match import Match
from kiosk.games.split_or_steal.play import SplitOrSteal
from kiosk.games.split_or_steal.rules import CLASSIC, PRISONER, Payoffs
from kiosk.settings.errors import SettingsError
from kiosk.settings.load import parse
from tests.booth import settings_with, words
from tests.games.split_or_steal.moves import BOTH_SPLIT, BOTH_STEAL, FIRST_STEALS, SECOND_STEALS
from tests.support.party import finale_round, to_act


def table(value):
    return {"split-or-steal": {"payoffs": value}}


def loaded(text):
    return payoffs.chosen(parse(f"[split-or-steal]\npayoffs = {text}\n", Path("kiosk.toml")))


@pytest.mark.parametrize(
    ("text", "points"),
    [
        ('"classic"', (2, 2, 0, -2)),
        ("Prisoner", (2, 3, -2, -1)),
        ("[3, 5, 0, 1]", (3, 5, 0, 1)),
        ("+2, +3, −2, -1", (2, 3, -2, -1)),
    ],
)
def test_the_setting_is_a_name_or_four_numbers(text, points):
    assert loaded(text) == points


@pytest.mark.parametrize(
    "text", ["[0, 0, 0, 0]", "[1, 2, 3]", "[1, 2, 3, 99]", '"kind"', "2", '""']
)
def test_other_values_are_refused(text):
    with pytest.raises(SettingsError, match="with which a game can end"):
        loaded(text)


def test_any_other_numbers_can_end_a_game_and_the_house_is_never_stuck():
    random = Random(1)
    for _ in range(40):
        if any(points := Payoffs(*random.choices(range(-2, 3), k=4))):
            assert any(rules.ending([picks] * 10, 0, points) for picks in rules.ROUNDS)
    assert rules.characters_for(CLASSIC) == rules.characters_for(PRISONER) == rules.CHARACTERS
    assert "copycat" not in rules.characters_for(Payoffs(0, 1, -1, 0))


def test_a_game_keeps_its_pay_offs_through_a_change_and_a_restart(build, tmp_path):
    booth = build(folder=tmp_path, **table("prisoner"))
    booth.start("split-or-steal", 2)
    booth.pick(*FIRST_STEALS)
    assert booth.points == (3, -2)
    booth.change(**table("classic"))
    booth.restart()
    booth.pick(*BOTH_STEAL)
    assert booth.points == (2, -3)
    assert {"+3", "−1", "−5", "7"} <= set(words(booth))


def test_the_operator_chooses_a_set_from_the_buttons(booth):
    booth.press("service")
    booth.choose("stall", "payoffs", "prisoner")
    booth.start("split-or-steal", 2)
    assert booth.payoffs == [2, 3, -2, -1]


def test_the_rules_and_the_chances_follow_them():
    classic, prisoner = settings_with(), settings_with(**table("prisoner"))
    assert (
        SplitOrSteal.rules(prisoner)[1] == "Both split: +2. One steals: +3 and −2. Both steal: −1."
    )
    assert SplitOrSteal.prize_chances(prisoner) != SplitOrSteal.prize_chances(classic)
    assert payoffs.step_words(2, settings_with(**table((3, 5, 0, 1)))) == "Two steals"


def test_the_house_follows_them():
    generous = Payoffs(3, 5, 0, 1)
    assert rules.house_pick("gambler", [BOTH_STEAL], "split") == "split"
    assert rules.house_pick("gambler", [BOTH_STEAL], "split", generous) == "steal"
    assert rules.house_pick("backstabber", [BOTH_SPLIT] * 2, "split") == "split"
    assert rules.house_pick("backstabber", [BOTH_SPLIT] * 2, "split", generous) == "steal"


def lines(points, *history):
    ending = rules.ending(history, 0, points)
    match = Match(
        stations=(1, 2), since=0, phase="result", payoffs=points, history=history, ending=ending
    )
    return [line.text for pool in story.result_lines(match) for line in pool]


def test_the_host_says_only_what_the_points_did():
    assert "Down you both go!" in lines(CLASSIC, BOTH_STEAL)
    assert lines(Payoffs(3, 5, 0, 1), BOTH_STEAL) == [
        "Nobody likes a thief!",
        "Too greedy, both of you!",
        "What a mess!",
    ]
    assert "Everybody moves up!" not in lines(Payoffs(-1, 2, 0, -2), BOTH_SPLIT)
    passing = lines(PRISONER, *[BOTH_SPLIT] * 4, SECOND_STEALS)
    assert passing[0] == sounds.ARRIVES[2][0].text


def test_the_reports_note_has_the_pay_offs_that_were_played(booth):
    booth.change(**table("prisoner"))
    booth.start("split-or-steal", 2)
    booth.pick(*BOTH_SPLIT)
    [chart] = figures(booth.books.event).charts
    assert "steals alone gets +3, and the other −2" in chart.note
    assert "gets +2, and the other 0" not in chart.note
    booth.change(**table("classic"))
    booth.start("split-or-steal", 2)
    booth.pick(*BOTH_SPLIT)
    [chart] = figures(booth.books.event).charts
    assert chart.note.count("(Rounds: 1.)") == 2


def test_party_keeps_the_classic_ones(build):
    booth = build(cabinet={"stations": 4}, **table("prisoner"))
    to_act(booth, 3)
    finale_round(booth, "red", "red", "red", "red")
    assert set(booth.playing.history[-1].gains.values()) == {5 * CLASSIC.clash}
