"""What is shown in Split or Steal."""

import pytest

from kiosk.animator import Animator
from kiosk.games.split_or_steal import sounds
from kiosk.games.split_or_steal.plugin import PLUGIN
from kiosk.games.split_or_steal.rules import CHARACTERS
from kiosk.graphics import Box, Stage, cast
from kiosk.graphics.speech import in_turn
from kiosk.resources.assets import LINES
from kiosk.resources.language import LANGUAGES
from tests.booth import words
from tests.games.split_or_steal.moves import (
    BOTH_SPLIT,
    BOTH_STEAL,
    FIRST_STEALS,
    SECOND_STEALS,
    arrange,
    play_until,
)
from tests.screens.test_layout import faults_in

OFFER = "Beat the House to win a prize!"
GAMES = [BOTH_SPLIT] * 5, [BOTH_STEAL] * 3, [FIRST_STEALS] * 5, [SECOND_STEALS] * 5


def stage_of(booth):
    booth.frame()
    return booth.presenter.display.stage


def faults(stage):
    return set(faults_in([each for call in stage.calls for each in call.texts], stage))


def test_the_balls_open_one_after_the_other(booth):
    booth.start("split-or-steal", 2)
    play_until(booth, SECOND_STEALS, "opening")
    booth.wait(0.5)
    assert {"SPLIT", "STEAL"} & {*words(booth)} == {"SPLIT"}
    booth.wait(1)
    assert {"SPLIT", "STEAL"} <= {*words(booth)}


def test_the_key_narrows_down_to_what_happened(booth):
    booth.start("split-or-steal", 2)
    cards = {
        "Both move up together",
        "The thief gets ahead, and can win alone",
        "Both slip to the cliff",
    }
    assert cards <= {*words(booth)}
    play_until(booth, BOTH_STEAL, "opening")
    assert cards - {*words(booth)} == {"Both move up together"}
    booth.wait(1)
    assert cards & {*words(booth)} == {"Both slip to the cliff"}


@pytest.mark.parametrize(("first", "open_still"), [("split", False), ("steal", True)])
def test_match_point_is_shown_until_the_first_ball_settles_the_round(booth, first, open_still):
    booth.start("split-or-steal", 2)
    arrange(booth, history=(BOTH_STEAL,) * 2)
    play_until(booth, (first, "steal"), "locked")
    assert {"Match point!", "Round 3"} <= {*words(booth)}
    booth.wait_for("opening")
    assert ("Match point!" in words(booth)) == open_still


def test_the_crown_is_on_the_leader_of_each_match(build, monkeypatch):
    booth = build(cabinet={"stations": 4})
    booth.start("split-or-steal", 4)
    crowns = {}
    monkeypatch.setattr(
        cast, "figure", lambda _stage, seat, *_, crown, **__: crowns.update({seat: crown})
    )
    for picks, leaders in [
        (FIRST_STEALS + SECOND_STEALS, [1, 4]),
        (SECOND_STEALS + BOTH_SPLIT, [4]),
        (SECOND_STEALS + FIRST_STEALS, [2]),
    ]:
        booth.pick(*picks)
        booth.frame()
        assert [seat for seat in sorted(crowns) if crowns[seat]] == leaders


@pytest.mark.parametrize(
    ("players", "stock", "shown"), [(1, 1, True), (1, 0, False), (2, 1, False), (3, 1, True)]
)
def test_the_prize_is_shown_only_if_it_can_be_won(build, players, stock, shown):
    booth = build(cabinet={"stations": 3}, prizes={"beat_the_house": True, "stock": stock})
    booth.start("split-or-steal", players)
    assert (OFFER in words(booth)) == shown


def test_the_podium_has_finished_once_the_game_has_settled(booth):
    booth.start("split-or-steal")
    arrange(booth, house="grudge", history=(SECOND_STEALS,) * 4, picks=(None, "steal"))
    booth.pick("split")
    assert {"THE GRUDGE", "Well played!", "1st", "2nd", "10", "0"} <= {*words(booth)}
    assert stage_of(booth).anim.next_frame > booth.now


@pytest.mark.sweep
@pytest.mark.parametrize("size", [(800, 480), (1024, 768), (540, 960)])
@pytest.mark.parametrize("language", LANGUAGES)
def test_every_text_fits(build, language, size):
    booth = build(
        size=size,
        booth={"language": language, "round_limit": 1000},
        prizes={"beat_the_house": True, "stock": 1},
    )
    booth.start("split-or-steal")
    stage, ctx, found = stage_of(booth), booth.app.new_update(), set()
    for line in (line for line in LINES if line.sounds == sounds.MUSIC.sounds):
        stage.begin(Animator(1), in_turn([line], 0))
        PLUGIN.draw(stage, booth.app.manager.screen.game, ctx)
        found |= faults(stage)
    for step in range(3):
        stage.begin(Animator(2))
        PLUGIN.diagram.draw(stage, Box(50, 50, 900, 400), step, 0, ctx)
        found |= faults(stage)
    for character, history in zip(CHARACTERS, (*GAMES, GAMES[0]), strict=True):
        booth.start("split-or-steal")
        arrange(booth, house=character, history=tuple(history[1:]), picks=(None, history[0][1]))
        play_until(booth, history[0][:1], "countdown")
        for _ in range(14):
            booth.wait(0.8)
            screen = booth.app.manager.screen
            stage.begin(Animator(booth.now))
            if screen.game.outcome:
                PLUGIN.summary(stage, screen.game, stage.body.inset(40, 0).split_y(350)[1], ctx)
            else:
                PLUGIN.draw(stage, screen.game, ctx)
            found |= faults(stage)
    assert not found


@pytest.mark.slow
@pytest.mark.parametrize("players", [1, 2, 4])
def test_after_preloading_no_game_paints_a_sprite(build, monkeypatch, players):
    painted, paint = [], Stage._paint
    monkeypatch.setattr(
        Stage, "_paint", lambda *args, **how: painted.append(args[1:]) or paint(*args, **how)
    )
    booth = build(size=(400, 300), cabinet={"stations": 4})
    booth.start("split-or-steal")
    stage, ctx = stage_of(booth), booth.app.new_update()
    list(PLUGIN.preload(stage, ctx))
    painted.clear()
    for character, history in zip(CHARACTERS, (*GAMES, GAMES[0]), strict=True):
        booth.start("split-or-steal", players)
        house = {"house": character, "picks": (None, history[0][1])} if players == 1 else {}
        arrange(booth, history=tuple(history[1:]), **house)
        if players == 4:
            arrange(booth, 1, history=tuple(history[2:]))
        play_until(booth, (history[0] * 2)[:players], "countdown")
        if players < 4:
            arrange(booth, stations=(3, 4)[:players])
        for _ in range(110):
            booth.wait(0.1)
            manager = booth.app.manager
            stage.begin(Animator(booth.now), in_turn(manager.caption, manager.captioned))
            if manager.screen.game.outcome:
                PLUGIN.summary(stage, manager.screen.game, stage.body, ctx)
            else:
                PLUGIN.draw(stage, manager.screen.game, ctx)
    assert painted == []
