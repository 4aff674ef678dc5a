"""The sound thread's side is driven by hand here, against SDL's dummy device."""

import os
import shutil
from pathlib import Path
from queue import SimpleQueue

import pygame
import pytest
from pygame import mixer

from kiosk import cues
from kiosk.stage import sound
from kiosk.stage.sound import Mixer, Wish
from tests.booth import settings_with


@pytest.fixture
def desk():
    desk = Mixer()
    yield desk
    desk.close()


def wish(music="craps", lines=(), language="en", **sound):
    return Wish(settings_with(sound=sound, booth={"language": language}), music, lines=lines)


def effects_playing():
    return sum(mixer.Channel(channel).get_busy() for channel in range(1, mixer.get_num_channels()))


@pytest.fixture
def tries(desk, monkeypatch):
    """There is no device, and each try for one is counted."""
    tried, init = [], mixer.init
    monkeypatch.setenv("SDL_AUDIODRIVER", "unplugged")
    monkeypatch.setattr(sound, "outputs", dict)
    monkeypatch.setattr(mixer, "init", lambda *how: tried.append(1) or init(*how))
    return tried


def test_during_play_it_tries_again_only_when_a_card_appears(desk, tries, monkeypatch):
    for second in range(1000):
        assert desk.grant(wish(), now=second) == sound.LOOK_EVERY
    desk.effect("win")
    assert (len(tries), mixer.get_init()) == (1, None)
    monkeypatch.setenv("SDL_AUDIODRIVER", "dummy")
    monkeypatch.setattr(sound, "outputs", lambda: {"default:CARD=Device": "Device"})
    desk.grant(wish(), now=1000)
    desk.effect("fanfare")
    assert effects_playing() == 1
    assert mixer.music.get_busy()


def test_while_nobody_plays_it_tries_ever_more_rarely(desk, tries):
    for second in range(3600):
        desk.grant(wish()._replace(idle=True), now=second)
    assert 8 <= len(tries) <= 14


@pytest.mark.parametrize("lost", ["voice/en/call-easy-eight", "effects/lose", "music/craps"])
@pytest.mark.parametrize("damage", [Path.unlink, lambda path: path.write_text("junk")])
def test_a_missing_file_loses_only_its_own_sound(desk, monkeypatch, tmp_path, lost, damage):
    monkeypatch.setattr(sound, "_SOUNDS", shutil.copytree(sound._SOUNDS, tmp_path / "sounds"))
    damage(tmp_path / f"sounds/{lost}.ogg")
    desk.grant(wish(lines=("call-easy-eight", "point-6")), now=0)
    desk.grant(wish(), now=0)
    desk.effect("fanfare")
    assert (mixer.Channel(0).get_busy(), effects_playing()) == (True, 1)
    assert mixer.music.get_busy() == (lost != "music/craps")


@pytest.mark.parametrize(
    ("named", "works", "tried"),
    [("", True, ["hdmi"]), ("", False, ["hdmi", None]), ("usb", True, ["usb"])],
)
def test_the_screens_hdmi_comes_first_unless_a_device_is_named(monkeypatch, named, works, tried):
    opened = []

    def init(*_how):
        opened.append(os.environ.get("AUDIODEV"))
        if opened[-1] == "hdmi" and not works:
            raise pygame.error("the screen has no speakers")

    monkeypatch.setenv("AUDIODEV", "left over")
    monkeypatch.setattr(sound, "hdmi_output", lambda: "hdmi")
    monkeypatch.setattr(mixer, "init", init)
    sound.open_mixer(named)
    assert opened == tried


def test_the_test_sound_comes_from_the_newly_chosen_device(monkeypatch):
    heard = SimpleQueue()
    monkeypatch.setenv("AUDIODEV", "")
    monkeypatch.setattr(Mixer, "effect", lambda _, cue: heard.put((cue, os.getenv("AUDIODEV"))))
    speaker = sound.Speaker()
    speaker.play([], None, settings_with(), False)
    speaker.play(["fanfare"], None, settings_with(sound={"device": "usb"}), False)
    assert heard.get(timeout=30) == ("fanfare", "usb")
    speaker.close()


def test_a_device_that_has_gone_is_opened_again_with_its_music(desk):
    desk.grant(wish(), now=0)
    desk.grant(wish()._replace(reopen=True), now=1)
    assert mixer.music.get_busy()


def test_music_ducks_under_the_voice_and_comes_back(desk):
    assert desk.grant(wish(), now=0) is None
    level = mixer.music.get_volume()
    desk.grant(wish(lines=("coming-out",)), now=0)
    desk.grant(wish(), now=0)
    assert mixer.music.get_volume() < 0.6 * level
    mixer.Channel(0).stop()
    while desk.grant(wish(), now=0):
        pass
    assert mixer.music.get_volume() == level


def test_lines_are_spoken_one_after_another(desk):
    voice = []
    desk.grant(wish(lines=("call-easy-eight", "point-6")), now=0)
    for _ in range(3):
        voice.append(mixer.Channel(0).get_busy())
        mixer.Channel(0).stop()
        desk.grant(wish(), now=0)
    assert voice == [True, True, False]


@pytest.mark.parametrize("options", [{"voice": False}, {"language": "de"}])
def test_there_may_be_captions_only(desk, options):
    desk.grant(wish(lines=tuple(cues.LINES), **options), now=0)
    assert not mixer.Channel(0).get_busy()


@pytest.mark.parametrize("options", [{"music": False}, {"volume": 0}])
def test_music_can_be_off(desk, options):
    desk.grant(Wish(settings_with(sound=options), "craps"), now=0)
    assert not mixer.music.get_busy()


def test_the_voice_stops_when_its_caption_goes(desk):
    desk.grant(wish(lines=("call-easy-eight", "point-6")), now=0)
    desk.grant(wish()._replace(hush=True), now=0)
    mixer.Channel(0).stop()
    desk.grant(wish(), now=0)
    assert not mixer.Channel(0).get_busy()
