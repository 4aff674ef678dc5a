"""The real sound thread, with SDL's disk driver writing its output to a file."""

import os
import threading
import time
from queue import SimpleQueue

import numpy as np
import pytest

from kiosk.audio.mixer import Mixer
from kiosk.audio.player import AudioPlayer
from kiosk.core import cues
from tests.booth import settings_with
from tests.support.processes import HANG_TIMEOUT


@pytest.fixture
def player(monkeypatch, tmp_path):
    monkeypatch.setenv("SDL_AUDIODRIVER", "disk")
    monkeypatch.setenv("SDL_DISKAUDIOFILE", str(tmp_path / "sound.raw"))
    monkeypatch.setenv("AUDIODEV", "")
    player = AudioPlayer()
    yield player
    player.close()


def becomes_audible(recording, play):
    """Return whether sound is recorded. `play` is repeated, as the device is slow to open."""
    deadline = time.monotonic() + HANG_TIMEOUT
    while time.monotonic() < deadline:
        play()
        time.sleep(0.3)
        if recording.exists() and np.fromfile(recording, np.int16).max(initial=0) > 500:
            return True
    return False


@pytest.mark.parametrize(
    ("sounds", "music"),
    [([cues.FANFARE], None), ([cues.WELL_PLAYED], None), ([], cues.ATTRACT)],
    ids=["effect", "voice", "music"],
)
def test_each_kind_of_sound_reaches_the_device(player, tmp_path, sounds, music):
    settings = settings_with()
    assert becomes_audible(
        tmp_path / "sound.raw", lambda: player.play(sounds, music, settings, False)
    )


def test_sound_carries_on_after_the_device_is_reopened_and_the_thread_ends(player, tmp_path):
    player.play([cues.WELL_PLAYED], cues.ATTRACT, settings_with(), False)
    player.stop_voice()
    player.reopen()
    assert becomes_audible(tmp_path / "sound.raw", lambda: None)
    player.close()
    assert "sound" not in [thread.name for thread in threading.enumerate()]


def test_the_test_sound_comes_from_the_newly_chosen_device(player, monkeypatch):
    heard = SimpleQueue()
    monkeypatch.setattr(
        Mixer, "play_effect", lambda _, cue: heard.put((cue, os.getenv("AUDIODEV")))
    )
    player.play([], None, settings_with(), False)
    player.play([cues.FANFARE], None, settings_with(sound={"device": "usb"}), False)
    assert heard.get(timeout=HANG_TIMEOUT) == (cues.FANFARE, "usb")
