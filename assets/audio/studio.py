"""Editing and mastering. Audio is a float array: (frames,) if mono, (frames, 2) if stereo."""

from collections.abc import Iterable
from io import BytesIO
from pathlib import Path

import numpy as np
import pyloudnorm
import soundfile
from scipy import ndimage, signal

from assets.audio.spec import RATE, Family

CODEC_MARGIN = 0.8
"""How far, in dB, peaks stay under the ceiling, since Vorbis overshoots a little."""


def frames(seconds: float) -> int:
    """Return the number of audio frames in this many seconds."""
    return round(seconds * RATE)


def gain(decibels: float) -> float:
    """Convert decibels to an amplitude ratio."""
    return 10 ** (decibels / 20)


def loudness(audio: np.ndarray) -> float:
    """Return the integrated LUFS on two speakers. A short sound is padded to one 0.4 s block."""
    stereo = audio if audio.ndim == 2 else np.column_stack([audio, audio])
    padded = np.pad(stereo, ((0, max(0, frames(0.4) - len(stereo))), (0, 0)))
    return pyloudnorm.Meter(RATE).integrated_loudness(padded)


def true_peaks(audio: np.ndarray) -> np.ndarray:
    """Return each frame's highest magnitude, oversampled four times."""
    return np.abs(signal.resample_poly(audio, 4, 1)).reshape(len(audio), -1).max(axis=1)


def at_loudness(audio: np.ndarray, lufs: float) -> np.ndarray:
    """Return the audio scaled to this loudness."""
    return audio * gain(lufs - loudness(audio))


def filtered(audio: np.ndarray, kind: str, hertz: float | tuple[float, float]) -> np.ndarray:
    """Return the audio after a second-order "lowpass", "highpass" or "bandpass" filter."""
    return signal.sosfilt(signal.butter(2, hertz, kind, fs=RATE, output="sos"), audio, axis=0)


def layered(sounds: Iterable[tuple[float, np.ndarray]]) -> np.ndarray:
    """Return a mix of sounds, each given with its start in seconds."""
    placed = [(frames(start), sound) for start, sound in sounds]
    length = max(start + len(sound) for start, sound in placed)
    mix = np.zeros((length, *placed[0][1].shape[1:]))
    for start, sound in placed:
        mix[start : start + len(sound)] += sound
    return mix


def cut(audio: np.ndarray, seconds: float, *, fade: float) -> np.ndarray:
    """Return mono audio cut or padded to this length, fading out over its last `fade` seconds."""
    length = frames(seconds)
    remaining = np.minimum(np.arange(length)[::-1] / frames(fade), 1)
    return np.pad(audio, (0, length))[:length] * np.sin(remaining * np.pi / 2) ** 2


def reverberation(audio: np.ndarray, seconds: float) -> np.ndarray:
    """Return only the reverberation of the audio, which takes `seconds` to fall by 60 dB."""
    noise = np.random.default_rng(0).standard_normal((*audio.shape[1:], frames(seconds)))
    time = np.arange(frames(seconds)) / RATE
    room = (noise * gain(-60 * time / seconds) * (time > 0.012)).T
    room = filtered(room, "bandpass", (250, 5000))
    return signal.fftconvolve(audio, room / np.linalg.norm(room, axis=0), axes=0)


def looped(audio: np.ndarray, seconds: float) -> np.ndarray:
    """Return stereo audio as a loop of this length. Its tail past the end is added to the start."""
    length = frames(seconds)
    return np.pad(audio, ((0, -len(audio) % length), (0, 0))).reshape(-1, length, 2).sum(axis=0)


def mastered(audio: np.ndarray, family: Family) -> np.ndarray:
    """Return the audio at the family's loudness and under its ceiling.

    It takes several passes, each of which restores the loudness that the limiter removed.
    """
    for _ in range(4):
        audio = _limited(at_loudness(audio, family.lufs), gain(family.ceiling - CODEC_MARGIN))
    return audio


def _limited(audio: np.ndarray, ceiling: float) -> np.ndarray:
    """Apply a look-ahead limiter. It wraps round, so that a loop's gain is smooth at the join."""
    window = frames(0.008) + 1
    allowed = ceiling / np.maximum(true_peaks(audio), ceiling)
    held = ndimage.minimum_filter1d(allowed, window, mode="wrap")
    return (audio.T * ndimage.uniform_filter1d(held, window, mode="wrap")).T


def save(audio: np.ndarray, to: Path | BytesIO, family: Family, title: str = "") -> None:
    """Write the audio as an Ogg file, in its family's codec."""
    with soundfile.SoundFile(
        to, "w", RATE, audio.ndim, family.codec, format="OGG", compression_level=family.compression
    ) as ogg:
        if title:
            ogg.title = title
        # libsndfile's Vorbis encoder overflows the stack on one long write.
        for start in range(0, len(audio), RATE):
            ogg.write(audio[start : start + RATE])


def as_saved(audio: np.ndarray, family: Family) -> np.ndarray:
    """Return the audio as it is after encoding and decoding."""
    save(audio, file := BytesIO(), family)
    file.seek(0)
    return soundfile.read(file)[0]
