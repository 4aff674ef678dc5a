"""The committed sounds, as pygame decodes them. assets/audio/check.py measures them in full."""

from functools import cache
from pathlib import Path
from statistics import median

import numpy as np
import pygame
import pytest

from assets.audio.spec import AUDIBLE, FAMILIES, JINGLES, MUSIC, RATE, RECORDINGS, VOICE, path
from kiosk.core import cues

ROOT = Path(__file__).parents[2]
FOLDERS = [ROOT / "assets", *ROOT.glob("kiosk/games/*/assets")]


@pytest.fixture(scope="module")
def decoded():
    """Yield a function that decodes a file to stereo samples, from -1 to 1."""

    @cache
    def decode(path):
        sound = pygame.mixer.Sound(path)
        return pygame.sndarray.array(sound) / np.float32(32768)

    with pytest.MonkeyPatch.context() as patch:
        patch.setenv("SDL_AUDIODRIVER", "dummy")
        pygame.mixer.quit()
        pygame.mixer.init(RATE, -16, 2, allowedchanges=0)
        yield decode
        pygame.mixer.quit()


def level(samples):
    """Return the RMS in dB. A short sound is averaged over 0.4 s, as by a loudness meter."""
    return 10 * np.log10(np.square(samples).sum() / 2 / max(len(samples), 0.4 * RATE))


def test_every_cue_has_a_file_and_every_file_a_cue():
    files = {file for folder in FOLDERS for file in folder.glob("sounds/**/*.*")}
    assert files == {path(cue) for cue, _family in RECORDINGS}


def test_no_line_was_reworded_after_it_was_recorded():
    for cue in VOICE.cues:
        assert f"title={cue.words()}".lower().encode() in path(cue).read_bytes().lower(), cue


def test_no_two_cues_share_a_file():
    files = [path(cue) for cue, _family in RECORDINGS]
    assert len(set(files)) == len(files)


def test_no_line_holds_up_the_game(decoded):
    assert [cue.name for cue in VOICE.cues if len(decoded(path(cue))) / RATE > 3] == []


@pytest.mark.parametrize(
    ("name", "seconds"),
    [("suspense", 1.2), ("long-suspense", 1.7), ("drum-roll", 2), ("heartbeat", 2)],
)
def test_an_effect_that_fills_a_wait_lasts_as_long_as_the_wait(name, seconds, decoded):
    [file] = [path(cue) for cue in JINGLES.cues if cue.name == name]
    assert len(decoded(file)) / RATE == pytest.approx(seconds, abs=0.02)


def test_a_bigger_win_has_a_longer_jingle(decoded):
    wins = cues.WIN, cues.GOOD_WIN, cues.BIG_WIN, cues.JACKPOT
    lengths = [len(decoded(cue.file)) for cue in wins]
    assert lengths == sorted(set(lengths))


@pytest.mark.parametrize("family", FAMILIES, ids=lambda family: family.title)
class TestFamily:
    def test_peaks_leave_headroom(self, family, decoded):
        ceiling = 10 ** (family.ceiling / 20)
        for cue in family.cues:
            assert np.abs(decoded(path(cue))).max() <= ceiling, cue

    def test_loudness_is_even(self, family, decoded):
        levels = {cue: level(decoded(path(cue))) for cue in family.cues}
        # Plain RMS does not weight for the ear, so it spreads wider than LUFS.
        assert levels == pytest.approx(dict.fromkeys(levels, median(levels.values())), abs=4)
        assert median(levels.values()) == pytest.approx(family.lufs - 3, abs=3)


@pytest.mark.parametrize(("cue", "family"), [pair for pair in RECORDINGS if pair[1] is not MUSIC])
def test_a_sound_starts_at_once_and_ends_quietly(cue, family, decoded):
    amplitude = np.abs(decoded(path(cue))[:, 0])
    assert np.argmax(amplitude > AUDIBLE * amplitude.max()) / RATE <= family.latest_start
    assert amplitude[-1] < AUDIBLE * amplitude.max()


@pytest.mark.parametrize("cue", MUSIC.cues)
def test_music_loops_without_a_click_or_a_gap(cue, decoded):
    loop = decoded(path(cue))
    ending, opening = loop[-RATE // 20 :], loop[: RATE // 1000]
    assert 30 <= len(loop) / RATE <= 60
    assert np.abs(loop[0] - loop[-1]).max() <= np.abs(np.diff(ending, axis=0)).max()
    assert opening.std() > ending.std() / 4 > 0


def test_effects_are_short_enough_to_keep_in_memory(decoded):
    effects = [file for folder in FOLDERS for file in folder.glob("sounds/effects/*")]
    assert sum(len(decoded(file)) for file in effects) / RATE < 42  # 8 MB, decoded


def test_assets_stay_under_15_mb():
    assert sum(file.stat().st_size for it in FOLDERS for file in it.rglob("*.*")) < 15_000_000
