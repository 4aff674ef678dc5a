"""The mixer, called directly with no sound thread, on SDL's dummy device."""

import os

import pygame
import pytest
from pygame import mixer

from kiosk.audio import mixer as sound
from kiosk.audio.mixer import AudioRequest, Mixer
from kiosk.core import cues
from kiosk.games.craps import calls
from kiosk.resources.assets import Effect, Line, Music
from tests.booth import settings_with

TWO_LINES = calls.total((5, 3))[0], calls.POINTS[6][0]


@pytest.fixture
def output():
    output = Mixer()
    yield output
    output.close()


def request(music=calls.MUSIC, lines=(), language="en", **sound):
    return AudioRequest(
        settings_with(sound=sound, booth={"language": language}), music, lines=lines
    )


def effects_playing():
    """Return the number of busy channels, apart from the voice's."""
    return sum(mixer.Channel(channel).get_busy() for channel in range(1, mixer.get_num_channels()))


@pytest.fixture
def open_attempts(output, monkeypatch):
    """Remove the sound device, and return a list that grows with each attempt to open it."""
    tried, init = [], mixer.init
    monkeypatch.setenv("SDL_AUDIODRIVER", "unplugged")
    monkeypatch.setattr(sound, "outputs", dict)
    monkeypatch.setattr(mixer, "init", lambda *how: tried.append(1) or init(*how))
    return tried


def test_during_play_opening_is_retried_only_when_a_sound_card_appears(
    output, open_attempts, monkeypatch
):
    for second in range(1000):
        assert output.apply(request(), now=second) == sound.CARD_POLL
    output.play_effect(cues.WIN)
    assert (len(open_attempts), mixer.get_init()) == (1, None)
    monkeypatch.setenv("SDL_AUDIODRIVER", "dummy")
    monkeypatch.setattr(sound, "outputs", lambda: {"default:CARD=Device": "Device"})
    output.apply(request(), now=1000)
    output.play_effect(cues.CHOOSE)
    assert effects_playing() == 1
    assert mixer.music.get_busy()


def test_while_idle_opening_is_retried_with_back_off(output, open_attempts):
    for second in range(3600):
        output.apply(request()._replace(idle=True), now=second)
    assert 8 <= len(open_attempts) <= 14


@pytest.mark.parametrize("junk", [False, True], ids=["missing", "damaged"])
def test_a_bad_file_loses_only_its_own_sound(output, monkeypatch, tmp_path, junk):
    effect, line, music = Effect("a", tmp_path), Line("a", tmp_path, "", ""), Music("a", tmp_path)
    for file in (effect.file, line.file("en"), music.file):
        file.parent.mkdir(parents=True)
        if junk:
            file.write_text("junk")
    monkeypatch.setattr(sound, "EFFECTS", [effect, cues.CHOOSE])
    output.apply(request(music, lines=(line, cues.WELL_PLAYED)), now=0)
    output.apply(request(), now=0)
    output.play_effect(cues.CHOOSE)
    assert (mixer.Channel(0).get_busy(), effects_playing()) == (True, 1)
    assert mixer.music.get_busy()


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


def test_a_device_that_has_gone_is_opened_again_with_its_music(output):
    output.apply(request(), now=0)
    output.apply(request()._replace(reopen=True), now=1)
    assert mixer.music.get_busy()


def test_music_ducks_under_the_voice_and_comes_back(output):
    assert output.apply(request(), now=0) is None
    level = mixer.music.get_volume()
    output.apply(request(lines=calls.COMING_OUT[:1]), now=0)
    output.apply(request(), now=0)
    assert mixer.music.get_volume() < 0.6 * level
    mixer.Channel(0).stop()
    while output.apply(request(), now=0):
        pass
    assert mixer.music.get_volume() == level


def test_lines_are_spoken_one_after_another(output):
    voice = []
    output.apply(request(lines=TWO_LINES), now=0)
    for _ in range(3):
        voice.append(mixer.Channel(0).get_busy())
        mixer.Channel(0).stop()
        output.apply(request(), now=0)
    assert voice == [True, True, False]


