"""The kit's screens keep their text in its place, and stay within the GPU budget."""

from operator import gt

import pytest

from kiosk.games.api import Plugin
from kiosk.games.kit import table
from kiosk.graphics import die
from tests.benchmark import gpu
from tests.games.kit.games import Odd, OneDie, TwoDice, draw
from tests.screens.test_layout import faults_in, texts_of


def play(booth, game):
    """Play a game to its podium, and yield twice a second."""
    booth.start(game.NAME, min(booth.settings.cabinet.stations, 3))
    booth.rng.fix_next_dice((6, 6) if game is OneDie else (3, 3))
    for button in [it for it in booth.controls if not it.endswith("red")]:
        booth.tap(button)
    for _frame in range(26):
        booth.wait(0.5)
        if booth.screen == "summary":
            booth.wait(0.5)  # The table, whose words it may cross, has then faded out.
        yield
    assert booth.screen == "summary"


@pytest.mark.parametrize(
    ("game", "size", "stations", "language"),
    [
        (OneDie, (800, 480), 4, "de"),
        (OneDie, (540, 960), 1, "fr"),
        (TwoDice, (1024, 768), 2, "es"),
        (TwoDice, (540, 960), 4, "en"),
        (Odd, (960, 540), 2, "de"),
    ],
)
def test_every_text_fits(build, install, game, size, stations, language):
    install(Plugin(game=game, draw=draw))
    booth = build(size=size, cabinet={"stations": stations}, booth={"language": language})
    for _moment in play(booth, game):
        texts = texts_of(booth.frame(), overlay=False)
        assert list(faults_in(texts, booth.presenter.display.stage)) == []


@pytest.mark.slow
@pytest.mark.parametrize("game", [TwoDice, Odd])
def test_every_frame_is_within_the_gpu_budget(build, install, game):
    install(Plugin(game=game, draw=draw))
    booth = build(size=(960, 540), cabinet={"stations": 4})
    with gpu.counting(booth) as renderer:
        for _moment in play(booth, game):
            booth.presenter.display.show(booth.frame())
    costs = [cost._replace(uploads=0) for cost in renderer.frames]  # Nothing was preloaded.
    assert costs
    assert [cost for cost in costs if any(map(gt, cost, gpu.BUDGET))] == []


@pytest.mark.parametrize("size", [(800, 450), (640, 480), (450, 800)])
@pytest.mark.parametrize("game", [OneDie, TwoDice])
def test_the_dice_keep_off_the_felt_that_is_left_to_the_game(
    build, install, monkeypatch, game, size
):
    free, dice = [], []
    install(Plugin(game=game, draw=lambda *given: free.append(table.draw(*given, (1, 1)))))
    monkeypatch.setattr(die, "draw_shadow", lambda _stage, at: dice.append(at))
    booth = build(size=size)
    booth.start(game.NAME)
    booth.tap("roll")
    for _frame in range(40):
        booth.wait(0.05)
        booth.frame()
    box = free[-1].inset(-75)  # That is about half of a die.
    assert len(dice) > 30
    assert [(x, y) for x, y in dice if x > box.x and y > box.y] == []
