"""What a new name costs to draw."""

import pytest

from kiosk.runtime.drawing import preload
from tests.support.contest import guest
from tests.support.guests import enrol, guest_booth, show


def _texts(booth):
    return {run.text: call for layer in booth.frame() for call in layer.calls for run in call.texts}


def test_a_name_on_a_seat_leaves_the_other_texts_as_they_were_drawn(build):
    booth = guest_booth(build=build)
    booth.press("roll", "roll", "red1")
    booth.settle()
    before = _texts(booth)
    show(booth, "Top Hat")
    after = _texts(booth)
    kept = [text for text in before if text in after and before[text].bounds == after[text].bounds]
    assert len(kept) > 3
    assert all(before[text] is after[text] for text in kept)
    assert after.keys() - before.keys()


@pytest.mark.parametrize("name", ["Žofie", "Ψυχή"])
def test_a_guest_with_new_letters_has_only_those_preloaded(build, monkeypatch, name):
    def whole(_stage, _update):
        wholes.append(True)
        yield

    def preload_all():
        while booth.presenter.preload(booth.app.new_update()):
            pass

    wholes, booth = [], guest_booth(build=build, size=(480, 360))
    monkeypatch.setattr(preload, "preload", whole)
    booth.frame()
    preload_all()
    enrol(booth, guest(name))
    preload_all()
    stage = booth.presenter.display.stage
    rendered = stage.text_renderer._rendered.cache_info().misses
    stage.text(name, stage.body, 44)
    assert stage.text_renderer._rendered.cache_info().misses == rendered
    assert wholes == [True]


def test_a_font_that_a_frame_opened_is_closed_in_idle_time(build, monkeypatch):
    monkeypatch.setattr(preload, "preload", lambda _stage, _update: iter([None]))
    booth = build(size=(480, 360))
    booth.frame()
    while booth.presenter.preload(booth.app.new_update()):
        pass
    stage = booth.presenter.display.stage
    stage.text("Ž", stage.body, 120)
    assert stage.text_renderer._font.cache_info().currsize
    booth.presenter.preload(booth.app.new_update())
    assert not stage.text_renderer._font.cache_info().currsize