@pytest.mark.parametrize("options", [{"voice": False}, {"language": "de"}])
def test_nothing_is_spoken_with_the_voice_off_or_in_an_unrecorded_language(output, options):
    output.apply(request(lines=TWO_LINES, **options), now=0)
    assert not mixer.Channel(0).get_busy()


@pytest.mark.parametrize("options", [{"music": False}, {"volume": 0}])
def test_music_can_be_off(output, options):
    output.apply(AudioRequest(settings_with(sound=options), calls.MUSIC), now=0)
    assert not mixer.music.get_busy()


def test_stopping_the_voice_drops_the_queued_lines(output):
    output.apply(request(lines=TWO_LINES), now=0)
    output.apply(request()._replace(stop_voice=True), now=0)
    mixer.Channel(0).stop()
    output.apply(request(), now=0)
    assert not mixer.Channel(0).get_busy()


@pytest.fixture
def opened(output, monkeypatch):
    """Open the device, and return a list that fills with the files that are then read."""
    output.apply(request(), now=0)
    files, read = [], mixer.Sound
    monkeypatch.setattr(mixer, "Sound", lambda file: files.append(file) or read(file))
    return files


@pytest.mark.parametrize(
    ("line", "wording", "file"),
    [
        (calls.COMING_OUT[0], "casino", "en/coming-out.ogg"),
        (calls.COMING_OUT[0], "family", "en/family/coming-out.ogg"),
        (cues.WELL_PLAYED, "family", "en/well-played.ogg"),
    ],
)
def test_a_line_is_spoken_in_the_wording_in_force(output, opened, line, wording, file):
    settings = settings_with(booth={"wording": wording})
    output.apply(AudioRequest(settings, None, lines=(line,)), now=0)
    assert opened == [line.sounds / "voice" / file]
    assert mixer.Channel(0).get_busy()


def test_a_reworded_line_with_no_family_recording_is_not_spoken(output, opened, tmp_path):
    ordinary = calls.COMING_OUT[0]
    line = Line("bets", tmp_path, ordinary.text, "host")
    line.file("en").parent.mkdir(parents=True)
    line.file("en").write_bytes(ordinary.file("en").read_bytes())
    settings = settings_with(booth={"wording": "family"})
    output.apply(AudioRequest(settings, None, lines=(line,)), now=0)
    assert (opened, mixer.Channel(0).get_busy()) == ([], False)


def test_a_long_effect_is_in_memory_only_while_it_plays_and_restarts_if_repeated(output):
    output.apply(request(), now=0)
    assert cues.FANFARE in output.long_effects
    assert not output.long_effects & output._effects.keys()
    for _ in range(2):
        output.apply(request()._replace(effects=(cues.FANFARE,)), now=0)
        assert effects_playing() == 1
    mixer.stop()
    output.apply(request(), now=0)
    assert cues.FANFARE not in output._effects


def levels(**sound):
    """Return the levels of the music, an effect and a line that are played together."""
    output = Mixer()
    output.apply(request(lines=TWO_LINES, **sound)._replace(effects=(cues.CHOOSE,)), now=0)
    playing = (mixer.Channel(channel).get_sound() for channel in (1, 0))
    found = [mixer.music.get_volume(), *(each.get_volume() if each else 0 for each in playing)]
    output.close()
    return dict(zip(("music", "effects", "voice"), found, strict=True))


@pytest.mark.parametrize("part", ["music", "effects", "voice"])
def test_a_separate_volume_changes_only_its_own_sounds(part):
    usual, halved = levels(), levels(**{f"{part}_volume": 50})
    assert halved.pop(part) == pytest.approx(usual.pop(part) / 4, abs=1 / 128)
    assert halved == usual
    assert levels(**{f"{part}_volume": 0})[part] == 0
    assert levels(**{f"{part}_volume": 10})[part] > 0


def test_the_music_is_not_turned_down_for_a_silent_voice():
    assert levels(voice_volume=0)["music"] > levels()["music"]
