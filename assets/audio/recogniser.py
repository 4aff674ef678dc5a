"""Speech recognition, for checking that the spoken lines can be understood."""

import re
from functools import cache

import numpy as np
import torch
from scipy import signal
from transformers import WhisperForConditionalGeneration, WhisperProcessor, logging

from assets.audio.spec import RATE

QUICK, CAREFUL = "openai/whisper-base", "openai/whisper-small"
WHISPER_RATE = 16_000
NUMBERS = "zero one two three four five six seven eight nine ten eleven twelve"
HOMOPHONES = {"for": "four", "to": "two", "steel": "steal"}


def transcript(audio: np.ndarray, model: str) -> str:
    """Return this Whisper model's transcript of the audio. It is given no prompt."""
    processor, network = _load(model)
    speech = np.pad(signal.resample_poly(audio, WHISPER_RATE, RATE), WHISPER_RATE // 4)
    heard = processor(speech, sampling_rate=WHISPER_RATE, return_tensors="pt")
    tokens = network.generate(heard.input_features, language="en", max_new_tokens=24)
    return processor.batch_decode(tokens, skip_special_tokens=True)[0].strip()


def same_words(heard: str, line: str) -> bool:
    """Return whether two texts differ only in what cannot be heard: case, spaces or digits, say."""
    return _letters(heard) == _letters(line)


def _letters(text: str) -> str:
    names = {str(number): name for number, name in enumerate(NUMBERS.split())}
    names |= HOMOPHONES
    return "".join(names.get(word, word) for word in re.findall(r"[a-z]+|\d+", text.lower()))


@cache
def _load(model: str) -> tuple[WhisperProcessor, WhisperForConditionalGeneration]:
    torch.set_num_threads(1)
    logging.set_verbosity_error()
    logging.disable_progress_bar()
    network = WhisperForConditionalGeneration.from_pretrained(model)
    return WhisperProcessor.from_pretrained(model), network
