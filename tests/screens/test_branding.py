"""The organiser's title, logo and slides, as attract shows them."""

import json
import math
import subprocess
from itertools import product

import pygame
import pytest

from kiosk.animator import Animator
from kiosk.graphics import sign
from kiosk.screens.attract import title as title_page
from kiosk.screens.attract.screen import AttractScreen, RestScreen
from kiosk.screens.views import draw_screen
from tests.screens.test_layout import faults_in, texts_of
from tests.support.pictures import GREEN, MAGENTA, Stall, picture
from tests.support.processes import ROOT, command

SIZES = [(1920, 1080), (1024, 768), (800, 480), (1080, 1920)]
TITLES = [
    "Red Blue Roll",
    "St Mary's Summer Fair",
    "St Bartholomew's C of E Primary School Summer Fair 2027 PTA!",
    "Fête de l’École élémentaire Saint-Étienne-du-Rouvray",
    "Donaudampfschifffahrtsgesellschaftsfest",
    "W" * 60,
    "I " * 30,
]


@pytest.fixture
def stall(tmp_path):
    made = []
    yield lambda **options: made.append(Stall(tmp_path, **options)) or made[-1]
    for each in made:
        each.close()


def area_of(booth, colour):
    """Return the rectangle of the screen that has this colour."""
    [area] = pygame.mask.from_threshold(booth.shot(), colour, (6, 6, 6)).get_bounding_rects()
    return area


def title_run(booth, title):
    letters = "".join(title.upper().split())
    runs = texts_of(booth.frame(), overlay=False)
    return next(run for run in runs if "".join(run.text.split()) == letters)


@pytest.mark.sweep
@pytest.mark.parametrize("size", SIZES)
@pytest.mark.parametrize("title", TITLES)
def test_any_title_fits_and_is_clear_of_the_hopping_dice(build, monkeypatch, title, size):
    booth, dice, draw = build(size=size, booth={"title": title}), [], title_page.hopping_die

    def note_die(stage, *args, **options):
        before = len(stage.calls)
        draw(stage, *args, **options)
        dice.extend(call.bounds for call in stage.calls[before:])

    monkeypatch.setattr(title_page, "hopping_die", note_die)
    booth.wait(2.3)
    for _ in range(8):
        booth.wait(0.1)
        run, stage = title_run(booth, title), booth.presenter.display.stage
    assert run.size >= 36
    assert not list(faults_in([run], stage))
    calls = stage.recorded(lambda stage: sign.draw_title(stage, title))
    for die, letter in product(dice, [place for call in calls for _area, place in call.pieces]):
        nearest = pygame.Rect(die.center, (0, 0)).clamp(letter).center
        assert math.dist(die.center, nearest) > 0.4 * min(die.size)

    booth.app.manager.jump_to(RestScreen(), booth.app.new_update())
    assert title_run(booth, title)
    assert not list(faults_in(texts_of(booth.frame(), overlay=False), stage))


@pytest.mark.parametrize("size", SIZES)
def test_the_usual_title_is_as_large_as_can_be_and_has_its_dice(build, size):
    booth = build(size=size)
    booth.frame()
    layout = sign.draw_title(booth.presenter.display.stage, "Red Blue Roll")
    assert (layout.lines, len(layout.dice)) == (("RED BLUE\nROLL", 180), 2)


@pytest.mark.slow
@pytest.mark.parametrize("size", [(1024, 768), (1080, 1920)])
@pytest.mark.parametrize("shape", [(400, 400), (1200, 200), (200, 600)])
def test_the_logo_is_whole_and_clear_of_the_title(stall, tmp_path, shape, size):
    picture(tmp_path / "boot/logo.png", size=shape)
    booth = stall(size=size, booth={"title": TITLES[2]})
    logo, run = area_of(booth, MAGENTA), title_run(booth, TITLES[2])
    assert logo.w / logo.h == pytest.approx(shape[0] / shape[1], rel=0.03)
    assert not logo.colliderect(run.ink)
    assert run.text.split() == TITLES[2].upper().split()
    assert not list(faults_in([run], booth.presenter.display.stage))


