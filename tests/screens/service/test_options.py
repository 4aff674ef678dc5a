"""Settings that are changed from the service menu."""

import pytest

from kiosk.games.registry import on_menu
from kiosk.resources import language


@pytest.fixture
def booth(build, tmp_path):
    booth = build(folder=tmp_path)
    booth.press("service")
    return booth


def current_settings(booth):
    return booth.app.new_update().settings


def test_choices_apply_at_once_and_last_through_a_restart(booth):
    booth.choose("volume", "30", "back", "round-limit", "3", "back", "games", "over-under")
    chosen = current_settings(booth)
    assert (chosen.sound.volume, chosen.booth.round_limit) == (30, 3)
    booth.restart()
    assert current_settings(booth) == chosen
    booth.press("roll")
    assert booth.item == "craps"
    booth.start("craps")
    for _ in range(3):
        booth.throw(3, 4)
    assert booth.screen == "summary"


def test_the_language_applies_at_once_and_after_a_restart(booth, monkeypatch):
    applied = []
    monkeypatch.setattr(language, "set_language", lambda code, *_wording: applied.append(code))
    booth.choose("language", "fr")
    booth.restart()
    assert applied == ["fr", "fr"]


def test_the_click_for_a_choice_is_played_with_that_choice(booth, monkeypatch):
    volumes = []

    def play(sounds, _music, settings, _idle):
        volumes.extend(settings.sound.volume for _cue in sounds)

    monkeypatch.setattr(booth.app.services.audio, "play", play)
    booth.choose("volume", "30")
    assert (volumes[0], volumes[-1]) == (80, 30)


def test_a_choice_holds_until_that_setting_is_changed_in_the_file(booth):
    booth.choose("volume", "30")
    for sound, volume in (({"music": False}, 30), ({"volume": 55}, 55), ({}, 80)):
        booth.restart(sound=sound)
        assert current_settings(booth).sound.volume == volume


def test_the_last_game_cannot_be_switched_off(booth):
    booth.choose("games", "over-under", "craps", "party", "split-or-steal")
    assert on_menu(current_settings(booth)) == ("split-or-steal",)


def test_switching_a_game_keeps_the_order_of_the_others(booth):
    booth.restart(booth={"games": ["split-or-steal", "craps"]})
    booth.press("service")
    booth.choose("games", "over-under")
    assert on_menu(current_settings(booth)) == ("split-or-steal", "craps", "over-under")


def test_a_game_that_is_switched_off_while_it_is_played_can_be_finished(booth):
    booth.win()
    booth.press("service")
    booth.choose("games", "over-under", "back", "back")
    booth.press("roll", "roll", "roll", "roll", "roll")
    assert (booth.screen, booth.item) == ("menu", "craps")


def test_a_sound_output_is_chosen_with_a_test_sound_and_kept(build, tmp_path, monkeypatch):
    monkeypatch.setattr("kiosk.runtime.sensors.on_a_pi", lambda: True)
    monkeypatch.setattr("kiosk.runtime.sensors.outputs", lambda: {"default:CARD=Device": "Device"})
    booth = build(folder=tmp_path)
    booth.press("service")
    booth.choose("output", "default:CARD=Device")
    assert "fanfare" in booth.heard()
    booth.restart()
    assert booth.app.new_update().settings.sound.device == "default:CARD=Device"


def test_each_separate_volume_is_chosen_with_a_sample_and_kept(booth):
    booth.choose("mix", "music", "20", "back", "effects", "50", "back", "voice", "90")
    assert {"win", "well-played"} <= set(booth.heard())
    booth.restart()
    sound = current_settings(booth).sound
    assert (sound.music_volume, sound.effects_volume, sound.voice_volume) == (20, 50, 90)
    assert sound.volume == 80
