"""Reading aloud the rules, and what to press."""

import dataclasses

import pytest

from kiosk.core import cues
from kiosk.flow.narrator import HESITATION, STUCK
from kiosk.games.plugin import SpokenRules
from kiosk.games.registry import game_named, installed, plugin_named
from tests.booth import names, words

GAMES = "over-under", "craps", "split-or-steal", "party"
BETTING = ["press-to-throw", "press-for-more", "press-to-move"]


def said_in(booth, seconds):
    """Return the lines that are spoken in the next so many seconds."""
    booth.heard()
    booth.wait(seconds)
    return booth.said()


def prompts_in(booth, seconds):
    return [name for name in said_in(booth, seconds) if name.startswith(("press", "pay", "show"))]


def rules_page(build, game, **tables):
    booth = build(booth={"games": [game]}, **tables)
    booth.press("roll")
    booth.tap("roll")
    return booth


@pytest.mark.parametrize("game", GAMES)
def test_the_rules_are_read_once_and_then_how_to_join_and_start(build, game):
    booth = rules_page(build, game, timeouts={"idle": 300})
    rules = [line.name for lines in plugin_named(game).spoken_rules.steps for line in lines]
    assert len(rules) >= 4
    assert said_in(booth, 200) == [*rules, "press-to-join", "press-to-start"]


@pytest.mark.parametrize("price", ["", "50p"])
@pytest.mark.parametrize("game", GAMES[:2])
def test_each_line_is_captioned_and_spoken_during_its_own_step(build, game, price):
    booth = rules_page(build, game, credits={"price": price})
    rules, steps = game_named(game).rules(booth.settings), plugin_named(game).spoken_rules.steps
    for rule, lines in zip(rules, steps, strict=True):
        for line in lines:
            while line.name not in booth.said():
                assert booth.now < 30
                booth.wait(0.1)
            booth.wait(0.1)
            assert {rule, line.words()} <= set(words(booth))
            booth.wait(line.seconds)
            assert rule in words(booth)


def test_a_press_cuts_off_the_rules(build, monkeypatch):
    booth, stops = rules_page(build, "craps"), []
    monkeypatch.setattr(booth, "stop_voice", lambda: stops.append(booth.now))
    booth.wait(1.5)
    booth.tap("p2.red")
    assert (len(stops), booth.caption) == (1, ())
    assert set(said_in(booth, 30)) == {"press-to-join", "press-to-start"}


def test_settling_does_not_wait_for_it(build):
    booth = rules_page(build, "craps")
    booth.settle()
    assert booth.now < 2


def test_it_can_be_switched_off(build):
    booth = rules_page(build, "craps", access={"read_aloud": False})
    assert said_in(booth, 30) == []
    booth.press("roll")
    assert prompts_in(booth, 30) == []


def test_a_plug_in_with_no_spoken_rules_is_still_told_how_to_start(build, monkeypatch):
    silent = dataclasses.replace(plugin_named("craps"), spoken_rules=SpokenRules())
    monkeypatch.setitem(installed().plugins, "craps", silent)
    assert said_in(rules_page(build, "craps"), 10) == ["press-to-join", "press-to-start"]


def test_the_menu_names_the_game_on_which_the_highlight_rests(booth):
    booth.press("roll")
    booth.heard()
    for _ in range(2):
        booth.tap("p1.blue")
    booth.wait(12)
    assert booth.said() == ["split-title", "press-to-browse", "press-to-start"]


def test_someone_who_hesitates_is_led_through_a_whole_go(build):
    booth = build(prizes={"cash_out": 101, "stock": 5})
    booth.start("over-under")
    assert prompts_in(booth, 14) == BETTING
    booth.throw(1, 2)
    assert prompts_in(booth, 12) == ["press-to-play-on", "press-to-stop"]
    for button, expected in (
        ("p1.red", ["press-for-rematch", "press-to-go-on"]),
        ("roll", ["show-the-prize", "press-for-prize"]),
        ("roll", []),
        ("roll", ["press-for-letter", "press-to-sign"]),
    ):
        booth.press(button)
        assert prompts_in(booth, 10) == expected


@pytest.mark.slow
def test_what_to_press_is_captioned_on_every_screen(build):
    booth = build(prizes={"cash_out": 101, "stock": 5})
    booth.win()
    lines = {line.name: line.words() for line in vars(cues).values() if hasattr(line, "words")}
    captioned = set()
    for _press in range(9):
        for name in (name for _ in range(40) for name in prompts_in(booth, 0.5)):
            assert lines[name] in words(booth)
            captioned.add(booth.screen)
        booth.press("roll")
    assert {"summary", "prize", "initials", "scores", "menu", "rules"} <= captioned


def test_leaving_and_the_time_out_are_explained(booth):
    booth.start("craps")
    booth.ask_to_leave()
    assert prompts_in(booth, 5) == ["press-to-leave"]
    assert cues.PRESS_TO_LEAVE.words() in words(booth)
    assert said_in(booth, 50) == ["still-there", "press-to-stay"]


def test_someone_who_keeps_pressing_is_told_nothing(booth):
    booth.start("over-under")
    for _ in range(20):
        booth.wait(HESITATION - 0.5)
        booth.tap("p1.blue")
    assert not [name for name in booth.said() if name.startswith("press")]


def test_someone_who_knows_what_to_press_is_told_again_only_when_stuck(booth):
    booth.start("over-under")
    booth.throw(1, 2)
    booth.press("roll")
    assert prompts_in(booth, STUCK - 1) == []
    assert prompts_in(booth, 30) == BETTING


@pytest.mark.parametrize("game", GAMES)
def test_it_never_begins_while_the_story_is_being_told(booth, game):
    booth.start(game)
    manager, story_ends, told = booth.app.manager, 0, 0
    for step in range(600):
        if prompts := prompts_in(booth, 0.1):
            assert manager.captioned >= story_ends, prompts
            told += 1
        elif manager.caption and not manager.caption[0].name.startswith("press"):
            story_ends = manager.captioned + sum(line.seconds for line in manager.caption)
        if step % 120 == 119:
            booth.tap("roll" if "roll" in booth.controls else "p1.blue")
    assert told


@pytest.mark.parametrize(
    ("pin", "line"), [(None, cues.PAY_AT_THE_STALL), (4, cues.PAY_AT_THE_SLOT)]
)
def test_a_press_with_no_credit_is_told_once_how_to_pay(build, pin, line):
    booth = rules_page(build, "craps", credits={"price": "50p", "pin": pin})
    booth.heard()
    booth.press("roll", "roll", "p1.red")
    assert (booth.said(), booth.caption) == ([line.name], (line.name,))
    booth.press("credit")
    assert set(said_in(booth, 10)) == names([cues.PRESS_TO_JOIN, cues.PRESS_TO_START])


def test_one_switch_is_told_only_of_the_highlight(build):
    booth = build(access={"one_switch": True})
    booth.start("over-under")
    assert prompts_in(booth, 30) == ["press-when-lit"]


def test_a_quick_go_reads_the_rules_at_its_table_and_explains_its_podium(build):
    booth = build(
        booth={"games": ["over-under"], "quick": True, "round_limit": 1},
        credits={"price": "50p"},
        prizes={"consolation": "a sticker"},
    )
    booth.press("credit")
    rules = [line.name for lines in plugin_named("over-under").spoken_rules.steps for line in lines]
    said = said_in(booth, 30)
    assert said[:4] == rules
    assert "press-to-throw" in said
    booth.throw(6, 6)
    booth.wait(12)
    assert booth.said()[-2:] == ["show-the-prize", "press-for-prize"]
