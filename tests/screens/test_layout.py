"""Every screen, on every cabinet, in every language."""

from itertools import combinations

import pytest

from kiosk.graphics.colours import theme
from kiosk.graphics.display import Display
from kiosk.resources.language import LANGUAGES
from kiosk.runtime.presenter import Presenter
from kiosk.settings.schema import Settings
from tests.support.tour import grand_booth, tour

SIZES = [(800, 480), (1024, 768), (1280, 720), (1920, 1080), (3840, 2160), (1080, 1920)]
SLACK = 1
"""Pixels by which a glyph's rounding or overhang may cross its box."""


@pytest.fixture(scope="module", params=SIZES, ids="{0[0]}x{0[1]}".format)
def presenter(request):
    display = Display(Settings(), request.param)
    display.open()
    yield Presenter(display)
    display.close()


def lettering_of(frame, *, overlay):
    """An overlay is an opaque card on purpose, so only what is on the card counts."""
    calls = [call for layer in frame for call in layer.calls]
    if overlay:
        cards = [
            at for at, each in enumerate(calls) if not each.texture and each.tint == theme.panel
        ]
        calls = calls[cards[-1] :]
    return [each for call in calls for each in call.texts]


def in_motion(booth):
    """A chip may cross a label on its way somewhere."""
    booth.frame()
    return booth.presenter.display.stage.anim.next_frame <= booth.now


def faults_in(texts, stage):
    screen = stage.pixels(stage.area).inflate(2, 2)
    for each in texts:
        slack = 2 * (SLACK + round(each.size * stage.scale / 25))
        if not each.box.inflate(slack, slack).contains(each.ink):
            yield f"{each.text!r} leaves its box"
        if not screen.contains(each.ink):
            yield f"{each.text!r} leaves the screen"
        if each.size < 30:
            yield f"{each.text!r} is too small"
    for one, other in combinations(texts, 2):
        if one.ink.colliderect(other.ink):
            yield f"{one.text!r} overlaps {other.text!r}"


@pytest.mark.parametrize("stations", [1, 2, 3, 4])
@pytest.mark.parametrize("language", LANGUAGES)
def test_text_stays_in_its_box_and_clear_of_other_text(presenter, language, stations):
    booth = grand_booth(stations, language)
    booth.presenter = presenter
    faults, screens = {}, set()
    for stop in tour(booth):
        while stop.startswith("attract") and in_motion(booth):
            booth.wait(0.1)
        texts = lettering_of(booth.frame(), overlay=stop.startswith("overlay"))
        assert texts, stop
        screens.add(booth.screen)
        for fault in faults_in(texts, presenter.display.stage):
            faults.setdefault(fault, stop)
    assert not faults, "\n".join(f"{stop}: {fault}" for fault, stop in faults.items())
    assert {"attract", "menu", "rules", "play", "again", "summary", "prize", "initials"} < screens