@pytest.mark.sweep
@pytest.mark.parametrize("size", [(800, 480), (1024, 768), (1080, 1920)])
@pytest.mark.parametrize("shape", [(1600, 900), (300, 400), (1000, 100)])
def test_a_slide_is_shown_whole(stall, tmp_path, shape, size):
    picture(tmp_path / "boot/sponsor.png", size=shape)
    booth = stall(size=size)
    booth.wait_for_slide()
    slide, stage = area_of(booth, MAGENTA), booth.presenter.display.stage
    assert slide.w / slide.h == pytest.approx(shape[0] / shape[1], rel=0.03)
    assert stage.pixels(stage.body).contains(slide)
    assert slide.w > 0.65 * size[0] or slide.h > 0.6 * size[1]


def test_slides_take_turns_and_any_press_opens_the_menu(stall, tmp_path):
    for name in ("slide10.png", "slide2.png", "slides/a.png"):
        picture(tmp_path / "boot" / name)
    booth = stall()
    seen = [booth.wait_for_slide() for _ in range(4)]
    assert seen == ["slide2.png", "slide10.png", "slides/a.png", "slide2.png"]
    booth.tap("p2.blue")
    assert booth.screen == "menu"


def test_a_slides_texture_lasts_through_the_wipe_and_no_longer(stall, tmp_path):
    picture(tmp_path / "boot/slide.png", GREEN)
    booth = stall()
    booth.wait_for_slide()
    place = area_of(booth, GREEN)
    [call] = [call for layer in booth.frame() for call in layer.calls if call.bounds == place]
    booth.edge("roll", down=True)
    for _ in range(2):
        assert area_of(booth, GREEN)
    booth.wait(1)
    booth.shot()
    assert call.texture is None


@pytest.mark.slow
def test_a_replay_shows_the_same_slide_every_time_and_never_imports_pillow(tmp_path):
    picture(tmp_path / "slide.jpg")
    (config := tmp_path / "kiosk.toml").touch()
    shots = tmp_path / "first.png", tmp_path / "second.png"
    no_pillow = "import sys; sys.modules['PIL'] = None"
    replay = command("replay", "--config", config, "-", prelude=no_pillow)
    for shot in shots:
        script = f"wait 8\nstate\nshot {shot}\n"
        ended = subprocess.run(replay, input=script, capture_output=True, text=True, cwd=ROOT)
        assert json.loads(ended.stdout)["showing"] == "slide"
    assert shots[0].read_bytes() == shots[1].read_bytes()


def test_a_broken_picture_is_named_to_the_operator(stall, tmp_path):
    picture(tmp_path / "boot/slide.png").write_text("not a picture")
    booth = stall()
    assert booth.notices == ["A picture cannot be shown"]
    booth.press("service")
    booth.choose("notices")
    assert booth.message.startswith("slide.png: It is not a picture")


@pytest.mark.slow
def test_preloading_leaves_the_slide_on_show_and_loads_no_other(stall, tmp_path, monkeypatch):
    picture(tmp_path / "boot" / "slide1.png", MAGENTA)
    picture(tmp_path / "boot" / "slide2.png", GREEN)
    booth, loaded = stall(), []
    while booth.wait_for_slide() != "slide2.png":
        pass
    shown, stage = area_of(booth, GREEN), booth.presenter.display.stage
    monkeypatch.setattr(booth.files, "start", loaded.append)

    def title_after_a_while():
        stage.begin(Animator(6))
        draw_screen(stage, AttractScreen(entered=0, since=0), booth.app.new_update())
        yield

    stage.preload_step(title_after_a_while())
    assert not loaded
    assert area_of(booth, GREEN) == shown
