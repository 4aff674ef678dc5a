"""The first frame after a press finds its text laid out, and the old scene already drawn."""

import pytest

from kiosk.graphics.text.renderer import TextRenderer


@pytest.fixture
def booth(build):
    booth = build(size=(480, 320))
    booth.frame()
    booth.app.services.draw = booth.presenter.present
    booth.wait(1)
    return booth


def look_ahead(booth):
    while booth.presenter.look_ahead(booth.app.manager, booth.app.new_update()):
        pass


def test_the_text_of_each_screen_on_the_way_to_a_game_is_laid_out_before_its_press(
    booth, monkeypatch
):
    laid_out, calls = [], TextRenderer.calls
    monkeypatch.setattr(TextRenderer, "calls", lambda *it: laid_out.append(it[1]) or calls(*it))
    for screen in ("menu", "rules", "play"):
        look_ahead(booth)
        ahead = len(laid_out)
        booth.edge("roll", down=True)
        assert booth.screen == screen
        assert len(laid_out) - ahead < ahead, laid_out[ahead:]
        booth.edge("roll", down=False)
        booth.wait(1)
        laid_out.clear()


def test_trying_presses_changes_nothing(build):
    tried, left = (build(size=(480, 320), credits={"price": "50p"}) for _ in range(2))
    tried.frame()
    for button in ("credit", "roll", "p1.red", "roll", "p1.red", "roll", "p1.red", "roll", "roll"):
        look_ahead(tried)
        for each in (tried, left):
            each.press(button)
        assert tried.state() == left.state()
    assert tried.store.books.event.counts == left.store.books.event.counts


def test_a_wipe_starts_from_the_frame_on_the_display(booth):
    before = booth.presenter.display._canvas._painted[0].calls
    booth.edge("roll", down=True)
    assert booth.presenter.display._canvas._painted[0].calls is before
