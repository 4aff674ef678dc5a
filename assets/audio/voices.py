"""The spoken lines of the stickman and the host, synthesised by Piper."""

import json
from dataclasses import dataclass
from pathlib import Path

import numpy as np
import onnxruntime
from huggingface_hub import hf_hub_download
from piper import PiperConfig, PiperVoice, SynthesisConfig
from scipy import ndimage, signal

from assets.audio import recogniser, studio
from assets.audio.spec import RATE, VOICE
from kiosk.resources.assets import Line

TAKES = 24
"""The most random seeds to try for one line."""
LONGEST_PAUSE = 0.16
"""Seconds to which a longer pause within a line is shortened."""


@dataclass(frozen=True)
class Speaker:
    """A Piper voice model and its speaking speed."""

    model: str
    length: float
    """Piper's length scale: under 1 is quicker."""


STICKMAN = Speaker("en/en_US/john/medium/en_US-john-medium", length=0.9)
HOST = Speaker("en/en_GB/cori/high/en_GB-cori-high", length=0.97)


def record(cue: Line) -> np.ndarray:
    """Return the first take of a line that both recognisers transcribe word for word."""
    speaker, line = {"stickman": STICKMAN, "host": HOST}[cue.voice], cue.text
    misheard = []
    for seed in range(TAKES):
        take = _take(speaker, line, seed)
        saved = studio.as_saved(studio.mastered(take, VOICE))
        for model in (recogniser.QUICK, recogniser.CAREFUL):
            heard = recogniser.transcript(saved, model)
            if not recogniser.same_words(heard, line):
                misheard.append(heard)
                break
        else:
            return take
    raise SystemExit(f"Reword {cue.name}: {line!r} was heard as {misheard}")


def _take(speaker: Speaker, line: str, seed: int) -> np.ndarray:
    """Synthesise a line with this seed, and equalise and trim it."""
    voice = _voice(speaker, seed)
    sentences = voice.synthesize(
        line.replace("’", "'"), SynthesisConfig(length_scale=speaker.length)
    )
    speech = np.concatenate([sentence.audio_float_array for sentence in sentences])
    speech = signal.resample_poly(speech, RATE, voice.config.sample_rate)
    speech = studio.filtered(speech, "highpass", 90)
    presence = studio.filtered(speech, "bandpass", (2000, 5500))
    return _trimmed(speech + 0.6 * presence)


def _trimmed(speech: np.ndarray) -> np.ndarray:
    """Return the speech with no silence at either end, and with long pauses shortened."""
    power = ndimage.uniform_filter1d(speech**2, studio.frames(0.02))
    sounding = power > power.max() * studio.gain(-40) ** 2
    kept = ndimage.maximum_filter1d(sounding, studio.frames(LONGEST_PAUSE))
    first, last = np.flatnonzero(sounding)[[0, -1]]
    kept[:first] = kept[last + studio.frames(0.04) :] = False
    fades = ndimage.uniform_filter1d(2.0 * kept, studio.frames(0.01), mode="constant") - 1
    return (speech * fades)[kept]


def _voice(speaker: Speaker, seed: int) -> PiperVoice:
    """Load a voice. It is not cached, because a model takes its random seed as it loads."""
    model, config = (
        hf_hub_download("rhasspy/piper-voices", speaker.model + suffix)
        for suffix in (".onnx", ".onnx.json")
    )
    options = onnxruntime.SessionOptions()
    options.intra_op_num_threads = 1
    onnxruntime.set_seed(seed)
    return PiperVoice(
        session=onnxruntime.InferenceSession(model, options),
        config=PiperConfig.from_dict(json.loads(Path(config).read_bytes())),
    )
