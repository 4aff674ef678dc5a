"""The spoken lines of the host and the House, synthesised by Piper."""

import json
from dataclasses import dataclass
from functools import cache
from pathlib import Path

import numpy as np
import onnxruntime
from huggingface_hub import hf_hub_download
from piper import PiperConfig, PiperVoice, SynthesisConfig
from scipy import ndimage, signal

from assets.audio import recogniser, studio
from assets.audio.spec import RATE, VOICE
from kiosk.resources.assets import Line

TAKES = 8
"""The most takes to try for one line."""
LONGEST_PAUSE = 0.16
"""Seconds to which a longer pause within a line is shortened."""


CORI = "en/en_GB/cori/high/en_GB-cori-high"
JOHN = "en/en_US/john/medium/en_US-john-medium"


@dataclass(frozen=True)
class Speaker:
    """A Piper voice model, with the pace and pitch at which it speaks."""

    model: str
    length: float
    """Piper's length scale: under 1 is quicker."""
    semitones: float = 0
    """How far the voice is raised. This does not change its pace."""


HOST = Speaker(CORI, length=0.97)
HOUSE = {
    "house-eager": Speaker(JOHN, length=0.86, semitones=2),
    "house-stern": Speaker(JOHN, length=1.06, semitones=-2.5),
    "house-flashy": Speaker(JOHN, length=0.8, semitones=0.5),
    "house-sweet": Speaker(JOHN, length=1, semitones=-1),
    "house-dizzy": Speaker(JOHN, length=0.94, semitones=3.5),
}
"""The manner of each of the House's characters, by the name of its pool of lines."""
PLAIN_HOUSE = Speaker(JOHN, length=0.9)
"""The House, in a line that belongs to none of its characters."""


class MisheardError(Exception):
    """No take of a line was transcribed word for word."""


def record(cue: Line) -> np.ndarray:
    """Return the first take of a line that both recognisers transcribe word for word."""
    misheard = []
    for _ in range(TAKES):
        take = _take(_speaker(cue), cue.words())
        saved = studio.as_saved(studio.mastered(take, VOICE), VOICE)
        for model in (recogniser.QUICK, recogniser.CAREFUL):
            heard = recogniser.transcript(saved, model, names=recogniser.has_names(cue.words()))
            if not recogniser.same_words(heard, cue.words()):
                misheard.append(heard)
                break
        else:
            return take
    raise MisheardError(f"{cue.name}: {cue.words()!r} was heard as {misheard}")


def _speaker(cue: Line) -> Speaker:
    """Return who speaks a line, and in what manner."""
    if cue.voice == "host":
        return HOST
    return HOUSE.get(cue.name.removeprefix("family/").rstrip("-0123456789"), PLAIN_HOUSE)


def _take(speaker: Speaker, line: str) -> np.ndarray:
    """Synthesise a line, differently each time, and equalise and trim it."""
    voice = _voice(speaker.model)
    # To raise the pitch, the line is spoken more slowly and then played faster.
    speed = 2 ** (speaker.semitones / 12)
    sentences = voice.synthesize(
        line.replace("’", "'"), SynthesisConfig(length_scale=speaker.length * speed)
    )
    speech = np.concatenate([sentence.audio_float_array for sentence in sentences])
    rate = round(voice.config.sample_rate * speed / 50) * 50  # A round rate resamples faster.
    speech = signal.resample_poly(speech, RATE, rate)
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
    return np.asarray((speech * fades)[kept])


@cache
def _voice(name: str) -> PiperVoice:
    """Load a voice. Its random seed is set once, so each take depends on those before it."""
    model, config = (
        hf_hub_download("rhasspy/piper-voices", name + suffix) for suffix in (".onnx", ".onnx.json")
    )
    options = onnxruntime.SessionOptions()
    options.intra_op_num_threads = 1
    onnxruntime.set_seed(0)
    return PiperVoice(
        session=onnxruntime.InferenceSession(model, options),
        config=PiperConfig.from_dict(json.loads(Path(config).read_bytes())),
    )
