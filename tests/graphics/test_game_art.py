"""In software, the sprites of games that are not in play are freed, and come back in good time."""

import pygame
import pytest

from kiosk.animator import FRAME
from kiosk.graphics.render.recorder import DrawRecorder

SIZE = 960, 540


def preload(booth):
    booth.frame()
    while booth.presenter.preload(booth.app.new_update()):
        pass


def held(booth, game):
    """Return how many of the sprites that only this game draws are in memory, and of how many."""
    art = booth.presenter.display.stage.game_art
    others = (textures for name, textures in art._of.items() if name != game)
    own = set(art._of[game]).difference(art._shared, *others)
    return sum(texture.pixels is not None for texture in own), len(own)


@pytest.fixture
def repainted(monkeypatch):
    """The painters of the sprites that have been painted again."""
    painters, repaint = [], DrawRecorder._repaint
    monkeypatch.setattr(
        DrawRecorder, "_repaint", lambda *it: painters.append(it[1:]) or repaint(*it)
    )
    return painters


@pytest.mark.slow
def test_only_the_game_at_hand_is_held_and_one_started_without_warning_looks_the_same(build):
    booth, fresh = build(size=SIZE), build(size=SIZE)
    booth.start("split-or-steal", 2)
    preload(booth)
    count, own = held(booth, "split-or-steal")
    assert (count, held(booth, "party")[0]) == (own, 0)
    assert own > 2

    fresh.start("split-or-steal", 2)
    for each in (booth, fresh):
        each.start("party", 2)
        each.wait(3)
    assert pygame.image.tobytes(booth.shot(), "RGB") == pygame.image.tobytes(fresh.shot(), "RGB")
    preload(booth)
    count, own = held(booth, "party")
    assert (count, held(booth, "split-or-steal")[0]) == (own, 0)


@pytest.mark.slow
def test_attract_paints_each_games_sprites_ahead_of_its_pages(build, repainted):
    booth = build(size=SIZE)
    preload(booth)
    ahead = 0
    while booth.now < 200:
        booth.wait(20 * FRAME)
        repainted.clear()
        booth.presenter.display.stage.prepare(booth.frame())
        assert repainted == []
        preload(booth)
        ahead += len(repainted)
    assert ahead > 20
