"""`GameTest`, as a game's author uses it."""

import dataclasses

import pygame
import pytest

from kiosk.games import registry
from kiosk.resources import language
from kiosk.settings.catalogue import SETTINGS
from kiosk.testing import GameError, GameTest


def test_a_script_fixes_the_dice_and_reads_the_game_and_the_state():
    with GameTest(registry.plugin_named("craps"), 3, {"table.starting_bank": 50}) as test:
        assert test.game.occupied == (1, 2, 3)
        assert test.ctx.settings.table.starting_bank == 50
        test.fix_dice(2, 4)
        test.press("roll")
        state = test.state()
        assert (state["dice"], state["point"]) == ([2, 4], 6)
        assert "dice-throw" in state["sounds"]
        assert test.state()["sounds"] == []


def test_tap_does_not_wait_and_wait_does(example):
    with GameTest(example, settings={"red-or-blue.flips": 1, "booth.language": "fr"}) as test:
        test.tap("p1.red")
        test.wait(0.8)
        assert (test.game.results, test.state()["clock"]) == ((), 0.9)
        test.wait(0.2)
        assert test.state()["headline"] == f"{test.game.points} sur 1"


def test_the_game_can_still_be_read_after_leaving_and_the_summary(example):
    with GameTest(example) as test:
        test.leave()
        test.settle()
        test.press("roll")
        assert test.state()["screen"] != "summary"
        assert test.game.outcome.ending == "left"


def test_the_seed_decides_the_picks(example):
    def results(seed):
        with GameTest(example, settings={"red-or-blue.flips": 9}, seed=seed, size=(320, 240)) as it:
            it.press(*["p1.red"] * 9)
            return it.game.results

    assert results(1) == results(1) != results(2)


def test_a_screenshot_is_either_way_up(example, tmp_path):
    with GameTest(example) as test:
        test.screenshot(tmp_path / "wide.png")
        test.screenshot(tmp_path / "tall.png", portrait=True)
    wide, tall = (pygame.image.load(tmp_path / name) for name in ("wide.png", "tall.png"))
    assert (wide.size, tall.size) == ((1280, 720), (720, 1280))
    assert sum(pygame.transform.average_color(wide)[:3]) > 60


def test_a_state_that_lasts_an_instant_is_drawn_in_portrait_too(example):
    def draw(stage, game, ctx):
        assert not (stage.portrait and len(game.results) == 1), "a slip"

    with GameTest(dataclasses.replace(example, draw=draw)) as test:
        test.tap("p1.red")
        with pytest.raises(AssertionError, match="a slip") as caught:
            test.wait(5)
        assert test.ctx.now == pytest.approx(1, abs=0.001)
    assert caught.value.__notes__ == ["Raised by the game red-or-blue, in draw."]


@pytest.mark.parametrize(
    ("options", "why"),
    [
        ({"players": 2}, "red-or-blue takes from 1 to 1 players"),
        ({"settings": {"flips": 2}}, "no setting 'flips'"),
        ({"settings": {"red-or-blue.flips": 0}}, "red-or-blue.flips"),
    ],
)
def test_a_wrong_argument_is_named(example, options, why):
    with pytest.raises(ValueError, match=why):
        GameTest(example, **options)


def test_a_wrong_button_or_face_is_named(example):
    with GameTest(example) as test:
        with pytest.raises(ValueError, match="has no 'red'"):
            test.press("red")
        with pytest.raises(ValueError, match="from 1 to 6"):
            test.fix_dice(0, 7)


def test_the_kiosk_and_the_class_are_left_as_they_were(example, variant):
    def everything():
        games = dict(registry.installed().plugins)
        shared = games, dict(SETTINGS), [*language.CATALOGUES], language._("Start")
        return *shared, dict(vars(example.game))

    before = everything()
    with GameTest(example, settings={"booth.language": "de"}):
        assert everything() != before
    with GameTest(registry.plugin_named("over-under")):
        pass
    with pytest.raises(GameError):
        GameTest(variant(start=classmethod(lambda *_: None)))
    assert everything() == before
