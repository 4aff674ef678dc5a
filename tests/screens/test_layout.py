"""The layout of text on every screen, for every size, cabinet and language."""

from itertools import combinations, product

import pytest

from kiosk.graphics.colours import theme
from kiosk.graphics.display import Display
from kiosk.hud import large_text
from kiosk.resources.language import LANGUAGES
from kiosk.runtime.drawing.presenter import Presenter
from kiosk.screens.scores.screen import ScoresScreen
from kiosk.screens.standings.screen import StandingsScreen
from kiosk.settings.schema import Settings
from kiosk.storage.changes import Score, put_score
from tests.support.contest import go, guest
from tests.support.guests import enrol, nicknames
from tests.support.tour import tour, tour_booth

SIZES_BY_SHAPE = [
    [(800, 480)],
    [(1024, 768)],
    [(1280, 720), (1920, 1080), (3840, 2160)],
    [(1080, 1920)],
]
SLACK = 1
"""Pixels by which a glyph's rounding or overhang may cross its box."""


def cases():
    """Yield every size, language and cabinet.

    Those that are not slow have each shape of screen, each language and each cabinet once.
    """
    for shape, sizes in enumerate(SIZES_BY_SHAPE):
        for size, (at, language), stations in product(sizes, enumerate(LANGUAGES), (1, 2, 3, 4)):
            quick = (at, stations, size) == (3 - shape, (shape + 2) % 4 + 1, sizes[0])
            marks, name = [] if quick else [pytest.mark.slow], f"{size[0]}x{size[1]}"
            yield pytest.param(
                size, language, stations, marks=marks, id=f"{name}-{language}-{stations}"
            )


@pytest.fixture(scope="module")
def presenter(request):
    display = Display(Settings(), request.param)
    display.open()
    yield Presenter(display)
    display.close()


def texts_of(frame, *, overlay):
    """Return a frame's texts. An overlay's card hides what is behind it, so only its own count."""
    calls = [call for layer in frame for call in layer.calls]
    if overlay:
        cards = [
            at for at, each in enumerate(calls) if not each.texture and each.tint == theme.panel
        ]
        calls = calls[cards[-1] :]
    return [each for call in calls for each in call.texts]


def in_motion(booth):
    """Return whether an animation is running. A moving chip may cross a label."""
    booth.frame()
    return booth.presenter.display.stage.anim.next_frame <= booth.now


def faults_in(texts, stage):
    """Yield a message for each text that overflows, overlaps another or is too small."""
    screen = stage.pixels(stage.visible).inflate(2, 2)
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


@pytest.mark.parametrize(
    ("presenter", "language", "stations"), list(cases()), indirect=["presenter"]
)
def test_text_stays_in_its_box_and_clear_of_other_text(presenter, language, stations):
    check_every_screen(tour_booth(stations, language), presenter)


@pytest.mark.slow
@pytest.mark.parametrize(
    ("presenter", "language", "stations"),
    [
        ((800, 480), "en", 1),
        ((1024, 768), "de", 4),
        ((1280, 720), "es", 2),
        ((1080, 1920), "fr", 4),
    ],
    indirect=["presenter"],
)
def test_large_text_fits_too_and_is_never_at_its_last_resort(presenter, language, stations):
    check_every_screen(tour_booth(stations, language, access={"large_text": True}), presenter)


@pytest.mark.parametrize("presenter", [(1024, 768)], indirect=True)
@pytest.mark.parametrize("language", LANGUAGES)
def test_the_last_rounds_advice_for_another_spot_fits_a_narrow_card(presenter, language):
    booth = tour_booth(4, language)
    booth.presenter = presenter
    booth.change(booth={"round_limit": 1})
    booth.start("craps", 4)
    booth.press("p1.blue")
    assert "10k" in booth.prompts[1][0]
    assert not list(faults_in(texts_of(booth.frame(), overlay=False), presenter.display.stage))


@pytest.mark.parametrize("presenter", [sizes[0] for sizes in SIZES_BY_SHAPE], indirect=True)
@pytest.mark.parametrize("language", LANGUAGES)
def test_a_full_table_of_scaled_scores_fits_with_its_note(presenter, language):
    booth = tour_booth(4, language)
    booth.presenter = presenter
    scores = (Score(str(at), "craps", 999_999, "WWW", 100_000 * at) for at in range(1, 11))
    booth.store.record(*map(put_score, scores))
    screen = ScoresScreen(game="craps", since=0)
    booth.app.act(lambda update: booth.app.manager.jump_to(screen, update))
    texts = texts_of(booth.frame(), overlay=False)
    assert screen.note(booth.app.new_update()) in [each.text for each in texts]
    assert not list(faults_in(texts, presenter.display.stage))


@pytest.mark.parametrize("presenter", [sizes[0] for sizes in SIZES_BY_SHAPE], indirect=True)
@pytest.mark.parametrize("language", LANGUAGES)
def test_a_full_page_of_scaled_standings_fits_with_its_note(presenter, language):
    booth = tour_booth(4, language)
    booth.presenter = presenter
    names = nicknames(6)
    goes = (go(name, 999, start=100 * at) for at, name in enumerate(names, 1))
    enrol(booth, *map(guest, names), *goes)
    screen = StandingsScreen(since=-10)
    booth.app.act(lambda update: booth.app.manager.jump_to(screen, update))
    texts = texts_of(booth.frame(), overlay=False)
    assert any("600" in each.text and len(each.text) > 20 for each in texts)
    assert not list(faults_in(texts, presenter.display.stage))


def too_small_for_large_text(texts, stage):
    """Yield a message for each text under the picture that is small, but for an operator's note."""
    for each in texts if stage.large_text else ():
        under = each.box.centery > stage.pixels(stage.hint_bar).y
        if under and each.size < large_text.LEAST and (each.size, each.colour) != (30, theme.ink):
            yield f"{each.text!r} is too small for large text"


def check_every_screen(booth, presenter):
    booth.presenter = presenter
    faults, screens = {}, set()
    for stop in tour(booth):
        while stop.startswith("attract") and in_motion(booth):
            booth.wait(0.1)
        texts = texts_of(booth.frame(), overlay=stop.startswith("overlay"))
        assert texts, stop
        screens.add(booth.screen)
        stage = presenter.display.stage
        for fault in (*faults_in(texts, stage), *too_small_for_large_text(texts, stage)):
            faults.setdefault(fault, stop)
    assert not faults, "\n".join(f"{stop}: {fault}" for fault, stop in faults.items())
    assert {"attract", "menu", "rules", "play", "again", "summary", "prize", "initials"} < screens
